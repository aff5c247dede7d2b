use games::indian_poker::Chips;

use crate::indian_poker::solver::{Player, RANKS};

/// What both players know when a round's cards are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The cards of each rank that no earlier round showed, ace first.
    pub counts: [u8; RANKS],
    /// After the ante; the opener's first.
    pub stacks: [Chips; 2],
    /// The antes and any carried pot.
    pub pot: Chips,
    pub ten_penalty: bool,
}

/// How the betting stands when `to_act` has a decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bets {
    pub to_act: Player,
    pub own: Chips,
    pub rival: Chips,
}

impl Bets {
    /// The chips that level the bets; 0 before the opening bet.
    pub fn to_match(self) -> Chips {
        self.rival - self.own
    }

    /// The rival's decision once `to_act` has added `chips`, which must be more than a match.
    pub fn raised(self, chips: Chips) -> Self {
        Self { to_act: 1 - self.to_act, own: self.rival, rival: self.own + chips }
    }
}

impl Round {
    /// The highest total that either player may bet.
    pub fn limit(&self) -> Chips {
        self.stacks[0].min(self.stacks[1])
    }
}
