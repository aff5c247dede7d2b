//! What a table shows of the room around the game.

use std::cmp::Ordering;

use games::{Money, Outcome, Seat};
use serde::{Deserialize, Serialize};

use crate::{EndCause, MemberId, Settings};

/// One person's results over several games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct EveningScore {
    pub player: String,
    pub nickname: String,
    pub games: u32,
    pub wins: u32,
    /// Won less lost.
    pub chips: Money,
}

/// Someone who is in the room, its chat and its call, but has no seat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RailView {
    pub member: MemberId,
    pub player: String,
    pub nickname: String,
    pub avatar: String,
    pub connected: bool,
    /// False from being stood up until they send `sit`.
    pub wants_seat: bool,
    /// They last connected with a program's token.
    pub program: bool,
}

/// Someone whom the host removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Barred {
    pub player: String,
    pub nickname: String,
}

/// Then a paused game goes on by itself.
pub const LONGEST_PAUSE_MINUTES: u64 = 10;

/// How long the host is shown someone who asks to come in.
pub const KNOCK_SECONDS: u64 = 120;

/// A page that has lost its room tries again after a tenth of the time that it has been gone,
/// within these bounds. A room that was down allows as long for its players to return.
pub const RETRY_MS: [u64; 2] = [5_000, 60_000];

/// Every clock is stopped: the host has paused the game, or it is waiting for players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Hold {
    /// Until a paused game goes on, or a waiting one ends.
    pub remaining_ms: u32,
}

/// How a game came out for someone who played it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SoloResult {
    Won,
    Drawn,
    Lost,
}

impl SoloResult {
    /// By the final stack against the first. A leaver loses.
    pub fn of(
        outcome: &Outcome,
        settings: &Settings,
        cause: EndCause,
        leavers: &[Seat],
    ) -> Option<Self> {
        let ([chips], false) = (&outcome.chips[..], cause == EndCause::Abandoned) else {
            return None;
        };
        Some(match chips.cmp(&settings.chips.into()) {
            Ordering::Greater if leavers.is_empty() => Self::Won,
            Ordering::Equal if leavers.is_empty() => Self::Drawn,
            _ => Self::Lost,
        })
    }
}

/// The countdown that one player may start on another, where there is no clock.
pub const HURRY_SECONDS: u64 = 20;
