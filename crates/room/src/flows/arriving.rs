//! Who gets in, and as what.

use games::Seat;
use protocol::{CloseCode, ErrorCode, Phase, Refusal, programs::PROGRAM_SESSION};

use super::{Context, attendance, clocks, leaving, play, publish, ration, send_log, starting};
use crate::{
    PlayerId, Visitor,
    ids::{ConnectionId, MemberId, Who},
    parts::{Due, Member, Parts, Place, Visit, full},
};

pub(super) fn connect(
    room: &mut Parts,
    visitor: Visitor,
    cx: &mut Context,
) -> Result<ConnectionId, Refusal> {
    check_approach(room, &visitor)?;
    let place = place_for(room, &visitor).map_err(|refusal| knock(room, &visitor, refusal, cx))?;
    let Visitor { player, nickname, avatar, session, page, key, .. } = visitor;
    room.budgets.spend_connection(&player, cx.now)?;
    if let Some(older) = room.places.member_of(&player).and_then(Member::connection) {
        leaving::cut_off(room, older, CloseCode::Replaced, cx);
    }
    room.roster.note(&player, &nickname, &avatar, &mut cx.out);
    room.knocks.forget(&player, &mut cx.out);
    // Said on every connection, because a sign-out can only reach a socket that is on record.
    cx.out.owe(Due::Presence(player.clone()));
    let connection = room.door.next_connection(&mut cx.out);
    if clocks::are_all_cut_off(room) && room.places.seat_of(&player).is_some() {
        clocks::start_again(room, cx);
    }
    // A link vouches for someone only if a host gave it out.
    let has_a_hosts_link = room.door.trusts(visitor.invite.as_deref()) && room.kind().has_a_host();
    let invited = has_a_hosts_link || room.host.is_creator(&player);
    let visit = Visit { session, page, key, invited };
    match room.places.member_of(&player) {
        Some(member) => occupy(room, member.id(), visit, connection, cx),
        None => {
            room.chat.admit(&player, invited, &mut cx.out);
            take_place(room, player, place, visit, connection, cx);
        }
    }
    if let Some(refusal) = &visitor.ration {
        ration(room, &[connection], refusal, cx);
    }
    super::settle(room, cx);
    starting::line_up(room, cx);
    publish(room, cx);
    send_log(room, connection, visitor.way_back, cx);
    Ok(connection)
}

fn check_approach(room: &Parts, visitor: &Visitor) -> Result<(), Refusal> {
    let connected = room.places.member_of(&visitor.player).filter(|it| it.is_connected());
    if visitor.resumes && connected.is_some_and(|it| it.visit().page != visitor.page) {
        let message =
            "Another of your pages is in this room. Connect without resume to replace it.";
        return Err(Refusal::new(ErrorCode::OpenElsewhere, message));
    }
    let is_playing = room.sitting.in_play().is_some() && has_a_seat_for(room, &visitor.player);
    let is_awaited = is_cast(room, &visitor.player) == Some(true);
    visitor.ration.as_deref().cloned().filter(|_| !is_playing && !is_awaited).map_or(Ok(()), Err)
}

/// None in a room where anyone may sit.
fn is_cast(room: &Parts, player: &str) -> Option<bool> {
    Some(room.kind().cast()?.iter().any(|it| *it == player))
}

/// Asks the host about someone who lacks only the link to wait at the rail, and tells them so.
fn knock(room: &mut Parts, visitor: &Visitor, refusal: Refusal, cx: &mut Context) -> Refusal {
    let may_ask = matches!(refusal.code, ErrorCode::RoomFull | ErrorCode::GameUnderWay)
        && room.places.has_space()
        && !room.has_a_rated_game()
        && room.host.seat(&room.places).is_some();
    if may_ask && room.knocks.knock(&visitor.player, cx.now, &mut cx.out) {
        room.roster.note(&visitor.player, &visitor.nickname, &visitor.avatar, &mut cx.out);
        return refusal.in_field("knock");
    }
    refusal
}

/// A spectator takes a free seat, or someone who was stood up asks for the next.
pub(super) fn sit(room: &mut Parts, from: ConnectionId, cx: &mut Context) -> Result<(), Refusal> {
    let member = room.places.member_on(from).ok_or_else(already_seated)?.clone();
    if room.places.place_of(&member) == Place::Rail {
        if !member.wants_a_seat() {
            room.places.ask_for_seat(member.id(), &mut cx.out);
        }
        return Ok(());
    }
    let player = check_can_sit(room, &member)?.clone();
    room.places.take_unseated(member.id(), &mut cx.out);
    let seat = Place::Seat(room.places.seat_for(&player));
    take_place(room, player, seat, member.visit().clone(), from, cx);
    starting::line_up(room, cx);
    Ok(())
}

/// Whether `sit` would seat this member at once.
pub(crate) fn check_can_sit<'a>(room: &Parts, member: &'a Member) -> Result<&'a PlayerId, Refusal> {
    let player = member.player().ok_or_else(already_seated)?;
    match room.places.place_of(member) {
        Place::Seat(_) => return Err(already_seated()),
        Place::Rail => check_seat_for(room, player)?,
        Place::Watching if kept_seat(room, player).is_some() => {}
        Place::Watching => check_door(room, player, false).and(check_new_seat(room, player))?,
    }
    Ok(player)
}

/// Places those who are waiting, for as long as there are seats.
pub(super) fn seat_from_rail(room: &mut Parts, cx: &mut Context) {
    make_way_for_the_creator(room, cx);
    while let Some((id, player)) = next_at_rail(room) {
        clear_if_deserted(room, &player, cx);
        room.places.seat_from_rail(id, &player, &mut cx.out);
        greet(room, id, cx);
        attendance::deal_in_newcomer(room, cx);
    }
}

/// A host must have a seat, so between games the last to sit down gives theirs to the creator.
/// More must, if leavers who came back have taken the table past its size.
fn make_way_for_the_creator(room: &mut Parts, cx: &mut Context) {
    while room.sitting.in_play().is_none()
        && in_line(room).any(|member| room.host.is_due_to(member))
        && check_free_seat(room).is_err()
        && let Some(seat) = room.places.seats().iter().rposition(|member| !member.has_left())
    {
        if room.places[seat].is_person() {
            room.places.stand_up(seat, true, &mut cx.out);
        } else {
            room.places.leave(seat, &mut cx.out);
        }
        leaving::close_up(room, cx);
    }
}

fn in_line(room: &Parts) -> impl Iterator<Item = &Member> {
    room.places.rail().iter().filter(|member| member.is_connected() && member.wants_a_seat())
}

fn next_at_rail(room: &Parts) -> Option<(MemberId, PlayerId)> {
    let fits = |member: &&Member| check_can_sit(room, member).is_ok();
    let next = in_line(room).filter(fits).min_by_key(|member| !room.host.is_due_to(member))?;
    Some((next.id(), next.player()?.clone()))
}

/// Why a stranger who came by the invite link would be turned away.
pub(crate) fn check_newcomer(room: &Parts, invite: &str) -> Result<(), Refusal> {
    place_for(room, &Visitor { invite: Some(invite.to_owned()), ..Visitor::default() }).map(drop)
}

/// Whether they are seated, or have left a seat that they can come back to. A decided duel has none.
pub(crate) fn has_a_seat_for(room: &Parts, player: &str) -> bool {
    let seat = room.places.seat_of(player).or(kept_seat(room, player));
    seat.is_some() && is_cast(room, player) != Some(false)
}

pub(super) fn check_free_seat(room: &Parts) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    room.places.check_free(room.settings.max_players)
}

/// For someone who is not at the rail.
fn check_new_seat(room: &Parts, player: &str) -> Result<(), Refusal> {
    check_seat_for(room, player)?;
    if room.places.has_space() { Ok(()) } else { Err(full()) }
}

/// In a game in play each person has one seat for good, so a leaver frees a place only while the
/// game has another seat to give.
fn check_seat_for(room: &Parts, player: &str) -> Result<(), Refusal> {
    if is_cast(room, player) == Some(false) {
        return Err(full());
    }
    let takes_newcomers = attendance::drop_in_game(room).is_some_and(|it| it.has_a_deal_to_come());
    if !takes_newcomers || room.places.last_seat_of(player).is_some() {
        return check_free_seat(room);
    }
    let has_a_seat = room.places.seats().len() < *room.settings.game.spec().players.end();
    if has_a_seat { room.places.check_free(room.settings.max_players) } else { Err(full()) }
}

fn check_door(room: &Parts, player: &PlayerId, to_watch: bool) -> Result<(), Refusal> {
    if !room.host.is_creator(player) {
        room.kind().check_open_to(player)?;
    }
    room.door.check_open_to(player, to_watch)
}

fn place_for(room: &Parts, visitor: &Visitor) -> Result<Place, Refusal> {
    let (places, player) = (&room.places, &visitor.player);
    // Even for a player's own seat, or a program could finish what its owner began.
    if visitor.session.starts_with(PROGRAM_SESSION) && room.has_a_rated_game() {
        return Err(Refusal::new(ErrorCode::NotForPrograms, "A rated game is for people only."));
    }
    if let Some(own) = places.member_of(player).filter(|it| !places.is_watching(it)) {
        return Ok(places.place_of(own));
    }
    room.door.check_invite(visitor.invite.as_deref())?;
    if let Some(seat) = kept_seat(room, player).filter(|_| !visitor.watch) {
        return Ok(Place::Seat(seat));
    }
    check_door(room, player, visitor.watch)?;
    let can_watch = room.settings.spectators && check_space_to_watch(room, Some(player)).is_ok();
    if visitor.watch || is_cast(room, player) == Some(false) {
        return can_watch.then_some(Place::Watching).ok_or_else(no_place_to_watch);
    }
    // Guessing the code is not enough to listen in at a full table.
    let belongs = visitor.invite.is_some()
        || room.host.is_creator(player)
        || places.last_seat_of(player).is_some()
        || room.knocks.answer_to(player) == Some(true);
    match check_new_seat(room, player) {
        Ok(()) => Ok(Place::Seat(places.seat_for(player))),
        Err(_) if belongs && places.has_space() => Ok(Place::Rail),
        Err(_) if can_watch => Ok(Place::Watching),
        Err(no_seat) => Err(no_seat),
    }
}

/// For a `player`, whose older socket would make way, or for a screen.
pub(super) fn check_space_to_watch(room: &Parts, player: Option<&PlayerId>) -> Result<(), Refusal> {
    let others = room.places.spectators().iter().filter(|it| it.player() != player).count();
    let has_space = others + room.screen.sockets().len() < room.kind().most_spectators();
    if has_space { Ok(()) } else { Err(no_place_to_watch()) }
}

fn no_place_to_watch() -> Refusal {
    Refusal::new(ErrorCode::NoSpectators, "This room has no place for a spectator.")
}

/// A seat that they left, and that the game in play has kept for them. No lock keeps them from it.
fn kept_seat(room: &Parts, player: &str) -> Option<Seat> {
    room.sitting.in_play().filter(|_| !room.door.has_barred(player))?;
    room.places.last_seat_of(player).filter(|&seat| {
        let member = &room.places[seat];
        let is_kept = member.bot().is_some() || room.settings.game.spec().waits_for_leavers;
        is_kept && member.has_a_break_left() && room.places.has_space()
    })
}

fn take_place(
    room: &mut Parts,
    player: PlayerId,
    mut place: Place,
    visit: Visit,
    on: ConnectionId,
    cx: &mut Context,
) {
    let kept_seat = kept_seat(room, &player);
    if let Place::Seat(seat) = &mut place {
        clear_if_deserted(room, &player, cx);
        *seat = room.places.seat_for(&player);
    }
    let id = room.places.add(Who::Player(player), place, &mut cx.out);
    occupy(room, id, visit, on, cx);
    match (place, kept_seat) {
        (Place::Seat(_), Some(seat)) => room.sitting.take_back_leave(seat, &mut cx.out),
        (Place::Seat(_), None) => attendance::deal_in_newcomer(room, cx),
        _ => {}
    }
}

/// Call it before seating someone. A result stays on the table, unless nobody would miss it.
fn clear_if_deserted(room: &mut Parts, player: &str, cx: &mut Context) {
    let is_deserted = room.places.seated_people().next().is_none();
    if room.sitting.phase() == Phase::Over
        && is_deserted
        && room.places.last_seat_of(player).is_none()
    {
        // The game's last events name seats that are about to close up.
        publish(room, cx);
        play::clear_result(room, cx);
    }
}

fn occupy(room: &mut Parts, id: MemberId, visit: Visit, on: ConnectionId, cx: &mut Context) {
    room.places.connect(id, visit, on, &mut cx.out);
    room.call.restore_noes(&room.places, &mut cx.out);
    greet(room, id, cx);
}

fn greet(room: &mut Parts, id: MemberId, cx: &mut Context) {
    if let Some(seat) = room.places.seat_with(id) {
        if room.kind().has_a_host() {
            room.host.greet(&room.places[seat], cx.now, &mut cx.out);
        }
        room.places.mark_present(seat, room.places[seat].is_resting(), &mut cx.out);
    }
}

fn already_seated() -> Refusal {
    Refusal::new(ErrorCode::IllegalAction, "You already have a seat.")
}
