//! A finished game as one seat saw it, a page of steps at a time.

use protocol::{Refusal, account_history::Steps};
use site::Result;
use sql::Failure;

use crate::{StoredGame, bad_parameter, out_of_range};

const MOST_STEPS: usize = 100;

pub fn steps(
    stored: &StoredGame,
    seat: Option<&str>,
    from: Option<&str>,
    count: Option<&str>,
) -> Result<Steps> {
    let seat = index("seat", seat, stored.game.players.len())?;
    let from = index("from", from, stored.game.record.move_count() + 1)?;
    let count = count.map_or(Some(MOST_STEPS), |typed| typed.parse().ok());
    let count = count.filter(|count| (1..=MOST_STEPS).contains(count)).ok_or_else(|| {
        bad_parameter("count", &format!("must be from 1 to {MOST_STEPS}"))
            .within(1, MOST_STEPS as u32)
    })?;
    let page = from..from + count;
    let (mut tables, total) =
        replay::tables(&stored.game, Some(seat), page).map_err(Failure::of)?;
    tables.iter_mut().for_each(|table| stored.add_pictures(table));
    Ok(Steps { seat, from, tables, total })
}

/// 0 if it is left out.
fn index(name: &str, typed: Option<&str>, count: usize) -> std::result::Result<usize, Refusal> {
    let Some(typed) = typed else { return Ok(0) };
    typed.parse().ok().filter(|&index| index < count).ok_or_else(|| out_of_range(name, count))
}
