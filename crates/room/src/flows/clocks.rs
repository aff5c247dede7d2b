//! Everything that happens because time passed, folded into one alarm.

use protocol::{CloseCode, RETRY_MS};

use super::{Context, Waking, attendance, hosting, leaving, play, settle, starting};
use crate::{
    Input, Millis,
    ids::{ConnectionId, MemberId},
    parts::{Due, Member, Parts},
    purpose::kept,
};

/// How long after the last activity people are still taken to be waiting for a game.
const GATHERING: Millis = 180_000;

/// An alarm that is later than this did not ring because the site was not running.
const LATEST_ALARM: Millis = 5_000;
/// Sockets that close this near to each other were cut by the site, as when its proxy stops.
const TOGETHER: Millis = 2_000;

/// Whether the site has just been unable to serve the players. No player can bring that about
/// while a rival is connected: it takes a failed write, a late alarm or the loss of every socket.
pub(super) fn was_down(room: &Parts, waking: &Waking, input: &Input, cx: &Context) -> bool {
    let vanished =
        |id: &ConnectionId| !matches!(input, Input::Disconnect(closed) if *closed == id.0);
    let grace_end = next_grace_end(room, cx).map(|(at, _)| at);
    let clocks = [game_deadline(room), grace_end, room.launch.deadline()];
    let is_overdue = clocks.into_iter().flatten().any(|at| at + LATEST_ALARM < cx.now);
    // If no alarm ever rings, the pages' messages must still bring each turn to an end.
    let is_news = waking.found_no_socket || !room.sitting.has_restarted_this_turn();
    waking.failed_a_player
        || is_overdue && is_news
        || waking.found_no_socket && waking.lost.iter().any(vanished)
}

/// Whether all the players lost their sockets together. The turn then waits for the first to
/// return, and only the grace time runs.
pub(super) fn are_all_cut_off(room: &Parts) -> bool {
    let lost_at = |member: &Member| member.away_since().filter(|_| !member.is_absent());
    let times: Option<Vec<Millis>> = room.places.seated_people().map(lost_at).collect();
    room.sitting.in_play().is_some_and(|dealt| dealt.hold.is_none())
        && times.is_some_and(|times| {
            times.len() > 1
                && times.iter().all(|one| times.iter().all(|other| *one <= other + TOGETHER))
        })
}

fn game_deadline(room: &Parts) -> Option<Millis> {
    room.sitting.deadline().filter(|_| !are_all_cut_off(room))
}

fn last_round_at(room: &Parts) -> Option<Millis> {
    room.sitting.in_play().filter(|dealt| !dealt.game.is_last_round())?;
    room.kind().last_round_at()
}

/// The site's absence costs no player anything, so every clock that could do so starts again.
pub(super) fn start_again(room: &mut Parts, cx: &mut Context) {
    let [soonest, latest] = RETRY_MS;
    let time_to_return = (cx.now.saturating_sub(room.idle.after(0)) / 10).clamp(soonest, latest);
    room.sitting.restart_clocks(time_to_return, room.turn_time(), cx);
    room.places.restart_grace(cx.now, &mut cx.out);
    starting::restart_launch(room, cx);
    room.host.see(cx.now, &mut cx.out);
}

pub(super) fn run_due(room: &mut Parts, cx: &mut Context) {
    match room.sitting.hold().filter(|hold| hold.until <= cx.now) {
        Some(hold) if hold.paused => play::set_paused(room, false, cx),
        Some(_) => attendance::give_up_waiting(room, cx),
        None => {}
    }
    settle(room, cx);
    if last_round_at(room).is_some_and(|at| at <= cx.now) {
        play::make_round_last(room, cx);
    }
    if !are_all_cut_off(room) {
        play::play_bots_if_due(room, cx);
        play::time_out_if_due(room, cx);
    }
    settle(room, cx);
    starting::launch_if_due(room, cx);
    if room.plan.deadline().is_some_and(|at| at <= cx.now) {
        hosting::follow_plan(room, cx);
    }
    room.knocks.expire(cx.now, &mut cx.out);
}

/// Deals with those who have been away for the whole grace time.
pub(super) fn end_graces(room: &mut Parts, cx: &mut Context) {
    while let Some((_, id)) = next_grace_end(room, cx).filter(|&(at, _)| at <= cx.now) {
        match room.places.seat_with(id) {
            Some(seat) if room.sitting.is_paused() => {
                room.host.pass_from(seat, &room.places, cx.now, &mut cx.out);
                continue;
            }
            Some(seat) if attendance::applies(room) => {
                room.places.mark_absent(seat, &mut cx.out);
                if someone_is_connected(room) {
                    room.host.pass_from(seat, &room.places, cx.now, &mut cx.out);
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
    if let Some(at) = room.dues.retry_at().filter(|_| room.dues.is_closing()) {
        return at;
    }
    let deadlines = [
        game_deadline(room),
        last_round_at(room),
        next_heartbeat_check(room, cx),
        next_grace_end(room, cx).map(|(at, _)| at),
        room.launch.deadline(),
        starting::starts_at(room),
        room.plan.deadline(),
        room.knocks.deadline(),
        room.dues.retry_at(),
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
        if room.sockets().any(|open| open == ConnectionId(connection)) {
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
    room.sockets().for_each(|connection| cx.out.close(connection, CloseCode::Expired));
    kept::report(room, &mut cx.out);
    if room.settings.listed {
        cx.out.owe(Due::Listing);
    }
    cx.out.owe(Due::Deletion);
    true
}

/// None while closing the room would lose a game, or a bar that the site has yet to learn of.
fn expiry(room: &Parts, cx: &Context) -> Option<Millis> {
    (room.sitting.in_play().is_none() && room.dues.is_empty())
        .then(|| room.idle.after(cx.timing.idle))
}

/// The member who has been away longest, and when the room stops waiting for them.
fn next_grace_end(room: &Parts, cx: &Context) -> Option<(Millis, MemberId)> {
    // A pause keeps every seat, and so does a game for its absent. Only the host's role can be lost.
    let has_something_to_lose = |member: &&Member| {
        !(room.sitting.is_paused() || (member.is_absent() && attendance::applies(room)))
            || (room.host.is(member) && someone_is_connected(room))
    };
    let away = room.places.seated_or_at_rail().filter(has_something_to_lose);
    let ends =
        away.filter_map(|member| Some((member.away_since()? + cx.timing.grace, member.id())));
    ends.min_by_key(|&(at, _)| at)
}

fn someone_is_connected(room: &Parts) -> bool {
    room.places.seated_people().any(|member| member.is_connected())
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
