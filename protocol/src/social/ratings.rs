use serde::{Deserialize, Serialize};

use super::PublicPlayer;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Leaderboard {
    /// Best first.
    pub leaders: Vec<RatedPlayer>,
    /// The asker, once they have played a rated game.
    pub you: Option<RatedPlayer>,
    /// How many rated games a place takes.
    pub games_needed: u32,
    /// A place is kept for this long after the last of them.
    pub active_days: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RatedPlayer {
    pub player: PublicPlayer,
    pub rating: i32,
    pub games: u32,
    pub wins: u32,
}

/// What one game did to one player's rating.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RatingChange {
    pub player: String,
    pub before: i32,
    pub after: i32,
}
