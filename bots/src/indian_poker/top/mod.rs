//! The top bot, which plays for the chance of winning the game. It is a room's Hard level.

#![expect(dead_code, reason = "the play does not draw on the habits yet")]

mod betting;
mod goal;
mod habits;
mod kinds;
mod spot;
mod tally;

use games::indian_poker::{Move, Sight};
pub use goal::Goal;
pub use habits::Habits;
use rand::Rng;

use super::{Level, Mix};

/// A legal move for the viewer of `sight`, whose turn it is.
pub fn choose(sight: &Sight, habits: &Habits, goal: &Goal, rng: &mut impl Rng) -> Move {
    strategy(sight, habits, goal).sample(rng)
}

/// How often the bot makes each move here. Out of turn, it is a fold.
pub fn strategy(sight: &Sight, _habits: &Habits, goal: &Goal) -> Mix {
    match goal {
        Goal::Classic => super::strategy(Level::Hard, sight),
        Goal::Party { .. } => super::strategy_with(Level::Hard, sight, |solved, _, _, _| solved),
    }
}
