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
    purpose::{Lineup, Moment},
};

/// How long the host may do nothing while all the others are ready.
const HOST_IDLE: Millis = 30_000;
/// However long they have done nothing, they get this long to say "wait".
const SHORTEST_COUNTDOWN: Millis = 15_000;
/// Before a game that starts by itself, once its players have come.
const WAIT_FOR_SEEDS: Millis = 2_000;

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
    room.places.keep_seed(seat, seed, &mut cx.out);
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
    room.places.set_ready(seat, true, &mut cx.out);
    Ok(())
}

pub(super) fn set_ready(
    room: &mut Parts,
    seat: Seat,
    ready: bool,
    cx: &mut Context,
) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    room.places.set_ready(seat, ready, &mut cx.out);
    // From the host, "not ready" is how to say "wait, I am here".
    if room.host.is(&room.places[seat]) && starts_at(room).is_some_and(|at| at < cx.now + HOST_IDLE)
    {
        cx.out.keep_open();
    }
    Ok(())
}

/// When the next game starts, unless something changes. It takes everyone to be ready, except for a
/// host who has walked off.
pub(crate) fn starts_at(room: &Parts) -> Option<Millis> {
    if room.launch.is_pending() || room.sitting.in_play().is_some() {
        return None;
    }
    let host = &room.places[room.host.seat(&room.places)?];
    let others = || room.places.seated_people().filter(|member| member.id() != host.id());
    let fewest_others = match (room.sitting.phase(), host.is_ready()) {
        (Phase::Over, true) => 0,
        // A rematch between two needs both.
        (Phase::Over, false) => 2,
        _ => 1,
    };
    let is_agreed = others().all(Member::is_ready) && others().count() >= fewest_others;
    (is_agreed && harms_nobody(room) && check_can_start(room).is_ok())
        .then(|| if host.is_ready() { 0 } else { room.host.seen_at() + HOST_IDLE })
}

/// Call it if the last input found no start in sight.
pub(super) fn begin_countdown(room: &mut Parts, cx: &mut Context) {
    if starts_at(room).is_some() {
        room.host.see_by((cx.now + SHORTEST_COUNTDOWN).saturating_sub(HOST_IDLE), &mut cx.out);
    }
}

/// Unless the game has `drop_in`, being away would cost someone a game that they never saw begin.
fn harms_nobody(room: &Parts) -> bool {
    room.settings.game.spec().drop_in || room.places.seated_people().all(|it| it.is_connected())
}

pub(super) fn start_if_agreed(room: &mut Parts, cx: &mut Context) {
    if room.launch.is_pending() {
        launch_if_due(room, cx);
    } else if starts_at(room).is_some_and(|at| at <= cx.now) {
        let _ = start(room, false, cx);
    }
}

/// Once the people of a game that starts by itself have come, seats its bot and waits for their seeds.
pub(crate) fn line_up(room: &mut Parts, cx: &mut Context) {
    let Some(lineup) = full_lineup(room) else { return };
    if let Some(cast) = room.purpose.kind().cast() {
        room.places.arrange(&cast, &mut cx.out);
    }
    if let Some((name, level)) = lineup.bot.filter(|_| room.places.seats().len() == lineup.people)
        && room.places.check_free(room.settings.max_players).is_ok()
    {
        room.places.add_bot(name, level, &mut cx.out);
    }
    room.launch.by(cx.now + WAIT_FOR_SEEDS, &mut cx.out);
}

pub(super) fn launch_if_due(room: &mut Parts, cx: &mut Context) {
    let Some(deadline) = room.launch.deadline() else { return };
    let lineup = full_lineup(room);
    let has_seeds = lineup.is_some() && room.places.seated_people().all(|it| it.seed().is_some());
    if has_seeds || deadline <= cx.now {
        end_launch(room, cx);
        if lineup.is_none_or(|lineup| start(room, lineup.rated, cx).is_err()) {
            let not_dealt = Moment::NotDealt(&room.places);
            room.purpose.edit(&mut cx.out).kind_mut().follow(not_dealt, cx.rng);
        }
    }
}

pub(super) fn restart_launch(room: &mut Parts, cx: &mut Context) {
    let wait = room.kind().lineup().and_then(|lineup| lineup.wait).unwrap_or(WAIT_FOR_SEEDS);
    room.launch.put_off(cx.now + wait, &mut cx.out);
}

pub(super) fn end_launch(room: &mut Parts, cx: &mut Context) {
    room.launch.end(&mut cx.out);
    if let Some(next) = room.kind().after_launch() {
        *room.purpose.edit_table(&mut cx.out) = next;
    }
}

fn full_lineup(room: &Parts) -> Option<Lineup> {
    let lineup = room.kind().lineup().filter(|_| room.sitting.phase() == Phase::Lobby)?;
    (room.places.seated_people().count() == lineup.people).then_some(lineup)
}

pub(super) fn start(room: &mut Parts, rated: bool, cx: &mut Context) -> Result<(), Refusal> {
    check_can_start(room)?;
    hosting::follow_plan(room, cx);
    // Changing the game may have raised the fewest that it takes.
    check_can_start(room)?;
    stand_up_the_extra(room, cx);
    let (game, dealt) = room.sitting.prepare(&room.settings, &room.places)?;
    // Whatever came before is told while its seats still mean what they did.
    publish(room, cx);
    play::clear_result(room, cx);
    room.places.forget_seeds(&mut cx.out);
    room.sitting.begin(game, rated, cx);
    play::follow_move(room, dealt, Why::Turn, cx);
    Ok(())
}

/// A leaver who returned to their seat may have left more seated than the host allows. The last to
/// have sat down then wait, first in line.
fn stand_up_the_extra(room: &mut Parts, cx: &mut Context) {
    let can_go = |room: &Parts, it: &Member| it.is_person() && !room.host.is(it);
    while room.places.seated_people_and_bots().count() > room.settings.max_players as usize
        && let Some(seat) = room.places.seats().iter().rposition(|it| can_go(room, it))
    {
        room.places.stand_up(seat, true, &mut cx.out);
    }
}

pub(crate) fn check_can_start(room: &Parts) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    let (fewest, most) = room.settings.game.players().into_inner();
    if room.places.seated_people_and_bots().count() < fewest as usize {
        let message = format!("This game needs at least {fewest} players.");
        return Err(Refusal::new(ErrorCode::NotEnoughPlayers, message).within(fewest, most));
    }
    room.dues.check_has_space()
}
