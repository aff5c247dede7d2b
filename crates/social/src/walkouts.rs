//! Leaving a rated game before both have moved costs no rating. So that nobody can pick their
//! opponent or their deal that way, each time after the first in a day doubles a wait for the next match.

use protocol::{ErrorCode, Refusal};
use serde::Deserialize;
use site::{Context, DAY, Error, Result};
use sql::{Statement, query};

const FIRST_WAIT_SECONDS: u64 = 60;
/// To a little over an hour.
const MOST_DOUBLINGS: u64 = 6;

/// Noting the same game again changes nothing.
pub fn note(player: &str, game_id: &str, time: u64) -> Statement {
    let sql = "INSERT OR IGNORE INTO walkouts (player_id, game_id, created_at)
        SELECT id, ?2, ?3 FROM players WHERE id = ?1";
    query(sql, &[&player, &game_id, &time])
}

pub async fn check_may_seek(cx: &Context<'_>, player: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Lately {
        times: u64,
        latest: Option<u64>,
    }

    let sql = "SELECT count(*) AS times, max(created_at) AS latest FROM walkouts
        WHERE player_id = ?1 AND created_at > ?2 - ?3";
    let lately = cx.db.first(query(sql, &[&player, &cx.now, &DAY])).await?;
    let Some(Lately { times: times @ 2.., latest: Some(latest) }) = lately else { return Ok(()) };
    let until = latest + (FIRST_WAIT_SECONDS << (times - 2).min(MOST_DOUBLINGS));
    if until <= cx.now {
        return Ok(());
    }
    let wait = until - cx.now;
    let message = format!("You left {times} rated games before they began. Try again in {wait} s.");
    let refusal = Refusal::new(ErrorCode::TooFast, message).in_field("walkouts");
    Err(Error::TooFast(Refusal { until: Some(until), ..refusal }, wait))
}
