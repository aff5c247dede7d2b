//! Sockets whose client has reached a limit of the site's. They may finish a game, and no more.

use protocol::{ClientMessage, Refusal};
use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    ids::ConnectionId,
    outbox::{Outbox, Saved},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rations(Saved<Option<Limit>>);

#[derive(PartialEq, Serialize, Deserialize)]
struct Limit {
    refusal: Refusal,
    sockets: Vec<ConnectionId>,
}

impl Rations {
    /// Only the `open` sockets are remembered.
    pub fn impose(
        &mut self,
        on: &[ConnectionId],
        refusal: &Refusal,
        open: impl Iterator<Item = ConnectionId>,
        out: &mut Outbox,
    ) {
        let earlier = self.0.as_ref().filter(|limit| limit.refusal.until == refusal.until);
        let is_held = |id: &_| on.contains(id) || earlier.is_some_and(|it| it.sockets.contains(id));
        let limit =
            Some(Limit { refusal: refusal.clone(), sockets: open.filter(is_held).collect() });
        if *self.0 != limit {
            *self.0.edit(out) = limit;
        }
    }

    pub fn check(
        &self,
        on: ConnectionId,
        said: &ClientMessage,
        now: Millis,
    ) -> Result<(), Refusal> {
        match &*self.0 {
            Some(Limit { refusal, sockets })
                if sockets.contains(&on)
                    && refusal.until.is_some_and(|until| now < until * 1000)
                    && !is_always_taken(said) =>
            {
                Err(refusal.clone())
            }
            _ => Ok(()),
        }
    }
}

/// A move, a way back into the game, a way out, or something that writes no row.
fn is_always_taken(said: &ClientMessage) -> bool {
    use ClientMessage::*;
    said.action().is_some()
        || matches!(said, SitOut { out: false } | Pause { paused: false })
        || matches!(said, Leave | CallLeave | CallAgree { agree: false, .. })
        || matches!(said, ShowCards { agree: false } | Here)
        || matches!(said, Ping | Sync | Preview { .. } | Hint { .. } | React { .. })
        || matches!(said, Signal(_) | CallNotes { .. })
}
