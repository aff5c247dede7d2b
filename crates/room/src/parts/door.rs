//! Who may come in: the invites, the lock, removals, and the spectators.

use std::collections::BTreeMap;

use protocol::{Barred, ErrorCode, Refusal, RoomEvent};
use rand::{RngExt, rngs::StdRng};
use serde::{Deserialize, Serialize};

use super::keep_last;
use crate::{
    Approach, KeptRoom, Visitor,
    ids::{ConnectionId, PlayerId, SessionId, hand_over},
    outbox::{Outbox, Saved},
};

const MOST_WATCHERS: usize = 50;
const MOST_REMEMBERED_REMOVALS: usize = 100;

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
    /// Their nicknames, so that the host can tell whose bar to lift.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    removed_as: BTreeMap<PlayerId, String>,
    /// In a kept room, the bars that only its owner can lift for longer than the evening.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    owners_bars: Vec<PlayerId>,
    watchers: Vec<Watcher>,
    last_connection: ConnectionId,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Watcher {
    pub visitor: Arrival,
    pub connection: ConnectionId,
}

/// A [`Visitor`], in the room's own types.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Arrival {
    pub player: PlayerId,
    pub nickname: String,
    pub avatar: String,
    pub session: SessionId,
    pub invite: Option<String>,
    pub watch: bool,
    /// They asked for the rail, as the site's page always does.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub waits: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub page: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub key: String,
}

impl Arrival {
    pub fn new(visitor: Visitor, approach: &Approach) -> Self {
        let Visitor { player, nickname, avatar, session, invite, watch } = visitor;
        let (player, session) = (PlayerId(player), SessionId(session));
        let (waits, page, key) = (approach.waits, approach.page.clone(), approach.key.clone());
        Self { player, nickname, avatar, session, invite, watch, waits, page, key }
    }
}

impl Doorway {
    fn keep_out(&mut self, player: PlayerId, nickname: String) {
        self.removed_as.insert(player.clone(), nickname);
        self.removed.push(player);
        if self.removed.len() > MOST_REMEMBERED_REMOVALS {
            self.removed_as.remove(&self.removed.remove(0));
        }
    }
}

impl Door {
    pub fn new(rng: &mut StdRng) -> Self {
        let [invite, stranger_invite] = [(); 2].map(|()| hex::encode(rng.random::<[u8; 8]>()));
        Self(Saved::new(Doorway { invite, stranger_invite, ..Doorway::default() }))
    }

    pub fn reopened(KeptRoom { invite, stranger_invite, barred, .. }: KeptRoom) -> Self {
        let mut door = Doorway { invite, stranger_invite, ..Doorway::default() };
        barred.into_iter().for_each(|it| door.keep_out(PlayerId(it.player), it.nickname));
        door.owners_bars.clone_from(&door.removed);
        Self(Saved::new(door))
    }

    /// The secret of the link that someone may share.
    pub fn invite(&self, trusted: bool) -> &str {
        if trusted { &self.0.invite } else { &self.0.stranger_invite }
    }

    pub fn trusts(&self, arrival: &Arrival) -> bool {
        arrival.invite.as_ref() == Some(&self.0.invite)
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

    pub fn has_been_used(&self) -> bool {
        self.0.last_connection != ConnectionId::default()
    }

    pub fn barred(&self) -> Vec<Barred> {
        self.removed().iter().map(|player| self.bar_on(player)).collect()
    }

    /// Who is barred when a kept room next opens.
    pub fn barred_next_time(&self) -> Vec<Barred> {
        let lifted = self.0.owners_bars.iter().filter(|player| !self.0.removed.contains(player));
        lifted.chain(self.removed()).map(|player| self.bar_on(player)).collect()
    }

    fn bar_on(&self, player: &PlayerId) -> Barred {
        let nickname = self.0.removed_as.get(player).cloned().unwrap_or_default();
        Barred { player: player.0.clone(), nickname }
    }

    pub fn watchers(&self) -> &[Watcher] {
        &self.0.watchers
    }

    pub fn watcher_on(&self, connection: ConnectionId) -> Option<&Arrival> {
        let watcher = self.watchers().iter().find(|watcher| watcher.connection == connection);
        watcher.map(|watcher| &watcher.visitor)
    }

    /// As a spectator, and as someone who is barred.
    pub fn names_of(&self, player: &PlayerId) -> impl Iterator<Item = &String> {
        let watcher = self.watchers().iter().find(|watcher| watcher.visitor.player == *player);
        self.0.removed_as.get(player).into_iter().chain(watcher.map(|it| &it.visitor.nickname))
    }

    pub fn has_place_to_watch(&self, player: &PlayerId) -> bool {
        let others = self.watchers().iter().filter(|watcher| watcher.visitor.player != *player);
        others.count() < MOST_WATCHERS
    }

    pub fn check_invite(&self, arrival: &Arrival) -> Result<(), Refusal> {
        if arrival.invite.as_ref().is_some_and(|secret| !self.knows(secret)) {
            let message = "This invite is for an earlier room with the same code.";
            return Err(Refusal::new(ErrorCode::InviteExpired, message));
        }
        Ok(())
    }

    pub fn check_open_to(&self, player: &PlayerId, to_watch: bool) -> Result<(), Refusal> {
        let has_a_key =
            self.0.key_holders.contains(player) || (to_watch && self.0.locked_in.contains(player));
        if self.0.removed.contains(player) {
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

    pub fn add_watcher(&mut self, visitor: Arrival, connection: ConnectionId, out: &mut Outbox) {
        self.0.edit_table(out).watchers.push(Watcher { visitor, connection });
    }

    pub fn take_watcher(&mut self, connection: ConnectionId, out: &mut Outbox) -> Option<Arrival> {
        let at = self.watchers().iter().position(|watcher| watcher.connection == connection)?;
        Some(self.0.edit_table(out).watchers.remove(at).visitor)
    }

    pub fn set_lock(&mut self, locked: bool, out: &mut Outbox) {
        if self.0.locked != locked {
            let door = self.0.edit_table(out);
            let watchers = door.watchers.iter().filter(|_| locked);
            door.locked_in = watchers.map(|watcher| watcher.visitor.player.clone()).collect();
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

    pub fn keep_out(&mut self, player: PlayerId, nickname: String, out: &mut Outbox) {
        self.0.edit_table(out).keep_out(player, nickname);
    }

    /// Makes the bar on this player, or the lack of one, the owner's own.
    pub fn settle_for_good(&mut self, player: &PlayerId, out: &mut Outbox) {
        let Doorway { removed, owners_bars, .. } = self.0.edit(out);
        owners_bars.retain(|barred| barred != player);
        owners_bars.extend(removed.iter().find(|barred| *barred == player).cloned());
        keep_last(owners_bars, MOST_REMEMBERED_REMOVALS);
    }

    pub fn lift_bar(&mut self, player: &PlayerId, out: &mut Outbox) -> Result<(), Refusal> {
        if !self.0.removed.contains(player) {
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, "Nobody with that id is barred."));
        }
        let door = self.0.edit_table(out);
        door.removed.retain(|removed| removed != player);
        door.removed_as.remove(player);
        Ok(())
    }

    pub fn rename(&mut self, player: &PlayerId, to: &str, out: &mut Outbox) {
        let Doorway { watchers, removed_as, .. } = self.0.edit_table(out);
        let watcher = watchers.iter_mut().find(|watcher| watcher.visitor.player == *player);
        (watcher.map(|it| &mut it.visitor.nickname).into_iter().chain(removed_as.get_mut(player)))
            .for_each(|name| to.clone_into(name));
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        let Doorway { watchers, locked_in, key_holders, removed, removed_as, owners_bars, .. } =
            self.0.edit(out);
        let watching = watchers.iter_mut().map(|watcher| &mut watcher.visitor.player);
        watching
            .chain(locked_in)
            .chain(key_holders)
            .chain(removed)
            .chain(owners_bars)
            .for_each(|id| hand_over(&mut id.0, from, to));
        if let Some(nickname) = removed_as.remove(from) {
            removed_as.insert(to.clone(), nickname);
        }
    }
}

pub(super) fn locked() -> Refusal {
    Refusal::new(ErrorCode::RoomLocked, "This room is locked.")
}
