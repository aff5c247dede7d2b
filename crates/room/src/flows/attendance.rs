//! Keeping a game going while people come and go. `Places` knows who is there, and this tells the
//! game, so the rules need no clock and no socket.

use games::Seat;
use protocol::{ErrorCode, Refusal};
use tables::{Change, DropIn};

use super::{
    Context,
    play::{self, Why},
};
use crate::parts::{MOST_BREAKS, Parts};

/// The game in play, if it is one that does not wait for those who are away.
pub(crate) fn drop_in_game(room: &Parts) -> Option<&dyn DropIn> {
    room.sitting.in_play()?.game.drop_in()
}

pub(super) fn applies(room: &Parts) -> bool {
    drop_in_game(room).is_some()
}

/// Brings the game into line with who is there. It passes the turns of those who are not, and
/// stops the clocks while too few are.
pub(super) fn keep_up(room: &mut Parts, cx: &mut Context) {
    follow_seats(room, cx);
    while let Some(change) = next_forced_move(room)
        && tell_game(room, change, Why::Turn, cx)
    {}
    if applies(room) {
        let is_short = has_too_few(room);
        room.sitting.note_shortage(is_short, &mut cx.out);
        room.sitting.wait_for_players(is_short, cx);
    }
}

/// Call it when the turn has run out, before the game is told. Those who are now absent are then
/// left out of a deal that the timeout brings.
pub(super) fn count_timeouts(room: &mut Parts, cx: &mut Context) {
    for seat in drop_in_game(room).map(|game| game.waiting_on()).unwrap_or_default() {
        if room.places[seat].is_person() {
            room.places.count_timeout(seat, &mut cx.out);
            if room.places[seat].has_missed_too_much() {
                room.places.mark_absent(seat, &mut cx.out);
            }
        }
    }
    follow_seats(room, cx);
}

/// Call it when someone has taken a new seat.
pub(super) fn deal_in_newcomer(room: &mut Parts, cx: &mut Context) {
    if applies(room) {
        tell_game(room, Change::Join, Why::Turn, cx);
    }
}

pub(super) fn sit_out(
    room: &mut Parts,
    seat: Seat,
    out: bool,
    cx: &mut Context,
) -> Result<(), Refusal> {
    check_applies(room)?;
    if out && !room.places[seat].is_resting() {
        check_can_sit_out(room, seat)?;
    }
    room.places.mark_present(seat, out, &mut cx.out);
    Ok(())
}

pub(crate) fn check_can_sit_out(room: &Parts, seat: Seat) -> Result<(), Refusal> {
    let others = sitting_in(room, check_applies(room)?).filter(|&other| other != seat).count();
    let (fewest, most) = room.settings.game.players().into_inner();
    if others < fewest as usize && !room.places[seat].sits_out() {
        let message = format!("At least {fewest} must stay in the game.");
        return Err(Refusal::new(ErrorCode::NotEnoughPlayers, message).within(fewest, most));
    }
    if !room.places[seat].has_a_break_left() {
        let message = format!("You can sit out {MOST_BREAKS} times in one game.");
        return Err(Refusal::new(ErrorCode::TooFast, message));
    }
    Ok(())
}

/// A game that is waiting for players has no round to finish, so it ends at once.
pub(super) fn call_last_round(room: &mut Parts, cx: &mut Context) -> Result<(), Refusal> {
    if has_too_few(room) {
        give_up_waiting(room, cx);
    } else {
        check_applies(room)?;
        play::make_round_last(room, cx);
    }
    Ok(())
}

pub(super) fn give_up_waiting(room: &mut Parts, cx: &mut Context) {
    tell_game(room, Change::End, Why::TooFew, cx);
}

fn check_applies(room: &Parts) -> Result<&dyn DropIn, Refusal> {
    room.sitting.check_in_play()?;
    let message = "This game is played to its end by all who began it.";
    drop_in_game(room).ok_or_else(|| Refusal::new(ErrorCode::IllegalAction, message))
}

/// Those who come back go first, because the rules may refuse to let the last few sit out.
fn follow_seats(room: &mut Parts, cx: &mut Context) {
    for out in [false, true] {
        for seat in 0..room.places.seats().len() {
            let is_news = drop_in_game(room).is_some_and(|game| game.sits_out(seat) != out);
            if is_news && room.places[seat].sits_out() == out {
                let change = if out { Change::Out(seat) } else { Change::In(seat) };
                tell_game(room, change, Why::Turn, cx);
            }
        }
    }
    room.sitting.note_shortage(has_too_few(room), &mut cx.out);
}

fn next_forced_move(room: &Parts) -> Option<Change> {
    let game = drop_in_game(room)?;
    if people_who_can_play(room, game).next().is_none() {
        return Some(Change::End);
    }
    let is_nobodys_turn = matches!(game.waiting_on()[..], [seat] if room.places[seat].is_gone());
    // Going away must not undo a lost bet, but one player cannot go on winning from empty chairs.
    let short_since = room.sitting.in_play()?.short_since;
    (is_nobodys_turn && short_since.is_none_or(|round| round == game.view(None).round))
        .then_some(Change::Pass)
}

/// Bots count towards a table, but do not play on once every person is gone.
fn has_too_few(room: &Parts) -> bool {
    drop_in_game(room).is_some_and(|game| {
        sitting_in(room, game).count() < *room.settings.game.spec().players.start()
            || game.waiting_on().is_empty()
            || people_who_can_play(room, game).all(|seat| room.places[seat].is_gone())
    })
}

fn sitting_in(room: &Parts, game: &dyn DropIn) -> impl Iterator<Item = Seat> {
    let seats = 0..room.places.seats().len();
    seats.filter(|&seat| !room.places[seat].sits_out() && game.can_play(seat))
}

fn people_who_can_play(room: &Parts, game: &dyn DropIn) -> impl Iterator<Item = Seat> {
    let seats = 0..room.places.seats().len();
    seats.filter(|&seat| room.places[seat].player().is_some() && game.can_play(seat))
}

/// Whether the rules allowed it.
fn tell_game(room: &mut Parts, change: Change, why: Why, cx: &mut Context) -> bool {
    let played = room.sitting.change(change, &mut cx.out);
    played.map(|played| play::follow_move(room, played, why, cx)).is_some()
}
