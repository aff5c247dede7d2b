//! A room whose link outlasts the evening. The site stores it, and opens it again by that link.

use protocol::{Barred, EveningScore, RoomEvent, Settings, Table};
use serde::{Deserialize, Serialize};

use super::{Kind, Purpose, Showing};
use crate::{
    Millis, NewRoom, PlayerId, Written,
    outbox::Outbox,
    parts::{Due, MOST_BARS, Parts, keep_last},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Kept {
    /// Once the site has said who it is.
    owner: Option<PlayerId>,
    /// The bars that only the owner can lift for longer than the evening.
    owners_bars: Vec<PlayerId>,
}

impl Kind for Kept {
    fn may_be_kept(&self) -> bool {
        true
    }

    fn show(&self, table: &mut Table, _showing: Showing) {
        table.room.kept = true;
    }
}

/// What it takes to open a room again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptRoom {
    pub settings: Settings,
    /// The secret in the links of the creator, and of those they invited.
    pub invite: String,
    /// The secret in everyone else's links.
    pub stranger_invite: String,
    pub barred: Vec<Barred>,
    /// Who wrote the texts among the `settings`.
    #[serde(default)]
    pub texts: Vec<Written>,
}

impl KeptRoom {
    /// The room for a new evening.
    pub fn reopened(self, creator: Option<PlayerId>) -> NewRoom {
        let Self { settings, invite, stranger_invite, barred, texts } = self;
        let owners_bars = barred.iter().map(|it| it.player.clone()).collect();
        let purpose = Purpose::Kept(Kept { owner: None, owners_bars });
        let invites = Some([invite, stranger_invite]);
        NewRoom { settings, creator, purpose, invites, barred, texts }
    }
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

pub(crate) fn keepsake(room: &Parts) -> Keepsake {
    let people = room.places.seated_or_at_rail().filter_map(|member| {
        Some(Regular { player: member.player()?.clone(), invited: member.visit().invited })
    });
    let lifted = owners_bars(room).iter().filter(|player| !room.door.has_barred(player));
    Keepsake {
        room: KeptRoom {
            settings: room.settings.clone(),
            invite: room.door.invite(true).to_owned(),
            stranger_invite: room.door.invite(false).to_owned(),
            barred: lifted.chain(room.door.removed()).map(|it| room.roster.barred(it)).collect(),
            texts: room.texts.in_force(&room.settings),
        },
        code: room.code.clone(),
        evening: room.evening.began_at(),
        people: people.collect(),
        scores: room.evening.scores(&room.roster),
    }
}

/// Tells the site how the room stands, if it is kept.
pub(crate) fn report(room: &Parts, out: &mut Outbox) {
    if kept(room).is_some() {
        out.owe(Due::Keepsake);
    }
}

/// The site has begun or ceased to keep the room.
pub(crate) fn set(room: &mut Parts, is_kept: bool, out: &mut Outbox) {
    if kept(room).is_some() != is_kept && room.kind().may_be_kept() {
        let purpose = if is_kept { Purpose::Kept(Kept::default()) } else { Purpose::default() };
        *room.purpose.edit_table(out) = purpose;
        out.announce(RoomEvent::Kept { kept: is_kept });
    }
    report(room, out);
}

/// The bars that stand when the room first learns of an owner are theirs.
pub(crate) fn note_owner(room: &mut Parts, owner: &str, out: &mut Outbox) {
    let Some(known) = kept(room).map(|it| it.owner.clone()) else { return };
    if known.is_none() {
        room.door.removed().to_vec().iter().for_each(|player| make_lasting(room, player, out));
    }
    if known.as_deref() != Some(owner)
        && let Purpose::Kept(kept) = room.purpose.edit(out)
    {
        kept.owner = Some(owner.to_owned());
    }
}

/// The host has barred this player, or lifted their bar. It lasts only if the host is the owner.
pub(crate) fn note_bar(room: &mut Parts, player: &PlayerId, out: &mut Outbox) {
    let host = room.host.seat(&room.places).and_then(|seat| room.places[seat].player());
    if kept(room).is_some_and(|it| it.owner.as_ref() == host) {
        make_lasting(room, player, out);
    }
    report(room, out);
}

fn make_lasting(room: &mut Parts, player: &PlayerId, out: &mut Outbox) {
    if let Purpose::Kept(Kept { owners_bars, .. }) = room.purpose.edit(out) {
        owners_bars.retain(|barred| barred != player);
        owners_bars.extend(room.door.has_barred(player).then(|| player.clone()));
        keep_last(owners_bars, MOST_BARS);
    }
}

pub(crate) fn owners_bars(room: &Parts) -> &[PlayerId] {
    kept(room).map_or(&[], |it| &it.owners_bars)
}

fn kept(room: &Parts) -> Option<&Kept> {
    if let Purpose::Kept(kept) = &*room.purpose { Some(kept) } else { None }
}
