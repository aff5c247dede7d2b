//! Each player's latest messages that changed the room. A page that lost its connection before an
//! answer learns from them whether to send its message again.

use protocol::MessageId;
use serde::{Deserialize, Serialize};

use super::keep_last;
use crate::{
    PlayerId,
    outbox::{Outbox, Saved},
};

/// A page has at most one move and one other message unanswered.
const MOST_EACH: usize = 2;
/// More than a room can hold at once.
const MOST_PLAYERS: usize = 64;

/// The longest silent come first.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Receipts(Saved<Vec<(PlayerId, Vec<MessageId>)>>);

impl Receipts {
    pub fn of(&self, player: &PlayerId) -> Vec<MessageId> {
        self.0.iter().rfind(|(id, _)| id == player).map(|(_, ids)| ids.clone()).unwrap_or_default()
    }

    /// It rides on a save that is due anyway. What changed nothing can safely be sent twice.
    pub fn note(&mut self, player: &PlayerId, id: MessageId, out: &mut Outbox) {
        if out.is_saving() {
            let mut ids = self.of(player);
            ids.push(id);
            keep_last(&mut ids, MOST_EACH);
            let all = self.0.edit(out);
            all.retain(|(other, _)| other != player);
            all.push((player.clone(), ids));
            keep_last(all, MOST_PLAYERS);
        }
    }
}
