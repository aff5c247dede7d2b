//! Counting the rows that the site writes in a day, for each client and in all.
//!
//! A count is itself three rows, so it is made in blocks. What is left over waits in memory, and
//! is lost when that goes, so every tally starts at a random point within a block. On
//! average the loss and the head start cancel, however a client times its writes.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use protocol::{ErrorCode, Refusal};
use serde::Deserialize;
use sql::query;

use crate::{Context, DAY, Error, Policy};

const BLOCK: u32 = 20;
const MOST_TALLIES: usize = 200;
const ROWS_A_COUNT: u32 = 3;
/// Past this share of the day's allowance no room is opened, which leaves the rest to the open ones.
const FULL_AT_PERCENT: u64 = 80;

/// How far past its day's rows a client may go to finish its games. That is the whole of a game of 50
/// rounds at each of eight full tables, and still an end for a script that plays as fast as it can.
const OVERDRAFT: u32 = 10_000;

/// The platform has an allowance for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Store {
    Rooms,
    Database,
}

/// Rows that have yet to be counted. A store says what it [wrote](Self::wrote), and each piece of
/// work ends by taking what is [due](Self::take_due).
#[derive(Default)]
pub struct Meter {
    written: Cell<u32>,
    /// The part of a block that each of the latest clients has filled.
    tallies: Rc<RefCell<Vec<(String, u32)>>>,
}

impl Meter {
    /// For work that runs beside this meter's, perhaps for another client, on the same tallies.
    pub fn branch(&self) -> Self {
        Self { written: Cell::new(0), tallies: Rc::clone(&self.tallies) }
    }

    pub fn wrote(&self, rows: u32) {
        self.written.update(|sum| sum + rows);
    }

    /// Puts what has been written on the client's tally, and gives the rows to [`count`] now, if any.
    pub fn take_due(&self, client: &str, chance: impl FnOnce() -> u32) -> Option<u32> {
        let written = Some(self.written.take()).filter(|&rows| rows > 0)?;
        let mut tallies = self.tallies.borrow_mut();
        let at = tallies.iter().position(|(known, _)| known == client).unwrap_or_else(|| {
            tallies.truncate(MOST_TALLIES - 1);
            tallies.insert(0, (client.to_owned(), chance() % BLOCK));
            0
        });
        let all = tallies[at].1 + written;
        tallies[at].1 = all % BLOCK;
        Some(all - all % BLOCK).filter(|&due| due > 0)
    }
}

pub fn are_counted(policy: &Policy) -> bool {
    policy.rows_per_client_day > 0 || policy.rows_per_day > 0
}

/// Adds rows to the day, and answers as [`ration`] does.
pub async fn count(cx: &Context<'_>, store: Store, rows: u32) -> crate::Result<Option<Refusal>> {
    #[derive(Deserialize)]
    struct Row {
        used: u32,
    }

    let in_rooms = if store == Store::Rooms { rows } else { 0 };
    let all = rows + ROWS_A_COUNT;
    let site = "INSERT INTO days (day, room_rows, database_rows) VALUES (?1, ?2, ?3)
        ON CONFLICT DO UPDATE SET room_rows = room_rows + ?2, database_rows = database_rows + ?3";
    let client = "INSERT INTO rate_limits (key, used, resets_at)
        SELECT 'rows ' || ?1, ?2, ?3 WHERE ?1 != ''
        ON CONFLICT DO UPDATE SET used = iif(resets_at < ?3, ?2, used + ?2), resets_at = ?3";
    let statements = [
        query(site, &[&(cx.now / DAY), &in_rooms, &(all - in_rooms)]),
        query(client, &[&cx.client, &all, &midnight(cx)]),
        query(&format!("SELECT {} AS used", used("?1", "?2")), &[&cx.client, &cx.now]),
    ];
    let [_, _, so_far] = cx.db.each(statements).await?;
    ration(cx, so_far.first()?.map_or(0, |Row { used }| used))
}

/// For a client that has `used` up its day: what a room answers to all but its moves. Past the
/// overdraft, the client is refused altogether.
pub fn ration(cx: &Context, used: u32) -> crate::Result<Option<Refusal>> {
    let most = cx.policy.rows_per_client_day;
    match used.checked_sub(most).filter(|_| most > 0) {
        None => Ok(None),
        Some(..OVERDRAFT) => Ok(Some(spent(cx))),
        Some(_) => Err(spent_refusal(cx)),
    }
}

/// Refuses a client that has used up its day. [`crate::limits::Limit`] does so by itself.
pub async fn check(cx: &Context<'_>) -> crate::Result<()> {
    let checking =
        query(&format!("SELECT 1 WHERE {}", is_spent(cx, "?1", "?2")), &[&cx.client, &cx.now]);
    let is_spent = cx.policy.rows_per_client_day > 0 && cx.db.exists(checking).await?;
    if is_spent { Err(spent_refusal(cx)) } else { Ok(()) }
}

/// Refuses while the site opens no rooms.
pub async fn check_site(cx: &Context<'_>) -> crate::Result<()> {
    let sql = format!("SELECT 1 WHERE {}", is_nearly_out(cx, "?1"));
    let is_full = cx.policy.rows_per_day > 0 && cx.db.exists(query(&sql, &[&cx.now])).await?;
    if is_full { Err(full_refusal(cx)) } else { Ok(()) }
}

/// SQL for the rows that a client has used today. The arguments are the names of two parameters.
pub fn used(client: &str, now: &str) -> String {
    format!(
        "coalesce((SELECT used FROM rate_limits WHERE key = 'rows ' || {client} AND resets_at > {now}), 0)"
    )
}

/// SQL for whether those are all that it may use.
pub(crate) fn is_spent(cx: &Context, client: &str, now: &str) -> String {
    let most = cx.policy.rows_per_client_day;
    format!("({most} > 0 AND {} >= {most})", used(client, now))
}

/// SQL for whether the site should open no more rooms today.
pub(crate) fn is_nearly_out(cx: &Context, now: &str) -> String {
    let most = u64::from(cx.policy.rows_per_day) * FULL_AT_PERCENT / 100;
    format!(
        "({most} > 0 AND EXISTS (SELECT 1 FROM days
            WHERE day = CAST({now} / {DAY} AS INTEGER) AND max(room_rows, database_rows) >= {most}))"
    )
}

pub(crate) fn spent_refusal(cx: &Context) -> Error {
    until_midnight(cx, spent(cx))
}

fn spent(cx: &Context) -> Refusal {
    let message = format!(
        "One address may make the site write {} rows a day (ROWS_PER_CLIENT_DAY), and yours has. \
        Try again after midnight UTC.",
        cx.policy.rows_per_client_day
    );
    Refusal {
        until: Some(midnight(cx)),
        ..Refusal::new(ErrorCode::TooFast, message).in_field("rows")
    }
}

pub(crate) fn full_refusal(cx: &Context) -> Error {
    let message = "The site has nearly used up today's allowance, so it opens no new rooms until \
        midnight UTC. Open rooms play on.";
    until_midnight(cx, Refusal::new(ErrorCode::SiteFull, message))
}

fn until_midnight(cx: &Context, refusal: Refusal) -> Error {
    Error::TooFast(Refusal { until: Some(midnight(cx)), ..refusal }, midnight(cx) - cx.now)
}

/// When the platform's allowances start again.
fn midnight(cx: &Context) -> u64 {
    (cx.now / DAY + 1) * DAY
}
