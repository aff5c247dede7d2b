//! The course of a game: agreeing to start, each move, and the end.

use games::{
    Seat,
    deal::{Commitment, Seed},
};
use protocol::{Action, EndCause, ErrorCode, Phase, Refusal, RoomEvent};

use super::{Context, publish};
use crate::{game::Played, ids::Turn, parts::Parts};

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

/// Starts a rematch that everyone has asked for, or a quick match whose seeds are all in.
pub(super) fn start_if_agreed(room: &mut Parts, cx: &mut Context) {
    if room.quick_match.is_pending() {
        room.quick_match.shorten_wait(&room.seats, cx.now, &mut cx.out);
        start_quick_match_if_due(room, cx);
    } else if room.seats.all_want_a_rematch() {
        // With too few players left, the wishes stand until the seating changes.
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
    let opening = room.sitting.prepare(&room.settings, &room.seats)?;
    // Whatever came before is told while its seats still mean what they did.
    publish(room, cx);
    clear_result(room, cx);
    room.seats.forget_seeds(&mut cx.out);
    let dealt = room.sitting.begin(opening, rated, cx);
    follow_move(room, dealt, Why::Turn, cx);
    Ok(())
}

fn check_can_start(room: &Parts) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    let (fewest, most) = room.settings.game.players().into_inner();
    if room.seats.staying().count() < fewest as usize {
        let message = format!("This game needs at least {fewest} players.");
        return Err(Refusal::new(ErrorCode::NotEnoughPlayers, message).within(fewest, most));
    }
    room.archive.check_has_space()
}

/// Returns a finished game to the lobby, where the leavers' seats close up.
pub(super) fn clear_result(room: &mut Parts, cx: &mut Context) {
    room.sitting.clear(&mut cx.out);
    room.chat.forget_play(&mut cx.out);
    room.seats.close_up(&mut cx.out);
}

pub(super) fn act(
    room: &mut Parts,
    seat: Seat,
    turn: Turn,
    action: Action,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let played = room.sitting.act(seat, turn, action, &mut cx.out)?;
    follow_move(room, played, Why::Turn, cx);
    Ok(())
}

pub(super) fn time_out_if_due(room: &mut Parts, cx: &mut Context) {
    if room.sitting.in_play().is_some_and(|dealt| dealt.deadline <= cx.now)
        && let Some(played) = room.sitting.play(&mut cx.out, |game| game.time_out())
    {
        follow_move(room, played, Why::Turn, cx);
    }
}

/// Every bot that this turn waits on acts at once.
pub(super) fn play_bots_if_due(room: &mut Parts, cx: &mut Context) {
    if !room.sitting.take_bots_cue(cx.now, &mut cx.out) {
        return;
    }
    let turn = room.sitting.turn();
    while room.sitting.turn() == turn
        && let Some((seat, level)) = room.sitting.waiting_bot(&room.seats)
        && let Some(played) = room.sitting.play(&mut cx.out, |game| {
            let action = game.bot_action(seat, level, cx.rng);
            game.act(seat, action).unwrap_or_else(|_| game.time_out())
        })
    {
        follow_move(room, played, Why::Turn, cx);
    }
}

/// Does nothing between games.
pub(super) fn leave_game(room: &mut Parts, seat: Seat, cx: &mut Context) {
    let people_remain = room.seats.people().next().is_some();
    let mut needs_a_bot = false;
    let played = room.sitting.play(&mut cx.out, |game| {
        let mut played = game.leave(seat);
        if !game.outcome().over && !people_remain {
            played.events.extend(game.abandon().events);
        }
        needs_a_bot = !game.outcome().over && game.needs_stand_in(seat);
        played
    });
    if needs_a_bot {
        room.seats.let_a_bot_play(seat, &mut cx.out);
    }
    if let Some(played) = played {
        follow_move(room, played, Why::Leave(seat), cx);
    }
}

/// Does nothing between games.
pub(super) fn abandon_game(room: &mut Parts, cx: &mut Context) {
    if let Some(played) = room.sitting.play(&mut cx.out, |game| game.abandon()) {
        follow_move(room, played, Why::Abandoned, cx);
    }
}

/// What brought a move about.
enum Why {
    Turn,
    Leave(Seat),
    Abandoned,
}

/// Tells what happened. Then it ends the game, or sets the clocks for the next move.
fn follow_move(room: &mut Parts, mut played: Played, why: Why, cx: &mut Context) {
    played.events.drain(..).for_each(|event| cx.out.happened(event));
    let nickname_of = |&seat: &Seat| room.seats[seat].nickname.clone();
    let (cause, nickname) = match why {
        Why::Turn => (EndCause::PlayedOut, None),
        Why::Leave(seat) => (EndCause::Leave, Some(nickname_of(&seat))),
        Why::Abandoned => (EndCause::Abandoned, None),
    };
    match room.sitting.end_if_over(cause, &room.code, *room.settings, &room.seats, cx) {
        Some(finished) => {
            let winners = finished.record.result.iter().flat_map(|result| &result.winners);
            let winners = winners.map(nickname_of).collect();
            cx.out.announce(RoomEvent::GameOver { cause, winners, nickname });
            room.archive.add(finished, cx.now, &mut cx.out);
        }
        None => room.sitting.wind(&played, &room.settings, &room.seats, cx),
    }
}
