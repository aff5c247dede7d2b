//! Who stands where.

use std::cmp::Reverse;

use super::{Contest, Index, Presence};

/// From the Swiss rounds alone, so that the knockout never moves a seed. Compared field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub half_points: u32,
    pub opponents_half_points: u32,
    pub net_chips: i32,
}

impl Contest {
    /// Of everyone in the field.
    pub fn scores(&self) -> Vec<Score> {
        let mut scores = vec![Score::default(); self.field.len()];
        let counted = || self.duels.iter().filter(|it| it.is_over && !self.is_knockout(it));
        for duel in counted() {
            for (&index, net_chips) in duel.sides.iter().zip(duel.net_chips) {
                let has_won = duel.winner == Some(index);
                scores[index].half_points += if has_won { 2 } else { duel.is_drawn.into() };
                scores[index].net_chips += net_chips;
            }
        }
        for duel in counted() {
            if let [first, second] = duel.sides[..] {
                scores[first].opponents_half_points += scores[second].half_points;
                scores[second].opponents_half_points += scores[first].half_points;
            }
        }
        scores
    }

    pub(super) fn swiss_order(&self) -> Vec<Index> {
        let scores = self.scores();
        let mut order: Vec<_> = (0..self.field.len()).filter(|&it| self.is_listed(it)).collect();
        order.sort_by_key(|&index| (Reverse(scores[index]), self.field[index].lot));
        order
    }

    /// Best first. Once it is over, the champion leads, the knockout ranks those who were in it, and
    /// whoever was removed comes last.
    pub fn order(&self) -> Vec<Index> {
        let mut order = self.swiss_order();
        if self.ended_at().is_some() {
            let champion = self.champion();
            order.sort_by_cached_key(|&index| {
                let knockout = self.duels_of(index).filter(|duel| self.is_knockout(duel));
                let reached = knockout.map(|duel| duel.round).max();
                let stayed = self.field[index].presence != Presence::Removed;
                Reverse((champion == Some(index), stayed, reached))
            });
        }
        order
    }

    /// The best of those who are left. After a knockout that is one at most.
    pub fn champion(&self) -> Option<Index> {
        self.ended_at().and_then(|_| self.contenders().first().copied())
    }
}
