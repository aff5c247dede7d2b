//! Keeps the error log's gist in the database, where the operator's page can read it.

use protocol::site::FailureCount;
use sql::{Result, Statement, query};

use crate::{Context, DAY};

const KEPT_DAYS: u64 = 7;
const MOST_SHOWN: u32 = 20;
// Together these bound the rows that a site writes while everything is failing.
const MOST_UNSAVED: usize = 10;
const SECONDS_BETWEEN_SAVES: u64 = 60;
const MAX_CAUSE_CHARS: usize = 200;

/// Failures wait here, in memory, so that even the database's own are saved once it is back.
#[derive(Default)]
pub struct Unsaved {
    counts: Vec<FailureCount>,
    saved_at: u64,
}

impl Unsaved {
    pub fn note(&mut self, event: &str, cause: &str, now: u64) {
        let cause = cause.chars().take(MAX_CAUSE_CHARS).collect();
        self.add(FailureCount { event: event.to_owned(), cause, times: 1, last_at: now });
    }

    /// Also takes back what could not be saved.
    pub fn add(&mut self, new: FailureCount) {
        let is_alike = |it: &FailureCount| (&it.event, &it.cause) == (&new.event, &new.cause);
        match self.counts.iter().position(is_alike) {
            Some(at) => {
                let known = &mut self.counts[at];
                known.times += new.times;
                known.last_at = known.last_at.max(new.last_at);
            }
            None if self.counts.len() < MOST_UNSAVED => self.counts.push(new),
            None => {}
        }
    }

    pub fn is_due(&self, now: u64) -> bool {
        !self.counts.is_empty() && now >= self.saved_at + SECONDS_BETWEEN_SAVES
    }

    pub fn take(&mut self, now: u64) -> Vec<FailureCount> {
        if !self.counts.is_empty() {
            self.saved_at = now;
        }
        std::mem::take(&mut self.counts)
    }
}

pub async fn save(cx: &Context<'_>, counts: &[FailureCount]) -> Result<()> {
    let sql = "INSERT INTO failures (day, event, cause, times, last_at, saved_as)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT DO UPDATE SET times = times + ?4, last_at = max(last_at, ?5), saved_as = ?6
        WHERE saved_as IS NOT ?6";
    let id = cx.new_id()?;
    let writes = counts.iter().map(|FailureCount { event, cause, times, last_at }| {
        query(sql, &[&(last_at / DAY), event, cause, times, last_at, &id])
    });
    cx.db.write_all(writes.collect()).await.map(drop)
}

/// Selects the latest [`FailureCount`]s.
pub fn selecting() -> Statement {
    query("SELECT * FROM failures WHERE last_at > 0 ORDER BY last_at DESC LIMIT ?1", &[&MOST_SHOWN])
}

pub fn expiring(now: u64) -> Statement {
    query("DELETE FROM failures WHERE day <= ?1", &[&(now / DAY - KEPT_DAYS)])
}
