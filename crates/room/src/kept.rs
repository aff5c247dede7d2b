//! A kept room, as the room itself knows it. The site stores it, and opens it again by its link.

use protocol::{Barred, EveningScore, Settings};
use serde::{Deserialize, Serialize};

use crate::{
    Millis, PlayerId,
    outbox::Outbox,
    parts::{Due, Parts},
};

/// What it takes to open a room again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptRoom {
    pub settings: Settings,
    /// The secret in the links of the creator, and of those they invited.
    pub invite: String,
    /// The secret in everyone else's links.
    pub stranger_invite: String,
    pub barred: Vec<Barred>,
}

/// A room as it stands. Each one replaces the last of the same `evening`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    pub room: KeptRoom,
    pub code: String,
    /// When the room was opened this time.
    pub evening: Millis,
    /// Everyone who is seated or at the rail.
    pub people: Vec<Regular>,
    /// This evening's alone.
    pub scores: Vec<EveningScore>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regular {
    pub player: PlayerId,
    /// Whether their link is the one with [`KeptRoom::invite`].
    pub invited: bool,
}

impl Parts {
    pub fn keepsake(&self) -> Keepsake {
        let people = self.seats.everyone().filter_map(|member| {
            Some(Regular { player: member.player.clone()?.0, invited: member.invited })
        });
        Keepsake {
            room: KeptRoom {
                settings: *self.settings,
                invite: self.door.invite(true).to_owned(),
                stranger_invite: self.door.invite(false).to_owned(),
                barred: self.door.barred_next_time(),
            },
            code: self.code.clone(),
            evening: self.evening.began_at(),
            people: people.collect(),
            scores: self.evening.scores().to_vec(),
        }
    }

    pub fn report_if_kept(&self, out: &mut Outbox) {
        if self.evening.is_kept() {
            out.owe(Due::Keepsake);
        }
    }
}
