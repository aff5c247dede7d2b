//! The one place where a room's state becomes a `table`.

use games::Seat;
use protocol::{
    Clock, GameResult, GameSeat, GameView, Hold, NextDeal, Phase, RailView, RoomView, SeatView,
    ServerMessage, Settings, SoloResult, Standing, Table, screen::ScreenView,
};
use tables::{Game, lobby_view};

use crate::{
    Millis, flows,
    ids::ConnectionId,
    outbox::Happening,
    parts::{Dealt, Link, Member, Parts},
    purpose::Showing,
};

pub(crate) fn table(
    room: &Parts,
    connection: ConnectionId,
    events: &[Happening],
    now: Millis,
) -> ServerMessage {
    let you = room.places.seat_on(connection);
    let viewer = room.places.member_on(connection).filter(|it| !room.places.is_watching(it));
    let (members, dealt) = (room.places.seats(), room.sitting.dealt());
    let mut game = match dealt {
        Some(dealt) => game_view(room, &dealt.game, connection),
        None => lobby_view(&room.settings, 0),
    };
    if game.seats.len() < members.len() {
        game.seats.extend(lobby_view(&room.settings, members.len() - game.seats.len()).seats);
    }
    let in_play = room.sitting.in_play();
    let mut table = Box::new(Table {
        phase: room.sitting.phase(),
        you,
        member: viewer.map(|member| member.id().0),
        turn: room.sitting.turn().0,
        to_act: game.to_act,
        round: game.round,
        pot: game.pot,
        seats: members
            .iter()
            .zip(game.seats)
            .map(|(member, game)| seat(room, member, game))
            .collect(),
        game: game.table,
        clock: in_play
            .filter(|_| room.has_a_clock())
            .map(|dealt| Clock { remaining_ms: dealt.remaining(now) as u32 }),
        hold: room.sitting.hold().map(|hold| Hold { remaining_ms: until(hold.until, now) }),
        paused: room.sitting.is_paused(),
        last_round: in_play.is_some_and(|dealt| dealt.game.is_last_round()),
        events: events.iter().map(|event| room.roster.event(event)).collect(),
        commitment: dealt.map(|dealt| dealt.game.deal.commitment),
        next_deal: room.sitting.next_commitment().map(|commitment| NextDeal {
            commitment,
            your_seed: viewer.and_then(|member| member.seed()),
        }),
        result: dealt.and_then(|dealt| result(dealt, &room.settings)),
        challenge: None,
        duel: None,
        room: room_view(room, connection, now),
    });
    let to_creator = viewer.and_then(Member::player).is_some_and(|it| room.host.is_creator(it));
    let turn_has_taken = room.turn_has_taken(now);
    let launch_in_ms = room.launch.deadline().map(|at| until(at, now));
    room.kind().show(&mut table, Showing { to_creator, turn_has_taken, launch_in_ms });
    ServerMessage::Table(table)
}

/// Only here can a live card reach its owner, or a screen.
fn game_view(room: &Parts, game: &Game, connection: ConnectionId) -> GameView {
    let you = room.places.seat_on(connection);
    if room.screen.is_on(connection) && flows::is_live(room) {
        // A leaver has not agreed, and may come back.
        game.view_showing(None, |seat| room.places[seat].is_person())
    } else if room.kind().is_in_person() {
        game.view_showing(you, |seat| Some(seat) == you)
    } else {
        game.view(you)
    }
}

fn until(at: Millis, now: Millis) -> u32 {
    at.saturating_sub(now) as u32
}

fn room_view(room: &Parts, connection: ConnectionId, now: Millis) -> RoomView {
    let viewer = room.places.member_on(connection);
    let is_host = viewer.is_some_and(|member| room.host.is(member));
    let is_trusted = viewer.is_some_and(|it| it.visit().invited && !room.places.is_watching(it));
    let is_hidden = room.screen.hides_code() && room.screen.is_on(connection);
    let unless_hidden = |text: &str| if is_hidden { String::new() } else { text.to_owned() };
    RoomView {
        invite: unless_hidden(room.door.invite(is_trusted)),
        host: room.host.seat(&room.places),
        locked: room.door.is_locked(),
        starting: room.launch.is_pending(),
        rated: room.sitting.dealt().is_some_and(|dealt| dealt.rated),
        watching: room.places.spectators().len(),
        spectators: (room
            .places
            .spectators()
            .iter()
            .filter(|_| is_host)
            .filter_map(Member::player))
        .map(|player| room.roster.spectator(player))
        .collect(),
        rail: room.places.rail().iter().map(|member| at_rail(room, member)).collect(),
        can_sit: room.places.seat_on(connection).is_none()
            && viewer.is_some_and(|member| flows::check_can_sit(room, member).is_ok()),
        can_sit_out: flows::drop_in_game(room).is_some()
            && room.places.seat_on(connection).is_some_and(|seat| {
                !room.places[seat].sits_out() && flows::check_can_sit_out(room, seat).is_ok()
            }),
        starts_in_ms: flows::starts_at(room).map(|at| until(at, now)),
        evening: room.evening.shown(&room.places, &room.roster),
        barred: room
            .door
            .removed()
            .iter()
            .filter(|_| is_host)
            .map(|it| room.roster.barred(it))
            .collect(),
        knocks: room
            .knocks
            .waiting()
            .filter(|_| is_host)
            .map(|it| room.roster.spectator(it))
            .collect(),
        next_game: room.plan.game(),
        in_person: room.kind().is_in_person(),
        code_hidden: room.screen.hides_code(),
        screen: room.screen.link().map(|link| screen(room, link)),
        ..RoomView::empty(unless_hidden(&room.code), room.settings.clone())
    }
}

fn screen(room: &Parts, link: &Link) -> ScreenView {
    let seats = 0..room.places.seats().len();
    ScreenView {
        member: link.member.0,
        watching: link.sockets.len(),
        offered: flows::is_offered(room),
        agreed: seats.filter(|&seat| link.has_consent_of(&room.places[seat])).collect(),
        live: flows::is_live(room),
    }
}

fn at_rail(room: &Parts, member: &Member) -> RailView {
    RailView {
        member: member.id().0,
        player: member.player().cloned().unwrap_or_default(),
        nickname: room.roster.name(member.who()),
        avatar: room.roster.avatar(member.who()).unwrap_or_default(),
        connected: member.is_connected(),
        wants_seat: member.wants_a_seat(),
        program: member.is_a_program(),
    }
}

fn seat(room: &Parts, member: &Member, game: GameSeat) -> SeatView {
    let drops_in = flows::drop_in_game(room).is_some();
    SeatView {
        member: member.id().0,
        player: member.player().cloned(),
        nickname: room.roster.name(member.who()),
        avatar: room.roster.avatar(member.who()),
        bot: member.bot(),
        program: member.is_a_program(),
        connected: member.is_connected() || member.bot().is_some(),
        left: member.has_left(),
        wants_rematch: member.is_ready() && room.sitting.phase() == Phase::Over,
        ready: member.is_ready(),
        sitting_out: drops_in && member.sits_out(),
        absent: drops_in && member.is_absent(),
        game,
    }
}

/// The seeds are revealed here, and only once the game has ended.
fn result(dealt: &Dealt, settings: &Settings) -> Option<GameResult> {
    let ended = dealt.ended.as_ref()?;
    let outcome = dealt.game.outcome();
    Some(GameResult {
        id: dealt.id.clone(),
        cause: ended.cause,
        standings: standings(
            &dealt.game,
            if settings.game.spec().waits_for_leavers { &[] } else { &ended.leavers },
        ),
        solo: SoloResult::of(&outcome, settings, ended.cause, &ended.leavers),
        winners: outcome.winners,
        awards: ended.awards.clone(),
        deal: dealt.game.deal.clone(),
    })
}

fn standings(game: &Game, forfeited: &[Seat]) -> Vec<Standing> {
    let (chips, scores) = (game.outcome().chips, game.scores());
    let unplaced: Vec<Standing> = (chips.into_iter().enumerate())
        .map(|(seat, chips)| Standing {
            seat,
            place: 0,
            chips,
            score: scores.as_ref().map(|scores| scores[seat]),
            forfeited: forfeited.contains(&seat),
            knocked_out_in: game.knocked_out_in(seat),
        })
        .collect();
    let merit = |it: &Standing| {
        (!it.forfeited, it.score.unwrap_or(it.chips), it.knocked_out_in.unwrap_or(u32::MAX))
    };
    let placed = |it: &Standing| {
        let ahead = unplaced.iter().filter(|other| merit(other) > merit(it)).count();
        Standing { place: 1 + ahead as u32, ..it.clone() }
    };
    let by_seat: Vec<Standing> = unplaced.iter().map(placed).collect();
    let in_place = |place| by_seat.iter().filter(move |standing| standing.place == place);
    (1..=by_seat.len() as u32).flat_map(in_place).cloned().collect()
}
