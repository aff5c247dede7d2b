//! What the room owes the rest of the site. Each due is stored with the change that caused it, and
//! stays until the site has taken it.

use driver::Ledger;
use protocol::{ErrorCode, Refusal};
use serde::{Deserialize, Serialize};
use tables::FinishedGame;

use crate::{
    Millis, PlayerId, Voucher,
    outbox::{Outbox, Saved},
};

/// These keep the room's row far below the platform's 2 MB.
const MOST_GAMES: usize = 20;
const MOST_DUES: usize = 500;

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
pub(crate) struct Dues(Saved<Owed>);

#[derive(Default, Serialize, Deserialize)]
struct Owed {
    #[serde(rename = "waiting")]
    games: Vec<FinishedGame>,
    #[serde(flatten)]
    ledger: Ledger<Due>,
}

impl Dues {
    pub fn is_empty(&self) -> bool {
        self.0.games.is_empty() && self.0.ledger.owed.is_empty()
    }

    pub fn is_closing(&self) -> bool {
        self.0.ledger.owed.iter().any(|(_, due)| *due == Due::Deletion)
    }

    pub fn games(&self) -> &[FinishedGame] {
        &self.0.games
    }

    /// The deletion frees the room's code, so it waits for everything that names the code.
    pub fn ready(&self) -> impl Iterator<Item = &(u32, Due)> {
        self.0.ledger.ready(Due::Deletion)
    }

    pub fn retry_at(&self) -> Option<Millis> {
        self.0.ledger.retry_at().filter(|_| !self.is_empty())
    }

    pub fn check_has_space(&self) -> Result<(), Refusal> {
        if self.0.games.len() >= MOST_GAMES {
            let message = "This room's earlier games are still being stored; try again later.";
            return Err(Refusal::new(ErrorCode::Unavailable, message));
        }
        Ok(())
    }

    pub fn add_game(&mut self, game: FinishedGame, now: Millis, out: &mut Outbox) {
        let Owed { games, ledger } = self.open(out);
        games.push(game);
        ledger.plan_retry(now);
    }

    /// An alarm costs rows, so the lesser dues get one only once they have failed. If the runtime
    /// stops before then, they are sent when the room next wakes.
    pub fn add(&mut self, due: Due, now: Millis, out: &mut Outbox) {
        let ledger = &mut self.open(out).ledger;
        if matches!(due, Due::Keepsake | Due::DuelEnd | Due::Deletion) {
            ledger.plan_retry(now);
        }
        ledger.add(due);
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
            Some(at) if at <= now => self.open(out).ledger.plan_next_retry(now, is_in_use),
            None if has_woken && !self.is_empty() => out.deliver(),
            _ => {}
        }
    }

    /// The site has `taken` these, and has failed to take others unless that was `all`.
    pub fn settle(&mut self, taken: &[Voucher], all: bool, now: Millis, out: &mut Outbox) {
        if taken.is_empty() && self.retry_at().is_some() {
            return;
        }
        let Owed { games, ledger } = self.0.edit(out);
        games.retain(|game| !taken.contains(&Voucher::Game(game.id.clone())));
        ledger.owed.retain(|(number, _)| !taken.contains(&Voucher::Numbered(*number)));
        if !all {
            ledger.plan_retry(now);
        } else if self.is_closing() {
            out.deliver();
        }
    }

    /// For a change that the site is to hear of at once.
    fn open(&mut self, out: &mut Outbox) -> &mut Owed {
        out.deliver();
        let was_empty = self.is_empty();
        let owed = self.0.edit(out);
        if was_empty {
            owed.ledger.cancel_retry();
        }
        owed
    }
}
