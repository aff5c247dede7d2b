use super::{Bet, Hand};
use crate::{Money, Seat};

/// One hand on the table and the chips behind it. A split gives a seat more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub seat: Seat,
    pub hand: Hand,
    pub bet: Bet,
    pub doubled: bool,
    /// Whether its player is still to be asked about it.
    pub(super) open: bool,
}

impl Spot {
    pub(super) fn new(seat: Seat, bet: Bet, hand: Hand) -> Self {
        Self { seat, hand, bet, doubled: false, open: !hand.is_natural() }
    }

    /// The bet, or twice it after a double.
    pub fn stake(&self) -> Money {
        let bet = Money::from(self.bet);
        if self.doubled { bet + bet } else { bet }
    }
}
