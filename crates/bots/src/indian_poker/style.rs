//! Betting by rule of thumb, from an estimate of the odds.

use games::indian_poker::{Chips, Legal, Move, Sight};

use super::{Mix, Odds};

pub(super) struct Style {
    /// The share of the pot that it takes to raise.
    pub raises_from: f32,
    /// A raise, as a multiple of the pot.
    pub size: f32,
    /// How much better than the price the odds must be to stay in; negative for a loose player.
    pub caution: f32,
    /// How often a hopeless hand raises when that is cheap.
    pub bluffs: f32,
    /// How often a hopeless hand pays to see.
    pub curiosity: f32,
}

impl Style {
    pub const LOOSE: Self =
        Self { raises_from: 0.5, size: 0.5, caution: -0.15, bluffs: 0.1, curiosity: 0.25 };
    pub const STEADY: Self =
        Self { raises_from: 0.75, size: 0.75, caution: 0.08, bluffs: 0.12, curiosity: 0.0 };
    pub const SHARP: Self =
        Self { raises_from: 0.6, size: 1.5, caution: -0.04, bluffs: 0.02, curiosity: 0.0 };

    pub fn mix(&self, odds: Odds, sight: &Sight, legal: Legal) -> Mix {
        let pot = (sight.pot + legal.min) as f32;
        let stay = Move::Bet(legal.min);
        let raise = Move::Bet((legal.min + (self.size * pot) as Chips).min(legal.max));
        let price = legal.min as f32 / pot;
        if odds.share() >= self.raises_from {
            // Raising back and forth on the same odds would only pay off a better hand.
            let keen = sight.round_moves.len() < sight.seats.len() || odds.share() > 0.93;
            let raises = if keen { 0.75 } else { 0.0 };
            Mix::new([(stay, 1.0 - raises), (raise, raises)])
        } else if odds.share() >= price + self.caution {
            Mix::always(stay)
        } else {
            let bluffs = if legal.min <= 2 { self.bluffs } else { 0.0 };
            let folds = 1.0 - bluffs - self.curiosity;
            Mix::new([(Move::Fold, folds), (stay, self.curiosity), (raise, bluffs)])
        }
    }
}
