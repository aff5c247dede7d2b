//! The one place where a room's state becomes a `table`.

use games::{Outcome, Seat};
use protocol::{
    Clock, Event, GameResult, GameSeat, NextDeal, RoomView, SeatView, ServerMessage, Standing,
    Table,
};

use crate::{
    Millis,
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
    let viewer = you.map(|seat| &room.seats[seat]);
    let (members, dealt) = (room.seats.members(), room.sitting.dealt());
    let game = match dealt {
        Some(dealt) => dealt.game.view(you),
        None => Game::lobby_view(&room.settings, members.len()),
    };
    ServerMessage::Table(Box::new(Table {
        phase: room.sitting.phase(),
        you,
        turn: room.sitting.turn().0,
        to_act: game.to_act,
        round: game.round,
        pot: game.pot,
        seats: members.iter().zip(game.seats).map(seat).collect(),
        game: game.table,
        clock: (room.sitting.in_play())
            .map(|dealt| Clock { remaining_ms: dealt.deadline.saturating_sub(now) as u32 }),
        events,
        commitment: dealt.map(|dealt| dealt.deal.commitment),
        next_deal: room.sitting.next_commitment().map(|commitment| NextDeal {
            commitment,
            your_seed: viewer.and_then(|member| member.seed),
        }),
        result: dealt.and_then(result),
        room: room_view(room, viewer),
    }))
}

fn room_view(room: &Parts, viewer: Option<&Member>) -> RoomView {
    RoomView {
        code: room.code.clone(),
        invite: room.door.invite(viewer.is_some_and(|member| member.invited)).to_owned(),
        settings: *room.settings,
        host: room.seats.host(),
        locked: room.door.is_locked(),
        starting: room.quick_match.is_pending(),
        rated: room.sitting.dealt().is_some_and(|dealt| dealt.rated),
        watching: room.door.watchers().len(),
    }
}

pub(crate) fn seat((member, game): (&Member, GameSeat)) -> SeatView {
    SeatView {
        member: member.id.0,
        player: member.player.clone().map(|id| id.0),
        nickname: member.nickname.clone(),
        avatar: member.avatar.clone(),
        bot: member.bot,
        connected: member.connection.is_some() || member.bot.is_some(),
        left: member.left,
        wants_rematch: member.wants_rematch,
        game,
    }
}

/// The seeds are revealed here, and only once the game has ended.
fn result(dealt: &Dealt) -> Option<GameResult> {
    let ended = dealt.ended.as_ref()?;
    let outcome = dealt.game.outcome();
    Some(GameResult {
        id: dealt.id.clone(),
        cause: ended.cause,
        standings: standings(&outcome, &ended.leavers),
        winners: outcome.winners,
        deal: dealt.deal.clone(),
    })
}

fn standings(outcome: &Outcome, leavers: &[Seat]) -> Vec<Standing> {
    let seats = 0..outcome.chips.len();
    let merit = |seat: Seat| (!leavers.contains(&seat), outcome.chips[seat]);
    let mut standings: Vec<Standing> = (seats.clone())
        .map(|seat| Standing {
            seat,
            place: 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count() as u32,
            chips: outcome.chips[seat],
        })
        .collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}
