//! Indian Poker for a group: Classic's round, played a set number of times. Nobody's empty stack or
//! empty chair ends the game.
//!
//! ```
//! use games::indian_poker_party::Record;
//!
//! // Seat 1 loses everything in the first round, and is given another stack for the second.
//! let record: Record = serde_json::from_str(
//!     r#"{"rounds": 5, "chips": [10, 10], "deck": ["9S", "2H", "4C", "5C"],
//!         "moves": ["bet 9", "bet 9"]}"#,
//! )?;
//! let game = record.replay()?;
//! assert_eq!(game.outcome().chips, [19.into(), 9.into()]);
//! assert_eq!(game.scores()[1].whole(), -11);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deck;
mod game;
mod moves;
mod record;

use std::ops::RangeInclusive;

pub use deck::{Deck, DeckError};
pub use game::{Event, Game, HouseRules, MoveError, Setup, SetupError};
pub use moves::{Move, ParseMoveError};
pub use record::{Leaving, Record};

use crate::indian_poker::Chips;

pub const ROUNDS: RangeInclusive<u32> = 5..=50;
/// A player with fewer chips than this is given another stack before a deal.
pub const SHORT_STACK: Chips = 5;
/// What a record may start a stack with. A room accepts less.
pub const STACK: RangeInclusive<Chips> = SHORT_STACK..=1_000_000;
