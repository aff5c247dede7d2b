//! What takes more than one part, such as a leave, which changes the seats, the game and the door.
//! A flow keeps no state: it asks the parts, in the right order.

mod accounts;
mod arriving;
mod attendance;
mod clocks;
mod duelling;
mod hosting;
mod leaving;
mod messages;
mod play;
mod starting;

pub(crate) use arriving::{check_can_sit, check_newcomer, keeps_a_seat_for};
pub(crate) use attendance::{applies as has_drop_in_game, check_can_sit_out};
pub(crate) use hosting::check_host;
use protocol::{ErrorCode, Event, Refusal, RoomEvent, ServerMessage};
use rand::rngs::StdRng;
pub(crate) use starting::starts_at;

use crate::{
    Effects, Input, Millis, Notice, Timing,
    ids::{ConnectionId, PlayerId, SessionId},
    outbox::Outbox,
    parts::{Arrival, Parts},
    view,
};

/// What comes with one input, and where its effects go.
pub(crate) struct Context<'a> {
    pub now: Millis,
    pub timing: Timing,
    pub rng: &'a mut StdRng,
    pub out: Outbox,
}

/// `lost` are the sockets that were found gone on waking.
pub(crate) fn handle(
    room: &mut Parts,
    lost: Vec<ConnectionId>,
    input: Input,
    mut context: Context,
) -> Effects {
    let cx = &mut context;
    let (old_listing, call_was_empty) = (room.listing(), room.call.is_empty());
    for connection in lost {
        leaving::disconnect(room, connection, cx);
    }
    if clocks::expire_if_idle(room, cx) {
        let closed = Refusal::new(ErrorCode::UnknownRoom, "This room was idle and has closed.");
        return Effects { admission: Some(Err(closed)), ..context.out.into_effects() };
    }
    // An alarm can be late, so whatever is due comes before the input.
    clocks::run_due(room, cx);
    publish(room, cx);

    let admission = obey(room, input, cx);
    settle(room, cx);
    starting::start_if_agreed(room, cx);
    publish(room, cx);

    room.call.follow(&room.seats, call_was_empty, &mut cx.out);
    room.idle.restart_if_used(cx.now, &mut cx.out);
    let new_listing = room.listing();
    if new_listing != old_listing {
        cx.out.notify(Notice::Listing(new_listing));
    }
    let alarm = Some(clocks::next_deadline(room, cx));
    Effects { admission, alarm, ..context.out.into_effects() }
}

/// Only a visitor at the door gets an answer.
fn obey(
    room: &mut Parts,
    input: Input,
    cx: &mut Context,
) -> Option<Result<protocol::ConnectionId, Refusal>> {
    let player = |id: &str| PlayerId(id.to_owned());
    match input {
        Input::Connect(visitor) => {
            return Some(arriving::connect(room, visitor.into(), cx).map(|id| id.0));
        }
        Input::ConnectOrWait(visitor) => {
            let arrival = Arrival { waits: true, ..visitor.into() };
            return Some(arriving::connect(room, arrival, cx).map(|id| id.0));
        }
        Input::Frame(from, text) => messages::read(room, ConnectionId(from), text, cx),
        Input::UnreadFrame { connection, too_large } => {
            messages::refuse_unread(room, ConnectionId(connection), too_large, cx)
        }
        Input::Disconnect(connection) => leaving::disconnect(room, ConnectionId(connection), cx),
        Input::Check(heartbeats) => clocks::check_heartbeats(room, heartbeats, cx),
        Input::SignOut { player: id, session } => {
            let session = session.map(|session| SessionId(session.to_owned()));
            leaving::sign_out(room, &player(id), session.as_ref(), cx)
        }
        Input::HandOver { from, to } => accounts::hand_over(room, &player(from), &player(to), cx),
        Input::Account(id, account) => accounts::follow(room, &player(id), account, cx),
        Input::Checked { player: id, done } => {
            room.register.note_check(player(id), done, cx.now, &mut cx.out)
        }
        Input::Archived(id) => room.archive.release(id, &mut cx.out),
        Input::Keep(kept) => room.evening.keep(kept, &mut cx.out),
    }
    None
}

/// Makes the seats and the game fit whoever is now there.
fn settle(room: &mut Parts, cx: &mut Context) {
    loop {
        let phase = room.sitting.phase();
        clocks::end_graces(room, cx);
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
        room.report_if_kept(&mut cx.out);
    }
    for connection in room.connections() {
        cx.out.send(connection, view::table(room, connection, events.clone(), cx.now));
    }
}

fn outlasts_the_evening(event: &Event) -> bool {
    use RoomEvent::*;
    matches!(
        event,
        Event::Room(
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
    cx.out.send(to, view::table(room, to, cx.out.events().to_vec(), cx.now));
}

fn send_log(room: &Parts, to: ConnectionId, cx: &mut Context) {
    let entries = room.chat.entries(room.sitting.dealt().map(|dealt| &dealt.game));
    cx.out.send(to, ServerMessage::Log { entries });
}
