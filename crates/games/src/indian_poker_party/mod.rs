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
mod house_rules;
mod moves;
mod record;

use std::ops::RangeInclusive;

pub use deck::{Deck, DeckError};
pub use game::{Event, Game, MoveError, Setup, SetupError};
pub use house_rules::HouseRules;
pub use moves::{Move, ParseMoveError};
pub use record::{Leaving, Record};

use crate::indian_poker::{ANTE, Chips};

pub const ROUNDS: RangeInclusive<u32> = 5..=50;
/// Before a deal, a player is given stacks until they hold the ante and this many more.
pub const SPARE_CHIPS: Chips = 4;
/// What a record may start a stack with. A room accepts less.
pub const STACK: RangeInclusive<Chips> = ANTE + SPARE_CHIPS..=1_000_000;
