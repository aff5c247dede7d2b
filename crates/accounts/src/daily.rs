//! The days of the daily five that an account has played. A page works the streak out from them,
//! since only it knows the player's calendar.

use protocol::{ErrorCode, Refusal, daily::DaysPlayed};
use serde::Deserialize;
use site::{Context, DAY, HOUR, Result, rows};
use sql::{Statement, query};

use crate::session;

/// When day 1 began in the first time zone, which is 14 hours ahead of UTC.
const FIRST_MIDNIGHT: u64 = 1_798_761_600 - 14 * HOUR;
const ALL_RIGHT: u8 = 0b11111;

/// A day that is there already keeps its first result, and with no new day nothing is written.
const KEEPING_BOTH: &str = "ON CONFLICT DO UPDATE SET days = json_patch(excluded.days, days)
    WHERE length(json_patch(excluded.days, days)) > length(days)";

#[derive(Deserialize)]
struct Row {
    days: String,
}

/// Adds these days to the account's, and answers with them all. A day that has not begun anywhere
/// is left out, so that a device whose clock is ahead can still hand in its others.
pub async fn add(cx: &Context<'_>, DaysPlayed { mut days }: DaysPlayed) -> Result<DaysPlayed> {
    let player = session::require_even_new(cx).await?.player.id;
    if days.contains_key(&0) {
        let refusal = Refusal::new(ErrorCode::Malformed, "The first day is 1.");
        return Err(refusal.in_field("days").into());
    }
    if days.values().any(|day| day.right > ALL_RIGHT) {
        let refusal = Refusal::new(ErrorCode::Malformed, "A day has five answers, of a bit each.");
        return Err(refusal.in_field("right").within(0, ALL_RIGHT.into()).into());
    }
    days.retain(|&day, _| FIRST_MIDNIGHT + u64::from(day - 1) * DAY <= cx.now);

    let mut statements = Vec::new();
    if !days.is_empty() {
        // Counting it against the hour's writes would be more rows than the day itself.
        rows::check(cx).await?;
        let sql =
            format!("INSERT INTO daily SELECT id, ?2 FROM players WHERE id = ?1 {KEEPING_BOTH}");
        statements.push(query(&sql, &[&player, &serde_json::to_string(&days)?]));
    }
    statements.push(query("SELECT days FROM daily WHERE player_id = ?1", &[&player]));
    let Some(all) = cx.db.transact(statements).await?.pop() else {
        return Ok(DaysPlayed::default());
    };
    let days = all.first::<Row>()?.map(|row| serde_json::from_str(&row.days)).transpose()?;
    Ok(DaysPlayed { days: days.unwrap_or_default() })
}

pub(crate) fn handing_over(from: &str, into: &str) -> Statement {
    let sql =
        format!("INSERT INTO daily SELECT ?2, days FROM daily WHERE player_id = ?1 {KEEPING_BOTH}");
    query(&sql, &[&from, &into])
}
