//! The one place where a room's state becomes a `table`.

use games::Seat;
use protocol::{
    Clock, Event, GameResult, GameSeat, Hold, NextDeal, RailView, RoomView, SeatView,
    ServerMessage, Settings, SoloResult, Spectator, Standing, Table,
};

use crate::{
    Millis, flows,
    game::Game,
    ids::ConnectionId,
    parts::{Dealt, Member, Parts},
};

pub(crate) fn table(
    room: &Parts,
    connection: ConnectionId,
    events: Vec<Event>,
    now: Millis,
) -> ServerMessage {
    let you = room.seats.seat_on(connection);
    let viewer = room.seats.member_on(connection);
    let (members, dealt) = (room.seats.members(), room.sitting.dealt());
    let mut game = match dealt {
        Some(dealt) => dealt.game.view(you),
        None => Game::lobby_view(&room.settings, 0),
    };
    if game.seats.len() < members.len() {
        game.seats.extend(Game::lobby_view(&room.settings, members.len() - game.seats.len()).seats);
    }
    let in_play = room.sitting.in_play();
    let drops_in = flows::has_drop_in_game(room);
    ServerMessage::Table(Box::new(Table {
        phase: room.sitting.phase(),
        you,
        member: viewer.map(|member| member.id.0),
        turn: room.sitting.turn().0,
        to_act: game.to_act,
        round: game.round,
        pot: game.pot,
        seats: members
            .iter()
            .zip(game.seats)
            .map(|(member, game)| seat(member, game, drops_in))
            .collect(),
        game: game.table,
        clock: in_play.map(|dealt| Clock { remaining_ms: dealt.remaining(now) as u32 }),
        hold: room.sitting.hold().map(|hold| Hold { remaining_ms: until(hold.until, now) }),
        paused: room.sitting.is_paused(),
        last_round: in_play.is_some_and(|dealt| dealt.game.is_last_round()),
        events,
        commitment: dealt.map(|dealt| dealt.deal.commitment),
        next_deal: room.sitting.next_commitment().map(|commitment| NextDeal {
            commitment,
            your_seed: viewer.and_then(|member| member.seed),
        }),
        result: dealt.and_then(|dealt| result(dealt, &room.settings)),
        challenge: room.challenge.view(),
        room: room_view(room, connection, now),
    }))
}

fn until(at: Millis, now: Millis) -> u32 {
    at.saturating_sub(now) as u32
}

fn room_view(room: &Parts, connection: ConnectionId, now: Millis) -> RoomView {
    let viewer = room.seats.member_on(connection);
    let is_host = viewer.is_some_and(|member| room.host.is(member));
    RoomView {
        code: room.code.clone(),
        invite: room.door.invite(viewer.is_some_and(|member| member.invited)).to_owned(),
        settings: *room.settings,
        host: room.host.seat(&room.seats),
        locked: room.door.is_locked(),
        starting: room.quick_match.is_pending(),
        rated: room.sitting.dealt().is_some_and(|dealt| dealt.rated),
        watching: room.door.watchers().len(),
        spectators: (room.door.watchers().iter().filter(|_| is_host))
            .map(|it| Spectator {
                player: it.visitor.player.0.clone(),
                nickname: it.visitor.nickname.clone(),
            })
            .collect(),
        rail: room.seats.rail().iter().map(at_rail).collect(),
        can_sit: room.seats.seat_on(connection).is_none()
            && flows::check_can_sit(room, connection).is_ok(),
        can_sit_out: flows::has_drop_in_game(room)
            && room.seats.seat_on(connection).is_some_and(|seat| {
                !room.seats[seat].sits_out() && flows::check_can_sit_out(room, seat).is_ok()
            }),
        starts_in_ms: flows::starts_at(room).map(|at| until(at, now)),
        evening: room.evening.shown(&room.seats),
        barred: if is_host { room.door.barred() } else { Vec::new() },
        knocks: if is_host { room.knocks.waiting() } else { Vec::new() },
        next_game: room.plan.game(),
        kept: room.evening.is_kept(),
    }
}

fn at_rail(member: &Member) -> RailView {
    RailView {
        member: member.id.0,
        player: member.player.clone().unwrap_or_default().0,
        nickname: member.nickname.clone(),
        avatar: member.avatar.clone().unwrap_or_default(),
        connected: member.connection.is_some(),
        wants_seat: !member.stood_up,
        program: member.session.is_a_programs(),
    }
}

/// `drops_in` while a game is in play that people can sit out of.
pub(crate) fn seat(member: &Member, game: GameSeat, drops_in: bool) -> SeatView {
    SeatView {
        member: member.id.0,
        player: member.player.clone().map(|id| id.0),
        nickname: member.nickname.clone(),
        avatar: member.avatar.clone(),
        bot: member.bot,
        program: member.session.is_a_programs(),
        connected: member.connection.is_some() || member.bot.is_some(),
        left: member.left,
        wants_rematch: member.wants_rematch,
        ready: member.ready,
        sitting_out: drops_in && member.sits_out(),
        absent: drops_in && member.attendance.absent,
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
        deal: dealt.deal.clone(),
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
