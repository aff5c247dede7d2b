//! The listed rooms. Each room is the truth about itself and this is a copy, so an entry that has
//! been quiet for long is checked, and a board that cannot be read starts empty.

use protocol::{Phase, RoomSummary};
use room::Millis;
use serde::{Deserialize, Serialize};

pub const MOST_KEPT: usize = 500;
pub const MOST_SHOWN: usize = 30;
pub const MOST_CHECKED_AT_ONCE: usize = 20;

#[derive(Serialize, Deserialize)]
struct Entry {
    room: RoomSummary,
    heard_at: Millis,
}

/// An entry to ask its room about.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub code: String,
    heard_at: Millis,
}

/// In the order of first listing, so that rows do not jump under a finger.
#[derive(Default, Serialize, Deserialize)]
pub struct Board {
    entries: Vec<Entry>,
}

impl Board {
    pub fn read(stored: &str) -> Self {
        serde_json::from_str(stored).unwrap_or_default()
    }

    /// Takes a room's word about itself; `None` if there is no such room.
    pub fn hear(&mut self, code: &str, room: Option<RoomSummary>, now: Millis) {
        // Only a listed room with someone in it names a host.
        let entry = room.filter(|room| room.host.is_some());
        let at = self.entries.iter().position(|entry| entry.room.code == code);
        match (at, entry.map(|room| Entry { room, heard_at: now })) {
            (Some(at), Some(entry)) => self.entries[at] = entry,
            (Some(at), None) => drop(self.entries.remove(at)),
            (None, entry) => self.entries.extend(entry),
        }
        if self.entries.len() > MOST_KEPT {
            let quietest = (0..self.entries.len()).min_by_key(|&at| self.entries[at].heard_at);
            self.entries.remove(quietest.unwrap_or_default());
        }
    }

    /// The rooms that a stranger could enter: those with a free seat, then those to watch.
    pub fn shown(&self) -> Vec<RoomSummary> {
        let rooms = self.entries.iter().map(|entry| &entry.room);
        let open = rooms.filter(|room| !room.locked);
        let to_join = open.clone().filter(|room| has_free_seat(room));
        let to_watch = open.filter(|room| !has_free_seat(room) && room.settings.spectators);
        to_join.chain(to_watch).take(MOST_SHOWN).cloned().collect()
    }

    /// When some entry will have been quiet for `patience`.
    pub fn next_check(&self, patience: Millis) -> Option<Millis> {
        self.entries.iter().map(|entry| entry.heard_at + patience).min()
    }

    /// The quietest entries. Those half way to being due come too, so that checks bunch up.
    pub fn doubts(&self, now: Millis, patience: Millis) -> Vec<Doubt> {
        let mut doubts: Vec<_> = (self.entries.iter())
            .filter(|entry| entry.heard_at + patience / 2 <= now)
            .map(Entry::doubt)
            .collect();
        doubts.sort_by_key(|doubt| doubt.heard_at);
        doubts.truncate(MOST_CHECKED_AT_ONCE);
        doubts
    }

    /// Takes a check's answer, unless the room has spoken for itself since it was asked.
    pub fn settle(&mut self, doubt: &Doubt, room: Option<RoomSummary>, now: Millis) {
        if self.entries.iter().any(|entry| entry.doubt() == *doubt) {
            self.hear(&doubt.code, room, now);
        }
    }
}

impl Entry {
    fn doubt(&self) -> Doubt {
        Doubt { code: self.room.code.clone(), heard_at: self.heard_at }
    }
}

fn has_free_seat(room: &RoomSummary) -> bool {
    room.phase != Phase::Playing && room.players < room.settings.max_players as usize
}
