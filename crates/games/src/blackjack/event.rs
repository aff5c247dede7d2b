use super::{Bet, Choice, Hand, Showdown};
use crate::Seat;

/// Something that everyone at the table may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Bets are open. `round` counts from 1.
    HandStarted {
        round: u32,
    },
    Bet {
        seat: Seat,
        bet: Bet,
    },
    /// The seat's bet timed out.
    SatOut {
        seat: Seat,
    },
    Dealt,
    /// The dealer showed an ace or a ten, looked at the hole card, and has no natural.
    DealerChecked,
    /// `hand` is how it stands afterwards; after a split, the first of the two.
    Chose {
        seat: Seat,
        choice: Choice,
        hand: Hand,
        timed_out: bool,
    },
    Settled(Showdown),
    Shuffled,
}
