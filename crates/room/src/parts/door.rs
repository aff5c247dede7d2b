//! Who may come in: the invites, the lock and the bars.

use protocol::{Barred, ErrorCode, Refusal, RoomEvent};
use rand::{RngExt, rngs::StdRng};
use serde::{Deserialize, Serialize};

use super::{Places, keep_last};
use crate::{
    PlayerId,
    ids::ConnectionId,
    outbox::{Outbox, Saved},
};

pub(crate) const MOST_BARS: usize = 100;

#[derive(Serialize, Deserialize)]
pub(crate) struct Door(Saved<Doorway>);

#[derive(Default, Serialize, Deserialize)]
struct Doorway {
    /// The secret in links shared by the creator and by those they invited.
    invite: String,
    /// The secret in everyone else's links, so that guessing the code never earns trust.
    stranger_invite: String,
    locked: bool,
    /// Who was watching when the room was locked. Unlike a player, they have no seat to return to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_in: Vec<PlayerId>,
    /// Who has given up a seat or a place at the rail since it was locked. They may come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    key_holders: Vec<PlayerId>,
    removed: Vec<PlayerId>,
    last_connection: ConnectionId,
}

impl Door {
    pub fn new(invites: Option<[String; 2]>, barred: Vec<Barred>, rng: &mut StdRng) -> Self {
        let draw = |()| hex::encode(rng.random::<[u8; 8]>());
        let [invite, stranger_invite] = invites.unwrap_or_else(|| [(); 2].map(draw));
        let mut removed = barred.into_iter().map(|it| it.player).collect();
        keep_last(&mut removed, MOST_BARS);
        Self(Saved::new(Doorway { invite, stranger_invite, removed, ..Doorway::default() }))
    }

    /// The secret of the link that someone may share.
    pub fn invite(&self, trusted: bool) -> &str {
        if trusted { &self.0.invite } else { &self.0.stranger_invite }
    }

    pub fn trusts(&self, secret: Option<&str>) -> bool {
        secret == Some(&self.0.invite)
    }

    pub fn knows(&self, secret: &str) -> bool {
        secret == self.0.invite || secret == self.0.stranger_invite
    }

    pub fn is_locked(&self) -> bool {
        self.0.locked
    }

    pub fn removed(&self) -> &[PlayerId] {
        &self.0.removed
    }

    pub fn has_barred(&self, player: &str) -> bool {
        self.0.removed.iter().any(|barred| barred == player)
    }

    pub fn has_been_used(&self) -> bool {
        self.0.last_connection != ConnectionId::default()
    }

    pub fn check_invite(&self, secret: Option<&str>) -> Result<(), Refusal> {
        if secret.is_some_and(|secret| !self.knows(secret)) {
            let message = "This invite is for an earlier room with the same code.";
            return Err(Refusal::new(ErrorCode::InviteExpired, message));
        }
        Ok(())
    }

    pub fn check_open_to(&self, player: &PlayerId, to_watch: bool) -> Result<(), Refusal> {
        let has_a_key =
            self.0.key_holders.contains(player) || (to_watch && self.0.locked_in.contains(player));
        if self.has_barred(player) {
            Err(Refusal::new(ErrorCode::Removed, "The host removed you from this room."))
        } else if self.0.locked && !has_a_key {
            Err(locked())
        } else {
            Ok(())
        }
    }

    pub fn next_connection(&mut self, out: &mut Outbox) -> ConnectionId {
        let last = &mut self.0.edit(out).last_connection;
        last.0 += 1;
        *last
    }

    pub fn set_lock(&mut self, locked: bool, places: &Places, out: &mut Outbox) {
        if self.0.locked != locked {
            let door = self.0.edit_table(out);
            let spectators = places.spectators().iter().filter(|_| locked);
            door.locked_in = spectators.filter_map(|it| it.player().cloned()).collect();
            door.key_holders.clear();
            door.locked = locked;
            out.announce(RoomEvent::Locked { locked });
        }
    }

    /// A lock never shuts out someone who was inside it.
    pub fn give_key(&mut self, player: &PlayerId, out: &mut Outbox) {
        if self.0.locked && !self.0.key_holders.contains(player) {
            self.0.edit(out).key_holders.push(player.clone());
        }
    }

    /// For when nobody is left to unlock it.
    pub fn unlock_quietly(&mut self, out: &mut Outbox) {
        self.0.edit_table(out).locked = false;
    }

    pub fn keep_out(&mut self, player: PlayerId, out: &mut Outbox) {
        let removed = &mut self.0.edit_table(out).removed;
        removed.push(player);
        keep_last(removed, MOST_BARS);
    }

    pub fn lift_bar(&mut self, player: &PlayerId, out: &mut Outbox) -> Result<(), Refusal> {
        if !self.has_barred(player) {
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, "Nobody with that id is barred."));
        }
        self.0.edit_table(out).removed.retain(|removed| removed != player);
        Ok(())
    }
}

pub(crate) fn locked() -> Refusal {
    Refusal::new(ErrorCode::RoomLocked, "This room is locked.")
}
