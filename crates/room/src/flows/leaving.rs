//! Losing a socket, and giving up a seat.

use games::Seat;
use protocol::{CloseCode, Phase, RoomEvent};

use super::{Context, play, send_table};
use crate::{
    ids::{ConnectionId, MemberId, PlayerId, SessionId},
    parts::{Due, Member, Parts},
};

/// Does nothing for a socket that has been replaced.
pub(super) fn disconnect(room: &mut Parts, connection: ConnectionId, cx: &mut Context) {
    room.heartbeats.forget(connection);
    if let Some(member) = room.seats.member_on(connection) {
        room.seats.lose_connection(member.id, cx.now, &mut cx.out);
    } else if let Some(watcher) = room.door.take_watcher(connection, &mut cx.out) {
        cx.out.owe(Due::Presence(watcher.player));
    }
}

pub(super) fn cut_off(
    room: &mut Parts,
    connection: ConnectionId,
    code: CloseCode,
    cx: &mut Context,
) {
    cx.out.close(connection, code);
    disconnect(room, connection, cx);
}

pub(super) fn sign_out(
    room: &mut Parts,
    player: &PlayerId,
    session: Option<&SessionId>,
    cx: &mut Context,
) {
    let has_ended = |opened_by: &SessionId| session.is_none_or(|session| session == opened_by);
    if let Some(member) = room.seats.member_of(player)
        && has_ended(&member.session)
        && !member.key.is_empty()
    {
        room.seats.forget_key(member.id, &mut cx.out);
    }
    if let Some((connection, opened_by)) = room.connection_of(player)
        && has_ended(opened_by)
    {
        cut_off(room, connection, CloseCode::SignedOut, cx);
    }
}

/// The `leave` message, from anyone.
pub(super) fn leave(room: &mut Parts, from: ConnectionId, cx: &mut Context) {
    match room.seats.member_on(from) {
        Some(member) => give_up_place(room, member.id, cx),
        None => cut_off(room, from, CloseCode::Left, cx),
    }
}

/// By choice, or by staying away past the grace time.
pub(super) fn give_up_place(room: &mut Parts, id: MemberId, cx: &mut Context) {
    if let Some(seat) = room.seats.seat_with(id) {
        give_up_seat(room, seat, cx);
    } else if let Some(nickname) = leave_rail(room, id, CloseCode::Left, cx) {
        cx.out.announce(RoomEvent::Left { nickname });
    }
}

/// Gives their nickname.
pub(super) fn leave_rail(
    room: &mut Parts,
    id: MemberId,
    code: CloseCode,
    cx: &mut Context,
) -> Option<String> {
    let member = room.seats.take_from_rail(id, &mut cx.out)?;
    see_out(room, &member, code, cx);
    Some(member.nickname)
}

fn give_up_seat(room: &mut Parts, seat: Seat, cx: &mut Context) {
    room.seats.leave(seat, &mut cx.out);
    play::leave_game(room, seat, cx);
    room.host.pass_from(seat, &room.seats, cx.now, &mut cx.out);
    // A leaver is owed the result and the revealed seed before their socket closes.
    if let (Some(connection), Phase::Over) = (room.seats[seat].connection, room.sitting.phase()) {
        send_table(room, connection, cx);
    }
    vacate(room, seat, CloseCode::Left, cx);
}

pub(super) fn vacate(room: &mut Parts, seat: Seat, code: CloseCode, cx: &mut Context) {
    let member = room.seats[seat].clone();
    see_out(room, &member, code, cx);
    room.seats.vacate(seat, &mut cx.out);
    room.quick_match.cancel(&mut cx.out);
    if room.seats.people().next().is_none() {
        room.door.unlock_quietly(&mut cx.out);
        if room.sitting.phase() == Phase::Lobby {
            room.seats.dismiss_bots(&mut cx.out);
        }
    }
    close_up(room, cx);
}

/// Drops the empty seats, except those that the game on the table was played from.
pub(super) fn close_up(room: &mut Parts, cx: &mut Context) {
    let in_the_game = room.sitting.dealt().map_or(0, |dealt| dealt.game.outcome().chips.len());
    room.seats.close_up_from(in_the_game, &mut cx.out);
}

fn see_out(room: &mut Parts, member: &Member, code: CloseCode, cx: &mut Context) {
    if let Some(connection) = member.connection {
        cx.out.close(connection, code);
        room.heartbeats.forget(connection);
    }
    let Some(player) = &member.player else { return };
    room.register.note_departure(player, &member.nickname, &mut cx.out);
    if code != CloseCode::Removed {
        room.door.give_key(player, &mut cx.out);
    }
    cx.out.owe(Due::Presence(player.clone()));
}
