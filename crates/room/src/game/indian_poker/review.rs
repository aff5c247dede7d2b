//! A player's decisions in a finished game: what each cost, and what sound play would have been.

use bots::indian_poker::{Odds, unseen};
use games::{
    Seat,
    indian_poker::{Game, Move, Record},
    record::{Play, ReplayError, check_version},
};
use protocol::review::{BotMove, Cost, Costs, Decision, Review};

use super::{action, cost::judge};
use crate::{FinishedGame, replay};

/// Only a two-player game of Indian Poker has a review. One call solves one round, whatever the
/// game's length, and `decision` is none when `number` is past the player's last.
pub fn review(
    finished: &FinishedGame,
    seat: Seat,
    number: usize,
) -> Result<Option<Review>, ReplayError> {
    let Some(record) = duel(finished) else { return Ok(None) };
    let version = finished.record.version;
    check_version(version)?;
    let turns = own_turns(record, version, seat)?;
    let decision = turns.get(number).map(|&at| {
        let game = after(record, version, at)?;
        let table = replay::tables(finished, Some(seat), at..=at)?.0.swap_remove(0);

        let sight = game.sight(Some(seat));
        let Odds { higher, tie } = Odds::counted(&sight);
        let sound = judge(&sight, seat, record.moves[at]).sound;
        let bot = sound.into_iter().map(|(step, chance)| BotMove { action: action(step), chance });
        Ok(Decision {
            number,
            table,
            unseen: unseen(&sight).to_vec(),
            higher,
            tie,
            bot: bot.collect(),
            played: action(record.moves[at]),
            timed_out: record.moves[at] == Move::Timeout,
            card: game.sight(Some(1 - seat)).seats[seat].card,
        })
    });
    Ok(Some(Review { total: turns.len(), decision: decision.transpose()? }))
}

/// What up to `count` of the player's decisions cost, starting at number `from`.
pub fn costs(
    finished: &FinishedGame,
    seat: Seat,
    from: usize,
    count: usize,
) -> Result<Option<Costs>, ReplayError> {
    let Some(record) = duel(finished) else { return Ok(None) };
    let version = finished.record.version;
    check_version(version)?;
    let turns = own_turns(record, version, seat)?;
    let decisions = turns.iter().enumerate().skip(from).take(count).map(|(number, &step)| {
        let played = record.moves[step];
        let chips = judge(&after(record, version, step)?.sight(Some(seat)), seat, played).cost;
        Ok(Cost { number, step, played: action(played), chips })
    });
    Ok(Some(Costs { total: turns.len(), decisions: decisions.collect::<Result<_, _>>()? }))
}

fn duel(finished: &FinishedGame) -> Option<&Record> {
    match &finished.record.play {
        Play::IndianPoker(record) if record.chips.len() == 2 => Some(record),
        _ => None,
    }
}

/// Where in the record `seat` bet or folded. Once they have left, those moves are a bot's.
fn own_turns(record: &Record, version: u32, seat: Seat) -> Result<Vec<usize>, ReplayError> {
    let mut game = after(record, version, 0)?;
    let mut turns = Vec::new();
    let until_leaving = record.moves.iter().take_while(|&&step| step != Move::Leave(seat));
    for (at, &step) in until_leaving.enumerate() {
        if game.to_act() == Some(seat) && !matches!(step, Move::Leave(_) | Move::Abandon) {
            turns.push(at);
        }
        let refused = |cause: String| ReplayError::Move { number: at + 1, cause };
        game.play(step).map_err(|cause| refused(cause.to_string()))?;
    }
    Ok(turns)
}

/// The game after this many of its moves.
fn after(record: &Record, version: u32, moves: usize) -> Result<Game, ReplayError> {
    let so_far = Record { moves: record.moves[..moves].to_vec(), ..record.clone() };
    super::resume(&so_far, version, None)
}
