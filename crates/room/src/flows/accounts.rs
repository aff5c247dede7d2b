//! What becomes of someone's place and name when their account changes.

use std::{collections::BTreeSet, mem};

use protocol::{
    CloseCode,
    account::{AccountState, DELETED_NAME, REMOVED_NAME},
};

use serde_json::Value;

use super::{Context, leaving, publish, send_log, settle};
use crate::{
    UnreadableRoom,
    parts::{Due, Member, Parts},
    purpose::kept,
    stored,
};

/// Brings the room into line with the account. If it already is, nothing is saved or sent.
pub(super) fn follow(room: &mut Parts, player: &str, account: &AccountState, cx: &mut Context) {
    if account.is_expelled {
        show_out(room, player, cx);
        settle(room, cx);
        // The events of their leaving name them too.
        publish(room, cx);
        room.evening.forget(player, &mut cx.out);
        if room.texts.authors().any(|author| author == player) {
            room.texts.forget_author(player, &mut room.settings, &mut cx.out);
            kept::report(room, &mut cx.out);
        }
    }
    let is_known = room.roster.knows(player);
    let was_renamed = is_known && room.roster.nickname(player) != account.nickname;
    if is_known {
        room.roster.note(player, &account.nickname, &account.avatar, &mut cx.out);
    }
    let had_spoken = account.is_expelled && room.chat.forget_speaker(player, &mut cx.out);
    if had_spoken || (was_renamed && [DELETED_NAME, REMOVED_NAME].contains(&&*account.nickname)) {
        publish(room, cx);
        room.connections().for_each(|connection| send_log(room, connection, None, cx));
    }
}

/// Signs `from` out instead if `to` is barred or already here, since nobody may hold two places.
pub(super) fn hand_over(room: &mut Parts, from: &str, to: &str, cx: &mut Context) {
    let is_barred = room.door.has_barred(to);
    if is_barred || room.places.all().any(|member| member.is(to)) {
        // The account still answers for the guest's words, and can delete them.
        room.chat.attribute(from, to, &mut cx.out);
        room.texts.attribute(from, to, &mut cx.out);
        forget_the_unnamed(room, cx);
        return if is_barred {
            show_out(room, from, cx)
        } else {
            leaving::sign_out(room, from, None, cx)
        };
    }
    // The events so far name the guest.
    publish(room, cx);
    if room.roster.knows(to) {
        room.roster.keep_only(|player| player != from, &mut cx.out);
    }
    let Ok(handed_over) = with_id_replaced(room, from, to) else { return };
    let (budgets, heartbeats) = (mem::take(&mut room.budgets), mem::take(&mut room.heartbeats));
    *room = Parts { budgets, heartbeats, ..handed_over };
    room.evening.merge_twins(&mut cx.out);
    room.call.restore_noes(&room.places, &mut cx.out);
    cx.out.owe(Due::Presence(to.to_owned()));
}

/// It goes by way of the stored form, so that no part and no purpose can be left out.
fn with_id_replaced(room: &Parts, from: &str, to: &str) -> Result<Parts, UnreadableRoom> {
    fn replace(value: &mut Value, from: &str, to: &str) {
        match value {
            Value::String(id) if id == from => to.clone_into(id),
            Value::Array(items) => items.iter_mut().for_each(|item| replace(item, from, to)),
            Value::Object(fields) => (fields.iter_mut())
                // What someone said stays as they said it.
                .filter(|(name, _)| !["text", "settings"].contains(&name.as_str()))
                .for_each(|(_, field)| replace(field, from, to)),
            _ => {}
        }
    }
    let mut row: Value = stored::write(room).parse().unwrap_or_default();
    replace(&mut row, from, to);
    stored::read(&protocol::to_json(&row))
}

/// Keeps the roster to those whom the room could still show.
pub(super) fn forget_the_unnamed(room: &mut Parts, cx: &mut Context) {
    let named: BTreeSet<_> = (room.places.all().filter_map(Member::player))
        .chain(room.chat.named())
        .chain(room.texts.authors())
        .chain(room.evening.players())
        .chain(room.knocks.waiting())
        .chain(room.door.removed())
        .chain(kept::owners_bars(room))
        .cloned()
        .collect();
    room.roster.keep_only(|player| named.contains(player), &mut cx.out);
}

/// They cannot come back, so nobody is made to wait out their grace time.
fn show_out(room: &mut Parts, player: &str, cx: &mut Context) {
    if let Some(connection) = room.places.member_of(player).and_then(Member::connection) {
        leaving::cut_off(room, connection, CloseCode::SignedOut, cx);
    }
    if let Some(member) = room.places.member_of(player) {
        leaving::give_up_place(room, member.id(), cx);
    }
}
