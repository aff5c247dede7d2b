use serde::{Deserialize, Serialize};

use super::{Chips, Event, Game, HouseRules, Move, full_deck};
use crate::{
    Card, Outcome, Seat,
    deal::{Deal, VerifyError, check_count, check_order, check_seats},
    record::{GameRecord, ReplayError},
};

/// Enough to play a game again: its start and its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Record {
    pub chips: Vec<Chips>,
    #[serde(default)]
    pub house_rules: HouseRules,
    pub deck: Vec<Card>,
    #[serde(deserialize_with = "crate::record::numbered_moves")]
    pub moves: Vec<Move>,
}

impl Record {
    /// The game as it stands after the last move.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let (mut game, _) = Game::start(self.chips.clone(), self.deck.clone(), self.house_rules)
            .map_err(ReplayError::in_setup)?;
        for (number, &step) in (1..).zip(&self.moves) {
            game.play(step).map_err(|cause| ReplayError::at_move(number, cause))?;
        }
        Ok(game)
    }
}

impl GameRecord for Record {
    fn outcome(&self, _version: u32) -> Result<Outcome, ReplayError> {
        Ok(self.replay()?.outcome())
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn moves_before_leaving(&self, seat: Seat) -> Option<usize> {
        self.moves.iter().rposition(|&step| step == Move::Leave(seat))
    }

    fn check_cards(&self, _version: u32, deal: &Deal) -> Result<(), VerifyError> {
        check_seats(deal, self.chips.len())?;
        let dealt = deal.shuffled(0, full_deck());
        check_order(&self.deck, &dealt)?;
        check_count(&self.deck, &dealt)
    }
}

impl Game {
    /// Every event so far, found by playing the game again.
    pub fn history(&self) -> Vec<Event> {
        let (chips, deck) = (self.starting_chips.clone(), self.deck.in_order().to_vec());
        let (mut game, mut events) = Self::start(chips, deck, self.rules).expect("it started once");
        for &step in &self.moves {
            events.extend(game.play(step).expect("it was played once"));
        }
        events
    }

    pub fn record(&self) -> Record {
        Record {
            chips: self.starting_chips.clone(),
            house_rules: self.rules,
            deck: self.deck.in_order().to_vec(),
            moves: self.moves.clone(),
        }
    }
}
