use serde::{Deserialize, Serialize};

use super::{Game, Move, Setup, Shoe, Shuffle};
use crate::{
    Card, Outcome, Seat,
    deal::{Deal, VerifyError, check_count, check_order, check_seats},
    record::{GameRecord, ReplayError},
};

/// Enough to play a game again: its start, its cards and its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct Record {
    #[serde(flatten)]
    pub setup: Setup,
    /// The cards in the order they are drawn, across every shuffle.
    pub deck: Vec<Card>,
    /// Follows from the rest, so a record written by hand may leave it out.
    #[serde(default)]
    pub shuffles: Vec<Shuffle>,
    #[serde(deserialize_with = "crate::record::numbered_moves")]
    pub moves: Vec<Move>,
}

impl Record {
    /// The game as it stands after the last move, played with the cards that the record lists.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        self.play_from(Shoe::listed(&self.deck))
    }

    /// The same moves played with the cards that `deal` gives, so the game can go on. The record
    /// is true to `deal` exactly when that game's record equals it.
    pub fn resume(&self, deal: &Deal) -> Result<Game, ReplayError> {
        self.play_from(Shoe::shuffled(deal.clone()))
    }

    fn play_from(&self, shoe: Shoe) -> Result<Game, ReplayError> {
        let started = Game::start(self.setup.clone(), shoe);
        let (mut game, _) = started.map_err(ReplayError::in_setup)?;
        (1..).zip(&self.moves).try_for_each(|(number, &step)| {
            game.play(step).map(drop).map_err(|cause| ReplayError::at_move(number, cause))
        })?;
        Ok(game)
    }
}

impl GameRecord for Record {
    fn outcome(&self, version: u32) -> Result<Outcome, ReplayError> {
        Ok(self.replay()?.outcome_under(version))
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn moves_before_leaving(&self, seat: Seat) -> Option<usize> {
        self.moves.iter().rposition(|&step| step == Move::Leave(seat))
    }

    fn check_cards(&self, _version: u32, deal: &Deal) -> Result<(), VerifyError> {
        check_seats(deal, self.setup.chips.len())?;
        let game = match self.resume(deal) {
            Ok(game) => game,
            Err(refusal) => {
                if let ReplayError::Move { number, .. } = refusal {
                    let moves = self.moves[..number - 1].to_vec();
                    let so_far = Self { moves, ..self.clone() }.resume(deal)?;
                    check_order(&self.deck, &so_far.record().deck)?;
                }
                return Err(refusal.into());
            }
        };
        let dealt = game.record();
        check_order(&self.deck, &dealt.deck)?;
        check_count(&self.deck, &dealt.deck)?;
        if self.shuffles == dealt.shuffles { Ok(()) } else { Err(VerifyError::Shuffles) }
    }
}

impl Game {
    pub fn record(&self) -> Record {
        Record {
            setup: self.setup.clone(),
            deck: self.shoe.drawn().to_vec(),
            shuffles: self.shoe.shuffles().to_vec(),
            moves: self.moves.clone(),
        }
    }
}
