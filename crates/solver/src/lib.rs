//! Solves two-player betting games in which each player knows only the other's card.
//!
//! All that a player knows is the rank that they see, so one pass over the public betting tree
//! updates the strategy for every rank at once.

mod by_rank;
mod cfr;
pub mod kuhn;
mod payoff;
mod tree;

pub use by_rank::{ByRank, RANKS};
pub use payoff::Deck;
pub use tree::{Branch, Node, Player, Turn};
