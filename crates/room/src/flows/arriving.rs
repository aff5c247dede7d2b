//! Who gets in, and as what.

use games::Seat;
use protocol::{CloseCode, ErrorCode, GameKind, Phase, Refusal};

use super::{Context, attendance, clocks, duelling, leaving, play, publish, ration, send_log};
use crate::{
    Approach, Visitor,
    ids::{ConnectionId, MemberId, PlayerId},
    parts::{Arrival, Due, Member, Parts, full},
};

enum Place {
    /// A seat, or a place at the rail.
    Own(MemberId),
    Seat,
    Rail,
    Watching,
}

pub(super) fn connect(
    room: &mut Parts,
    visitor: Visitor,
    approach: Approach,
    cx: &mut Context,
) -> Result<ConnectionId, Refusal> {
    let arrival = Arrival::new(visitor, &approach);
    check_approach(room, &arrival, &approach)?;
    let place = place_for(room, &arrival).map_err(|refusal| knock(room, &arrival, refusal, cx))?;
    room.budgets.spend_connection(&arrival.player, cx.now)?;
    if let Some((older, _)) = room.connection_of(&arrival.player) {
        leaving::cut_off(room, older, CloseCode::Replaced, cx);
    }
    room.knocks.forget(&arrival.player, &mut cx.out);
    if !matches!(place, Place::Own(_)) {
        let is_trusted = is_trusted(room, &arrival);
        room.chat.admit(&arrival.player, is_trusted, &mut cx.out);
    }
    // Said on every connection, because a sign-out can only reach a socket that is on record.
    cx.out.owe(Due::Presence(arrival.player.clone()));
    let connection = room.door.next_connection(&mut cx.out);
    if clocks::are_all_cut_off(room) && room.seats.seat_of(&arrival.player).is_some() {
        clocks::start_again(room, cx);
    }
    match place {
        Place::Own(id) => occupy(room, id, arrival, connection, cx),
        Place::Seat => take_seat(room, arrival, connection, cx),
        Place::Rail => {
            let id = room.seats.add_to_rail(&arrival, &mut cx.out);
            occupy(room, id, arrival, connection, cx);
        }
        Place::Watching => room.door.add_watcher(arrival, connection, &mut cx.out),
    }
    if let Some(refusal) = &approach.ration {
        ration(room, &[connection], refusal, cx);
    }
    super::settle(room, cx);
    duelling::bring_character(room, cx);
    publish(room, cx);
    send_log(room, connection, approach.way_back, cx);
    Ok(connection)
}

fn check_approach(room: &Parts, arrival: &Arrival, approach: &Approach) -> Result<(), Refusal> {
    let live_page = room.connection_of(&arrival.player).and_then(|(id, _)| room.page_on(id));
    if approach.resumes && live_page.is_some_and(|page| *page != arrival.page) {
        let message =
            "Another of your pages is in this room. Connect without resume to replace it.";
        return Err(Refusal::new(ErrorCode::OpenElsewhere, message));
    }
    let is_playing = room.sitting.in_play().is_some()
        && (room.seats.seat_of(&arrival.player).is_some() || old_seat(room, arrival).is_some());
    approach.ration.clone().filter(|_| !is_playing).map_or(Ok(()), Err)
}

/// Asks the host about someone who lacks only the link to wait at the rail, and tells them so.
fn knock(room: &mut Parts, arrival: &Arrival, refusal: Refusal, cx: &mut Context) -> Refusal {
    let may_ask = matches!(refusal.code, ErrorCode::RoomFull | ErrorCode::GameUnderWay)
        && arrival.waits
        && room.seats.has_space()
        && !room.has_a_rated_game()
        && room.host.seat(&room.seats).is_some();
    if may_ask && room.knocks.knock(arrival, cx.now, &mut cx.out) {
        return refusal.in_field("knock");
    }
    refusal
}

fn is_trusted(room: &Parts, arrival: &Arrival) -> bool {
    room.door.trusts(arrival) || room.host.is_creator(&arrival.player)
}

/// A spectator takes a free seat, or someone who was stood up asks for the next.
pub(super) fn sit(room: &mut Parts, from: ConnectionId, cx: &mut Context) -> Result<(), Refusal> {
    if let Some(member) = room.seats.rail().iter().find(|it| it.connection == Some(from)) {
        if member.stood_up {
            room.seats.ask_for_seat(member.id, &mut cx.out);
        }
        return Ok(());
    }
    check_can_sit(room, from)?;
    let arrival = room.door.take_watcher(from, &mut cx.out).ok_or_else(already_seated)?;
    take_seat(room, arrival, from, cx);
    Ok(())
}

/// Whether `sit` would seat this socket at once.
pub(crate) fn check_can_sit(room: &Parts, from: ConnectionId) -> Result<(), Refusal> {
    if let Some(watcher) = room.door.watcher_on(from) {
        if old_seat(room, watcher).is_none() {
            check_door(room, &watcher.player, false)?;
            check_new_seat(room, watcher)?;
        }
        return Ok(());
    }
    let member = room.seats.rail().iter().find(|member| member.connection == Some(from));
    check_seat_for(room, member.and_then(|it| it.player.as_ref()).ok_or_else(already_seated)?)
}

/// Seats those who are waiting, for as long as there are seats.
pub(super) fn seat_from_rail(room: &mut Parts, cx: &mut Context) {
    make_way_for_the_creator(room, cx);
    while let Some((id, player)) = next_at_rail(room) {
        make_room(room, Some(&player), true, cx);
        room.seats.seat_from_rail(id, &mut cx.out);
        greet(room, id, cx);
        attendance::deal_in_newcomer(room, cx);
    }
}

/// A host must have a seat, so between games the last to sit down gives theirs to the creator.
fn make_way_for_the_creator(room: &mut Parts, cx: &mut Context) {
    let is_shut_out = room.sitting.in_play().is_none()
        && in_line(room).any(|member| room.host.is_due_to(member))
        && check_free_seat(room).is_err();
    // A program that knows nothing of the rail is not sent there.
    let can_go = |member: &Member| !member.left && (member.waits || member.player.is_none());
    if let Some(seat) = room.seats.members().iter().rposition(can_go).filter(|_| is_shut_out) {
        if room.seats[seat].player.is_some() {
            room.seats.stand_up(seat, true, &mut cx.out);
        } else {
            room.seats.leave(seat, &mut cx.out);
        }
        leaving::close_up(room, cx);
    }
}

fn in_line(room: &Parts) -> impl Iterator<Item = &Member> {
    room.seats.rail().iter().filter(|member| member.connection.is_some() && !member.stood_up)
}

fn next_at_rail(room: &Parts) -> Option<(MemberId, PlayerId)> {
    let fits = |it: &&Member| it.player.as_ref().is_some_and(|id| check_seat_for(room, id).is_ok());
    let next = in_line(room).filter(fits).min_by_key(|member| !room.host.is_due_to(member))?;
    Some((next.id, next.player.clone()?))
}

/// Why a stranger who came by the invite link, asking for the rail, would be turned away.
pub(crate) fn check_newcomer(room: &Parts, invite: &str) -> Result<(), Refusal> {
    let newcomer = Arrival { invite: Some(invite.to_owned()), waits: true, ..Arrival::default() };
    place_for(room, &newcomer).map(drop)
}

/// Whether they have left a seat that they can come back to.
pub(crate) fn keeps_a_seat_for(room: &Parts, player: &PlayerId) -> bool {
    old_seat(room, &Arrival { player: player.clone(), ..Arrival::default() }).is_some()
}

pub(super) fn check_free_seat(room: &Parts) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    room.seats.check_free(room.settings.max_players)
}

/// For someone who is not at the rail.
fn check_new_seat(room: &Parts, arrival: &Arrival) -> Result<(), Refusal> {
    if expects_first_rules(room, arrival.waits) {
        check_free_seat(room)?;
    }
    check_seat_for(room, &arrival.player)?;
    if room.seats.has_space() { Ok(()) } else { Err(full()) }
}

/// In a game in play each person has one seat for good, so a leaver frees a place only while the
/// game has another seat to give.
fn check_seat_for(room: &Parts, player: &PlayerId) -> Result<(), Refusal> {
    if !attendance::takes_newcomers(room) || room.seats.last_seat_of(player).is_some() {
        return check_free_seat(room);
    }
    let has_a_seat = room.seats.members().len() < *room.settings.game.spec().players.end();
    if has_a_seat { room.seats.check_free(room.settings.max_players) } else { Err(full()) }
}

fn check_door(room: &Parts, player: &PlayerId, to_watch: bool) -> Result<(), Refusal> {
    duelling::check_open_to(room, player)?;
    room.door.check_open_to(player, to_watch)?;
    room.quick_match.check_open_to(player)
}

fn place_for(room: &Parts, arrival: &Arrival) -> Result<Place, Refusal> {
    let (player, waits) = (&arrival.player, arrival.waits);
    // Even for a player's own seat, or a program could finish what its owner began.
    if arrival.session.is_a_programs() && room.has_a_rated_game() {
        return Err(Refusal::new(ErrorCode::NotForPrograms, "A rated game is for people only."));
    }
    if let Some(member) = room.seats.member_of(player) {
        return Ok(Place::Own(member.id));
    }
    room.door.check_invite(arrival)?;
    if !arrival.watch && old_seat(room, arrival).is_some() {
        return Ok(Place::Seat);
    }
    check_door(room, player, arrival.watch)?;
    let can_watch = room.settings.spectators && room.door.has_place_to_watch(player);
    if arrival.watch {
        let no_place = "This room has no place for a spectator.";
        let watching = can_watch.then_some(Place::Watching);
        return watching.ok_or_else(|| Refusal::new(ErrorCode::NoSpectators, no_place));
    }
    // Guessing the code is not enough to listen in at a full table.
    let belongs = arrival.invite.is_some()
        || room.host.is_creator(player)
        || room.seats.last_seat_of(player).is_some()
        || room.knocks.answer_to(player) == Some(true);
    match check_new_seat(room, arrival) {
        Ok(()) => Ok(Place::Seat),
        Err(_) if waits && belongs && room.seats.has_space() => Ok(Place::Rail),
        Err(_) if can_watch => Ok(Place::Watching),
        Err(no_seat) => Err(no_seat),
    }
}

/// A seat that they left, and that the game in play has kept for them. No lock keeps them from it.
fn old_seat(room: &Parts, arrival: &Arrival) -> Option<Seat> {
    room.sitting.in_play().filter(|_| !room.door.removed().contains(&arrival.player))?;
    room.seats.last_seat_of(&arrival.player).filter(|&seat| {
        let member = &room.seats[seat];
        let has_a_stand_in = member.bot.is_some() && (arrival.waits || !member.chose_to_leave);
        let is_kept = has_a_stand_in || room.settings.game.spec().waits_for_leavers;
        is_kept && member.has_a_break_left() && room.seats.has_space()
    })
}

fn take_seat(room: &mut Parts, arrival: Arrival, connection: ConnectionId, cx: &mut Context) {
    let old_seat = old_seat(room, &arrival);
    make_room(room, Some(&arrival.player), arrival.waits, cx);
    let id = room.seats.seat_person(&arrival, &mut cx.out);
    occupy(room, id, arrival, connection, cx);
    match old_seat {
        Some(seat) => room.sitting.take_back_leave(seat, &mut cx.out),
        None => attendance::deal_in_newcomer(room, cx),
    }
}

/// Call it before seating a person or a bot. A result stays on the table, unless nobody who is left
/// would miss it.
pub(super) fn make_room(
    room: &mut Parts,
    player: Option<&PlayerId>,
    waits: bool,
    cx: &mut Context,
) {
    let is_back = player.is_some_and(|player| room.seats.last_seat_of(player).is_some());
    let is_deserted = room.seats.people().next().is_none();
    let all_expect_the_lobby = expects_first_rules(room, waits)
        && room.seats.people().all(|member| !member.waits && !member.wants_rematch);
    if room.sitting.phase() == Phase::Over && !is_back && (is_deserted || all_expect_the_lobby) {
        // The game's last events name seats that are about to close up.
        publish(room, cx);
        play::clear_result(room, cx);
    }
}

/// A program that uses only the first release's requests expects no seat in mid-game, and the lobby
/// once a newcomer sits down.
fn expects_first_rules(room: &Parts, waits: bool) -> bool {
    !waits && GameKind::ALL.contains(&room.settings.game)
}

fn occupy(room: &mut Parts, id: MemberId, arrival: Arrival, on: ConnectionId, cx: &mut Context) {
    let invited = is_trusted(room, &arrival);
    room.seats.occupy(id, arrival, on, invited, &mut cx.out);
    room.call.restore_noes(&room.seats, &mut cx.out);
    greet(room, id, cx);
}

fn greet(room: &mut Parts, id: MemberId, cx: &mut Context) {
    if let Some(seat) = room.seats.seat_with(id) {
        room.host.greet(&room.seats[seat], cx.now, &mut cx.out);
        room.seats.mark_present(seat, room.seats[seat].attendance.resting, &mut cx.out);
    }
}

fn already_seated() -> Refusal {
    Refusal::new(ErrorCode::IllegalAction, "You already have a seat.")
}
