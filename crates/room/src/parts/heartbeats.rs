//! When each socket was last heard from. One that has never sent a heartbeat is not held to them.

use std::collections::BTreeMap;

use protocol::ServerMessage;

use crate::{Millis, Timing, flows::Context, ids::ConnectionId};

#[derive(Default)]
pub(crate) struct Heartbeats(BTreeMap<ConnectionId, Millis>);

impl Heartbeats {
    pub fn hear(&mut self, from: ConnectionId, at: Millis) {
        let heard = self.0.entry(from).or_default();
        *heard = at.max(*heard);
    }

    pub fn forget(&mut self, connection: ConnectionId) {
        self.0.remove(&connection);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Probes the sockets that have gone quiet, and gives those that have been silent too long.
    pub fn probe(&self, cx: &mut Context) -> Vec<ConnectionId> {
        let mut dead = Vec::new();
        for (&connection, &heard) in &self.0 {
            if cx.now >= heard + cx.timing.silence_limit() {
                dead.push(connection);
            } else if cx.now >= heard + cx.timing.heartbeat {
                // A background tab's timers are throttled, but it still answers messages.
                cx.out.send(connection, ServerMessage::Probe);
            }
        }
        dead
    }

    /// When this socket could next be due a probe, or be found dead.
    pub fn next_check(&self, connection: ConnectionId, now: Millis, timing: Timing) -> Millis {
        let heard = self.0.get(&connection).copied().unwrap_or(now);
        let probe_at = heard + timing.heartbeat;
        if now < probe_at { probe_at } else { heard + timing.silence_limit() }
    }
}
