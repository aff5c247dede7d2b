//! What the room must remember to keep up with its people's accounts.

use serde::{Deserialize, Serialize};

use super::{chat::MOST_ROOM_EVENTS, is_default};
use crate::{
    Millis, Notice,
    ids::{PlayerId, hand_over},
    outbox::{Outbox, Saved},
};

const FIRST_RETRY: Millis = 5_000;
const LONGEST_RETRY: Millis = 60_000;
/// More than a room can hold at once.
const MOST_UNCHECKED: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Register(Saved<Book>);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Book {
    /// The chat's events name people by nickname alone, and outlast their seats.
    departed: Vec<(PlayerId, String)>,
    /// The site may not know that they are here, or may have news of them that never came.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<PlayerId>,
    #[serde(skip_serializing_if = "is_default")]
    failing_since: Millis,
    #[serde(skip_serializing_if = "is_default")]
    retry_at: Millis,
}

impl Register {
    pub fn is_blank(&self) -> bool {
        is_default(&*self.0)
    }

    pub fn departed_as(&self, player: &PlayerId) -> Option<&String> {
        self.0.departed.iter().find(|(id, _)| id == player).map(|(_, nickname)| nickname)
    }

    pub fn note_departure(&mut self, player: &PlayerId, nickname: &str, out: &mut Outbox) {
        let departed = &mut self.0.edit(out).departed;
        departed.retain(|(id, _)| id != player);
        departed.push((player.clone(), nickname.to_owned()));
        departed.drain(..departed.len().saturating_sub(MOST_ROOM_EVENTS));
    }

    pub fn rename(&mut self, player: &PlayerId, nickname: &str, out: &mut Outbox) {
        if self.departed_as(player).is_some() {
            self.note_departure(player, nickname, out);
        }
    }

    /// None when everyone has been checked.
    pub fn retry_at(&self) -> Option<Millis> {
        (!self.0.unchecked.is_empty()).then_some(self.0.retry_at)
    }

    pub fn note_check(&mut self, player: PlayerId, done: bool, now: Millis, out: &mut Outbox) {
        if self.0.unchecked.contains(&player) != done {
            return;
        }
        let Book { unchecked, failing_since, retry_at, .. } = self.0.edit(out);
        if done {
            unchecked.retain(|id| *id != player);
        } else {
            unchecked.push(player);
            unchecked.drain(..unchecked.len().saturating_sub(MOST_UNCHECKED));
        }
        if unchecked.is_empty() {
            (*failing_since, *retry_at) = (0, 0);
        } else if *retry_at == 0 {
            (*failing_since, *retry_at) = (now, now + FIRST_RETRY);
        }
    }

    pub fn retry_if_due(&mut self, now: Millis, out: &mut Outbox) {
        if self.retry_at().is_some_and(|at| at <= now) {
            let waited = now.saturating_sub(self.0.failing_since);
            self.0.edit(out).retry_at = now + waited.clamp(FIRST_RETRY, LONGEST_RETRY);
            self.0.unchecked.iter().for_each(|id| out.notify(Notice::Entered(id.0.clone())));
        }
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        let Book { departed, unchecked, .. } = self.0.edit(out);
        let ids = departed.iter_mut().map(|(id, _)| id).chain(unchecked);
        ids.for_each(|id| hand_over(&mut id.0, from, to));
    }
}
