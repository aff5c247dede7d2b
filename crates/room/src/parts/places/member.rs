//! A person or a bot in the room. Only `Places` can change one.

use games::deal::Seed;
use protocol::{BotLevel, programs::PROGRAM_SESSION};
use serde::{Deserialize, Serialize};

use crate::{
    Millis, PlayerId,
    ids::{ConnectionId, MemberId, Who},
    parts::is_default,
};

/// In a row.
const TIMEOUTS_UNTIL_ABSENT: u8 = 2;
/// In one game. Each adds to its record, which must stay small.
pub(crate) const MOST_BREAKS: u8 = 30;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(super) id: MemberId,
    pub(super) who: Who,
    pub(super) bot: Option<BotLevel>,
    pub(super) connection: Option<ConnectionId>,
    pub(super) visit: Visit,
    pub(super) away_since: Option<Millis>,
    /// The seat stays, empty, until the game's result is cleared.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) left: bool,
    pub(super) seed: Option<Seed>,
    /// For the next game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ready: bool,
    /// At the rail, and not asking for a seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) stood_up: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) attendance: Attendance,
}

/// How a person last came. See [`crate::Visitor`].
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visit {
    pub session: String,
    pub page: String,
    /// Empty once their session has ended.
    pub key: String,
    /// They made the room, or have ever come by the trusted link.
    pub invited: bool,
}

/// How someone has kept up with a game that does not wait for them.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Attendance {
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
    pub(super) fn new(id: MemberId, who: Who) -> Self {
        let (bot, connection, visit, away_since, left, seed, ready, stood_up, attendance) =
            Default::default();
        Self {
            id,
            who,
            bot,
            connection,
            visit,
            away_since,
            left,
            seed,
            ready,
            stood_up,
            attendance,
        }
    }

    pub fn id(&self) -> MemberId {
        self.id
    }

    pub fn who(&self) -> &Who {
        &self.who
    }

    pub fn player(&self) -> Option<&PlayerId> {
        self.who.player()
    }

    pub fn bot(&self) -> Option<BotLevel> {
        self.bot
    }

    pub fn connection(&self) -> Option<ConnectionId> {
        self.connection
    }

    pub fn visit(&self) -> &Visit {
        &self.visit
    }

    pub fn away_since(&self) -> Option<Millis> {
        self.away_since
    }

    pub fn seed(&self) -> Option<Seed> {
        self.seed
    }

    pub fn has_left(&self) -> bool {
        self.left
    }

    pub fn is_ready(&self) -> bool {
        self.ready
    }

    pub fn wants_a_seat(&self) -> bool {
        !self.stood_up
    }

    pub fn is_absent(&self) -> bool {
        self.attendance.absent
    }

    pub fn is_resting(&self) -> bool {
        self.attendance.resting
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub fn is_a_program(&self) -> bool {
        self.visit.session.starts_with(PROGRAM_SESSION)
    }

    pub fn is(&self, player: &str) -> bool {
        self.player().is_some_and(|own| own == player)
    }

    /// A person who has not left.
    pub fn is_person(&self) -> bool {
        self.player().is_some() && !self.left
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
