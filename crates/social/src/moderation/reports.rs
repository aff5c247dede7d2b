//! Reading reports, and closing those that have been dealt with.

use protocol::{
    ErrorCode, Refusal,
    account::DELETED_NAME,
    social::{Report, ReportLine, ReportReason, ReportsPage},
};
use serde::Deserialize;
use site::{Context, Error, Result};
use sql::query;

use super::players;

const REPORTS_A_PAGE: usize = 20;

#[derive(Deserialize)]
struct Row {
    number: u64,
    created_at: u64,
    reporter: Option<String>,
    #[serde(flatten)]
    accused: players::Row,
    accused_as: Option<String>,
    #[serde(deserialize_with = "sql::flag")]
    accused_in_room: bool,
    reason: ReportReason,
    note: String,
    chat: String,
}

impl Row {
    fn open(self, now: u64) -> serde_json::Result<Report> {
        let mut chat: Vec<(usize, ReportLine)> = serde_json::from_str(&self.chat)?;
        chat.sort_by_key(|&(position, _)| position);
        Ok(Report {
            id: self.number,
            created_at: self.created_at,
            reporter: self.reporter,
            accused: self.accused.at(now),
            accused_as: self.accused_as,
            accused_in_room: self.accused_in_room,
            reason: self.reason,
            note: self.note,
            chat: chat.into_iter().map(|(_, line)| line).collect(),
        })
    }
}

/// `before` is the `next` of an earlier page.
pub async fn list(cx: &Context<'_>, closed: bool, before: Option<&str>) -> Result<ReportsPage> {
    let before = before.map_or(Ok(u64::MAX), |text| text.parse()).map_err(|_| {
        let message = "before must be the `next` of an earlier page.";
        Refusal::new(ErrorCode::Malformed, message).in_field("before")
    })?;
    let sql = format!(
        "SELECT reports.id AS number, reports.created_at, accused_as, accused_in_room, reason, note,
            {},
            iif(reporter_id IS NULL, ?4, (SELECT nickname FROM players WHERE id = reporter_id))
                AS reporter,
            (SELECT json_group_array(json_array(value ->> 0, json_object(
                    'player', player_id, 'nickname', value ->> 1, 'text', value ->> 2,
                    'setting', value ->> 3)))
                FROM report_chat, json_each(lines) WHERE report_id = reports.id) AS chat
        FROM reports JOIN players ON players.id = accused_id
        WHERE closed = ?1 AND reports.id < ?2 ORDER BY reports.id DESC LIMIT ?3",
        players::COLUMNS
    );
    let page = query(&sql, &[&closed, &before, &(REPORTS_A_PAGE + 1), &DELETED_NAME]);
    let rows = cx.db.all::<Row>(page).await?;
    let more = rows.len() > REPORTS_A_PAGE;
    let reports = rows.into_iter().take(REPORTS_A_PAGE).map(|row| row.open(cx.now));
    let reports = reports.collect::<serde_json::Result<Vec<_>>>()?;
    Ok(ReportsPage { next: reports.last().filter(|_| more).map(|last| last.id), reports })
}

pub async fn close(cx: &Context<'_>, id: &str) -> Result<()> {
    let found = cx.db.write(query("UPDATE reports SET closed = 1 WHERE id = ?1", &[&id])).await?;
    if found { Ok(()) } else { Err(Error::new(ErrorCode::NotFound, "No report has this id.")) }
}
