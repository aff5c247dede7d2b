use games::indian_poker::Move;

use super::ByRank;

/// 0 acts first.
pub type Player = usize;

/// A point in the betting, as both players know it.
#[derive(Clone, Debug)]
pub enum Node {
    Turn(Turn),
    /// `folder` loses `stake`, and `ten_penalty` too when holding a rank that the deck fines.
    Fold {
        folder: Player,
        stake: f32,
        ten_penalty: f32,
    },
    Showdown {
        stake: f32,
    },
    /// A showdown in which player 0 gains these amounts, and player 1 loses them.
    Uneven {
        win: f32,
        tie: f32,
        lose: f32,
    },
    /// Play that an earlier solve has valued, for the player who may choose it.
    Valued(Box<ByRank>),
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub player: Player,
    pub branches: Vec<Branch>,
    /// The chance that the player takes the last branch whatever they see.
    pub tremble: f32,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub step: Move,
    pub next: Node,
    /// How often the player takes this branch. It is the solution once the tree is solved.
    pub chance: ByRank,
    /// What the player gains by this branch, beyond its payoffs.
    pub bonus: ByRank,
    pub(super) regret: ByRank,
    pub(super) value: ByRank,
    /// The weighted sum of the ranges that took this branch.
    pub(super) taken: ByRank,
}

impl Turn {
    pub fn new(player: Player, branches: Vec<(Move, Node)>) -> Self {
        let chance = ByRank::from_fn(|_| 1.0 / branches.len() as f32);
        let zero = ByRank::ZERO;
        let branch = |(step, next)| Branch {
            step,
            next,
            chance,
            bonus: zero,
            regret: zero,
            value: zero,
            taken: zero,
        };
        Self { player, branches: branches.into_iter().map(branch).collect(), tremble: 0.0 }
    }
}
