//! How often one player may do each thing in a room.

use std::collections::BTreeMap;

use protocol::{
    ErrorCode, Refusal,
    rate::{Bucket, Rate},
};

use crate::{Millis, ids::PlayerId};

const MESSAGES: Rate = Rate { burst: 60, every: 50 };
/// Messages refused for their rate.
const WARNINGS: Rate = Rate { burst: 20, every: 1000 };
const CHAT: Rate = Rate { burst: 10, every: 1000 };
/// Tables that are asked for. The runtime queues them without end for a socket that has stopped reading.
const TABLES: Rate = Rate { burst: 120, every: 1000 };
const CONNECTIONS: Rate = Rate { burst: 30, every: 1000 };

/// By player rather than by socket, so that reconnecting buys no more chat.
#[derive(Default)]
pub(crate) struct Budgets(BTreeMap<PlayerId, Budget>);

#[derive(Default)]
struct Budget {
    messages: Bucket,
    warnings: Bucket,
    chat: Bucket,
    tables: Bucket,
    connections: Bucket,
}

pub(crate) enum Pace {
    Allowed,
    TooFast(Refusal),
    /// Too fast, after too many warnings.
    Flood(Refusal),
}

impl Budgets {
    /// A new socket starts with a full allowance of messages.
    pub fn spend_connection(&mut self, player: &PlayerId, now: Millis) -> Result<(), Refusal> {
        self.forget_rested(now);
        let budget = self.of(player);
        if !budget.connections.take(CONNECTIONS, now) {
            return Err(too_fast("Too many connections; wait a moment."));
        }
        (budget.messages, budget.warnings, budget.tables) = Default::default();
        Ok(())
    }

    pub fn spend_message(&mut self, player: &PlayerId, now: Millis) -> Pace {
        let budget = self.of(player);
        if budget.messages.take(MESSAGES, now) {
            Pace::Allowed
        } else if budget.warnings.take(WARNINGS, now) {
            Pace::TooFast(too_fast("Too many messages; slow down."))
        } else {
            Pace::Flood(too_fast("Too many messages, after too many warnings."))
        }
    }

    /// For a message of a kind that something else paces.
    pub fn refund_message(&mut self, player: &PlayerId) {
        self.of(player).messages.give_back(MESSAGES);
    }

    pub fn spend_chat(&mut self, player: &PlayerId, now: Millis) -> Result<(), Refusal> {
        let allowed = self.of(player).chat.take(CHAT, now);
        if allowed { Ok(()) } else { Err(too_fast("Too much chat; wait a moment.")) }
    }

    pub fn spend_table(&mut self, player: &PlayerId, now: Millis) -> bool {
        self.of(player).tables.take(TABLES, now)
    }

    fn of(&mut self, player: &PlayerId) -> &mut Budget {
        self.0.entry(player.clone()).or_default()
    }

    /// A full budget is the same as none, so the map need not outgrow the room's recent visitors.
    fn forget_rested(&mut self, now: Millis) {
        self.0.retain(|_, Budget { messages, warnings, chat, tables, connections }| {
            [messages, warnings, chat, tables, connections]
                .iter()
                .any(|bucket| !bucket.is_full(now))
        });
    }
}

fn too_fast(message: &str) -> Refusal {
    Refusal::new(ErrorCode::TooFast, message)
}
