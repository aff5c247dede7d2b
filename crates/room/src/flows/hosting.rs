//! What only the host may do.

use games::Seat;
use protocol::{
    BotLevel, CloseCode, ErrorCode, GameKind, Refusal, RoomEvent, ServerMessage, SettingsChange,
};

use super::{Context, arriving, leaving, play, publish};
use crate::{
    ids::{MemberId, PlayerId},
    parts::Parts,
};

/// A quick match has no host until its game has started.
pub(crate) fn check_host(room: &Parts, seat: Seat) -> Result<(), Refusal> {
    if !room.host.is(&room.seats[seat]) || room.quick_match.is_pending() {
        return Err(Refusal::new(ErrorCode::NotHost, "Only the host can do that."));
    }
    Ok(())
}

pub(super) fn add_bot(room: &mut Parts, level: BotLevel, cx: &mut Context) -> Result<(), Refusal> {
    arriving::check_free_seat(room)?;
    let nickname = room.seats.free_bot_name();
    arriving::make_room(room, None, false, cx);
    room.seats.seat_bot(nickname, level, &mut cx.out);
    Ok(())
}

pub(super) fn add_seat(room: &mut Parts, cx: &mut Context) -> Result<(), Refusal> {
    let (fewest, most) = room.settings.game.players().into_inner();
    if room.settings.max_players >= most {
        let message = format!("This game has at most {most} seats.");
        let refusal = Refusal::new(ErrorCode::BadSetting, message);
        return Err(refusal.in_field("max_players").within(fewest, most));
    }
    room.settings.edit_table(&mut cx.out).max_players += 1;
    cx.out.announce(RoomEvent::SettingsChanged { game: None });
    Ok(())
}

/// The last result goes, because a table shows one game's settings.
pub(super) fn change_settings(
    room: &mut Parts,
    change: SettingsChange,
    cx: &mut Context,
) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    let settings = room.settings.changed(change, room.seats.staying().count() as u32)?;
    room.plan.set(None, &mut cx.out);
    if settings == *room.settings {
        return Ok(());
    }
    play::clear_result(room, cx);
    let game = (settings.game != room.settings.game).then_some(settings.game);
    *room.settings.edit_table(&mut cx.out) = settings;
    cx.out.announce(RoomEvent::SettingsChanged { game });
    while let Some(watcher) = room.door.watchers().first().filter(|_| !settings.spectators) {
        let refusal = Refusal::new(ErrorCode::NoSpectators, "The host has turned spectators off.");
        cx.out.send(watcher.connection, ServerMessage::Error(refusal));
        leaving::cut_off(room, watcher.connection, CloseCode::Refused, cx);
    }
    Ok(())
}

pub(super) fn plan(
    room: &mut Parts,
    game: Option<GameKind>,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if let Some(game) = game {
        room.sitting.check_in_play()?;
        room.settings.changed(game.into(), room.seats.staying().count() as u32)?;
    }
    room.plan.set(game.filter(|&game| game != room.settings.game), &mut cx.out);
    Ok(())
}

/// Changes to the game that was planned, unless too many have sat down for it since.
pub(super) fn follow_plan(room: &mut Parts, cx: &mut Context) {
    let Some(game) = room.plan.game() else { return };
    // The last game's events name seats that are about to close up.
    publish(room, cx);
    room.plan.set(None, &mut cx.out);
    let _ = change_settings(room, game.into(), cx);
    arriving::seat_from_rail(room, cx);
}

pub(super) fn make_host(room: &mut Parts, id: MemberId, cx: &mut Context) -> Result<(), Refusal> {
    let heir = room.seats.people().find(|it| it.id == id && it.connection.is_some());
    let message = "Nobody who is seated and connected has that number.";
    let nobody = || Refusal::new(ErrorCode::NoSuchPlayer, message);
    room.host.give_to(heir.ok_or_else(nobody)?, &room.seats, cx.now, &mut cx.out);
    Ok(())
}

pub(super) fn pause(room: &mut Parts, paused: bool, cx: &mut Context) -> Result<(), Refusal> {
    if room.sitting.check_in_play()?.rated {
        return Err(Refusal::new(ErrorCode::IllegalAction, "A rated game cannot be paused."));
    }
    play::set_paused(room, paused, cx);
    Ok(())
}

/// A bot has nowhere to stand, so it goes.
pub(super) fn stand_up(room: &mut Parts, id: MemberId, cx: &mut Context) -> Result<(), Refusal> {
    room.sitting.check_between_games()?;
    let seat = seat_of_another(room, id)?;
    if room.seats[seat].player.is_none() {
        return remove(room, id, cx);
    }
    room.seats.stand_up(seat, false, &mut cx.out);
    leaving::close_up(room, cx);
    Ok(())
}

pub(super) fn remove(room: &mut Parts, id: MemberId, cx: &mut Context) -> Result<(), Refusal> {
    if let Some(member) = room.seats.rail().iter().find(|member| member.id == id) {
        bar(room, member.player.clone(), member.nickname.clone(), cx);
        leaving::leave_rail(room, id, CloseCode::Removed, cx);
        return Ok(());
    }
    // Where leaving ends nothing, a stranger who drops in need not be borne until the end.
    if !room.settings.game.spec().waits_for_leavers {
        room.sitting.check_between_games()?;
    }
    let seat = seat_of_another(room, id)?;
    bar(room, room.seats[seat].player.clone(), room.seats[seat].nickname.clone(), cx);
    leaving::vacate(room, seat, CloseCode::Removed, cx);
    Ok(())
}

pub(super) fn remove_spectator(
    room: &mut Parts,
    player: PlayerId,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if let Some(member) = room.seats.rail().iter().find(|it| it.player.as_ref() == Some(&player)) {
        return remove(room, member.id, cx);
    }
    let nickname = (room.names_of(&player).pop())
        .filter(|_| room.seats.seat_of(&player).is_none())
        .ok_or_else(|| Refusal::new(ErrorCode::NoSuchPlayer, "No spectator has that id."))?;
    match room.connection_of(&player) {
        Some((connection, _)) => leaving::cut_off(room, connection, CloseCode::Removed, cx),
        None if room.door.removed().contains(&player) => return Ok(()),
        None => {}
    }
    bar(room, Some(player), nickname, cx);
    Ok(())
}

pub(super) fn lift_bar(
    room: &mut Parts,
    player: PlayerId,
    cx: &mut Context,
) -> Result<(), Refusal> {
    room.door.lift_bar(&player, &mut cx.out)?;
    settle_if_owners(room, &player, cx);
    room.report_if_kept(&mut cx.out);
    Ok(())
}

/// The bars that stand when the room first learns of an owner are theirs.
pub(super) fn note_owner(room: &mut Parts, owner: PlayerId, cx: &mut Context) {
    if room.evening.owner().is_none() {
        for player in room.door.removed().to_vec() {
            room.door.settle_for_good(&player, &mut cx.out);
        }
    }
    room.evening.note_owner(owner, &mut cx.out);
}

/// Call it when the host has barred this player, or lifted their bar.
fn settle_if_owners(room: &mut Parts, player: &PlayerId, cx: &mut Context) {
    let host = room.host.seat(&room.seats).and_then(|seat| room.seats[seat].player.as_ref());
    if host == room.evening.owner() {
        room.door.settle_for_good(player, &mut cx.out);
    }
}

fn bar(room: &mut Parts, player: Option<PlayerId>, nickname: String, cx: &mut Context) {
    if let Some(player) = player {
        room.register.note_departure(&player, &nickname, &mut cx.out);
        room.door.keep_out(player.clone(), nickname.clone(), &mut cx.out);
        settle_if_owners(room, &player, cx);
    }
    cx.out.announce(RoomEvent::Removed { nickname });
}

fn seat_of_another(room: &Parts, id: MemberId) -> Result<Seat, Refusal> {
    (room.seats.seat_with(id).filter(|&seat| !room.host.is(&room.seats[seat])))
        .ok_or_else(|| Refusal::new(ErrorCode::NoSuchPlayer, "No other player has that number."))
}
