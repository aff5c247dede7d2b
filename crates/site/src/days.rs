//! What happened on the site each day, for its operator.

use protocol::site::Day;
use serde::Deserialize;
use sql::{Answer, Result, Statement, query};

use crate::{Context, DAY};

const DAYS_SHOWN: u64 = 30;

// For a day when rows were not counted. `bench/server/run rows` checks these against a meter.
const ROOM_ROWS_A_GAME: u32 = 19;
const ROOM_ROWS_IN_TEN_MOVES: u32 = 13;
const DATABASE_ROWS_A_GAME: u32 = 22;

/// Put it before the statement that stores the game, so that a repeat is not counted.
pub fn counting_game(id: &str, finished_at: u64, moves: usize) -> Statement {
    let sql = "INSERT INTO days (day, room_rows, database_rows, games, moves)
        SELECT ?2, 0, 0, 1, ?3 WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)
        ON CONFLICT DO UPDATE SET games = games + 1, moves = moves + ?3";
    query(sql, &[&id, &(finished_at / DAY), &moves])
}

/// `call` names it, so that a repeat within a day is not counted.
pub async fn count_call(cx: &Context<'_>, call: &str) -> Result<()> {
    let count = "INSERT INTO days (day, room_rows, database_rows, calls)
        SELECT ?1, 0, 0, 1 WHERE NOT EXISTS (SELECT 1 FROM rate_limits WHERE key = ?2)
        ON CONFLICT DO UPDATE SET calls = calls + 1";
    let remember = "INSERT OR IGNORE INTO rate_limits (key, used, resets_at) VALUES (?1, 1, ?2)";
    let key = format!("call {call}");
    let writes =
        vec![query(count, &[&(cx.now / DAY), &key]), query(remember, &[&key, &(cx.now + DAY)])];
    cx.db.write_all(writes).await.map(drop)
}

pub fn selecting(cx: &Context) -> Statement {
    query("SELECT * FROM days WHERE day >= ?1", &[&first_shown(cx)])
}

/// From the answer to [`selecting`]: every day, oldest first and ending with today.
pub fn recent(cx: &Context, answer: &Answer) -> Result<Vec<Day>> {
    let rows: Vec<Row> = answer.all()?;
    let days = (first_shown(cx)..=cx.now / DAY).map(|day| {
        let counted = rows.iter().find(|row| row.day == day).map(Row::figures);
        Day { starts_at: day * DAY, ..counted.unwrap_or_default() }
    });
    Ok(days.collect())
}

fn first_shown(cx: &Context) -> u64 {
    cx.now / DAY + 1 - DAYS_SHOWN
}

#[derive(Deserialize)]
struct Row {
    day: u64,
    games: u32,
    moves: u32,
    calls: u32,
    room_rows: u32,
    database_rows: u32,
}

impl Row {
    fn figures(&self) -> Day {
        let Self { games, moves, calls, .. } = *self;
        let (room_rows, database_rows) = match self.database_rows {
            0 => (
                games * ROOM_ROWS_A_GAME + moves * ROOM_ROWS_IN_TEN_MOVES / 10,
                games * DATABASE_ROWS_A_GAME,
            ),
            counted => (self.room_rows, counted),
        };
        Day { games, calls, room_rows, database_rows, ..Day::default() }
    }
}
