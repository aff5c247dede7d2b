//! Most rivals play a round for its chips, whatever the score. So a race is solved against two
//! rivals at once: one who does that, and one who makes the best reply. The second limits what a
//! wrong guess can cost.

use games::indian_poker::{Chips, Move};

use crate::indian_poker::solver::{ByRank, Deck, Node, Player, Turn};

/// The rival who plays for chips.
#[derive(Clone, Debug)]
pub(super) struct Lean {
    /// Solved for chips.
    pub tree: Turn,
    /// The cards that they may be seeing, scaled by their weight beside the other rival.
    pub range: ByRank,
}

impl Lean {
    /// None if they never considered that bet.
    pub fn after_their_bet(&self, chips: Chips) -> Option<Self> {
        let branch = self.tree.branches.iter().find(|branch| branch.step == Move::Bet(chips))?;
        let Node::Turn(tree) = &branch.next else { return None };
        Some(Self { tree: tree.clone(), range: self.range * branch.chance })
    }

    /// Gives each of `player`'s moves in `tree`, which has the same bets, what it wins from them.
    pub fn on(&self, tree: &mut Turn, deck: &Deck, player: Player) {
        winnings(tree, &self.tree, deck, player, self.range);
    }
}

/// Those that come before `player`'s next move.
fn winnings(turn: &mut Turn, theirs: &Turn, deck: &Deck, player: Player, range: ByRank) -> ByRank {
    let (own_turn, mut sum) = (turn.player == player, ByRank::ZERO);
    for (branch, theirs) in turn.branches.iter_mut().zip(&theirs.branches) {
        let range = if own_turn { range } else { range * theirs.chance };
        let won = match (&mut branch.next, &theirs.next) {
            (Node::Turn(next), Node::Turn(theirs)) => winnings(next, theirs, deck, player, range),
            (end, _) => end.value(deck, player, &range),
        };
        if own_turn { branch.bonus = won } else { sum += won }
    }
    sum
}
