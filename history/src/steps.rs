//! A finished game as one seat saw it, a page of steps at a time.

use accounts::Result;
use protocol::{Refusal, account_history::Steps};
use room::replay;
use sql::Failure;

use crate::{StoredGame, out_of_range};

const MOST_STEPS: usize = 100;
/// A table's size grows with its seats, so a large one has fewer steps to a page.
const SEATS_A_PAGE: usize = 200;

pub fn steps(stored: &StoredGame, seat: Option<&str>, from: Option<&str>) -> Result<Steps> {
    let seat = index("seat", seat, stored.game.players.len())?;
    let from = index("from", from, stored.game.record.move_count() + 1)?;
    let page = from..from + (SEATS_A_PAGE / stored.game.players.len()).min(MOST_STEPS);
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
