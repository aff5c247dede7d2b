use serde::{Deserialize, Serialize};

use super::PublicPlayer;

/// A newcomer's rating swings by a hundred points a game, so one lucky win should not top the list.
/// The leaderboard's two indexes have this number in them.
pub const GAMES_NEEDED: u32 = 5;
pub const ACTIVE_DAYS: u32 = 90;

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
    /// How many games between the same two players are rated in 24 hours.
    pub games_a_pair: u32,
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
