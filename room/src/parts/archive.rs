//! Finished games wait here, stored with the room, until the site's database has them.

use protocol::{ErrorCode, Refusal};
use serde::{Deserialize, Serialize};

use crate::{
    FinishedGame, Millis, Notice,
    ids::{PlayerId, hand_over},
    outbox::{Outbox, Saved},
};

const FIRST_RETRY: Millis = 5_000;
const LONGEST_RETRY: Millis = 600_000;
/// Keeps the room's row far below the platform's 2 MB.
const MOST_WAITING: usize = 20;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Archive(Saved<Backlog>);

#[derive(Default, Serialize, Deserialize)]
struct Backlog {
    waiting: Vec<FinishedGame>,
    retry_at: Millis,
}

impl Archive {
    /// None when no game is waiting.
    pub fn retry_at(&self) -> Option<Millis> {
        (!self.0.waiting.is_empty()).then_some(self.0.retry_at)
    }

    pub fn check_has_space(&self) -> Result<(), Refusal> {
        if self.0.waiting.len() >= MOST_WAITING {
            let message = "This room's earlier games are still being stored; try again later.";
            return Err(Refusal::new(ErrorCode::Unavailable, message));
        }
        Ok(())
    }

    pub fn add(&mut self, game: FinishedGame, now: Millis, out: &mut Outbox) {
        let Backlog { waiting, retry_at } = self.0.edit(out);
        waiting.push(game);
        *retry_at = now;
        self.offer_if_due(now, out);
    }

    pub fn offer_if_due(&mut self, now: Millis, out: &mut Outbox) {
        let Some(oldest) = self.0.waiting.first().filter(|_| self.0.retry_at <= now) else {
            return;
        };
        // Waiting as long again as it has waited so far doubles each gap.
        let waited = now.saturating_sub(oldest.finished_at);
        self.0.edit(out).retry_at = now + waited.clamp(FIRST_RETRY, LONGEST_RETRY);
        for game in &self.0.waiting {
            out.notify(Notice::Finished(game.clone().into()));
        }
    }

    /// The site has stored this game.
    pub fn release(&mut self, id: &str, out: &mut Outbox) {
        if let Some(at) = self.0.waiting.iter().position(|game| game.id == id) {
            self.0.edit(out).waiting.remove(at);
            out.keep_open();
        }
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        let players = self.0.edit(out).waiting.iter_mut().flat_map(|game| &mut game.players);
        players.flatten().for_each(|id| hand_over(id, from, to));
    }
}
