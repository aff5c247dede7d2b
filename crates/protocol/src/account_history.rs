//! What the history routes answer.

use games::{Money, Seat};
use serde::{Deserialize, Serialize};

use crate::{EndCause, Settings, SoloResult, Table};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Profile {
    pub id: String,
    pub nickname: String,
    pub avatar: String,
    pub guest: bool,
    pub games: u32,
    pub wins: u32,
    /// None until they have played a rated game.
    pub rating: Option<i32>,
}

/// Newest first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct GamesPage {
    pub games: Vec<GameSummary>,
    /// The `before` that asks for the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct GameSummary {
    pub id: String,
    /// Milliseconds since 1970.
    pub finished_at: u64,
    pub settings: Settings,
    pub rated: bool,
    /// Played round one table. Sent only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub in_person: bool,
    pub cause: EndCause,
    pub seats: Vec<PastSeat>,
    /// For a game with one seat.
    pub solo: Option<SoloResult>,
    /// Every seat came first, so none has `won`.
    pub draw: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PastSeat {
    /// Null for a bot, and for a player whose account is gone.
    pub player: Option<String>,
    pub nickname: String,
    pub bot: bool,
    pub won: bool,
    pub left: bool,
    pub chips: Money,
    /// The stack at the start, and then after each round.
    pub chips_by_round: Vec<Money>,
    /// The same for the score, in Party. Its last entry is the final score.
    pub score_by_round: Option<Vec<Money>>,
}

/// A stretch of a finished game: the table after the deal, which is step 0, and after each move.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Steps {
    /// Whose view the tables show.
    pub seat: Seat,
    /// The step that `tables` starts at.
    pub from: usize,
    pub tables: Vec<Table>,
    /// How many steps the whole game has.
    pub total: usize,
}
