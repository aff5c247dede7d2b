//! What the rest of the site may know about a room.

use protocol::{ChatLine, RoomSummary};
use serde::{Deserialize, Serialize};

use crate::{ids::PlayerId, parts::Parts};

/// What a room can attach to a report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Everyone who is here, was removed, or spoke lately.
    pub people: Vec<crate::PlayerId>,
    pub chat: Vec<ChatLine>,
}

impl Parts {
    pub fn summary(&self, asker: Option<&PlayerId>) -> RoomSummary {
        let host = self.seats.host().filter(|_| self.settings.listed);
        RoomSummary {
            code: self.code.clone(),
            settings: *self.settings,
            phase: self.sitting.phase(),
            players: self.seats.staying().count(),
            people: self.seats.people().count(),
            locked: self.door.is_locked(),
            host: host.map(|seat| self.seats[seat].nickname.clone()),
            seated: asker.is_some_and(|player| self.seats.seat_of(player).is_some()),
        }
    }

    /// What the main page knows: nothing of a private room.
    pub fn listing(&self) -> Option<RoomSummary> {
        self.settings.listed.then(|| self.summary(None))
    }

    pub fn evidence(&self) -> Evidence {
        let chat: Vec<_> = self.chat.lines().cloned().collect();
        let people = (self.seats.members().iter().filter_map(|member| member.player.as_ref()))
            .chain(self.door.watchers().iter().map(|watcher| &watcher.visitor.player))
            .chain(self.door.removed())
            .map(|player| &player.0)
            .chain(chat.iter().map(|line| &line.player));
        Evidence { people: people.cloned().collect(), chat }
    }
}
