//! A finished game, step by step, in the shape that the live table draws.

use std::ops::{Bound, RangeBounds};

use games::{Money, Seat, record::ReplayError};
use protocol::{Phase, RoomView, SeatView, Table};

use tables::{FinishedGame, retrace};

/// The table as `viewer` saw it at each of the `wanted` steps, and how many steps there are. The
/// deal is step 0, and each move is one more.
pub fn tables(
    finished: &FinishedGame,
    viewer: Option<Seat>,
    wanted: impl RangeBounds<usize>,
) -> Result<(Vec<Table>, usize), ReplayError> {
    let room = RoomView {
        rated: finished.rated,
        ..RoomView::empty(finished.code.clone(), finished.settings.clone())
    };
    let (mut tables, mut steps) = (Vec::new(), 0);
    let last = match wanted.end_bound() {
        Bound::Included(&end) | Bound::Excluded(&end) => end,
        Bound::Unbounded => usize::MAX,
    };
    let record = &finished.record;
    let gone_from: Vec<Option<usize>> = (0..finished.players.len())
        .map(|seat| finished.leavers.contains(&seat).then(|| record.gone_from(seat)))
        .collect();
    retrace(&record.play, record.version, last, &mut |game, played, _| {
        steps += 1;
        if !wanted.contains(&(steps - 1)) {
            return;
        }
        let seen = game.view(viewer);
        tables.push(Table {
            phase: if game.outcome().over { Phase::Over } else { Phase::Playing },
            // Someone who joined late has no seat in the first steps.
            you: viewer.filter(|&seat| seat < seen.seats.len()),
            member: None,
            turn: steps as u32,
            to_act: seen.to_act,
            round: seen.round,
            pot: seen.pot,
            seats: (seen.seats.into_iter().zip(&record.players).zip(&finished.players).enumerate())
                .map(|(seat, ((held, nickname), player))| SeatView {
                    member: seat as u32 + 1,
                    player: player.clone(),
                    nickname: nickname.clone(),
                    avatar: None,
                    bot: player.is_none().then(Default::default),
                    program: false,
                    connected: true,
                    left: gone_from[seat].is_some_and(|step| step < steps),
                    wants_rematch: false,
                    ready: false,
                    sitting_out: game.drop_in().is_some_and(|game| game.sits_out(seat)),
                    absent: false,
                    game: held,
                })
                .collect(),
            game: seen.table,
            clock: None,
            hold: None,
            paused: false,
            last_round: game.is_last_round(),
            events: played.events,
            commitment: None,
            next_deal: None,
            result: None,
            challenge: None,
            duel: None,
            room: room.clone(),
        });
    })?;
    Ok((tables, record.move_count() + 1))
}

/// Each is by seat at the start, and then after each round. A latecomer is given their first stack
/// for the rounds that they missed.
#[derive(Default)]
pub struct ByRound {
    pub chips: Vec<Vec<Money>>,
    /// In a game that has scores.
    pub scores: Option<Vec<Vec<Money>>>,
}

pub fn by_round(finished: &FinishedGame) -> Result<ByRound, ReplayError> {
    let (mut chips, mut scores, mut has_scores) = (vec![Vec::new()], vec![Vec::new()], None);
    let record = &finished.record;
    retrace(&record.play, record.version, usize::MAX, &mut |game, played, _| {
        has_scores.get_or_insert_with(|| game.scores().is_some());
        chips.extend(played.settled);
        scores.extend(played.scored);
    })?;
    let seats = finished.players.len();
    chips.iter_mut().for_each(|round| round.resize(seats, finished.settings.chips.into()));
    scores.iter_mut().for_each(|round| round.resize(seats, Money::ZERO));
    Ok(ByRound { chips, scores: (has_scores == Some(true)).then_some(scores) })
}
