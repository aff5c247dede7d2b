//! Who gets in, and as what.

use games::Seat;
use protocol::{CloseCode, ErrorCode, Refusal, ServerMessage};

use super::{Context, leaving, play, publish};
use crate::{
    Notice,
    ids::{ConnectionId, PlayerId},
    parts::{Arrival, Parts},
};

enum Place {
    OwnSeat(Seat),
    FreeSeat,
    Watching,
}

pub(super) fn connect(
    room: &mut Parts,
    arrival: Arrival,
    cx: &mut Context,
) -> Result<ConnectionId, Refusal> {
    let place = place_for(room, &arrival)?;
    room.budgets.spend_connection(&arrival.player, cx.now)?;
    if let Some((older, _)) = room.connection_of(&arrival.player) {
        leaving::cut_off(room, older, CloseCode::Replaced, cx);
    }
    // Said on every connection, because a sign-out can only reach a socket that is on record.
    cx.out.notify(Notice::Entered(arrival.player.0.clone()));
    let connection = room.door.next_connection(&mut cx.out);
    match place {
        Place::OwnSeat(seat) => occupy(room, seat, arrival, connection, cx),
        Place::FreeSeat => take_free_seat(room, arrival, connection, cx),
        Place::Watching => room.door.add_watcher(arrival, connection, &mut cx.out),
    }
    publish(room, cx);
    let entries = room.chat.entries(room.sitting.dealt().map(|dealt| &dealt.game));
    cx.out.send(connection, ServerMessage::Log { entries });
    Ok(connection)
}

/// A spectator takes a free seat.
pub(super) fn sit(room: &mut Parts, from: ConnectionId, cx: &mut Context) -> Result<(), Refusal> {
    let seated = || Refusal::new(ErrorCode::IllegalAction, "You already have a seat.");
    check_door(room, &room.door.watcher_on(from).ok_or_else(seated)?.player, false)?;
    check_free_seat(room)?;
    let arrival = room.door.take_watcher(from, &mut cx.out).ok_or_else(seated)?;
    take_free_seat(room, arrival, from, cx);
    Ok(())
}

/// Signs `from` out instead if `to` is already here, since nobody may hold two places.
pub(super) fn hand_over(room: &mut Parts, from: &PlayerId, to: &PlayerId, cx: &mut Context) {
    if room.seats.last_seat_of(to).is_some() || room.connection_of(to).is_some() {
        return leaving::sign_out(room, from, None, cx);
    }
    let out = &mut cx.out;
    room.seats.hand_over(from, to, out);
    room.door.hand_over(from, to, out);
    room.quick_match.hand_over(from, to, out);
    room.chat.hand_over(from, to, out);
    room.archive.hand_over(from, to, out);
    room.call.hand_over(from, to, out);
    room.call.restore_noes(&room.seats, out);
}

pub(super) fn check_free_seat(room: &Parts) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    room.seats.check_free(room.settings.max_players)
}

fn check_door(room: &Parts, player: &PlayerId, to_watch: bool) -> Result<(), Refusal> {
    room.door.check_open_to(player, to_watch)?;
    room.quick_match.check_open_to(player)
}

fn place_for(room: &Parts, arrival: &Arrival) -> Result<Place, Refusal> {
    if let Some(seat) = room.seats.seat_of(&arrival.player) {
        return Ok(Place::OwnSeat(seat));
    }
    room.door.check_invite(arrival)?;
    check_door(room, &arrival.player, arrival.watch)?;
    let can_watch = room.settings.spectators && room.door.has_place_to_watch(&arrival.player);
    match check_free_seat(room) {
        Ok(()) if !arrival.watch => Ok(Place::FreeSeat),
        _ if can_watch => Ok(Place::Watching),
        Err(no_seat) if !arrival.watch => Err(no_seat),
        _ => Err(Refusal::new(ErrorCode::NoSpectators, "This room has no place for a spectator.")),
    }
}

fn take_free_seat(room: &mut Parts, arrival: Arrival, connection: ConnectionId, cx: &mut Context) {
    // Coming back to a finished game keeps its result on the table.
    if room.seats.last_seat_of(&arrival.player).is_none() {
        play::clear_result(room, cx);
    }
    let seat = room.seats.seat_person(&arrival, &mut cx.out);
    occupy(room, seat, arrival, connection, cx);
    room.call.restore_noes(&room.seats, &mut cx.out);
}

fn occupy(room: &mut Parts, seat: Seat, arrival: Arrival, on: ConnectionId, cx: &mut Context) {
    let invited = room.door.trusts(&arrival);
    room.seats.occupy(seat, arrival, on, invited, &mut cx.out);
}
