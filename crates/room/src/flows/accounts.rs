//! What becomes of someone's place and name when their account changes.

use protocol::{
    CloseCode,
    account::{AccountState, DELETED_NAME, REMOVED_NAME},
};

use super::{Context, leaving, publish, send_log, settle};
use crate::{
    ids::PlayerId,
    parts::{Due, Parts},
};

/// Brings the room into line with the account. If it already is, nothing is saved or sent.
pub(super) fn follow(
    room: &mut Parts,
    player: &PlayerId,
    account: &AccountState,
    cx: &mut Context,
) {
    if account.is_expelled {
        show_out(room, player, cx);
        settle(room, cx);
        // The events of their leaving name them too.
        publish(room, cx);
        room.evening.forget(player, &mut cx.out);
    }
    let was_renamed = rename(room, player, &account.nickname, cx);
    let had_spoken = account.is_expelled && room.chat.forget_speaker(player, &mut cx.out);
    room.seats.set_avatar(player, &account.avatar, &mut cx.out);
    if had_spoken || (was_renamed && is_a_stand_in(&account.nickname)) {
        publish(room, cx);
        room.connections().for_each(|connection| send_log(room, connection, None, cx));
    }
}

/// Signs `from` out instead if `to` is barred or already here, since nobody may hold two places.
pub(super) fn hand_over(room: &mut Parts, from: &PlayerId, to: &PlayerId, cx: &mut Context) {
    // Even without a place, so that the account answers for the guest's words and can delete them.
    room.chat.hand_over(from, to, &mut cx.out);
    if room.door.removed().contains(to) {
        return show_out(room, from, cx);
    }
    let has_a_place = room.seats.places().any(|member| member.player.as_ref() == Some(to));
    if has_a_place || room.connection_of(to).is_some() {
        return leaving::sign_out(room, from, None, cx);
    }
    let out = &mut cx.out;
    room.seats.hand_over(from, to, out);
    room.host.hand_over(from, to, out);
    room.door.hand_over(from, to, out);
    room.evening.hand_over(from, to, out);
    room.quick_match.hand_over(from, to, out);
    room.dues.hand_over(from, to, out);
    out.owe(Due::Presence(to.clone()));
    room.register.hand_over(from, to, out);
    room.receipts.hand_over(from, to, out);
    room.call.hand_over(from, to, out);
    room.call.restore_noes(&room.seats, out);
}

/// They cannot come back, so nobody is made to wait out their grace time.
fn show_out(room: &mut Parts, player: &PlayerId, cx: &mut Context) {
    if let Some((connection, _)) = room.connection_of(player) {
        leaving::cut_off(room, connection, CloseCode::SignedOut, cx);
    }
    if let Some(member) = room.seats.member_of(player) {
        leaving::give_up_place(room, member.id, cx);
    }
}

/// Whether the room knew them by another name.
fn rename(room: &mut Parts, player: &PlayerId, nickname: &str, cx: &mut Context) -> bool {
    let mut old_names = room.names_of(player);
    old_names.retain(|name| name != nickname);
    if old_names.is_empty() {
        return false;
    }
    // Several people may share a stand-in, so an event that has one keeps it.
    old_names.retain(|name| !is_a_stand_in(name));
    let out = &mut cx.out;
    room.seats.rename(player, nickname, out);
    room.door.rename(player, nickname, out);
    room.evening.rename(player, nickname, out);
    room.register.rename(player, nickname, out);
    room.chat.rename(player, &old_names, nickname, out);
    true
}

fn is_a_stand_in(nickname: &str) -> bool {
    [DELETED_NAME, REMOVED_NAME].contains(&nickname)
}
