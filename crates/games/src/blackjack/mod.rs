//! Blackjack against the dealer. A [`Round`] is one hand, as the console plays it; a [`Game`] is a
//! table that plays hand after hand for chips.

mod bet;
mod betting;
mod event;
mod game;
mod hand;
mod moves;
mod name;
mod playing;
mod record;
mod round;
mod seating;
mod shoe;
mod showdown;
mod sight;
mod spot;

use std::ops::RangeInclusive;

pub use bet::{Bet, BetError};
pub use event::Event;
pub use game::{Game, MoveError, Setup, SetupError};
pub use hand::{Hand, points};
pub use moves::{Choice, Move, ParseMoveError};
pub use name::{Name, NameError, Names};
pub use record::Record;
pub use round::{HouseRules, Round};
pub use shoe::{Draw, Shoe, ShoeError, Shuffle, full_shoe};
pub use showdown::{Showdown, Verdict};
pub use sight::{Legal, SeatSight, Sight};
pub use spot::Spot;

pub const DECKS: usize = 4;
/// How many hands one player may split into.
pub const MOST_SPLIT_HANDS: usize = 4;
/// At a table. A single round takes up to [`Names::MOST`].
pub const PLAYERS: RangeInclusive<usize> = 1..=7;
/// What a record may start a stack with. A room accepts less.
pub const STACK: RangeInclusive<u32> = 1..=Bet::MOST;
/// How many hands a record may last. A room accepts fewer.
pub const HANDS: RangeInclusive<u32> = 1..=100;
