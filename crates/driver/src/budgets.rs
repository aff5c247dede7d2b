//! How often one player may do each thing on their sockets.

use std::collections::BTreeMap;

use protocol::{
    ErrorCode, Refusal,
    call::Signal,
    rate::{Bucket, Rate},
};

use crate::{Millis, PlayerId};

const MESSAGES: Rate = Rate { burst: 60, every: 50 };
/// Messages refused for their rate.
const WARNINGS: Rate = Rate { burst: 20, every: 1000 };
const CHAT: Rate = Rate { burst: 10, every: 1000 };
/// Tables that are asked for. The runtime queues them without end for a socket that has stopped reading.
const TABLES: Rate = Rate { burst: 120, every: 1000 };
const CONNECTIONS: Rate = Rate { burst: 30, every: 1000 };
/// In points: enough to meet seven peers twice over, with twenty candidates each.
const SIGNALS: Rate = Rate { burst: 420, every: 100 };
/// A description is far larger than a candidate, which costs one point.
const DESCRIPTION_POINTS: u64 = 10;
/// Messages of call notes. Apart from the signals, so that neither can starve the other.
const NOTES: Rate = Rate { burst: 40, every: 200 };

/// By player rather than by socket, so that reconnecting buys no more chat.
#[derive(Default)]
pub struct Budgets(BTreeMap<PlayerId, Budget>);

#[derive(Default)]
struct Budget {
    messages: Bucket,
    warnings: Bucket,
    chat: Bucket,
    tables: Bucket,
    connections: Bucket,
    signals: Bucket,
    notes: Bucket,
}

pub enum Pace {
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
        within_rate(
            budget.connections.take(CONNECTIONS, now),
            "Too many connections; wait a moment.",
        )?;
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

    pub fn spend_chat(&mut self, player: &PlayerId, now: Millis) -> Result<(), Refusal> {
        within_rate(self.of(player).chat.take(CHAT, now), "Too much chat; wait a moment.")
    }

    pub fn spend_signal(
        &mut self,
        player: &PlayerId,
        signal: &Signal,
        now: Millis,
    ) -> Result<(), Refusal> {
        let points = if signal.description.is_some() { DESCRIPTION_POINTS } else { 1 };
        let allowed = self.of(player).signals.take_many(points, SIGNALS, now);
        within_rate(allowed, "Too many signals; wait a moment.")
    }

    pub fn spend_notes(&mut self, player: &PlayerId, now: Millis) -> Result<(), Refusal> {
        within_rate(self.of(player).notes.take(NOTES, now), "Too many notes; wait a moment.")
    }

    pub fn spend_table(&mut self, player: &PlayerId, now: Millis) -> bool {
        self.of(player).tables.take(TABLES, now)
    }

    fn of(&mut self, player: &PlayerId) -> &mut Budget {
        self.0.entry(player.clone()).or_default()
    }

    /// A full budget is the same as none, so the map need not outgrow the recent visitors.
    fn forget_rested(&mut self, now: Millis) {
        self.0.retain(
            |_, Budget { messages, warnings, chat, tables, connections, signals, notes }| {
                [messages, warnings, chat, tables, connections, signals, notes]
                    .iter()
                    .any(|bucket| !bucket.is_full(now))
            },
        );
    }
}

fn within_rate(allowed: bool, message: &str) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(too_fast(message)) }
}

fn too_fast(message: &str) -> Refusal {
    Refusal::new(ErrorCode::TooFast, message)
}
