//! The coarse terms in which habits are counted: how good a hand looked, what staying in cost, and
//! what the player did about it.

use games::{
    Seat,
    indian_poker::{Chips, Legal, Move},
};

use super::betting::Betting;

/// The upper end of each band of strength, which is the share of the pot that counting promises.
pub(super) const STRENGTHS: [f32; 10] = [0.03, 0.065, 0.11, 0.18, 0.28, 0.4, 0.55, 0.7, 0.85, 1.0];
/// A typical price, as a share of the pot: five of staying in for one chip, then five for more.
pub(super) const PRICES: [f32; 10] = [0.075, 0.12, 0.18, 0.25, 0.33, 0.09, 0.2, 0.31, 0.4, 0.47];
/// The first price that is for more than one chip.
pub(super) const DEAR: usize = 5;
pub(super) const SPOTS: usize = STRENGTHS.len() * PRICES.len();
/// A typical raise of each size, in pots. The first is one chip, and the last is all in.
pub(super) const SIZES: Sizes = [0.0, 0.5, 1.0, 2.0, f32::MAX];
pub(super) type Sizes = [f32; 5];

pub(super) fn strength(share: f32) -> usize {
    STRENGTHS[..STRENGTHS.len() - 1].iter().filter(|&&end| share >= end).count()
}

pub(super) fn price(betting: &Betting, seat: Seat) -> usize {
    let least = betting.least(seat) as f32;
    let share = least / (betting.pot as f32 + least);
    let (first, ends) = match betting.highest {
        ..=1 => (0, [0.095, 0.15, 0.22, 0.3]),
        _ => (DEAR, [0.14, 0.26, 0.36, 0.44]),
    };
    first + ends.iter().filter(|&&end| share >= end).count()
}

pub(super) fn spot(price: usize, strength: usize) -> usize {
    price * STRENGTHS.len() + strength
}

/// None when the stacks cut the raise short, so that it says nothing of the size that was meant.
pub(super) fn size(betting: &Betting, legal: Legal, chips: Chips) -> Option<usize> {
    match (chips - legal.min) as f32 / (betting.pot + legal.min) as f32 {
        ..2.0 if chips == legal.max => None,
        _ if chips == legal.max => Some(4),
        ..0.27 => Some(0),
        ..0.7 => Some(1),
        ..1.3 => Some(2),
        _ => Some(3),
    }
}

/// One move, in those terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deed {
    pub price: usize,
    pub stayed: bool,
    /// None when raising was not open to them.
    pub raised: Option<bool>,
    pub size: Option<usize>,
}

impl Deed {
    pub fn new(betting: &Betting, seat: Seat, step: Move) -> Self {
        let (price, legal) = (price(betting, seat), betting.legal(seat));
        let Move::Bet(chips) = step else {
            return Self { price, stayed: false, raised: None, size: None };
        };
        let raised = (legal.max > legal.min).then_some(chips > legal.min);
        let size = size(betting, legal, chips).filter(|_| chips > legal.min);
        Self { price, stayed: true, raised, size }
    }
}
