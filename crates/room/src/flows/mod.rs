//! What takes more than one part, such as a leave, which changes the seats, the game and the door.
//! A flow keeps no state: it asks the parts, in the right order.

mod accounts;
mod arriving;
mod attendance;
mod clocks;
mod hosting;
mod leaving;
mod messages;
mod play;
mod screening;
mod starting;

pub(crate) use arriving::{check_can_sit, check_newcomer, has_a_seat_for};
pub(crate) use attendance::{check_can_sit_out, drop_in_game};
pub(crate) use hosting::check_host;
pub(crate) use leaving::give_up_place;
pub(crate) use play::clear_result;
use protocol::{ClientMessage, ErrorCode, Refusal, RoomEvent, ServerMessage};
use rand::rngs::StdRng;
pub(crate) use screening::{is_live, is_offered, replace_link};
pub(crate) use starting::{check_can_start, line_up, starts_at};

use crate::{
    Effects, Input, Millis, Notice, Timing, Visitor,
    ids::ConnectionId,
    outbox::{Happening, Outbox},
    parts::{Due, Parts},
    purpose::{duel, kept},
    view,
};

/// What comes with one input, and where its effects go.
pub(crate) struct Context<'a> {
    pub now: Millis,
    pub timing: Timing,
    pub rng: &'a mut StdRng,
    pub out: Outbox,
}

/// What a room found on waking, until its next input deals with it.
#[derive(Default)]
pub(crate) struct Waking {
    /// It has just been opened.
    pub is_new: bool,
    pub has_woken: bool,
    /// Sockets that were gone.
    pub lost: Vec<ConnectionId>,
    pub found_no_socket: bool,
    /// The room could not take what a player sent.
    pub failed_a_player: bool,
}

/// What an input is owed in return.
enum Reply {
    Admission(Result<protocol::ConnectionId, Refusal>),
    Answer(ConnectionId, ServerMessage),
}

pub(crate) fn handle(
    room: &mut Parts,
    waking: Waking,
    input: Input,
    mut context: Context,
) -> Effects {
    let cx = &mut context;
    let was_closing = room.dues.is_closing();
    if let Input::Taken { vouchers, all } = input {
        room.dues.settle(vouchers, all, cx.now, &mut cx.out);
    } else {
        let is_in_use = !was_closing && room.connections().next().is_some();
        room.dues.retry_if_due(waking.has_woken, is_in_use, cx.now, &mut cx.out);
    }
    let reply =
        if was_closing { turn_away(&input) } else { handle_while_open(room, waking, input, cx) };
    for due in cx.out.take_dues() {
        room.dues.add(due, cx.now, &mut cx.out);
    }

    let mut admission = None;
    match reply {
        Some(Reply::Admission(answer)) => admission = Some(answer),
        Some(Reply::Answer(to, message)) => cx.out.answer(to, message),
        None => {}
    }
    let is_forgotten = was_closing && !room.dues.is_closing();
    let alarm = (!is_forgotten).then(|| clocks::next_deadline(room, cx));
    Effects { admission, alarm, ..context.out.into_effects() }
}

fn handle_while_open(
    room: &mut Parts,
    waking: Waking,
    input: Input,
    cx: &mut Context,
) -> Option<Reply> {
    let (old_listing, was_emptied) = (room.listing(), room.is_emptied());
    let (call_was_empty, was_counting_down) = (room.call.is_empty(), starts_at(room).is_some());
    let was_down = clocks::was_down(room, &waking, &input, cx);
    let old_report = room.kind().report();
    if waking.is_new {
        duel::direct(room, None, cx);
        // An author may never come, and the room must still hear of their ban or deletion.
        room.texts.authors().for_each(|author| cx.out.owe(Due::Presence(author.clone())));
    }
    for connection in waking.lost {
        leaving::disconnect(room, connection, cx);
    }
    if was_down {
        clocks::start_again(room, cx);
    }
    if clocks::expire_if_idle(room, cx) {
        return turn_away(&input);
    }
    // An alarm can be late, so whatever is due comes before the input.
    clocks::run_due(room, cx);
    publish(room, cx);

    let reply = obey(room, input, cx);
    settle(room, cx);
    if !was_counting_down {
        starting::begin_countdown(room, cx);
    }
    starting::start_if_agreed(room, cx);
    publish(room, cx);

    let screen = room.screen.link().filter(|_| is_offered(room));
    room.call.follow((&room.places, screen), call_was_empty, cx.now, &mut cx.out);
    room.idle.restart_if_used(cx.now, &mut cx.out);
    if room.is_emptied() != was_emptied {
        cx.out.owe(Due::Emptiness);
    }
    if room.listing() != old_listing {
        cx.out.owe(Due::Listing);
    }
    match room.kind().report().filter(|report| Some(report) != old_report.as_ref()) {
        Some(report) if report.end.is_none() => cx.out.notify(Notice::Duel(report)),
        Some(_) => cx.out.owe(Due::DuelEnd),
        None => {}
    }
    reply
}

fn turn_away(input: &Input) -> Option<Reply> {
    let refusal = Refusal::new(ErrorCode::UnknownRoom, "This room was idle and has closed.");
    match *input {
        Input::Frame(from, text) => {
            let id = ClientMessage::id_in(text).ok().flatten();
            Some(Reply::Answer(ConnectionId(from), ServerMessage::answer(id, Err(refusal))?))
        }
        _ => Some(Reply::Admission(Err(refusal))),
    }
}

fn obey(room: &mut Parts, input: Input, cx: &mut Context) -> Option<Reply> {
    match input {
        Input::Connect(Visitor { screen: Some(key), .. }) => {
            return Some(Reply::Admission(screening::connect(room, &key, cx).map(|id| id.0)));
        }
        Input::LinkScreen { by, key } => screening::link(room, by, key, cx),
        Input::Connect(visitor) => {
            let admission = arriving::connect(room, visitor, cx);
            accounts::forget_the_unnamed(room, cx);
            return Some(Reply::Admission(admission.map(|id| id.0)));
        }
        Input::Frame(from, text) => {
            let from = ConnectionId(from);
            return messages::read(room, from, text, cx).map(|it| Reply::Answer(from, it));
        }
        Input::Disconnect(connection) => leaving::disconnect(room, ConnectionId(connection), cx),
        Input::Ration(sockets, refusal) => {
            let sockets: Vec<_> = sockets.iter().copied().map(ConnectionId).collect();
            ration(room, &sockets, refusal, cx)
        }
        Input::Check(heartbeats) => clocks::check_heartbeats(room, heartbeats, cx),
        Input::SignOut { player, session } => leaving::sign_out(room, player, Some(session), cx),
        Input::HandOver { from, to } => accounts::hand_over(room, from, to, cx),
        Input::Account(player, account) => accounts::follow(room, player, account, cx),
        Input::Doubt(player) => cx.out.owe(Due::Presence(player.to_owned())),
        Input::IceServers(to, grant) => {
            let to = room.sockets().filter(|&open| open == ConnectionId(to));
            cx.out.send_each(to, &ServerMessage::IceServers(grant));
        }
        Input::Direct(orders) => duel::direct(room, Some(orders), cx),
        Input::Keep(is_kept) => kept::set(room, is_kept, &mut cx.out),
        Input::KeptBy(owner) => kept::note_owner(room, owner, &mut cx.out),
        Input::Taken { .. } => {}
    }
    None
}

fn ration(room: &mut Parts, sockets: &[ConnectionId], refusal: &Refusal, cx: &mut Context) {
    let open: Vec<_> = room.sockets().collect();
    room.rations.impose(sockets, refusal, open.into_iter(), &mut cx.out);
}

/// Makes the seats and the game fit whoever is now there.
fn settle(room: &mut Parts, cx: &mut Context) {
    loop {
        let phase = room.sitting.phase();
        clocks::end_graces(room, cx);
        room.screen.follow(&room.places, &mut cx.out);
        arriving::seat_from_rail(room, cx);
        attendance::keep_up(room, cx);
        // The end of a game frees the seats of the absent, and opens them to the rail.
        if room.sitting.phase() == phase {
            return;
        }
    }
}

/// If the table has changed, logs what happened and sends everyone their view of it.
fn publish(room: &mut Parts, cx: &mut Context) {
    let Some(events) = cx.out.take_table() else { return };
    for event in &events {
        room.chat.add_event(event, &mut cx.out);
    }
    if events.iter().any(outlasts_the_evening) {
        kept::report(room, &mut cx.out);
    }
    for connection in room.sockets() {
        cx.out.send(connection, view::table(room, connection, &events, cx.now));
    }
}

fn outlasts_the_evening(event: &Happening) -> bool {
    use RoomEvent::*;
    matches!(
        event,
        Happening::Room(
            Joined { .. }
                | AtRail { .. }
                | Removed { .. }
                | SettingsChanged { .. }
                | GameOver { .. }
        )
    )
}

/// For one viewer alone: one who asked, or who will be gone before the next [`publish`].
fn send_table(room: &Parts, to: ConnectionId, cx: &mut Context) {
    cx.out.send(to, view::table(room, to, cx.out.events(), cx.now));
}

fn send_log(room: &Parts, to: ConnectionId, way_back: Option<String>, cx: &mut Context) {
    let Some(reader) = room.places.player_on(to) else { return };
    let entries =
        room.chat.entries(reader, room.sitting.dealt().map(|dealt| &dealt.game), &room.roster);
    cx.out.send(to, ServerMessage::Log { entries, done: room.receipts.of(reader), way_back });
}
