//! The state of the site, from counts that are kept anyway.

use accounts::{Context, days, failures, limits, rows};
use protocol::site::{Allowance, Need, Resource, SettingInForce, Status};
use serde::Deserialize;
use sql::{Answer, Result, query};

const FREE_PLAN_ROWS: u32 = 100_000;

/// `in_hall` are the players who have the main page open or are looking for a match.
pub async fn status(
    cx: &Context<'_>,
    in_hall: &[String],
    settings: Vec<SettingInForce>,
    missing: Vec<Need>,
) -> Result<Status> {
    let online = "SELECT count(*) AS used FROM
        (SELECT player_id FROM seats WHERE here UNION SELECT value FROM json_each(?1))";
    let statements = [
        query(online, &[&serde_json::to_string(in_hall)?]),
        query("SELECT count(DISTINCT code) AS used FROM open_rooms", &[]),
        limits::relay_grants(cx),
        days::selecting(cx),
        failures::selecting(),
    ];
    let [online, rooms, grants, days, failures] = cx.db.each(statements).await?;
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
        open_rooms: used(&rooms)?,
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
