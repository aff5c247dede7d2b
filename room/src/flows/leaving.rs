//! Losing a socket, and giving up a seat.

use games::Seat;
use protocol::{CloseCode, Phase};

use super::{Context, play, send_table};
use crate::{
    Notice,
    ids::{ConnectionId, PlayerId, SessionId},
    parts::Parts,
};

/// Does nothing for a socket that has been replaced.
pub(super) fn disconnect(room: &mut Parts, connection: ConnectionId, cx: &mut Context) {
    room.heartbeats.forget(connection);
    if let Some(seat) = room.seats.seat_on(connection) {
        room.seats.lose_connection(seat, cx.now, &mut cx.out);
    } else if let Some(watcher) = room.door.take_watcher(connection, &mut cx.out) {
        cx.out.notify(Notice::Departed(watcher.player.0));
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
    if let Some((connection, opened_by)) = room.connection_of(player)
        && session.is_none_or(|session| session == opened_by)
    {
        cut_off(room, connection, CloseCode::SignedOut, cx);
    }
}

/// The `leave` message, from a player or a spectator.
pub(super) fn leave(room: &mut Parts, from: ConnectionId, cx: &mut Context) {
    match room.seats.seat_on(from) {
        Some(seat) => give_up_seat(room, seat, cx),
        None => cut_off(room, from, CloseCode::Left, cx),
    }
}

/// By choice, or by staying away past the grace time.
pub(super) fn give_up_seat(room: &mut Parts, seat: Seat, cx: &mut Context) {
    room.seats.leave(seat, &mut cx.out);
    play::leave_game(room, seat, cx);
    room.seats.pass_host_from(seat, &mut cx.out);
    // A leaver is owed the result and the revealed seed before their socket closes.
    if let (Some(connection), Phase::Over) = (room.seats[seat].connection, room.sitting.phase()) {
        send_table(room, connection, cx);
    }
    vacate(room, seat, CloseCode::Left, cx);
}

pub(super) fn vacate(room: &mut Parts, seat: Seat, code: CloseCode, cx: &mut Context) {
    let (out, phase) = (&mut cx.out, room.sitting.phase());
    if let Some(connection) = room.seats[seat].connection {
        out.close(connection, code);
        room.heartbeats.forget(connection);
    }
    // A game that goes on will be stored under the leaver's id, so a hand-over must still find it.
    if let Some(player) = room.seats[seat].player.as_ref().filter(|_| phase != Phase::Playing) {
        out.notify(Notice::Departed(player.0.clone()));
    }
    room.seats.vacate(seat, out);
    room.quick_match.cancel(out);

    if room.seats.people().next().is_none() {
        room.door.unlock_quietly(out);
        if phase == Phase::Lobby {
            room.seats.dismiss_bots(out);
        }
    }
    if phase == Phase::Lobby {
        room.seats.close_up(out);
    }
}
