//! The daily five: decisions from duels, which are worked out ahead and served as files.

use games::{Card, indian_poker::Chips};
use serde::Serialize;

use crate::{Action, indian_poker::PokerTable, reason::Reason};

/// How many days there are before the first comes round again. Day N is `/puzzles/N.json`, from 1,
/// and holds five of [`Puzzle`], the plainest first.
pub const DAYS: usize = 400;

/// It is your turn in a duel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Puzzle {
    pub ten_penalty: bool,
    pub round: u32,
    pub pot: Chips,
    /// Your stack and then your rival's, without the bets.
    pub chips: [Chips; 2],
    /// The chips that each bet of this round added. The last is your rival's.
    pub bets: Vec<Chips>,
    /// Your rival's.
    pub card: Card,
    pub table: PokerTable,
    /// Two or three, the fewest chips first.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Choice {
    pub action: Action,
    /// How many chips less it wins on average than the best choice, which alone has 0.
    pub cost: f32,
    /// Why the best choice beats this one; for the best, why it beats the next.
    pub reason: Reason,
}
