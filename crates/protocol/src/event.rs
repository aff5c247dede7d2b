use games::{Money, Seat};
use serde::{Deserialize, Serialize};

use crate::{Event, GameKind};

/// These outlive a seating, so they name people rather than seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(concrete(Name = String)))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomEvent<Name = String> {
    Joined {
        nickname: Name,
    },
    Left {
        nickname: Name,
    },
    Removed {
        nickname: Name,
    },
    NewHost {
        nickname: Name,
    },
    BotTookOver {
        nickname: Name,
    },
    Locked {
        locked: bool,
    },
    /// They are waiting for a seat.
    AtRail {
        nickname: Name,
    },
    StoodUp {
        nickname: Name,
    },
    /// `absent` if the room decided it, after they ran out of time or lost their connection.
    SittingOut {
        nickname: Name,
        absent: bool,
    },
    CameBack {
        nickname: Name,
    },
    Paused {
        paused: bool,
    },
    LastRound,
    /// A countdown has been started on them.
    Hurried {
        nickname: Name,
    },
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
        winners: Vec<Name>,
        nickname: Option<Name>,
        /// Every player is among the `winners`.
        #[serde(default)]
        draw: bool,
    },
}

impl<Name> RoomEvent<Name> {
    /// A room holds its events with ids, and sends them with nicknames.
    pub fn map_names<'a, New>(&'a self, mut name: impl FnMut(&'a Name) -> New) -> RoomEvent<New> {
        use RoomEvent::*;
        match self {
            Joined { nickname } => Joined { nickname: name(nickname) },
            Left { nickname } => Left { nickname: name(nickname) },
            Removed { nickname } => Removed { nickname: name(nickname) },
            NewHost { nickname } => NewHost { nickname: name(nickname) },
            BotTookOver { nickname } => BotTookOver { nickname: name(nickname) },
            AtRail { nickname } => AtRail { nickname: name(nickname) },
            StoodUp { nickname } => StoodUp { nickname: name(nickname) },
            SittingOut { nickname, absent } => {
                SittingOut { nickname: name(nickname), absent: *absent }
            }
            Hurried { nickname } => Hurried { nickname: name(nickname) },
            CameBack { nickname } => CameBack { nickname: name(nickname) },
            &GameOver { cause, ref winners, ref nickname, draw } => {
                let winners = winners.iter().map(&mut name).collect();
                GameOver { cause, winners, nickname: nickname.as_ref().map(name), draw }
            }
            &Locked { locked } => Locked { locked },
            &Paused { paused } => Paused { paused },
            &SettingsChanged { game } => SettingsChanged { game },
            &Kept { kept } => Kept { kept },
            LastRound => LastRound,
            GameStarted => GameStarted,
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
