//! The state of the site, from counts that are kept anyway.

use protocol::site::{Allowance, Need, Resource, SettingInForce, Status};
use serde::Deserialize;
use site::{Context, days, failures, limits, rows};
use sql::{Answer, Result, query};

const FREE_PLAN_ROWS: u32 = 100_000;
/// Counting reads every row.
const MOST_ROOMS_COUNTED: u32 = 2000;

/// `in_hall` are the players who have the main page open or are looking for a match.
pub async fn status(
    cx: &Context<'_>,
    in_hall: &[String],
    settings: Vec<SettingInForce>,
    missing: Vec<Need>,
) -> Result<Status> {
    let newest = "WITH counted AS
        (SELECT DISTINCT code FROM open_rooms WHERE created_at > 0 ORDER BY created_at DESC LIMIT ?1 + 1)";
    let online = format!(
        "{newest} SELECT count(*) AS used FROM (SELECT value FROM json_each(?2)
            UNION SELECT player_id FROM counted CROSS JOIN seats USING (code) WHERE here)"
    );
    let statements = [
        query(&online, &[&MOST_ROOMS_COUNTED, &serde_json::to_string(in_hall)?]),
        query(&format!("{newest} SELECT count(*) AS used FROM counted"), &[&MOST_ROOMS_COUNTED]),
        limits::relay_grants(cx),
        days::selecting(cx),
        failures::selecting(),
    ];
    let [online, rooms, grants, days, failures] = cx.db.each(statements).await?;
    let rooms = used(&rooms)?;
    let days = days::recent(cx, &days)?;
    let today = days.last().cloned().unwrap_or_default();

    let limit = Some(cx.policy.rows_per_day).filter(|&most| most > 0);
    let of_rows = |of, used| allowance(of, used, limit.unwrap_or(FREE_PLAN_ROWS), limit.is_some());
    let most_grants = cx.policy.relay_grants_per_day;
    let allowances = vec![
        of_rows(Resource::RoomRows, today.room_rows),
        of_rows(Resource::DatabaseRows, today.database_rows),
        allowance(Resource::RelayGrants, used(&grants)?, most_grants, true),
    ];
    Ok(Status {
        players_online: used(&online)?,
        open_rooms: rooms.min(MOST_ROOMS_COUNTED),
        has_more_rooms: rooms > MOST_ROOMS_COUNTED,
        games_today: today.games,
        calls_today: today.calls,
        rows_today: today.room_rows + today.database_rows,
        rows_are_counted: rows::are_counted(cx.policy),
        allowances,
        days,
        failures: failures.all()?,
        settings,
        missing,
    })
}

fn allowance(of: Resource, used: u32, most: u32, enforced: bool) -> Allowance {
    Allowance { of, used, most, enforced, warning: enforced && used > 0 && used >= most / 2 }
}

fn used(answer: &Answer) -> Result<u32> {
    #[derive(Deserialize)]
    struct Row {
        used: u32,
    }

    Ok(answer.first()?.map_or(0, |row: Row| row.used))
}
