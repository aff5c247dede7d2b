//! How long it is since the room was last used.

use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    outbox::{Outbox, Saved},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Idle(Saved<Millis>);

impl Idle {
    pub fn since(now: Millis) -> Self {
        Self(Saved::new(now))
    }

    /// When it will have been idle for this long.
    pub fn after(&self, time: Millis) -> Millis {
        *self.0 + time
    }

    pub fn restart_if_used(&mut self, now: Millis, out: &mut Outbox) {
        if out.is_in_use() {
            *self.0.edit(out) = now;
        }
    }
}
