//! The wait for a game that starts by itself: first for its players, and then for their seeds.

use serde::{Deserialize, Serialize};

use crate::{
    Millis,
    outbox::{Outbox, Saved},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Launch(Saved<Option<Millis>>);

impl Launch {
    pub fn new(deadline: Option<Millis>) -> Self {
        Self(Saved::new(deadline))
    }

    pub fn deadline(&self) -> Option<Millis> {
        *self.0
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// Begins the wait, or shortens it.
    pub fn by(&mut self, at: Millis, out: &mut Outbox) {
        match *self.0 {
            None => *self.0.edit_table(out) = Some(at),
            Some(later) if at < later => *self.0.edit(out) = Some(at),
            Some(_) => {}
        }
    }

    pub fn put_off(&mut self, until: Millis, out: &mut Outbox) {
        *self.0.edit(out) = self.0.map(|_| until);
    }

    pub fn end(&mut self, out: &mut Outbox) {
        *self.0.edit_table(out) = None;
    }
}
