//! A player's decisions in a finished game: what each cost, and what sound play would have been.

use bots::indian_poker::{Odds, unseen};
use games::{
    Seat,
    indian_poker::{Game, Move, Record},
    record::{Play, ReplayError, check_version},
};
use protocol::review::{BotMove, Cost, Costs, Decision, Review};

use tables::{FinishedGame, indian_poker::action};

use crate::{cost::judge, reason, steps};

/// Only a two-player game of Indian Poker has a review. One call solves one round, whatever the
/// game's length, and `decision` is none when `number` is past the player's last.
pub fn review(
    finished: &FinishedGame,
    seat: Seat,
    number: usize,
) -> Result<Option<Review>, ReplayError> {
    let Some(record) = duel(finished) else { return Ok(None) };
    check_version(finished.record.version)?;
    let turns = own_turns(record, seat)?;
    let decision = turns.get(number).map(|&at| {
        let game = after(record, at)?;
        let table = steps::tables(finished, Some(seat), at..=at)?.0.swap_remove(0);

        let sight = game.sight(Some(seat));
        let Odds { higher, tie } = Odds::counted(&sight);
        let judgement = judge(&sight, seat, record.moves[at]);
        let bot =
            judgement.sound.iter().map(|&(step, chance)| BotMove { action: action(step), chance });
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
            reason: reason::for_played(&sight, seat, &judgement),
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
    check_version(finished.record.version)?;
    let turns = own_turns(record, seat)?;
    let decisions = turns.iter().enumerate().skip(from).take(count).map(|(number, &step)| {
        let played = record.moves[step];
        let chips = judge(&after(record, step)?.sight(Some(seat)), seat, played).cost;
        Ok(Cost { number, step, played: action(played), chips })
    });
    Ok(Some(Costs { total: turns.len(), decisions: decisions.collect::<Result<_, _>>()? }))
}

pub(super) fn duel(finished: &FinishedGame) -> Option<&Record> {
    match &finished.record.play {
        Play::IndianPoker(record) if record.chips.len() == 2 => Some(record),
        _ => None,
    }
}

/// Where in the record `seat` bet or folded. Once they have left, those moves are a bot's.
pub(super) fn own_turns(record: &Record, seat: Seat) -> Result<Vec<usize>, ReplayError> {
    let mut game = after(record, 0)?;
    let mut turns = Vec::new();
    let until_leaving = record.moves.iter().take_while(|&&step| step != Move::Leave(seat));
    for (at, &step) in until_leaving.enumerate() {
        if game.to_act() == Some(seat) && step.takes_the_turn() {
            turns.push(at);
        }
        game.play(step).map_err(|cause| ReplayError::at_move(at + 1, cause))?;
    }
    Ok(turns)
}

/// The game after this many of its moves.
pub(super) fn after(record: &Record, moves: usize) -> Result<Game, ReplayError> {
    Record { moves: record.moves[..moves].to_vec(), ..record.clone() }.replay()
}
