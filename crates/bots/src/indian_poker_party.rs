//! Party's bots are Indian Poker's, without the endgame: here neither the deck nor a stack runs out.

use games::indian_poker::{Move, Sight};
use rand::Rng;

use crate::indian_poker::{Level, strategy_with};

/// A legal move for the viewer of `sight`, whose turn it is.
pub fn choose(level: Level, sight: &Sight, rng: &mut impl Rng) -> Move {
    strategy_with(level, sight, |solved, _, _, _| solved).sample(rng)
}
