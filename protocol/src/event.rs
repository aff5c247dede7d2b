use games::{Money, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Event;

/// These outlive a seating, so they name people rather than seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomEvent {
    Joined {
        nickname: String,
    },
    Left {
        nickname: String,
    },
    Removed {
        nickname: String,
    },
    NewHost {
        nickname: String,
    },
    BotTookOver {
        nickname: String,
    },
    Locked {
        locked: bool,
    },
    GameStarted,
    /// `nickname` is the leaver who ended it.
    GameOver {
        cause: EndCause,
        winners: Vec<String>,
        nickname: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EndCause {
    PlayedOut,
    /// A player left, or stayed disconnected too long.
    Leave,
    /// Nobody was connected, so nobody won.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Standing {
    pub seat: Seat,
    /// From 1; equal chips share a place, and leavers come last.
    pub place: u32,
    #[ts(type = "number")]
    pub chips: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ChatLine {
    /// The speaker's seat when they spoke; null for a spectator.
    pub seat: Option<Seat>,
    /// The speaker's public id, for muting and reporting.
    pub player: String,
    pub nickname: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    Chat(ChatLine),
    Event(Event),
}
