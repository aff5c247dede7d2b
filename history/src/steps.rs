//! A finished game as one seat saw it, a page of steps at a time.

use accounts::Result;
use protocol::{Refusal, account_history::Steps};
use room::replay;
use sql::Failure;

use crate::{StoredGame, out_of_range};

const STEPS_A_PAGE: usize = 100;

pub fn steps(stored: &StoredGame, seat: Option<&str>, from: Option<&str>) -> Result<Steps> {
    let seat = index("seat", seat, stored.game.players.len())?;
    // Only the replay can say how many steps there are, so `from` is judged after it.
    let asked = index("from", from, usize::MAX - STEPS_A_PAGE).unwrap_or(0);
    let (mut tables, total) = replay::tables(&stored.game, Some(seat), asked..asked + STEPS_A_PAGE)
        .map_err(Failure::of)?;
    let from = index("from", from, total)?;
    tables.iter_mut().for_each(|table| stored.add_pictures(table));
    Ok(Steps { seat, from, tables, total })
}

/// 0 if it is left out.
fn index(name: &str, typed: Option<&str>, count: usize) -> std::result::Result<usize, Refusal> {
    let Some(typed) = typed else { return Ok(0) };
    typed.parse().ok().filter(|&index| index < count).ok_or_else(|| out_of_range(name, count))
}
