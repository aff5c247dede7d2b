//! The betting tree that one solve looks at, in which a few sizes stand for all.

use games::indian_poker::{Chips, Move};

use super::{Bets, stakes::Stakes};
use crate::indian_poker::solver::{Node, Turn};

/// How much work each solve does. Sizes are multiples of the pot once the bet is matched, and
/// going all in is always considered too.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub iterations: u32,
    pub openings: &'static [f32],
    pub raises: &'static [f32],
    /// How many raises ahead have a choice of size. Later ones are all in.
    pub sized_raises: usize,
}

impl Effort {
    /// What the bot uses in play.
    pub const AT_TABLE: Self =
        Self { iterations: 200, openings: &[0.5, 1.5], raises: &[1.0, 2.0], sized_raises: 1 };
}

impl Stakes {
    /// The tree from `bets` on.
    pub(super) fn tree(&self, bets: Bets, effort: Effort) -> Turn {
        let to_match = bets.to_match();
        let mut branches = vec![(Move::Fold, self.fold(bets))];
        let (sizes, later) = match effort.sized_raises {
            _ if to_match == 0 => (effort.openings, effort),
            0 => ([].as_slice(), effort),
            ahead => (effort.raises, Effort { sized_raises: ahead - 1, ..effort }),
        };
        if to_match > 0 {
            branches.push((Move::Bet(to_match), self.showdown(bets.rival)));
        }
        for chips in self.amounts(bets, sizes) {
            branches.push((Move::Bet(chips), Node::Turn(self.tree(bets.raised(chips), later))));
        }
        Turn::new(bets.to_act, branches)
    }

    fn amounts(&self, bets: Bets, sizes: &[f32]) -> Vec<Chips> {
        let (to_match, most) = (bets.to_match(), self.most[bets.to_act].saturating_sub(bets.own));
        let pot = (self.round.pot + 2 * bets.rival) as f32;
        let sized = sizes.iter().map(|size| to_match + ((size * pot) as Chips).max(1));
        // A bet that leaves little behind plays like going all in.
        let sized = sized.filter(|chips| 3 * chips < 2 * most);
        // Nobody may check, so one chip is always worth considering as the nearest thing.
        let smallest = (to_match == 0).then_some(1);
        let all = smallest.into_iter().chain(sized).chain([most]);
        let mut amounts: Vec<Chips> = all.filter(|&chips| chips > to_match).collect();
        amounts.dedup();
        amounts
    }
}
