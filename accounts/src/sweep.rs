//! Deletes what has expired. Requests set it off, so that no operator has to run a scheduler.

use protocol::kept::KEPT_DAYS;
use sql::query;

use crate::{Context, DAY, HOUR, Rooms, failures, leaving, limits, news, open_rooms};

const REPORT_SECONDS: u64 = 90 * DAY;
const KEPT_SECONDS: u64 = KEPT_DAYS as u64 * DAY;

/// Takes up news that went astray. The rest it does once an hour at most.
pub async fn if_due(cx: &Context<'_>, rooms: &impl Rooms) -> sql::Result<()> {
    let mut outcome = news::spread_overdue(cx, rooms).await;
    if limits::take(cx, "sweep", 1, HOUR).await? {
        delete_the_expired(cx).await?;
        for room in open_rooms::oldest(cx).await? {
            outcome = outcome.and(rooms.visit(&room).await);
        }
    }
    outcome
}

async fn delete_the_expired(cx: &Context<'_>) -> sql::Result<()> {
    let now = &cx.now;
    let stand_ins = "DELETE FROM players
        WHERE stands_for IS NOT NULL AND created_at <= ?1 - ?2 AND banned_until <= ?1";
    let mut writes = vec![
        query("DELETE FROM rate_limits WHERE resets_at <= ?1", &[now]),
        query("DELETE FROM walkouts WHERE created_at <= ?1 - ?2", &[now, &DAY]),
        query(stand_ins, &[now, &REPORT_SECONDS]),
        query("DELETE FROM reports WHERE created_at <= ?1 - ?2", &[now, &REPORT_SECONDS]),
        query("DELETE FROM kept_rooms WHERE used_at <= ?1 - ?2", &[now, &KEPT_SECONDS]),
        query("DELETE FROM sessions WHERE expires_at <= ?1", &[now]),
        query("DELETE FROM sign_ins WHERE expires_at <= ?1 - ?2", &[now, &DAY]),
        failures::expiring(cx.now),
    ];
    // A guest with no session has no way back. One who is banned or reported stays, as its record.
    let gone = "SELECT id FROM players AS absent
        WHERE guest = 1 AND seen_at < ?1 - ?2 AND banned_until <= ?1
            AND NOT EXISTS (SELECT 1 FROM sessions WHERE player_id = absent.id)
            AND NOT EXISTS (SELECT 1 FROM reports WHERE accused_id = absent.id)
        ORDER BY seen_at LIMIT 1000";
    writes.extend(leaving::erase(gone, &[now, &cx.policy.session_seconds()]));
    cx.db.write_all(writes).await.map(drop)
}
