//! Counts the rows that a room writes, each against the client who last did something there. So
//! the moves of bots and of the clock are paid for too.

use std::cell::{Cell, RefCell};

use site::rows::Tallies;

use crate::adapters::random;

#[derive(Default)]
pub struct Meter {
    payer: RefCell<String>,
    written: Cell<u32>,
    tallies: RefCell<Tallies>,
}

impl Meter {
    /// Empty if nobody has done anything since the room woke.
    pub fn payer(&self) -> String {
        self.payer.borrow().clone()
    }

    pub fn charge_to(&self, client: Option<String>) {
        if let Some(client) = client.filter(|client| !client.is_empty()) {
            self.payer.replace(client);
        }
    }

    pub fn wrote(&self, rows: u32) {
        self.written.update(|sum| sum + rows);
    }

    /// Puts what has been written on the payer's tally, and gives the rows to count now, if any.
    pub fn take_due(&self) -> Option<u32> {
        self.tallies.borrow_mut().add(&self.payer.borrow(), self.written.take(), random::number)
    }
}
