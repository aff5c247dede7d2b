use games::indian_poker::Move;
use rand::{Rng, RngExt};

/// A mixed strategy for one decision: distinct moves, with chances that sum to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Mix(Vec<(Move, f32)>);

impl Mix {
    /// Adds up the weights of equal moves, and drops the moves that have none.
    pub(super) fn new(weighted: impl IntoIterator<Item = (Move, f32)>) -> Self {
        let mut moves: Vec<(Move, f32)> = Vec::new();
        for (step, weight) in weighted.into_iter().filter(|(_, weight)| *weight > 0.0) {
            match moves.iter_mut().find(|(known, _)| *known == step) {
                Some((_, total)) => *total += weight,
                None => moves.push((step, weight)),
            }
        }
        let total: f32 = moves.iter().map(|(_, weight)| weight).sum();
        Self(moves.into_iter().map(|(step, weight)| (step, weight / total)).collect())
    }

    pub(super) fn always(step: Move) -> Self {
        Self(vec![(step, 1.0)])
    }

    pub(super) fn map(self, change: impl Fn(Move) -> Move) -> Self {
        Self::new(self.0.into_iter().map(|(step, chance)| (change(step), chance)))
    }

    pub fn moves(&self) -> &[(Move, f32)] {
        &self.0
    }

    pub fn sample(&self, rng: &mut impl Rng) -> Move {
        let mut roll: f32 = rng.random();
        let drawn = self.0.iter().find(|(_, chance)| {
            roll -= chance;
            roll < 0.0
        });
        // Rounding can leave the chances a hair short of 1.
        drawn.or(self.0.last()).map_or(Move::Fold, |(step, _)| *step)
    }
}
