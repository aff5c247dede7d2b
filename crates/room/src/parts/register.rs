//! What the room must remember to keep up with its people's accounts.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{Due, chat::MOST_ROOM_EVENTS, is_default, keep_last};
use crate::{
    ids::{PlayerId, hand_over},
    outbox::{Outbox, Saved},
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Register(Saved<Book>);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Book {
    /// The chat's events name people by nickname alone, and outlast their seats.
    departed: Vec<(PlayerId, String)>,
    /// Where 0.1.1 stored the presences that it owed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<PlayerId>,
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
        keep_last(departed, MOST_ROOM_EVENTS);
    }

    pub fn rename(&mut self, player: &PlayerId, nickname: &str, out: &mut Outbox) {
        if self.departed_as(player).is_some() {
            self.note_departure(player, nickname, out);
        }
    }

    pub fn move_old_dues(&mut self, out: &mut Outbox) {
        let take = |book: &mut Book| mem::take(&mut book.unchecked);
        let unchecked = self.0.edit_if(out, take, |players| !players.is_empty());
        unchecked.into_iter().for_each(|player| out.owe(Due::Presence(player)));
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        self.0.edit(out).departed.iter_mut().for_each(|(id, _)| hand_over(&mut id.0, from, to));
    }
}
