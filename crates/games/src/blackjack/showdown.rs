use super::{Hand, Spot};
use crate::Money;

/// A finished round, with every card face up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showdown {
    pub dealer: Hand,
    pub spots: Vec<Spot>,
}

/// How a player's hand came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Natural,
    Win,
    Push,
    Lose,
    Bust,
}

impl Verdict {
    pub fn of(player: &Hand, dealer: &Hand) -> Self {
        match (player.is_natural(), dealer.is_natural()) {
            _ if player.is_bust() => Self::Bust,
            (true, true) => Self::Push,
            (true, false) => Self::Natural,
            (false, true) => Self::Lose,
            _ if dealer.is_bust() || player.total() > dealer.total() => Self::Win,
            _ if player.total() == dealer.total() => Self::Push,
            _ => Self::Lose,
        }
    }
}

impl Showdown {
    pub fn verdict(&self, spot: &Spot) -> Verdict {
        Verdict::of(&spot.hand, &self.dealer)
    }

    pub fn profit(&self, spot: &Spot) -> Money {
        let stake = spot.stake();
        match self.verdict(spot) {
            Verdict::Natural => Money::from_halves(stake.whole() * 3),
            Verdict::Win => stake,
            Verdict::Push => Money::ZERO,
            Verdict::Lose | Verdict::Bust => -stake,
        }
    }

    pub fn dealer_profit(&self) -> Money {
        -self.spots.iter().map(|spot| self.profit(spot)).sum::<Money>()
    }

    /// How many cards the dealer took after the first two.
    pub fn dealer_draws(&self) -> usize {
        self.dealer.cards().len() - 2
    }
}
