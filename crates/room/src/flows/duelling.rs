//! A duel with a character: seating it, giving it a face and playing its turns.

use games::indian_poker::Sight;
use protocol::{Action, ClientMessage, ErrorCode, Phase, Refusal, ladder::ChallengeRequest};
use rand::rngs::StdRng;

use super::{Context, play, starting};
use crate::{
    game::indian_poker::action,
    ids::PlayerId,
    parts::{Parts, challenge},
};

/// A tell is for one player's eyes, so nobody else comes in, even to watch.
pub(super) fn check_open_to(room: &Parts, player: &PlayerId) -> Result<(), Refusal> {
    if room.challenge.is_off() || room.host.is_creator(player) {
        return Ok(());
    }
    Err(Refusal::new(ErrorCode::PrivateDuel, "This room is one player's duel with a bot."))
}

/// Its seats and rules are the ladder's, and not the host's.
pub(super) fn check_allows(room: &Parts, message: &ClientMessage) -> Result<(), Refusal> {
    use ClientMessage::*;
    let rearranges = matches!(message, AddBot { .. } | AddSeat | Remove { .. } | StandUp { .. })
        || matches!(message, Settings(_) | NextGame { .. });
    if rearranges && !room.challenge.is_off() {
        let message = "A duel with a character cannot be rearranged. Send challenge for another.";
        return Err(Refusal::new(ErrorCode::IllegalAction, message));
    }
    Ok(())
}

/// Seats the character opposite a player who is alone in the lobby. The game starts by itself, as a
/// quick match does, once their seed is in.
pub(super) fn bring_character(room: &mut Parts, cx: &mut Context) {
    let is_due = room.sitting.phase() == Phase::Lobby && !room.quick_match.is_pending();
    let Some(character) = room.challenge.character().filter(|_| is_due) else { return };
    let Some(player) = room.seats.people().find_map(|member| member.player.clone()) else { return };
    if room.seats.members().len() == 1 {
        room.seats.seat_character(character, &mut cx.out);
    }
    room.quick_match.expect(player, cx.now, &mut cx.out);
}

/// The `challenge` message.
pub(super) fn challenge(
    room: &mut Parts,
    request: ChallengeRequest,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let character = room.challenge.opponent_for(request)?;
    starting::check_can_start(room)?;
    play::clear_result(room, cx);
    *room.settings.edit_table(&mut cx.out) = request.settings();
    if room.challenge.character() != Some(character) {
        room.challenge.meet(character, &mut cx.out);
        room.seats.dismiss_bots(&mut cx.out);
    }
    room.quick_match.cancel(&mut cx.out);
    bring_character(room, cx);
    Ok(())
}

/// Call it after each move that the game outlives.
pub(super) fn show_face(room: &mut Parts, cx: &mut Context) {
    if let Some(sight) = characters_sight(room) {
        room.challenge.look_at(&sight, cx.rng, &mut cx.out);
    }
}

/// None unless a character with a manner of its own is to act.
pub(super) fn characters_action(room: &Parts, rng: &mut StdRng) -> Option<Action> {
    let strategy = challenge::strategy(room.challenge.character()?);
    strategy.own_move(&characters_sight(room)?, rng).map(action)
}

fn characters_sight(room: &Parts) -> Option<Sight> {
    room.challenge.character()?;
    let seat = room.seats.seat_where(|member| member.player.is_none())?;
    room.sitting.in_play()?.game.poker_sight(seat)
}
