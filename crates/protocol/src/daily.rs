//! The days on which a player has done the daily five. `docs/daily.md` is the guide.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The body of `POST /api/me/daily`, and its reply.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct DaysPlayed {
    /// By the day's number. Day 1 is 2027-01-01 on the player's own calendar.
    pub days: BTreeMap<u32, DayPlayed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct DayPlayed {
    /// A bit for each right answer, from 1 for the first to 16 for the fifth.
    pub right: u8,
    /// A change of time zone cut the day before short, so the streak passes over that one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub travelled: bool,
}
