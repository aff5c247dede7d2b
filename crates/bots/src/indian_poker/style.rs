//! Betting by rule of thumb, from an estimate of the odds.

use games::indian_poker::{Chips, Move, Sight};
use rand::Rng;

use super::{Mix, Odds, reading};

/// How a player works out their odds.
#[derive(Clone, Copy, Debug)]
pub enum Sense {
    Forgets,
    Counts,
    ReadsBets,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub sense: Sense,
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
    /// Forgets the cards that are gone, and stays in too often.
    pub const EASY: Self = Self {
        sense: Sense::Forgets,
        raises_from: 0.5,
        size: 0.5,
        caution: -0.15,
        bluffs: 0.1,
        curiosity: 0.25,
    };
    /// Counts cards and weighs the price, but takes no hint from the bets.
    pub const NORMAL: Self = Self {
        sense: Sense::Counts,
        raises_from: 0.75,
        size: 0.75,
        caution: 0.08,
        bluffs: 0.12,
        curiosity: 0.0,
    };

    /// A legal move for the viewer of `sight`, whose turn it is.
    pub fn choose(&self, sight: &Sight, rng: &mut impl Rng) -> Move {
        self.strategy(sight).sample(rng)
    }

    /// How often it makes each move here. Out of turn, it is a fold.
    pub fn strategy(&self, sight: &Sight) -> Mix {
        let (Some(me), Some(legal)) = (sight.viewer, sight.legal) else {
            return Mix::always(Move::Fold);
        };
        let odds = match self.sense {
            Sense::Forgets => Odds::uncounted(sight),
            Sense::Counts => Odds::counted(sight),
            Sense::ReadsBets => reading::odds(sight, me),
        };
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
            let bluffs = if legal.min <= 2 * sight.ante { self.bluffs } else { 0.0 };
            let folds = 1.0 - bluffs - self.curiosity;
            Mix::new([(Move::Fold, folds), (stay, self.curiosity), (raise, bluffs)])
        }
    }
}
