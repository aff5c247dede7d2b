//! Each game as a room plays it. A game's module joins its rules, its bots and its share of the
//! protocol, by implementing the traits of `rules.rs`. A room then knows only [`Game`].

mod awards;
mod blackjack;
mod finished;
mod game;
pub mod indian_poker;
mod indian_poker_party;
mod rules;

pub use awards::awards;
pub use finished::FinishedGame;
pub use game::{Game, lobby_view, retrace};
pub use rules::{Change, DropIn, Forced, Mover, Played, Rules, TableGame};
