//! Losing a socket, and giving up a seat.

use games::Seat;
use protocol::{CloseCode, Phase, RoomEvent};

use super::{Context, play, send_table, starting};
use crate::{
    ids::{ConnectionId, MemberId, Who},
    parts::{Due, Member, Parts},
    purpose::Moment,
};

/// Does nothing for a socket that has been replaced.
pub(super) fn disconnect(room: &mut Parts, connection: ConnectionId, cx: &mut Context) {
    room.heartbeats.forget(connection);
    room.screen.disconnect(connection, &mut cx.out);
    let Some(member) = room.places.member_on(connection) else { return };
    if room.places.is_watching(member) {
        member.player().into_iter().for_each(|it| cx.out.owe(Due::Presence(it.clone())));
        room.places.take_unseated(member.id(), &mut cx.out);
    } else {
        room.places.lose_connection(member.id(), cx.now, &mut cx.out);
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

/// Ends the visit that `session` began, or whichever there is.
pub(super) fn sign_out(room: &mut Parts, player: &str, session: Option<&str>, cx: &mut Context) {
    let has_ended = |member: &&Member| session.is_none_or(|it| it == member.visit().session);
    let Some(member) = room.places.member_of(player).filter(has_ended).cloned() else { return };
    if !member.visit().key.is_empty() {
        room.places.forget_key(member.id(), &mut cx.out);
    }
    if let Some(connection) = member.connection() {
        cut_off(room, connection, CloseCode::SignedOut, cx);
    }
}

/// The `leave` message, from anyone.
pub(super) fn leave(room: &mut Parts, from: ConnectionId, cx: &mut Context) {
    match room.places.member_on(from).filter(|it| !room.places.is_watching(it)) {
        Some(member) => give_up_place(room, member.id(), cx),
        None => cut_off(room, from, CloseCode::Left, cx),
    }
}

/// By choice, or by staying away past the grace time.
pub(crate) fn give_up_place(room: &mut Parts, id: MemberId, cx: &mut Context) {
    if let Some(seat) = room.places.seat_with(id) {
        give_up_seat(room, seat, cx);
    } else if let Some(nickname) = leave_rail(room, id, CloseCode::Left, cx) {
        cx.out.announce(RoomEvent::Left { nickname });
    }
}

pub(super) fn leave_rail(
    room: &mut Parts,
    id: MemberId,
    code: CloseCode,
    cx: &mut Context,
) -> Option<Who> {
    let member = room.places.take_unseated(id, &mut cx.out)?;
    see_out(room, &member, code, cx);
    Some(member.who().clone())
}

fn give_up_seat(room: &mut Parts, seat: Seat, cx: &mut Context) {
    room.places.leave(seat, &mut cx.out);
    play::leave_game(room, seat, cx);
    room.host.pass_from(seat, &room.places, cx.now, &mut cx.out);
    // A leaver is owed the result and the revealed seed before their socket closes.
    if let (Some(connection), Phase::Over) = (room.places[seat].connection(), room.sitting.phase())
    {
        send_table(room, connection, cx);
    }
    vacate(room, seat, CloseCode::Left, cx);
}

pub(super) fn vacate(room: &mut Parts, seat: Seat, code: CloseCode, cx: &mut Context) {
    let member = room.places[seat].clone();
    see_out(room, &member, code, cx);
    room.places.vacate(seat, &mut cx.out);
    if let Some(player) = member.player() {
        room.purpose.edit(&mut cx.out).kind_mut().follow(Moment::Left(player), cx.rng);
    }
    // The rest of a cast must still come, or they have missed the game too.
    if room.kind().cast().is_none() {
        starting::end_launch(room, cx);
    }
    if room.places.seated_people().next().is_none() {
        room.door.unlock_quietly(&mut cx.out);
        if room.sitting.phase() == Phase::Lobby {
            room.places.dismiss_bots(&mut cx.out);
        }
    }
    close_up(room, cx);
}

/// Drops the empty seats, except those that the game on the table was played from.
pub(super) fn close_up(room: &mut Parts, cx: &mut Context) {
    let in_the_game = room.sitting.dealt().map_or(0, |dealt| dealt.game.outcome().chips.len());
    room.places.close_up_from(in_the_game, &mut cx.out);
}

fn see_out(room: &mut Parts, member: &Member, code: CloseCode, cx: &mut Context) {
    if let Some(connection) = member.connection() {
        cx.out.close(connection, code);
        room.heartbeats.forget(connection);
    }
    let Some(player) = member.player() else { return };
    if code != CloseCode::Removed {
        room.door.give_key(player, &mut cx.out);
    }
    cx.out.owe(Due::Presence(player.clone()));
}
