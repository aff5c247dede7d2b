//! How you have played in your recent duels. Only you may see it.

use serde::{Deserialize, Serialize};

/// The answer of `GET /api/me/improvement`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Improvement {
    /// Up to 20, oldest first.
    pub duels: Vec<StudiedDuel>,
    /// The chips that you gave up a decision over the latest ten. Null when there are none.
    pub latest: Option<f32>,
    /// The same over the ten before those. Null until there are that many.
    pub earlier: Option<f32>,
    /// Null when you made none.
    pub mistake: Option<CommonMistake>,
    /// Some games have yet to be studied, and asking again goes on with them.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct StudiedDuel {
    pub id: String,
    /// In milliseconds since 1970.
    pub finished_at: u64,
    /// Without your timeouts.
    pub decisions: u32,
    /// Given up a decision.
    pub chips: f32,
}

/// The kind that you made most often in those duels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct CommonMistake {
    pub kind: MistakeKind,
    pub count: u32,
    /// The id of the duel that has the example.
    pub game: String,
    /// The one that cost you most.
    pub example: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Mistake {
    /// Which of your decisions it was, from 0, as in the game's review.
    pub number: usize,
    pub round: u32,
    pub chips: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    FoldedTooSoon,
    PaidWhenBeaten,
    RaisedTooMuch,
    BetTooLittle,
}
