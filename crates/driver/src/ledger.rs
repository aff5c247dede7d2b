//! What a machine owes the rest of the site, and when to offer it again.

use serde::{Deserialize, Serialize};

use crate::Millis;

const FIRST_RETRY: Millis = 5_000;
/// Someone who is connected may have been banned meanwhile, so the site is then asked more often.
const LONGEST_RETRY_IN_USE: Millis = 60_000;
const LONGEST_RETRY: Millis = 600_000;

/// A due names only a subject. The site is told how that stands when the notice is sent, so owing it
/// twice is owing it once.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger<Due> {
    /// Each has a new number whenever it is owed again, so that a late receipt cannot settle it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub owed: Vec<(u32, Due)>,
    last_number: u32,
    /// 0 while no retry is planned.
    retry_at: Millis,
    retrying_since: Millis,
}

impl<Due> Default for Ledger<Due> {
    fn default() -> Self {
        Self { owed: Vec::new(), last_number: 0, retry_at: 0, retrying_since: 0 }
    }
}

impl<Due: PartialEq> Ledger<Due> {
    pub fn add(&mut self, due: Due) {
        self.last_number += 1;
        self.owed.retain(|(_, owed)| *owed != due);
        self.owed.push((self.last_number, due));
    }

    /// All that is owed, except that `last` waits until nothing else is.
    pub fn ready(&self, last: Due) -> impl Iterator<Item = &(u32, Due)> {
        self.owed.iter().filter(move |(_, due)| *due != last || self.owed.len() == 1)
    }

    pub fn retry_at(&self) -> Option<Millis> {
        Some(self.retry_at).filter(|&at| at > 0)
    }

    pub fn plan_retry(&mut self, now: Millis) {
        if self.retry_at == 0 {
            (self.retrying_since, self.retry_at) = (now, now + FIRST_RETRY);
        }
    }

    /// Waiting as long again as it has waited so far doubles each gap.
    pub fn plan_next_retry(&mut self, now: Millis, is_in_use: bool) {
        let longest = if is_in_use { LONGEST_RETRY_IN_USE } else { LONGEST_RETRY };
        self.retry_at = now + now.saturating_sub(self.retrying_since).clamp(FIRST_RETRY, longest);
    }

    pub fn cancel_retry(&mut self) {
        self.retry_at = 0;
    }
}
