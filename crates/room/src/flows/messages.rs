//! Reads a client's frame and passes it to whatever it concerns.

use games::Seat;
use protocol::{
    Action, ClientMessage, CloseCode, ErrorCode, MAX_FRAME_BYTES, Refusal, ServerMessage,
};
use signaling::{CallError, Person};

use super::{
    Context, arriving, attendance, hosting, leaving, play, screening, send_table, starting,
};
use crate::{
    PlayerId,
    ids::{ConnectionId, MemberId, Turn},
    parts::{Line, Member, Pace, Parts, Places},
    purpose::ladder,
};

/// Whoever is on the socket that a frame came from.
struct Sender {
    connection: ConnectionId,
    /// A screen has a name for its budgets in place of an id.
    player: PlayerId,
    seat: Option<Seat>,
}

impl Sender {
    fn seat(&self) -> Result<Seat, Refusal> {
        self.seat.ok_or_else(watching)
    }

    /// Seated, or at the rail.
    fn member<'a>(&self, places: &'a Places) -> Result<&'a Member, Refusal> {
        places.member_on(self.connection).filter(|it| !places.is_watching(it)).ok_or_else(watching)
    }

    fn caller(&self, room: &Parts) -> Result<Person, Refusal> {
        if room.screen.is_on(self.connection) {
            return Ok(screening::check_offered(room)?.caller(self.connection));
        }
        Ok(self.member(&room.places)?.caller().ok_or(CallError::NotInCall)?)
    }

    /// The room, if they are its host.
    fn as_host<'a>(&self, room: &'a mut Parts) -> Result<&'a mut Parts, Refusal> {
        hosting::check_host(room, Some(self.seat()?)).map(|()| room)
    }
}

fn watching() -> Refusal {
    Refusal::new(ErrorCode::NotSeated, "You are watching, not playing.")
}

/// Gives the answer, if the frame needs one. The frames of a socket that has been replaced or
/// closed count for nothing.
pub(super) fn read(
    room: &mut Parts,
    from: ConnectionId,
    text: &str,
    cx: &mut Context,
) -> Option<ServerMessage> {
    let is_a_screen = room.screen.is_on(from);
    let player =
        if is_a_screen { screening::budget_of(from) } else { room.places.player_on(from)?.clone() };
    let sender = Sender { connection: from, player, seat: room.places.seat_on(from) };
    if text.len() > MAX_FRAME_BYTES {
        leaving::cut_off(room, from, CloseCode::TooLarge, cx);
        return Some(ServerMessage::Error(Refusal::frame_too_large()));
    }
    let named = ClientMessage::id_in(text);
    let id = named.clone().ok().flatten();
    let outcome = match named.and(ClientMessage::parse(text)) {
        Ok(message) => obey_within_rate(room, &sender, message, cx),
        Err(refusal) => count_message(room, &sender, cx).and(Err(refusal)),
    };
    if outcome.is_ok() && !is_a_screen {
        notice_the_host(room, from, cx);
        id.iter().for_each(|id| room.receipts.note(&sender.player, id.clone(), &mut cx.out));
    }
    ServerMessage::answer(id, outcome)
}

/// The rules pace actions, and a call has budgets of its own, so those count as messages only when
/// that pace refuses them. Setting up a call takes many frames, and must never cost a player a move.
fn obey_within_rate(
    room: &mut Parts,
    from: &Sender,
    message: ClientMessage,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let paced = match &message {
        ClientMessage::Signal(sent) => {
            room.budgets.spend_signal(&from.player, &sent.signal, cx.now)
        }
        ClientMessage::CallNotes { .. } => room.budgets.spend_notes(&from.player, cx.now),
        _ if message.action().is_some() => {
            return obey(room, from, message, cx)
                .or_else(|it| count_message(room, from, cx).and(Err(it)));
        }
        _ => return count_message(room, from, cx).and_then(|()| obey(room, from, message, cx)),
    };
    paced.or_else(|refusal| count_message(room, from, cx).and(Err(refusal)))?;
    obey(room, from, message, cx)
}

fn count_message(room: &mut Parts, from: &Sender, cx: &mut Context) -> Result<(), Refusal> {
    match room.budgets.spend_message(&from.player, cx.now) {
        Pace::Allowed => Ok(()),
        Pace::TooFast(refusal) => Err(refusal),
        Pace::Flood(refusal) => {
            leaving::cut_off(room, from.connection, CloseCode::Flood, cx);
            Err(refusal)
        }
    }
}

/// A host who does something between games is not idle, so a start without them is put off.
fn notice_the_host(room: &mut Parts, from: ConnectionId, cx: &mut Context) {
    let is_host = room.places.member_on(from).is_some_and(|member| room.host.is(member));
    if is_host && cx.out.is_in_use() && room.sitting.in_play().is_none() {
        room.host.see(cx.now, &mut cx.out);
        if starting::starts_at(room).is_some() {
            cx.out.table_changed();
        }
    }
}

fn obey(
    room: &mut Parts,
    from: &Sender,
    message: ClientMessage,
    cx: &mut Context,
) -> Result<(), Refusal> {
    use ClientMessage as Said;
    room.rations.check(from.connection, &message, cx.now)?;
    room.kind().check_allows(&message)?;
    if room.screen.is_on(from.connection) {
        screening::check_says(&message)?;
    }
    match message {
        Said::Start => starting::start(from.as_host(room)?, false, cx)?,
        Said::AddBot { level } => {
            hosting::add_bot(from.as_host(room)?, level.unwrap_or_default(), cx)?
        }
        Said::AddSeat => hosting::add_seat(from.as_host(room)?, cx)?,
        Said::Settings(change) => hosting::change_settings(from.as_host(room)?, change, cx)?,
        Said::NextGame { game, house_rules } => {
            hosting::plan(from.as_host(room)?, game, house_rules, cx)?
        }
        Said::LetIn { player, agree } => {
            from.as_host(room)?.knocks.answer(player, agree, &mut cx.out)?
        }
        Said::MakeHost { member } => hosting::make_host(from.as_host(room)?, MemberId(member), cx)?,
        Said::StandUp { member } => hosting::stand_up(from.as_host(room)?, MemberId(member), cx)?,
        Said::Remove { member } => hosting::remove(from.as_host(room)?, MemberId(member), cx)?,
        Said::RemoveSpectator { player } => {
            hosting::remove_spectator(from.as_host(room)?, player, cx)?
        }
        Said::LiftBar { player } => hosting::lift_bar(from.as_host(room)?, player, cx)?,
        Said::Lock { locked } => {
            let room = from.as_host(room)?;
            room.door.set_lock(locked, &room.places, &mut cx.out)
        }
        Said::Pause { paused } => hosting::pause(from.as_host(room)?, paused, cx)?,
        Said::HideCode { hidden } => from.as_host(room)?.screen.hide_code(hidden, &mut cx.out),
        Said::LastRound => attendance::call_last_round(from.as_host(room)?, cx)?,
        Said::Challenge(request) => ladder::challenge(from.as_host(room)?, request, cx)?,

        Said::Sit => arriving::sit(room, from.connection, cx)?,
        Said::Leave => leaving::leave(room, from.connection, cx),
        Said::Rematch => starting::ask_for_rematch(room, from.seat()?, cx)?,
        Said::Ready { ready } => {
            starting::set_ready(room, from.seat()?, ready.unwrap_or(true), cx)?
        }
        Said::SitOut { out } => attendance::sit_out(room, from.seat()?, out, cx)?,
        Said::Seed { commitment, seed } => {
            starting::take_seed(room, from.seat()?, commitment, seed, cx)?;
            answer_with_table(room, from, cx);
        }
        Said::Guess { rank } => play::act_aside(room, from.seat()?, Action::Guess(rank), cx)?,
        Said::Hurry { turn } => play::hurry(room, from.seat()?, Turn(turn), cx)?,
        Said::Here => play::note_touch(room, from.seat()?, cx),
        Said::ShowCards { agree } => screening::show_cards(room, from.seat()?, agree, cx)?,
        Said::Hint { turn } => hint(room, from, Turn(turn), cx)?,
        Said::Preview { turn, chips } => preview(room, from, Turn(turn), chips, cx)?,

        Said::Chat { text } => chat(room, from, &text, cx)?,
        Said::React { reaction } => {
            let seat = from.seat()?;
            room.budgets.spend_chat(&from.player, cx.now)?;
            cx.out.send_each(room.sockets(), &ServerMessage::Reaction { seat, reaction });
        }

        Said::CallJoin { mode, ice } => room.call.join(from.caller(room)?, mode, ice, &mut cx.out),
        Said::CallLeave => room.call.leave(from.caller(room)?, &mut cx.out),
        Said::CallAgree { member, agree } => {
            let screen = room.screen.link().filter(|_| screening::is_offered(room));
            let by = from.member(&room.places)?;
            room.call.answer(by, MemberId(member), agree, (&room.places, screen), &mut cx.out)?;
        }
        Said::Signal(signal) => room.call.pass_on(from.caller(room)?, signal, &mut cx.out)?,
        Said::CallNotes { notes } => {
            room.call.pass_notes(from.caller(room)?, &notes, &mut cx.out)?
        }
        Said::CallFailed { member, link, cause } => {
            let about = (MemberId(member), link);
            room.call.report_failure(from.caller(room)?, about, cause, &mut cx.out)?;
        }

        Said::Sync => answer_with_table(room, from, cx),
        Said::Ping => {
            room.heartbeats.hear(from.connection, cx.now);
            cx.out.send(from.connection, ServerMessage::Pong);
        }

        other => {
            let unknown = || Refusal::new(ErrorCode::Malformed, "A room takes no such message.");
            let (turn, action) = other.action().ok_or_else(unknown)?;
            play::act(room, from.seat()?, Turn(turn), action, cx)?;
        }
    }
    Ok(())
}

fn answer_with_table(room: &mut Parts, to: &Sender, cx: &mut Context) {
    if room.budgets.spend_table(&to.player, cx.now) {
        send_table(room, to.connection, cx);
    } else {
        leaving::cut_off(room, to.connection, CloseCode::Flood, cx);
    }
}

fn hint(room: &Parts, from: &Sender, turn: Turn, cx: &mut Context) -> Result<(), Refusal> {
    let seat = from.seat()?;
    let action = (room.sitting.check_turn(seat, turn)?.hint(seat))
        .ok_or_else(|| Refusal::new(ErrorCode::IllegalAction, "There is no hint for this turn."))?;
    cx.out.send(from.connection, ServerMessage::Hint { turn: turn.0, action });
    Ok(())
}

fn preview(
    room: &mut Parts,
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
    play::note_touch(room, seat, cx);
    let others = room.sockets().filter(|&id| id != from.connection);
    cx.out.send_each(others, &ServerMessage::Preview { seat, chips, turn: turn.0 });
    Ok(())
}

fn chat(room: &mut Parts, from: &Sender, typed: &str, cx: &mut Context) -> Result<(), Refusal> {
    let text = protocol::tidy_chat(typed)?;
    room.budgets.spend_chat(&from.player, cx.now)?;
    let line = Line { seat: from.seat, player: from.player.clone(), text };
    cx.out.send_each(room.connections(), &ServerMessage::Chat(room.roster.chat_line(&line)));
    room.chat.add_line(line, &mut cx.out);
    Ok(())
}
