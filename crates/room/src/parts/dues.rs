//! What the room owes the rest of the site. Each due is stored with the change that caused it, and
//! stays until the site has taken it.

use protocol::{ErrorCode, Refusal};
use serde::{Deserialize, Serialize};
use tables::FinishedGame;

use super::is_default;
use crate::{
    Millis, PlayerId, Voucher,
    outbox::{Outbox, Saved},
};

const FIRST_RETRY: Millis = 5_000;
/// Someone who is connected may have been banned meanwhile, so their room asks more often.
const LONGEST_RETRY_IN_USE: Millis = 60_000;
const LONGEST_RETRY: Millis = 600_000;
/// These keep the room's row far below the platform's 2 MB.
const MOST_GAMES: usize = 20;
const MOST_DUES: usize = 500;

/// Most name only a subject. The site is told how that stands when the notice is sent, so owing it
/// twice is owing it once.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Due {
    /// Whether they are here. Their account is then read again.
    Presence(PlayerId),
    Emptiness,
    Keepsake,
    Listing,
    /// One that began at this time.
    Call(Millis),
    /// How a tournament's duel ended.
    DuelEnd,
    /// The room has closed, and only waits to be forgotten.
    Deletion,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Dues(Saved<Ledger>);

#[derive(Default, Serialize, Deserialize)]
struct Ledger {
    #[serde(rename = "waiting")]
    games: Vec<FinishedGame>,
    /// Each has a new number whenever it is owed again, so that a late receipt cannot settle it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    owed: Vec<(u32, Due)>,
    #[serde(default, skip_serializing_if = "is_default")]
    last_number: u32,
    /// 0 while no retry is planned.
    retry_at: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    retrying_since: Millis,
}

impl Ledger {
    fn plan_retry(&mut self, now: Millis) {
        if self.retry_at == 0 {
            (self.retrying_since, self.retry_at) = (now, now + FIRST_RETRY);
        }
    }
}

impl Dues {
    pub fn is_empty(&self) -> bool {
        self.0.games.is_empty() && self.0.owed.is_empty()
    }

    pub fn is_closing(&self) -> bool {
        self.0.owed.iter().any(|(_, due)| *due == Due::Deletion)
    }

    pub fn games(&self) -> &[FinishedGame] {
        &self.0.games
    }

    /// The deletion frees the room's code, so it waits for everything that names the code.
    pub fn ready(&self) -> impl Iterator<Item = &(u32, Due)> {
        self.0.owed.iter().filter(|(_, due)| *due != Due::Deletion || self.0.owed.len() == 1)
    }

    pub fn retry_at(&self) -> Option<Millis> {
        Some(self.0.retry_at).filter(|&at| at > 0 && !self.is_empty())
    }

    pub fn check_has_space(&self) -> Result<(), Refusal> {
        if self.0.games.len() >= MOST_GAMES {
            let message = "This room's earlier games are still being stored; try again later.";
            return Err(Refusal::new(ErrorCode::Unavailable, message));
        }
        Ok(())
    }

    pub fn add_game(&mut self, game: FinishedGame, now: Millis, out: &mut Outbox) {
        let ledger = self.open(out);
        ledger.games.push(game);
        ledger.plan_retry(now);
    }

    /// An alarm costs rows, so the lesser dues get one only once they have failed. If the runtime
    /// stops before then, they are sent when the room next wakes.
    pub fn add(&mut self, due: Due, now: Millis, out: &mut Outbox) {
        let ledger = self.open(out);
        if matches!(due, Due::Keepsake | Due::DuelEnd | Due::Deletion) {
            ledger.plan_retry(now);
        }
        ledger.last_number += 1;
        ledger.owed.retain(|(_, owed)| *owed != due);
        ledger.owed.push((ledger.last_number, due));
        let is_one_of_many = |(_, due): &(_, Due)| matches!(due, Due::Presence(_) | Due::Call(_));
        if ledger.owed.len() > MOST_DUES
            && let Some(oldest) = ledger.owed.iter().position(is_one_of_many)
        {
            ledger.owed.remove(oldest);
        }
    }

    pub fn retry_if_due(
        &mut self,
        has_woken: bool,
        is_in_use: bool,
        now: Millis,
        out: &mut Outbox,
    ) {
        match self.retry_at() {
            Some(at) if at <= now => {
                // Waiting as long again as it has waited so far doubles each gap.
                let longest = if is_in_use { LONGEST_RETRY_IN_USE } else { LONGEST_RETRY };
                let gap = now.saturating_sub(self.0.retrying_since).clamp(FIRST_RETRY, longest);
                self.open(out).retry_at = now + gap;
            }
            None if has_woken && !self.is_empty() => out.deliver(),
            _ => {}
        }
    }

    /// The site has `taken` these, and has failed to take others unless that was `all`.
    pub fn settle(&mut self, taken: &[Voucher], all: bool, now: Millis, out: &mut Outbox) {
        if taken.is_empty() && self.retry_at().is_some() {
            return;
        }
        let ledger = self.0.edit(out);
        ledger.games.retain(|game| !taken.contains(&Voucher::Game(game.id.clone())));
        ledger.owed.retain(|(number, _)| !taken.contains(&Voucher::Numbered(*number)));
        if !all {
            ledger.plan_retry(now);
        } else if self.is_closing() {
            out.deliver();
        }
    }

    /// For a change that the site is to hear of at once.
    fn open(&mut self, out: &mut Outbox) -> &mut Ledger {
        out.deliver();
        let was_empty = self.is_empty();
        let ledger = self.0.edit(out);
        if was_empty {
            ledger.retry_at = 0;
        }
        ledger
    }
}
