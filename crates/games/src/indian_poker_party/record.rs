use serde::{Deserialize, Serialize};

use super::{Deck, Game, Move, Setup};
use crate::{
    Card, Money, Outcome, Seat,
    deal::{Deal, VerifyError, check_count, check_order, check_seats},
    record::{GameRecord, ReplayError},
};

/// Enough to play a game again: its start, its cards and its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Record {
    #[serde(flatten)]
    pub setup: Setup,
    /// The cards in the order they are dealt, across every shuffle.
    pub deck: Vec<Card>,
    #[serde(deserialize_with = "crate::record::numbered_moves")]
    pub moves: Vec<Move>,
    /// Leaving is no move here, since a leaver only sits out and may come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<Leaving>,
}

/// The last time that a seat's player left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Leaving {
    pub seat: Seat,
    /// How many moves had been made.
    pub after: usize,
}

impl Record {
    /// The game as it stands after the last move, played with the cards that the record lists.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        self.play_from(Deck::listed(&self.deck), self.moves.len())
    }

    /// The same moves played with the cards that `deal` gives, so the game can go on.
    pub fn resume(&self, deal: &Deal) -> Result<Game, ReplayError> {
        self.play_from(Deck::shuffled(deal.clone()), self.moves.len())
    }

    fn play_from(&self, deck: Deck, moves: usize) -> Result<Game, ReplayError> {
        let started = Game::start(self.setup.clone(), deck);
        let (mut game, _) = started.map_err(ReplayError::in_setup)?;
        for (number, &step) in (1..).zip(&self.moves[..moves]) {
            game.play(step).map_err(|cause| ReplayError::at_move(number, cause))?;
        }
        game.left.clone_from(&self.left);
        Ok(game)
    }
}

impl GameRecord for Record {
    fn outcome(&self, _version: u32) -> Result<Outcome, ReplayError> {
        Ok(self.replay()?.outcome())
    }

    fn scores(&self) -> Option<Vec<Money>> {
        self.replay().ok().map(|game| game.scores())
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// The records of 0.1.1 have no `left`, and show only when a leaver was sat out.
    fn moves_before_leaving(&self, seat: Seat) -> Option<usize> {
        let noted = self.left.iter().find(|it| it.seat == seat).map(|it| it.after);
        let is_theirs = |&step: &Move| step == Move::Out(seat) || step == Move::In(seat);
        let last = self.moves.iter().rposition(is_theirs);
        noted.or(last.filter(|&at| self.moves[at] == Move::Out(seat)))
    }

    fn check_cards(&self, _version: u32, deal: &Deal) -> Result<(), VerifyError> {
        check_seats(deal, self.setup.chips.len())?;
        let resumed = self.resume(deal);
        // A changed card can make a true move look illegal, so the cards before it come first.
        if let Err(ReplayError::Move { number, .. }) = resumed {
            let so_far = self.play_from(Deck::shuffled(deal.clone()), number - 1)?;
            check_order(&self.deck, so_far.deck().dealt())?;
        }
        let game = resumed?;
        check_order(&self.deck, game.deck().dealt())?;
        check_count(&self.deck, game.deck().dealt())
    }
}
