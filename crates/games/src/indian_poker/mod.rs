//! Indian Poker for 2 to 8: you see every card but your own.

mod betting;
mod deck;
mod event;
mod game;
mod moves;
mod ranking;
mod record;
mod round;
mod sight;

use std::ops::RangeInclusive;

pub use betting::{Legal, MoveError};
pub use deck::full_deck;
pub use event::{BetKind, Ending, Event, Reveal};
pub use game::{Game, HouseRules, SetupError};
pub use moves::{Move, ParseMoveError};
pub use ranking::{HoldemHand, Order, Ranking};
pub use record::Record;
pub use round::Terms;
pub(crate) use round::{Player, Round};
pub use sight::{SeatSight, Sight};

use crate::Rank;

/// Indian Poker has no half chips.
pub type Chips = u32;

pub const PLAYERS: RangeInclusive<usize> = 2..=8;
/// What a record may start a stack with. A room accepts less.
pub const STACK: RangeInclusive<Chips> = 1..=1_000_000;
pub const RANKS: [Rank; 10] = *Rank::ALL.first_chunk().unwrap();
/// Unless it rises.
pub const ANTE: Chips = 1;
pub const TEN_PENALTY: Chips = 10;
