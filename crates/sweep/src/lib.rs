//! Deletes what has expired. Requests set it off, so that no operator has to run a scheduler.

use protocol::{
    kept::KEPT_DAYS,
    social::{ACTIVE_DAYS, GAMES_NEEDED},
};
use site::{Context, DAY, HOUR, Rooms, failures, limits, open_rooms};
use sql::{Param, Statement, query};

use accounts::{leaving, news};

/// Its key among the rate limits.
const HOURLY: &str = "sweep";
const REPORT_SECONDS: u64 = 90 * DAY;
const KEPT_SECONDS: u64 = KEPT_DAYS as u64 * DAY;
const MOST_GUESTS_AT_ONCE: u32 = 1000;

/// Whether [`if_due`] has anything to do, or a game of an earlier release lacks its summary. Most
/// requests find not, and this tells them in one trip.
pub async fn has_work(cx: &Context<'_>) -> sql::Result<bool> {
    let sql =
        "SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM rate_limits WHERE key = ?1 AND resets_at > ?2)
        OR EXISTS (SELECT 1 FROM untold WHERE player_id > '' AND changed_at <= ?2 - ?3)
        OR EXISTS (SELECT 1 FROM games WHERE id > '' AND summary IS NULL)";
    cx.db.exists(query(sql, &[&HOURLY, &cx.now, &news::OVERDUE_SECONDS])).await
}

/// Takes up news that went astray. The rest it does once an hour at most.
pub async fn if_due(cx: &Context<'_>, rooms: &impl Rooms) -> sql::Result<()> {
    let mut outcome = news::spread_overdue(cx, rooms).await;
    if limits::take(cx, HOURLY, 1, HOUR).await? {
        delete_the_expired(cx).await?;
        for room in open_rooms::oldest(cx).await? {
            outcome = outcome.and(rooms.visit(&room).await);
        }
    }
    outcome
}

async fn delete_the_expired(cx: &Context<'_>) -> sql::Result<()> {
    let now = &cx.now;
    // Each of these two repeats the terms of its index, so that SQLite can use it.
    let stand_ins = format!(
        "DELETE FROM players
        WHERE stands_for IS NOT NULL AND max(created_at + {REPORT_SECONDS}, banned_until) <= ?1"
    );
    let leaders = format!(
        "UPDATE ratings INDEXED BY leaders_by_last_game SET lapsed = 1
        WHERE games >= {GAMES_NEEDED} AND lapsed = 0 AND rated_at <= ?1 - ?2"
    );
    let mut writes = vec![
        query("DELETE FROM rate_limits WHERE resets_at <= ?1", &[now]),
        query("DELETE FROM walkouts WHERE created_at <= ?1 - ?2", &[now, &DAY]),
        query(&stand_ins, &[now]),
        query(&leaders, &[now, &(u64::from(ACTIVE_DAYS) * DAY)]),
        query("DELETE FROM reports WHERE created_at <= ?1 - ?2", &[now, &REPORT_SECONDS]),
        query("DELETE FROM kept_rooms WHERE used_at <= ?1 - ?2", &[now, &KEPT_SECONDS]),
        query("DELETE FROM sessions WHERE expires_at <= ?1", &[now]),
        query("DELETE FROM sign_ins WHERE expires_at <= ?1 - ?2", &[now, &DAY]),
        failures::expiring(cx.now),
    ];
    writes.extend(absent_guests(cx));
    cx.db.write_all(writes).await.map(drop)
}

/// A guest with no session has no way back. One who has a token, a ban or a report stays until that
/// ends, and is put aside meanwhile, so that no sweep reads them again for nothing.
fn absent_guests(cx: &Context) -> impl Iterator<Item = Statement> {
    let absent = format!(
        "SELECT id FROM players WHERE guest = 1 AND spared_until = 0 AND seen_at < ?1 - ?2
        ORDER BY seen_at LIMIT {MOST_GUESTS_AT_ONCE}"
    );
    let needed_until = format!(
        "max(banned_until,
            (SELECT coalesce(max(expires_at), 0) FROM sessions WHERE player_id = players.id),
            (SELECT coalesce(max(created_at) + {REPORT_SECONDS}, 0) FROM reports
                WHERE accused_id = players.id))"
    );
    let look_again =
        "UPDATE players SET spared_until = 0 WHERE guest = 1 AND spared_until BETWEEN 1 AND ?1";
    let gone = format!("SELECT id FROM players WHERE id IN ({absent}) AND {needed_until} <= ?1");
    // For a session's length at most, since a token may be revoked and a ban lifted.
    let spare = format!(
        "UPDATE players SET spared_until = min({needed_until}, ?1 + ?2)
        WHERE id IN ({absent}) AND {needed_until} > ?1"
    );
    let params: &[&dyn Param] = &[&cx.now, &cx.policy.session_seconds()];
    [query(look_again, &[&cx.now]), leaving::bequeathing(&absent, params)]
        .into_iter()
        .chain(leaving::erase(&gone, params))
        .chain([query(&spare, params)])
}
