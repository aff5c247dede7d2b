//! Kept rooms: their limits, and what their routes answer. `docs/evening.md` is the guide.

use serde::Serialize;

use crate::{EveningScore, GameKind};

/// How many rooms one player may keep.
pub const MOST_KEPT_ROOMS: u32 = 5;
/// A kept room is deleted this long after it was last used.
pub const KEPT_DAYS: u32 = 90;

/// A kept room on one member's list.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct KeptListing {
    /// The code that it had last.
    pub code: String,
    /// The secret of this member's link, `/r/{code}?invite={invite}`.
    pub invite: String,
    pub game: GameKind,
    /// The room's name. It is not sent unless it is set.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<String>", optional))]
    pub name: String,
    /// The owner's nickname.
    pub owner: String,
    pub mine: bool,
    /// The nicknames of up to three other members, to tell one room from another.
    pub regulars: Vec<String>,
    /// The nicknames of the members who are in it now.
    pub inside: Vec<String>,
    /// Seconds since 1970.
    pub used_at: u64,
}

/// What a kept room remembers.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PastEvenings {
    /// The owner's nickname.
    pub owner: String,
    pub mine: bool,
    /// Best first, and without the evening that is going on.
    pub standings: Vec<EveningScore>,
}
