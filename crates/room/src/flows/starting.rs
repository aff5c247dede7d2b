//! Agreeing to a game, and dealing it.

use games::{
    Seat,
    deal::{Commitment, Seed},
};
use protocol::{ErrorCode, Phase, Refusal};

use super::{
    Context, hosting,
    play::{self, Why},
    publish,
};
use crate::{
    Millis,
    parts::{Member, Parts},
};

/// How long the host may do nothing while all the others are ready.
const HOST_IDLE: Millis = 30_000;
/// However long they have done nothing, they get this long to say "wait".
const SHORTEST_COUNTDOWN: Millis = 15_000;

pub(super) fn take_seed(
    room: &mut Parts,
    seat: Seat,
    commitment: Commitment,
    seed: Seed,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if room.sitting.next_commitment() != Some(commitment) {
        let message = "That commitment's cards have been dealt, so the seed came too late.";
        return Err(Refusal::new(ErrorCode::StaleSeed, message));
    }
    room.seats.keep_seed(seat, seed, &mut cx.out);
    Ok(())
}

pub(super) fn ask_for_rematch(
    room: &mut Parts,
    seat: Seat,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if room.sitting.phase() == Phase::Lobby {
        return Err(Refusal::new(ErrorCode::NoGameInPlay, "No game has been played yet."));
    }
    check_can_start(room)?;
    room.seats.ask_for_rematch(seat, &mut cx.out);
    Ok(())
}

/// After a game, being ready is also asking for a rematch.
pub(super) fn set_ready(
    room: &mut Parts,
    seat: Seat,
    ready: bool,
    cx: &mut Context,
) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    room.seats.set_ready(seat, ready, ready && room.sitting.phase() == Phase::Over, &mut cx.out);
    // From the host, "not ready" is how to say "wait, I am here".
    if room.host.is(&room.seats[seat]) && starts_at(room).is_some_and(|at| at < cx.now + HOST_IDLE)
    {
        cx.out.keep_open();
    }
    Ok(())
}

/// When the game starts without the host's word, if all the others are ready.
pub(crate) fn starts_at(room: &Parts) -> Option<Millis> {
    if room.quick_match.is_pending() || room.sitting.in_play().is_some() {
        return None;
    }
    let host = &room.seats[room.host.seat(&room.seats)?];
    let mut others = room.seats.people().filter(|member| member.id != host.id).peekable();
    let are_ready = others.peek().is_some() && others.all(|member| member.ready);
    (are_ready && harms_nobody(room) && check_can_start(room).is_ok())
        .then(|| if host.ready { 0 } else { room.host.seen_at() + HOST_IDLE })
}

/// Call it if the last input found no start in sight.
pub(super) fn begin_countdown(room: &mut Parts, cx: &mut Context) {
    if starts_at(room).is_some() {
        room.host.see_by((cx.now + SHORTEST_COUNTDOWN).saturating_sub(HOST_IDLE), &mut cx.out);
    }
}

/// Unless the game has `drop_in`, being away would cost someone a game that they never saw begin.
fn harms_nobody(room: &Parts) -> bool {
    room.settings.game.spec().drop_in || room.seats.people().all(|it| it.connection.is_some())
}

/// Programs that use only the first release's requests expect it to start whoever is away.
fn is_rematch_due(room: &Parts) -> bool {
    room.seats.all_want_a_rematch()
        && (harms_nobody(room) || room.seats.people().all(|it| !it.waits && !it.ready))
}

/// Starts a game that everyone has asked for, or a quick match whose seeds are all in.
pub(super) fn start_if_agreed(room: &mut Parts, cx: &mut Context) {
    if room.quick_match.is_pending() {
        room.quick_match.shorten_wait(&room.seats, cx.now, &mut cx.out);
        start_quick_match_if_due(room, cx);
    } else if is_rematch_due(room) || starts_at(room).is_some_and(|at| at <= cx.now) {
        // With too few players left, the wishes stand.
        let _ = start(room, false, cx);
    }
}

pub(super) fn start_quick_match_if_due(room: &mut Parts, cx: &mut Context) {
    if let Some(matched) = room.quick_match.take_due(&room.seats, cx.now, &mut cx.out) {
        let _ = start(room, matched.rated, cx);
    }
}

pub(super) fn start(room: &mut Parts, rated: bool, cx: &mut Context) -> Result<(), Refusal> {
    check_can_start(room)?;
    hosting::follow_plan(room, cx);
    // Changing the game may have raised the fewest that it takes.
    check_can_start(room)?;
    stand_up_the_extra(room, cx);
    let opening = room.sitting.prepare(&room.settings, &room.seats)?;
    // Whatever came before is told while its seats still mean what they did.
    publish(room, cx);
    play::clear_result(room, cx);
    room.seats.forget_seeds(&mut cx.out);
    let dealt = room.sitting.begin(opening, rated, cx);
    play::follow_move(room, dealt, Why::Turn, cx);
    Ok(())
}

/// A leaver who returned to their seat may have left more seated than the host allows. The last to
/// have sat down then wait, first in line.
fn stand_up_the_extra(room: &mut Parts, cx: &mut Context) {
    let can_go = |room: &Parts, it: &Member| it.is_person() && !room.host.is(it);
    while room.seats.staying().count() > room.settings.max_players as usize
        && let Some(seat) = room.seats.members().iter().rposition(|it| can_go(room, it))
    {
        room.seats.stand_up(seat, true, &mut cx.out);
    }
}

pub(super) fn check_can_start(room: &Parts) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    let (fewest, most) = room.settings.game.players().into_inner();
    if room.seats.staying().count() < fewest as usize {
        let message = format!("This game needs at least {fewest} players.");
        return Err(Refusal::new(ErrorCode::NotEnoughPlayers, message).within(fewest, most));
    }
    room.dues.check_has_space()
}
