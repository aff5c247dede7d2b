//! Reads a client's frame and passes it to whatever it concerns.

use games::Seat;
use protocol::{ChatLine, ClientMessage, CloseCode, ErrorCode, Refusal, ServerMessage};

use super::{Context, arriving, hosting, leaving, play, send_table};
use crate::{
    ids::{ConnectionId, MemberId, PlayerId, Turn},
    parts::{Chat, Pace, Parts},
};

/// Whoever is on the socket that a frame came from.
struct Sender {
    connection: ConnectionId,
    player: PlayerId,
    seat: Option<Seat>,
}

impl Sender {
    fn seat(&self) -> Result<Seat, Refusal> {
        let watching = || Refusal::new(ErrorCode::NotSeated, "You are watching, not playing.");
        self.seat.ok_or_else(watching)
    }
}

pub(super) fn read(room: &mut Parts, from: ConnectionId, text: &str, cx: &mut Context) {
    if text.len() > protocol::MAX_FRAME_BYTES {
        return refuse_unread(room, from, true, cx);
    }
    if let Some(sender) = sender_within_rate(room, from, cx)
        && let Err(refusal) = ClientMessage::parse(text).and_then(|it| obey(room, sender, it, cx))
    {
        cx.out.send(from, ServerMessage::Error(refusal));
    }
}

pub(super) fn refuse_unread(
    room: &mut Parts,
    from: ConnectionId,
    too_large: bool,
    cx: &mut Context,
) {
    if sender_within_rate(room, from, cx).is_none() {
        return;
    }
    if too_large {
        cx.out.send(from, ServerMessage::Error(Refusal::frame_too_large()));
        leaving::cut_off(room, from, CloseCode::TooLarge, cx);
    } else {
        let refusal = Refusal::new(ErrorCode::Malformed, "A message must be JSON text.");
        cx.out.send(from, ServerMessage::Error(refusal));
    }
}

/// None too for a socket that has been replaced or closed, whose frames count for nothing.
fn sender_within_rate(room: &mut Parts, from: ConnectionId, cx: &mut Context) -> Option<Sender> {
    let player = room.person_on(from)?.0.clone();
    match room.budgets.spend_message(&player, cx.now) {
        Pace::Allowed => {
            return Some(Sender { connection: from, player, seat: room.seats.seat_on(from) });
        }
        Pace::TooFast(refusal) => cx.out.send(from, ServerMessage::Error(refusal)),
        Pace::Flood => leaving::cut_off(room, from, CloseCode::Flood, cx),
    }
    None
}

fn obey(
    room: &mut Parts,
    from: Sender,
    message: ClientMessage,
    cx: &mut Context,
) -> Result<(), Refusal> {
    use ClientMessage as Said;
    match message {
        Said::Start => {
            hosting::check_host(room, from.seat()?)?;
            play::start(room, false, cx)?;
        }
        Said::AddBot { level } => {
            hosting::check_host(room, from.seat()?)?;
            hosting::add_bot(room, level.unwrap_or_default(), cx)?;
        }
        Said::Remove { member } => {
            hosting::check_host(room, from.seat()?)?;
            hosting::remove(room, MemberId(member), cx)?;
        }
        Said::RemoveSpectator { player } => {
            hosting::check_host(room, from.seat()?)?;
            hosting::remove_spectator(room, PlayerId(player), cx)?;
        }
        Said::Lock { locked } => {
            hosting::check_host(room, from.seat()?)?;
            room.door.set_lock(locked, &mut cx.out);
        }

        Said::Sit => arriving::sit(room, from.connection, cx)?,
        Said::Leave => leaving::leave(room, from.connection, cx),
        Said::Rematch => play::ask_for_rematch(room, from.seat()?, cx)?,
        Said::Seed { commitment, seed } => {
            play::take_seed(room, from.seat()?, commitment, seed, cx)?;
            send_table(room, from.connection, cx);
        }
        Said::Hint { turn } => hint(room, &from, Turn(turn), cx)?,
        Said::Preview { turn, chips } => preview(room, &from, Turn(turn), chips, cx)?,

        Said::Chat { text } => chat(room, from, &text, cx)?,
        Said::React { reaction } => {
            let seat = from.seat()?;
            room.budgets.spend_chat(&from.player, cx.now)?;
            cx.out.send_each(room.connections(), &ServerMessage::Reaction { seat, reaction });
        }

        Said::CallJoin { mode, ice } => {
            room.call.join(&room.seats[from.seat()?], mode, ice, &mut cx.out)?
        }
        Said::CallLeave => room.call.leave(&room.seats[from.seat()?], &mut cx.out),
        Said::CallAgree { member, agree } => {
            let by = &room.seats[from.seat()?];
            room.call.answer(by, MemberId(member), agree, &room.seats, &mut cx.out)?;
        }
        Said::Signal(signal) => {
            room.call.charge(&room.seats[from.seat()?], &signal, cx.now, &mut cx.out)?;
            // Setting up a call takes many frames, and must never cost a player their move.
            room.budgets.refund_message(&from.player);
            room.call.pass_on(from.seat()?, signal, &room.seats, &mut cx.out)?;
        }

        Said::Sync => send_table(room, from.connection, cx),
        Said::Ping => {
            room.heartbeats.hear(from.connection, cx.now);
            cx.out.send(from.connection, ServerMessage::Pong);
        }

        other => {
            let unknown = || Refusal::new(ErrorCode::Malformed, "A room takes no such message.");
            let (turn, action) = other.action().ok_or_else(unknown)?;
            play::act(room, from.seat()?, Turn(turn), action, cx)?;
            // The rules already pace legal actions.
            room.budgets.refund_message(&from.player);
        }
    }
    Ok(())
}

fn hint(room: &Parts, from: &Sender, turn: Turn, cx: &mut Context) -> Result<(), Refusal> {
    let seat = from.seat()?;
    let action = (room.sitting.check_turn(seat, turn)?.hint(seat))
        .ok_or_else(|| Refusal::new(ErrorCode::IllegalAction, "There is no hint for this turn."))?;
    cx.out.send(from.connection, ServerMessage::Hint { turn: turn.0, action });
    Ok(())
}

fn preview(
    room: &Parts,
    from: &Sender,
    turn: Turn,
    chips: u32,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let seat = from.seat()?;
    // A preview overtaken by the clock is nobody's mistake.
    if turn < room.sitting.turn() {
        return Ok(());
    }
    let stack = room.sitting.check_turn(seat, turn)?.outcome().chips[seat].whole() as u32;
    if chips > stack {
        let message = format!("You have only {stack} chips.");
        return Err(Refusal::new(ErrorCode::IllegalAmount, message).within(0, stack));
    }
    let others = room.connections().filter(|&id| id != from.connection);
    cx.out.send_each(others, &ServerMessage::Preview { seat, chips, turn: turn.0 });
    Ok(())
}

fn chat(room: &mut Parts, from: Sender, typed: &str, cx: &mut Context) -> Result<(), Refusal> {
    let text = Chat::tidy(typed)?;
    room.budgets.spend_chat(&from.player, cx.now)?;
    let nickname = room.person_on(from.connection).map_or("", |(_, name)| name).to_owned();
    let line = ChatLine { seat: from.seat, player: from.player.0, nickname, text };
    room.chat.add_line(line.clone(), &mut cx.out);
    cx.out.send_each(room.connections(), &ServerMessage::Chat(line));
    Ok(())
}
