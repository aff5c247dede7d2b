use games::{Money, Seat};
use serde::{Deserialize, Serialize};

use crate::{Event, GameKind};

/// These outlive a seating, so they name people rather than seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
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
    /// They are waiting for a seat.
    AtRail {
        nickname: String,
    },
    StoodUp {
        nickname: String,
    },
    /// `absent` if the room decided it, after they ran out of time or lost their connection.
    SittingOut {
        nickname: String,
        absent: bool,
    },
    CameBack {
        nickname: String,
    },
    Paused {
        paused: bool,
    },
    LastRound,
    /// `game` is set if that changed too.
    SettingsChanged {
        game: Option<GameKind>,
    },
    /// Whether the room's link now outlasts the evening.
    Kept {
        kept: bool,
    },
    GameStarted,
    /// `nickname` is the leaver who ended it. With the cause `leave` and no name, too few were left.
    GameOver {
        cause: EndCause,
        winners: Vec<String>,
        nickname: Option<String>,
        /// Every player is among the `winners`.
        #[serde(default)]
        draw: bool,
    },
}

impl RoomEvent {
    pub fn nicknames_mut(&mut self) -> Vec<&mut String> {
        use RoomEvent::*;
        match self {
            Joined { nickname }
            | Left { nickname }
            | Removed { nickname }
            | NewHost { nickname }
            | BotTookOver { nickname }
            | AtRail { nickname }
            | StoodUp { nickname }
            | SittingOut { nickname, .. }
            | CameBack { nickname } => vec![nickname],
            GameOver { winners, nickname, .. } => winners.iter_mut().chain(nickname).collect(),
            Locked { .. }
            | Paused { .. }
            | LastRound
            | SettingsChanged { .. }
            | Kept { .. }
            | GameStarted => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EndCause {
    PlayedOut,
    /// A player left, or stayed disconnected too long.
    Leave,
    /// Nobody was connected, so nobody won.
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Standing {
    pub seat: Seat,
    /// From 1, by score or else by chips. Equals share a place.
    pub place: u32,
    pub chips: Money,
    /// In Party.
    #[serde(default)]
    pub score: Option<Money>,
    /// They left, and so rank below all who stayed. Never in Party.
    #[serde(default)]
    pub forfeited: bool,
    /// The round that knocked them out. Later ranks higher.
    #[serde(default)]
    pub knocked_out_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ChatLine {
    /// The speaker's seat when they spoke; null for a spectator.
    pub seat: Option<Seat>,
    /// The speaker's public id, for muting and reporting.
    pub player: String,
    pub nickname: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    Chat(ChatLine),
    Event(Event),
}
