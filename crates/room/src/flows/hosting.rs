//! What only the host may do.

use std::collections::BTreeMap;

use games::Seat;
use protocol::{
    BotLevel, CloseCode, ErrorCode, GameKind, Refusal, RoomEvent, ServerMessage, Settings,
    SettingsChange,
};

use super::{Context, arriving, leaving, play, publish};
use crate::{
    PlayerId,
    ids::{MemberId, Who},
    parts::{Member, Parts},
    purpose::kept,
};

/// Nobody hosts a game that is about to start by itself.
pub(crate) fn check_host(room: &Parts, seat: Option<Seat>) -> Result<(), Refusal> {
    if seat.is_none_or(|seat| !room.host.is(&room.places[seat])) || room.launch.is_pending() {
        return Err(Refusal::new(ErrorCode::NotHost, "Only the host can do that."));
    }
    Ok(())
}

pub(super) fn add_bot(room: &mut Parts, level: BotLevel, cx: &mut Context) -> Result<(), Refusal> {
    arriving::check_free_seat(room)?;
    room.places.add_bot(None, level, &mut cx.out);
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

/// The last result goes, because a table shows one game's settings. A new name alone disturbs nothing.
pub(super) fn change_settings(
    room: &mut Parts,
    change: SettingsChange,
    cx: &mut Context,
) -> Result<(), Refusal> {
    let settings = settings_after(room, change)?;
    let renamed = Settings { name: settings.name.clone(), ..room.settings.clone() };
    if settings == renamed && settings != *room.settings {
        adopt(room, settings, cx);
        kept::report(room, &mut cx.out);
        return Ok(());
    }
    room.sitting.check_between_games()?;
    room.plan.withdraw(&mut cx.out);
    if settings == *room.settings {
        return Ok(());
    }
    play::clear_result(room, cx);
    let game = (settings.game != room.settings.game).then_some(settings.game);
    adopt(room, settings, cx);
    cx.out.announce(RoomEvent::SettingsChanged { game });
    let spectators = room.places.spectators().iter().filter(|_| !room.settings.spectators);
    for connection in Vec::from_iter(spectators.filter_map(Member::connection)) {
        let refusal = Refusal::new(ErrorCode::NoSpectators, "The host has turned spectators off.");
        cx.out.send(connection, ServerMessage::Error(refusal));
        leaving::cut_off(room, connection, CloseCode::Refused, cx);
    }
    Ok(())
}

fn settings_after(room: &Parts, change: SettingsChange) -> Result<Settings, Refusal> {
    let seated = room.places.seated_people_and_bots().count() as u32;
    room.settings.changed(change, seated, room.kind().is_in_person())
}

fn adopt(room: &mut Parts, settings: Settings, cx: &mut Context) {
    if let Some(host) = room.host.seat(&room.places).and_then(|seat| room.places[seat].player()) {
        room.texts.note(&room.settings, &settings, host, &mut cx.out);
    }
    *room.settings.edit_table(&mut cx.out) = settings;
}

pub(super) fn plan(
    room: &mut Parts,
    game: Option<GameKind>,
    house_rules: BTreeMap<String, bool>,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if let Some(game) = game {
        room.sitting.check_in_play()?;
        settings_after(room, SettingsChange::to_game(game, &house_rules))?;
    }
    match game.filter(|&game| game != room.settings.game) {
        Some(game) => room.plan.set(game, house_rules, &mut cx.out),
        None => room.plan.withdraw(&mut cx.out),
    }
    Ok(())
}

/// Changes to the game that was planned, unless too many have sat down for it since.
pub(super) fn follow_plan(room: &mut Parts, cx: &mut Context) {
    let Some(change) = room.plan.change() else { return };
    // The last game's events name seats that are about to close up.
    publish(room, cx);
    room.plan.withdraw(&mut cx.out);
    let _ = change_settings(room, change, cx);
    arriving::seat_from_rail(room, cx);
}

pub(super) fn make_host(room: &mut Parts, id: MemberId, cx: &mut Context) -> Result<(), Refusal> {
    let heir = room.places.seated_people().find(|it| it.id() == id && it.is_connected());
    let message = "Nobody who is seated and connected has that number.";
    let nobody = || Refusal::new(ErrorCode::NoSuchPlayer, message);
    room.host.give_to(heir.ok_or_else(nobody)?, &room.places, cx.now, &mut cx.out);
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
    if room.places[seat].player().is_none() {
        return remove(room, id, cx);
    }
    room.places.stand_up(seat, false, &mut cx.out);
    leaving::close_up(room, cx);
    Ok(())
}

pub(super) fn remove(room: &mut Parts, id: MemberId, cx: &mut Context) -> Result<(), Refusal> {
    if let Some(member) = room.places.rail().iter().find(|member| member.id() == id) {
        bar(room, member.who().clone(), cx);
        leaving::leave_rail(room, id, CloseCode::Removed, cx);
        return Ok(());
    }
    // Where leaving ends nothing, a stranger who drops in need not be borne until the end.
    if !room.settings.game.spec().waits_for_leavers {
        room.sitting.check_between_games()?;
    }
    let seat = seat_of_another(room, id)?;
    bar(room, room.places[seat].who().clone(), cx);
    leaving::vacate(room, seat, CloseCode::Removed, cx);
    Ok(())
}

pub(super) fn remove_spectator(
    room: &mut Parts,
    player: PlayerId,
    cx: &mut Context,
) -> Result<(), Refusal> {
    if let Some(member) = room.places.rail().iter().find(|it| it.is(&player)) {
        return remove(room, member.id(), cx);
    }
    if !room.roster.knows(&player) || room.places.seat_of(&player).is_some() {
        return Err(Refusal::new(ErrorCode::NoSuchPlayer, "No spectator has that id."));
    }
    if let Some(connection) = room.places.member_of(&player).and_then(Member::connection) {
        leaving::cut_off(room, connection, CloseCode::Removed, cx);
    }
    if !room.door.has_barred(&player) {
        bar(room, Who::Player(player), cx);
    }
    Ok(())
}

pub(super) fn lift_bar(
    room: &mut Parts,
    player: PlayerId,
    cx: &mut Context,
) -> Result<(), Refusal> {
    room.door.lift_bar(&player, &mut cx.out)?;
    kept::note_bar(room, &player, &mut cx.out);
    Ok(())
}

fn bar(room: &mut Parts, who: Who, cx: &mut Context) {
    if let Some(player) = who.player() {
        room.door.keep_out(player.clone(), &mut cx.out);
        kept::note_bar(room, player, &mut cx.out);
    }
    cx.out.announce(RoomEvent::Removed { nickname: who });
}

fn seat_of_another(room: &Parts, id: MemberId) -> Result<Seat, Refusal> {
    (room.places.seat_with(id).filter(|&seat| !room.host.is(&room.places[seat])))
        .ok_or_else(|| Refusal::new(ErrorCode::NoSuchPlayer, "No other player has that number."))
}
