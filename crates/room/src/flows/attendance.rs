//! Keeping a game going while people come and go. `Seats` knows who is there, and this tells the
//! game, so the rules need no clock and no socket.

use games::Seat;
use protocol::{ErrorCode, Refusal, RoomEvent};

use super::{
    Context,
    play::{self, Why},
};
use crate::{
    game::{DropIn, Game},
    parts::{MOST_BREAKS, Parts},
};

/// Whether a game is in play that does not wait for those who are away.
pub(crate) fn applies(room: &Parts) -> bool {
    game(room).is_some()
}

/// Whether someone who sat down now would be dealt into the game in play.
pub(super) fn takes_newcomers(room: &Parts) -> bool {
    game(room).is_some_and(|game| game.has_a_deal_to_come())
}

fn game(room: &Parts) -> Option<&Game> {
    let dealt = room.sitting.in_play().filter(|_| room.settings.game.spec().drop_in)?;
    Some(&dealt.game)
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
    for seat in game(room).map(|game| game.waiting_on()).unwrap_or_default() {
        if room.seats[seat].is_person() {
            room.seats.count_timeout(seat, &mut cx.out);
            if room.seats[seat].has_missed_too_much() {
                room.seats.mark_absent(seat, &mut cx.out);
            }
        }
    }
    follow_seats(room, cx);
}

/// Call it when someone has taken a new seat.
pub(super) fn deal_in_newcomer(room: &mut Parts, cx: &mut Context) {
    if applies(room) {
        tell_game(room, DropIn::Join, Why::Turn, cx);
    }
}

pub(super) fn sit_out(
    room: &mut Parts,
    seat: Seat,
    out: bool,
    cx: &mut Context,
) -> Result<(), Refusal> {
    check_applies(room)?;
    if out && !room.seats[seat].attendance.resting {
        check_can_sit_out(room, seat)?;
    }
    room.seats.mark_present(seat, out, &mut cx.out);
    Ok(())
}

pub(crate) fn check_can_sit_out(room: &Parts, seat: Seat) -> Result<(), Refusal> {
    let others = sitting_in(room, check_applies(room)?).filter(|&other| other != seat).count();
    let (fewest, most) = room.settings.game.players().into_inner();
    if others < fewest as usize && !room.seats[seat].sits_out() {
        let message = format!("At least {fewest} must stay in the game.");
        return Err(Refusal::new(ErrorCode::NotEnoughPlayers, message).within(fewest, most));
    }
    if !room.seats[seat].has_a_break_left() {
        let message = format!("You can sit out {MOST_BREAKS} times in one game.");
        return Err(Refusal::new(ErrorCode::TooFast, message));
    }
    Ok(())
}

/// A game that is waiting for players has no round to finish, so it ends at once.
pub(super) fn call_last_round(room: &mut Parts, cx: &mut Context) -> Result<(), Refusal> {
    if has_too_few(room) {
        give_up_waiting(room, cx);
    } else if !check_applies(room)?.is_last_round() {
        cx.out.announce(RoomEvent::LastRound);
        tell_game(room, DropIn::Last, Why::Turn, cx);
    }
    Ok(())
}

pub(super) fn give_up_waiting(room: &mut Parts, cx: &mut Context) {
    tell_game(room, DropIn::End, Why::TooFew, cx);
}

fn check_applies(room: &Parts) -> Result<&Game, Refusal> {
    room.sitting.check_in_play()?;
    let message = "This game is played to its end by all who began it.";
    game(room).ok_or_else(|| Refusal::new(ErrorCode::IllegalAction, message))
}

/// Those who come back go first, because the rules may refuse to let the last few sit out.
fn follow_seats(room: &mut Parts, cx: &mut Context) {
    for out in [false, true] {
        for seat in 0..room.seats.members().len() {
            let is_news = game(room).is_some_and(|game| game.sits_out(seat) != out);
            if is_news && room.seats[seat].sits_out() == out {
                let change = if out { DropIn::Out(seat) } else { DropIn::In(seat) };
                tell_game(room, change, Why::Turn, cx);
            }
        }
    }
    room.sitting.note_shortage(has_too_few(room), &mut cx.out);
}

fn next_forced_move(room: &Parts) -> Option<DropIn> {
    let game = game(room)?;
    if people_who_can_play(room, game).next().is_none() {
        return Some(DropIn::End);
    }
    let is_nobodys_turn = matches!(game.waiting_on()[..], [seat] if room.seats[seat].is_gone());
    // Going away must not undo a lost bet, but one player cannot go on winning from empty chairs.
    let short_since = room.sitting.in_play()?.short_since;
    (is_nobodys_turn && short_since.is_none_or(|round| round == game.view(None).round))
        .then_some(DropIn::Pass)
}

/// Bots count towards a table, but do not play on once every person is gone.
fn has_too_few(room: &Parts) -> bool {
    game(room).is_some_and(|game| {
        sitting_in(room, game).count() < *room.settings.game.spec().players.start()
            || game.waiting_on().is_empty()
            || people_who_can_play(room, game).all(|seat| room.seats[seat].is_gone())
    })
}

fn sitting_in(room: &Parts, game: &Game) -> impl Iterator<Item = Seat> {
    let seats = 0..room.seats.members().len();
    seats.filter(|&seat| !room.seats[seat].sits_out() && game.can_play(seat))
}

fn people_who_can_play(room: &Parts, game: &Game) -> impl Iterator<Item = Seat> {
    let seats = 0..room.seats.members().len();
    seats.filter(|&seat| room.seats[seat].player.is_some() && game.can_play(seat))
}

/// Whether the rules allowed it.
fn tell_game(room: &mut Parts, change: DropIn, why: Why, cx: &mut Context) -> bool {
    let played = room.sitting.drop_in(change, &mut cx.out);
    played.map(|played| play::follow_move(room, played, why, cx)).is_some()
}
