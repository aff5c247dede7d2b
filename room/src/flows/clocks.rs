//! Everything that happens because time passed, folded into one alarm.

use games::Seat;
use protocol::CloseCode;

use super::{Context, leaving, play};
use crate::{Millis, Notice, ids::ConnectionId, parts::Parts};

/// How long after the last activity people are still taken to be waiting for a game.
const GATHERING: Millis = 180_000;

pub(super) fn run_due(room: &mut Parts, cx: &mut Context) {
    while let Some((_, seat)) = next_grace_end(room, cx).filter(|&(at, _)| at <= cx.now) {
        if room.seats.seat_where(|member| member.connection.is_some()).is_none() {
            play::abandon_game(room, cx);
        }
        leaving::give_up_seat(room, seat, cx);
    }
    play::play_bots_if_due(room, cx);
    play::time_out_if_due(room, cx);
    play::start_quick_match_if_due(room, cx);
    room.archive.offer_if_due(cx.now, &mut cx.out);
}

pub(super) fn next_deadline(room: &Parts, cx: &Context) -> Millis {
    let deadlines = [
        room.sitting.deadline(),
        next_heartbeat_check(room, cx),
        next_grace_end(room, cx).map(|(at, _)| at),
        room.quick_match.deadline(),
        room.archive.retry_at(),
        expiry(room, cx),
    ];
    deadlines.into_iter().flatten().min().unwrap_or(cx.now + cx.timing.idle)
}

pub(super) fn check_heartbeats(
    room: &mut Parts,
    reported: &[(protocol::ConnectionId, Millis)],
    cx: &mut Context,
) {
    for &(connection, at) in reported {
        if room.person_on(ConnectionId(connection)).is_some() {
            room.heartbeats.hear(ConnectionId(connection), at);
        }
    }
    for dead in room.heartbeats.probe(cx) {
        leaving::cut_off(room, dead, CloseCode::Silent, cx);
    }
}

/// Whether the room has closed for good.
pub(super) fn expire_if_idle(room: &Parts, cx: &mut Context) -> bool {
    if cx.out.is_in_use() || expiry(room, cx).is_none_or(|at| at > cx.now) {
        return false;
    }
    // People talking on camera send the room nothing, but it is in use.
    if room.call.is_live() {
        cx.out.keep_open();
        return false;
    }
    room.connections().for_each(|connection| cx.out.close(connection, CloseCode::Expired));
    cx.out.notify(Notice::Deleted);
    if room.settings.listed {
        cx.out.notify(Notice::Listing(None));
    }
    true
}

/// None while deleting the room would lose a game.
fn expiry(room: &Parts, cx: &Context) -> Option<Millis> {
    let holds_a_game = room.sitting.in_play().is_some() || room.archive.retry_at().is_some();
    (!holds_a_game).then(|| room.idle.after(cx.timing.idle))
}

/// The player who has been away longest, and when that counts as leaving.
fn next_grace_end(room: &Parts, cx: &Context) -> Option<(Millis, Seat)> {
    room.seats.longest_away().map(|(since, seat)| (since + cx.timing.grace, seat))
}

/// Between games a dead socket matters only while others may be waiting on it. Otherwise
/// heartbeats are checked when something happens, so that the room can sleep.
fn next_heartbeat_check(room: &Parts, cx: &Context) -> Option<Millis> {
    let is_gathering = room.connections().count() > 1
        && !room.heartbeats.is_empty()
        && cx.now < room.idle.after(GATHERING);
    let checks = room.connections().map(|id| room.heartbeats.next_check(id, cx.now, cx.timing));
    checks.min().filter(|_| room.sitting.in_play().is_some() || is_gathering)
}
