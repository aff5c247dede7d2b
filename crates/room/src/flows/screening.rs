//! Who may open the big screen, and when it may show what is secret.

use games::Seat;
use protocol::{ClientMessage, ErrorCode, Refusal};

use super::{Context, arriving, check_host, publish};
use crate::{
    ids::ConnectionId,
    parts::{Link, Member, Parts},
};

/// The budget of connections that all screens share. No player's id has a space.
const ALL_SCREENS: &str = "all screens";

/// Whether players may put their cards and cameras on a screen.
pub(crate) fn is_offered(room: &Parts) -> bool {
    room.screen.link().is_some()
        && room.kind().offers_a_live_screen()
        && !room.has_a_rated_game()
        && room.places.seats().iter().all(|member| member.bot().is_none())
}

fn offered_link(room: &Parts) -> Option<&Link> {
    room.screen.link().filter(|_| is_offered(room))
}

/// Someone who is not connected could not see that it is, or stop it.
pub(crate) fn is_live(room: &Parts) -> bool {
    let people = || room.places.seated_people();
    offered_link(room).is_some_and(|link| {
        let agrees = |member: &Member| link.has_consent_of(member) && member.is_connected();
        people().next().is_some() && people().all(agrees)
    })
}

pub(super) fn link(room: &mut Parts, by: &str, key: Option<&str>, cx: &mut Context) {
    if check_host(room, room.places.seat_of(by)).is_ok() {
        replace_link(room, by, key, cx);
    }
}

pub(crate) fn replace_link(room: &mut Parts, by: &str, key: Option<&str>, cx: &mut Context) {
    let before = room.screen.sockets().to_vec();
    room.screen.replace(key, by, &mut room.places, &mut cx.out);
    before
        .into_iter()
        .filter(|&it| !room.screen.is_on(it))
        .for_each(|it| room.heartbeats.forget(it));
}

pub(super) fn connect(
    room: &mut Parts,
    key: &str,
    cx: &mut Context,
) -> Result<ConnectionId, Refusal> {
    room.screen.check_key(key)?;
    arriving::check_space_to_watch(room, None)?;
    room.budgets.spend_connection(&ALL_SCREENS.to_owned(), cx.now)?;
    let connection = room.door.next_connection(&mut cx.out);
    room.screen.connect(connection, &mut cx.out);
    publish(room, cx);
    Ok(connection)
}

/// Whose budgets a screen's messages are taken from.
pub(super) fn budget_of(screen: ConnectionId) -> String {
    format!("screen {}", screen.0)
}

pub(super) fn check_says(message: &ClientMessage) -> Result<(), Refusal> {
    use ClientMessage::*;
    match message {
        Ping | Sync => Ok(()),
        CallJoin { mode, .. } if !mode.camera && !mode.microphone => Ok(()),
        CallLeave | Signal(_) | CallNotes { .. } | CallFailed { .. } => Ok(()),
        _ => Err(Refusal::new(ErrorCode::NotSeated, "A screen only watches.")),
    }
}

pub(super) fn show_cards(
    room: &mut Parts,
    seat: Seat,
    agree: bool,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if agree && room.screen.link().is_some() {
        check_offered(room)?;
    }
    room.screen.answer(&room.places[seat], agree, &mut cx.out)
}

pub(super) fn check_offered(room: &Parts) -> Result<&Link, Refusal> {
    let message = "A screen shows nothing live in a rated game, on the ladder, with a bot seated, \
                   or in the duel of a tournament's organiser.";
    offered_link(room).ok_or_else(|| Refusal::new(ErrorCode::IllegalAction, message))
}
