//! Everything that happens because time passed, folded into one alarm.

use protocol::CloseCode;

use super::{Context, attendance, leaving, play, settle, starting};
use crate::{
    Millis, Notice,
    ids::{ConnectionId, MemberId},
    parts::{Member, Parts},
};

/// How long after the last activity people are still taken to be waiting for a game.
const GATHERING: Millis = 180_000;

pub(super) fn run_due(room: &mut Parts, cx: &mut Context) {
    match room.sitting.hold().filter(|hold| hold.until <= cx.now) {
        Some(hold) if hold.paused => play::set_paused(room, false, cx),
        Some(_) => attendance::give_up_waiting(room, cx),
        None => {}
    }
    settle(room, cx);
    play::play_bots_if_due(room, cx);
    play::time_out_if_due(room, cx);
    settle(room, cx);
    starting::start_quick_match_if_due(room, cx);
    room.archive.offer_if_due(cx.now, &mut cx.out);
    room.register.retry_if_due(cx.now, &mut cx.out);
}

/// Deals with those who have been away for the whole grace time.
pub(super) fn end_graces(room: &mut Parts, cx: &mut Context) {
    while let Some((_, id)) = next_grace_end(room, cx).filter(|&(at, _)| at <= cx.now) {
        match room.seats.seat_with(id) {
            Some(seat) if room.sitting.is_paused() => {
                room.host.pass_from(seat, &room.seats, cx.now, &mut cx.out);
                continue;
            }
            Some(seat) if attendance::applies(room) => {
                room.seats.mark_absent(seat, &mut cx.out);
                if someone_is_connected(room) {
                    room.host.pass_from(seat, &room.seats, cx.now, &mut cx.out);
                }
                continue;
            }
            Some(_) if !someone_is_connected(room) => play::abandon_game(room, cx),
            _ => {}
        }
        leaving::give_up_place(room, id, cx);
    }
}

pub(super) fn next_deadline(room: &Parts, cx: &Context) -> Millis {
    let deadlines = [
        room.sitting.deadline(),
        next_heartbeat_check(room, cx),
        next_grace_end(room, cx).map(|(at, _)| at),
        room.quick_match.deadline(),
        starting::starts_at(room),
        room.archive.retry_at(),
        room.register.retry_at(),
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
    room.report_if_kept(&mut cx.out);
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

/// The member who has been away longest, and when the room stops waiting for them.
fn next_grace_end(room: &Parts, cx: &Context) -> Option<(Millis, MemberId)> {
    // A pause keeps every seat, and so does a game for its absent. Only the host's role can be lost.
    let has_something_to_lose = |member: &&Member| {
        !(room.sitting.is_paused() || (member.attendance.absent && attendance::applies(room)))
            || (room.host.is(member) && someone_is_connected(room))
    };
    let away = room.seats.everyone().filter(has_something_to_lose);
    let ends = away.filter_map(|member| Some((member.away_since? + cx.timing.grace, member.id)));
    ends.min_by_key(|&(at, _)| at)
}

fn someone_is_connected(room: &Parts) -> bool {
    room.seats.people().any(|member| member.connection.is_some())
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
