//! What the tournament owes the rest of the site.

use driver::{Ledger, Millis, PlayerId};
use serde::{Deserialize, Serialize};

use crate::machine::Context;

/// Keeps the row small while the site takes nothing.
const MOST_DUES: usize = 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Due {
    /// What part they have here. Their account is then read again.
    Presence(PlayerId),
    Result,
    Deletion,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dues {
    ledger: Ledger<Due>,
    /// Some were in the row on waking, so their receipt must be saved.
    #[serde(skip)]
    were_stored: bool,
}

impl Dues {
    pub fn of(first: Due) -> Self {
        let mut dues = Self::default();
        dues.ledger.add(first);
        dues
    }

    pub fn is_empty(&self) -> bool {
        self.ledger.owed.is_empty()
    }

    pub fn ready(&self) -> impl Iterator<Item = &(u32, Due)> {
        self.ledger.ready(Due::Deletion)
    }

    pub fn retry_at(&self) -> Option<Millis> {
        self.ledger.retry_at()
    }

    /// An alarm costs rows, so a presence gets one only once it has failed.
    pub fn add(&mut self, due: Due, cx: &mut Context) {
        let is_presence = |due: &Due| matches!(due, Due::Presence(_));
        if !is_presence(&due) {
            self.ledger.plan_retry(cx.now);
        }
        self.ledger.add(due);
        let owed = &mut self.ledger.owed;
        if owed.len() > MOST_DUES
            && let Some(oldest) = owed.iter().position(|(_, due)| is_presence(due))
        {
            owed.remove(oldest);
        }
        (cx.effects.save, cx.effects.deliver) = (true, true);
    }

    pub fn retry_if_due(&mut self, has_woken: bool, is_in_use: bool, cx: &mut Context) {
        match self.retry_at() {
            Some(at) if at <= cx.now => {
                self.ledger.plan_next_retry(cx.now, is_in_use);
                (cx.effects.save, cx.effects.deliver) = (true, true);
            }
            None if has_woken && !self.is_empty() => {
                (self.were_stored, cx.effects.deliver) = (true, true);
            }
            _ => {}
        }
    }

    /// A receipt at the first try waits for the next save. At worst the site is told twice.
    pub fn settle(&mut self, taken: &[u32], all: bool, cx: &mut Context) {
        let is_retrying = self.retry_at().is_some();
        cx.effects.save |= if is_retrying { !taken.is_empty() } else { self.were_stored || !all };
        self.were_stored = false;
        self.ledger.owed.retain(|(number, _)| !taken.contains(number));
        if self.is_empty() {
            self.ledger.cancel_retry();
        } else if !all {
            self.ledger.plan_retry(cx.now);
        } else {
            cx.effects.deliver |= self.ready().any(|(_, due)| *due == Due::Deletion);
        }
    }
}
