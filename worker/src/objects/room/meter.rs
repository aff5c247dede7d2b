//! Counts the rows that a room writes, each against the client who last did something there. So
//! the moves of bots and of the clock are paid for too.

use std::cell::{Cell, RefCell};

use accounts::rows::Tally;

use crate::adapters::random;

#[derive(Default)]
pub struct Meter {
    payer: RefCell<String>,
    written: Cell<u32>,
    tallies: RefCell<Vec<(String, Tally)>>,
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
        let written = Some(self.written.take()).filter(|&rows| rows > 0)?;
        let (payer, tallies) = (self.payer.borrow(), &mut *self.tallies.borrow_mut());
        let at = tallies.iter().position(|(client, _)| *client == *payer).unwrap_or_else(|| {
            tallies.push((payer.clone(), Tally::new(random::number())));
            tallies.len() - 1
        });
        tallies[at].1.add(written)
    }
}
