//! A person or a bot in the room. `Seats` owns them, and only ever lends them out for reading.

use games::deal::Seed;
use protocol::BotLevel;
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    Millis,
    ids::{ConnectionId, MemberId, PlayerId, SessionId},
};

/// In a row.
const TIMEOUTS_UNTIL_ABSENT: u8 = 2;
/// In one game. Each adds to its record, which must stay small.
pub(crate) const MOST_BREAKS: u8 = 30;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    /// None for a bot that the host added.
    pub player: Option<PlayerId>,
    pub nickname: String,
    pub avatar: Option<String>,
    pub bot: Option<BotLevel>,
    /// Made the room, or came by a trusted link.
    pub invited: bool,
    pub connection: Option<ConnectionId>,
    pub session: SessionId,
    /// Their [`crate::Approach::page`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub page: String,
    /// Their [`crate::Approach::key`], until their session ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: String,
    pub away_since: Option<Millis>,
    /// The seat stays, empty, until the game's result is cleared.
    pub left: bool,
    pub wants_rematch: bool,
    pub seed: Option<Seed>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ready: bool,
    /// They asked for the rail when they last connected.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waits: bool,
    /// They left by pressing Leave, rather than by staying away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chose_to_leave: bool,
    /// At the rail, and not asking for a seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stood_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attendance: Attendance,
}

/// How someone has kept up with a game that does not wait for them.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attendance {
    /// In a row.
    pub timeouts: u8,
    /// The room sat them out.
    pub absent: bool,
    /// They asked to sit out.
    pub resting: bool,
    /// How often they have sat out by choice, left or been removed.
    pub breaks: u8,
}

impl Member {
    /// A person who has not left.
    pub fn is_person(&self) -> bool {
        self.player.is_some() && !self.left
    }

    /// Nobody waits for their turn.
    pub fn is_gone(&self) -> bool {
        self.left || self.attendance.absent
    }

    pub fn sits_out(&self) -> bool {
        self.is_gone() || self.attendance.resting
    }

    pub fn has_missed_too_much(&self) -> bool {
        self.connection.is_none() || self.attendance.timeouts >= TIMEOUTS_UNTIL_ABSENT
    }

    pub fn has_a_break_left(&self) -> bool {
        self.attendance.breaks < MOST_BREAKS
    }
}
