//! The course of a game: each move, and the end.

use games::{Money, Seat};
use protocol::{Action, EndCause, ErrorCode, HURRY_SECONDS, Refusal, RoomEvent};
use tables::{FinishedGame, Forced, Played};

use super::{Context, attendance};
use crate::{
    ids::Turn,
    outbox::Happening,
    parts::{Dealt, Due, Parts},
    purpose::Moment,
};

/// Returns a finished game to the lobby, where the leavers' seats close up.
pub(crate) fn clear_result(room: &mut Parts, cx: &mut Context) {
    room.sitting.clear(&mut cx.out);
    room.purpose.edit(&mut cx.out).kind_mut().follow(Moment::Cleared, cx.rng);
    room.chat.forget_play(&mut cx.out);
    room.places.close_up_from(0, &mut cx.out);
    room.places.forget_wishes(&mut cx.out);
}

pub(super) fn act(
    room: &mut Parts,
    seat: Seat,
    turn: Turn,
    action: Action,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let game = room.sitting.check_turn(seat, turn)?;
    // One who is sitting out may finish their round. A move that nobody waited for brings them back.
    let still_rests = room.places[seat].is_resting() && game.waiting_on().contains(&seat);
    let played = room.sitting.act(seat, action, &mut cx.out)?;
    room.places.mark_present(seat, still_rests, &mut cx.out);
    follow_move(room, played, Why::Turn, cx);
    Ok(())
}

/// An action that takes no turn, and leaves the clock alone.
pub(super) fn act_aside(
    room: &mut Parts,
    seat: Seat,
    action: Action,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let played = room.sitting.act(seat, action, &mut cx.out)?;
    follow_move(room, played, Why::Turn, cx);
    Ok(())
}

pub(super) fn time_out_if_due(room: &mut Parts, cx: &mut Context) {
    if !room.sitting.is_out_of_time(cx.now) {
        return;
    }
    if !room.has_a_clock() {
        return abandon_game(room, cx);
    }
    let turn = room.sitting.turn();
    attendance::count_timeouts(room, cx);
    // Sitting them out may itself have closed the bets.
    if room.sitting.turn() == turn
        && let Some(played) = room.sitting.play(&mut cx.out, |game| game.force(Forced::TimeOut))
    {
        follow_move(room, played, Why::Turn, cx);
    }
}

/// Starts a countdown on whoever is to act, unless one is running.
pub(super) fn hurry(
    room: &mut Parts,
    by: Seat,
    turn: Turn,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let waiting = room.sitting.check_in_play()?.game.waiting_on();
    let Some(&late) = waiting.iter().find(|&&seat| seat != by && room.settings.turn_seconds == 0)
    else {
        let message = "A countdown is for another player's turn, in a game with no clock.";
        return Err(Refusal::new(ErrorCode::IllegalAction, message));
    };
    room.sitting.check_turn(late, turn)?;
    if !room.has_a_clock() {
        let reveals = room.sitting.backlog(room.turn_time(), cx.now);
        room.sitting.set_time_left(reveals + HURRY_SECONDS * 1000, true, cx);
        cx.out.announce(RoomEvent::Hurried { nickname: room.places[late].who().clone() });
    }
    Ok(())
}

/// Stops a countdown on this seat.
pub(super) fn note_touch(room: &mut Parts, seat: Seat, cx: &mut Context) {
    if room.sitting.in_play().is_some_and(|dealt| dealt.hurried && dealt.game.may_act(seat)) {
        room.sitting.set_time_left(room.turn_time(), false, cx);
    }
}

pub(super) fn make_round_last(room: &mut Parts, cx: &mut Context) {
    if room.sitting.in_play().is_some_and(|dealt| !dealt.game.is_last_round())
        && let Some(played) = room.sitting.play(&mut cx.out, |game| game.force(Forced::Last))
    {
        cx.out.announce(RoomEvent::LastRound);
        follow_move(room, played, Why::Turn, cx);
    }
}

pub(super) fn set_paused(room: &mut Parts, paused: bool, cx: &mut Context) {
    if paused == room.sitting.is_paused() {
        return;
    }
    if paused {
        room.sitting.pause(cx);
    } else {
        room.sitting.release_clocks(cx);
        room.places.restart_grace(cx.now, &mut cx.out);
    }
    cx.out.announce(RoomEvent::Paused { paused });
}

/// Every bot that this turn waits on acts at once.
pub(super) fn play_bots_if_due(room: &mut Parts, cx: &mut Context) {
    if !room.sitting.take_bots_cue(cx.now, &mut cx.out) {
        return;
    }
    let turn = room.sitting.turn();
    while room.sitting.turn() == turn
        && let Some((seat, level)) = room.sitting.waiting_bot(&room.places)
        && let Some(played) = room.sitting.play(&mut cx.out, |game| {
            let own = room.purpose.kind().bot_action(game, cx.rng);
            let action = own.unwrap_or_else(|| game.bot_action(seat, level, cx.rng));
            game.act(seat, action).unwrap_or_else(|_| game.force(Forced::TimeOut))
        })
    {
        follow_move(room, played, Why::Turn, cx);
        if let Some(aside) = room.sitting.in_play().and_then(|it| it.game.bot_aside(cx.rng)) {
            let _ = act_aside(room, seat, aside, cx);
        }
    }
}

/// Does nothing between games.
pub(super) fn leave_game(room: &mut Parts, seat: Seat, cx: &mut Context) {
    let is_deserted = room.places.seated_people().next().is_none()
        && !room.settings.game.spec().waits_for_leavers;
    let played = room.sitting.play(&mut cx.out, |game| {
        let mut played = game.force(Forced::Leave(seat));
        if !game.outcome().over && is_deserted {
            played.events.extend(game.force(Forced::Abandon).events);
        }
        played.needs_stand_in &= !game.outcome().over;
        played
    });
    let Some(played) = played else { return };
    if played.needs_stand_in {
        room.places.let_a_bot_play(seat, &mut cx.out);
    }
    follow_move(room, played, Why::Leave(seat), cx);
}

/// Does nothing between games.
pub(super) fn abandon_game(room: &mut Parts, cx: &mut Context) {
    if let Some(played) = room.sitting.play(&mut cx.out, |game| game.force(Forced::Abandon)) {
        follow_move(room, played, Why::Abandoned, cx);
    }
}

/// What brought a move about.
pub(super) enum Why {
    Turn,
    Leave(Seat),
    /// The game waited for players, and none came.
    TooFew,
    Abandoned,
}

/// Tells what happened. Then it ends the game, or sets the clocks for the next move.
pub(super) fn follow_move(room: &mut Parts, mut played: Played, why: Why, cx: &mut Context) {
    played.events.drain(..).for_each(|event| cx.out.happened(Happening::Game(event)));
    let who_is = |&seat: &Seat| room.places[seat].who().clone();
    let (cause, nickname) = match why {
        Why::Turn => (EndCause::PlayedOut, None),
        Why::Leave(seat) => (EndCause::Leave, Some(who_is(&seat))),
        Why::TooFew => (EndCause::Leave, None),
        Why::Abandoned => (EndCause::Abandoned, None),
    };
    let turn_time = room.turn_time();
    let shown_at = cx.now + room.sitting.backlog(turn_time, cx.now) + played.watch;
    match room.sitting.end_if_over(
        cause,
        &room.code,
        &room.settings,
        &room.places,
        &room.roster,
        cx,
    ) {
        Some(finished) => {
            let finished = FinishedGame { in_person: room.kind().is_in_person(), ..finished };
            let winners = finished.record.result.iter().flat_map(|result| &result.winners);
            let winners = winners.map(who_is).collect();
            let draw = finished.record.result.as_ref().is_some_and(games::Outcome::is_draw);
            cx.out.announce(RoomEvent::GameOver { cause, winners, nickname, draw });
            count_for_the_evening(room, cx);
            room.purpose.edit(&mut cx.out).kind_mut().follow(Moment::Ended(&finished), cx.rng);
            room.host.see(cx.now, &mut cx.out);
            room.plan.end_game(shown_at, &mut cx.out);
            let leavers = room.places.seats().iter().filter(|member| member.has_left());
            leavers
                .flat_map(|it| it.player().cloned())
                .for_each(|it| cx.out.owe(Due::Presence(it)));
            room.dues.add_game(finished, cx.now, &mut cx.out);
        }
        None => {
            let (turn_took, now) = (room.turn_has_taken(cx.now), cx.now);
            if let Some(Dealt { game, .. }) = room.sitting.in_play() {
                let moved = Moment::Moved { game, played: &played, turn_took, now };
                room.purpose.edit(&mut cx.out).kind_mut().follow(moved, cx.rng);
            }
            room.sitting.wind(&played, [turn_time, room.turn_time()], &room.places, cx);
        }
    }
}

fn count_for_the_evening(room: &mut Parts, cx: &mut Context) {
    let Some(dealt) = room.sitting.dealt() else { return };
    let (outcome, stack) = (dealt.game.outcome(), Money::from(room.settings.chips));
    let by_chips = || outcome.chips.iter().map(|&chips| chips - stack).collect();
    let net = dealt.game.scores().unwrap_or_else(by_chips);
    room.evening.add_game(&room.places, &net, &outcome, &mut cx.out);
}
