//! What only the host may do.

use games::Seat;
use protocol::{BotLevel, CloseCode, ErrorCode, Refusal, RoomEvent};

use super::{Context, arriving, leaving, play};
use crate::{
    ids::{MemberId, PlayerId},
    parts::Parts,
};

/// A quick match has no host until its game has started.
pub(super) fn check_host(room: &Parts, seat: Seat) -> Result<(), Refusal> {
    if room.seats.host() != Some(seat) || room.quick_match.is_pending() {
        return Err(Refusal::new(ErrorCode::NotHost, "Only the host can do that."));
    }
    Ok(())
}

pub(super) fn add_bot(room: &mut Parts, level: BotLevel, cx: &mut Context) -> Result<(), Refusal> {
    arriving::check_free_seat(room)?;
    let nickname = room.seats.free_bot_name();
    play::clear_result(room, cx);
    room.seats.seat_bot(nickname, level, &mut cx.out);
    Ok(())
}

pub(super) fn remove(room: &mut Parts, member: MemberId, cx: &mut Context) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    let seat = (room.seats.seat_where(|other| other.id == member && !other.left))
        .filter(|&seat| Some(seat) != room.seats.host())
        .ok_or_else(|| Refusal::new(ErrorCode::NoSuchPlayer, "No other player has that number."))?;
    if let Some(player) = room.seats[seat].player.clone() {
        room.door.keep_out(player, &mut cx.out);
    }
    cx.out.announce(RoomEvent::Removed { nickname: room.seats[seat].nickname.clone() });
    leaving::vacate(room, seat, CloseCode::Removed, cx);
    Ok(())
}

pub(super) fn remove_spectator(
    room: &mut Parts,
    player: PlayerId,
    cx: &mut Context,
) -> Result<(), Refusal> {
    // Only those whom the room has seen, or a host could ask whether someone is watching.
    let spoke_as =
        room.chat.lines().find(|line| line.player == player.0).map(|line| &line.nickname);
    let sat_as = room.seats.last_seat_of(&player).map(|seat| &room.seats[seat].nickname);
    let nickname = (spoke_as.or(sat_as).cloned())
        .filter(|_| room.seats.seat_of(&player).is_none())
        .ok_or_else(|| Refusal::new(ErrorCode::NoSuchPlayer, "No spectator has that id."))?;
    match room.connection_of(&player) {
        Some((connection, _)) => leaving::cut_off(room, connection, CloseCode::Removed, cx),
        None if room.door.removed().contains(&player) => return Ok(()),
        None => {}
    }
    room.door.keep_out(player, &mut cx.out);
    cx.out.announce(RoomEvent::Removed { nickname });
    Ok(())
}
