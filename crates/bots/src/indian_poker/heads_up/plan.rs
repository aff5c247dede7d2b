//! One player's strategy through a round, solved again after each of the rival's bets.

use games::indian_poker::{Chips, Move};

use super::{Bets, Effort, Race, Round, lean::Lean, stakes::Stakes};
use crate::indian_poker::solver::{ByRank, Node, Player, Turn};

/// The chance that a player makes a bet for no good reason. It gives a bet that no sound player
/// would make a sensible answer.
const TREMBLE: f32 = 0.002;

/// The same round and bets always give the same plan, so a bot needs no memory between turns.
#[derive(Clone, Debug)]
pub struct Plan {
    stakes: Stakes,
    /// Until the first bet is made.
    lean: Option<Lean>,
    effort: Effort,
    player: Player,
    bets: Bets,
    /// How many bets have been made.
    depth: u32,
    /// By player: the cards that they may be seeing, given how they have bet.
    ranges: [ByRank; 2],
    /// Solved, from `bets` on.
    tree: Turn,
}

impl Plan {
    pub fn new(round: Round, player: Player, effort: Effort) -> Self {
        Self::playing_for(None, round, player, effort)
    }

    /// For the game if there is a `race`, and otherwise for chips.
    pub(super) fn playing_for(
        race: Option<Race>,
        round: Round,
        player: Player,
        effort: Effort,
    ) -> Self {
        let stakes = Stakes::new(round, race);
        let (deck, bets) = (round.deck(), Bets::default());
        let ranges = [deck.counts(); 2];
        let mut tree = stakes.tree(bets, effort);
        let lean = race.filter(|race| race.lean > 0.0).map(|race| {
            let mut for_chips = Stakes { race: None, ..stakes }.tree(bets, effort);
            for_chips.solve(&deck, ranges, effort.iterations / 2);
            Lean { tree: for_chips, range: deck.counts() * race.lean }
        });
        lean.iter().for_each(|lean| lean.on(&mut tree, &deck, player));
        tree.solve(&deck, ranges, effort.iterations);
        Self { stakes, lean, effort, player, bets, depth: 0, ranges, tree }
    }

    /// What the round is worth to the opener, midway between what the two strategies guarantee.
    pub(super) fn worth(&self) -> f32 {
        let deck = self.stakes.round.deck();
        let (counts, cards) = (deck.counts(), deck.counts().sum());
        let best = |player| (self.tree.best_reply(&deck, player, &counts) * counts).sum();
        (best(0) - best(1)) / (2.0 * cards * (cards - 1.0))
    }

    pub fn bets(&self) -> Bets {
        self.bets
    }

    /// Each move of the player to act, with its chance for each rank that they may see.
    pub fn moves(&self) -> impl Iterator<Item = (Move, ByRank)> {
        self.tree.branches.iter().map(|branch| (branch.step, branch.chance))
    }

    /// Answers the exact bet that was made, safely: for each rank the rival may instead take what
    /// the plan so far allowed them, so the answer is one that holds every rank to that.
    pub fn after_rival_bet(&self, chips: Chips) -> Self {
        let (rival, deck) = (1 - self.player, self.stakes.round.deck());
        let allowed = self.tree.best_reply(&deck, rival, &self.ranges[self.player]);
        let mut ranges = self.ranges;
        ranges[rival] = deck.counts();
        self.solved_with(chips, vec![(Move::Fold, Node::Valued(allowed.into()))], ranges)
    }

    /// Follows the player's own bet, made while seeing `seen`. The bet may be one that the plan
    /// would never make: a bot can take over in mid-round, and a review follows a person's bets.
    pub fn after_own_bet(&self, chips: Chips, seen: Option<usize>) -> Self {
        let mut others = Vec::new();
        for branch in &self.tree.branches {
            let planned = seen.is_none_or(|rank| branch.chance[rank] > 0.0);
            match &branch.next {
                _ if branch.step != Move::Bet(chips) => others.push(branch),
                Node::Turn(tree) if planned => {
                    return self.advanced(chips, self.ranges, branch.chance, tree.clone());
                }
                _ => {}
            }
        }
        let others = others.iter().map(|branch| (branch.step, branch.next.clone())).collect();
        self.solved_with(chips, others, self.ranges)
    }

    /// Solves the choice between `others` and a bet of `chips`, and moves on past that bet.
    fn solved_with(
        &self,
        chips: Chips,
        mut others: Vec<(Move, Node)>,
        ranges: [ByRank; 2],
    ) -> Self {
        let deck = self.stakes.round.deck();
        let mut ahead = self.stakes.tree(self.bets.raised(chips), self.effort);
        let lean = self.lean.as_ref().filter(|_| self.bets.to_act != self.player);
        if let Some(lean) = lean.and_then(|lean| lean.after_their_bet(chips)) {
            lean.on(&mut ahead, &deck, self.player);
        }
        others.push((Move::Bet(chips), Node::Turn(ahead)));
        let mut choice = Turn::new(self.bets.to_act, others);
        choice.tremble = TREMBLE;
        // Only the answers to the first bets come up often enough to be worth the full effort.
        let common = self.depth < 2 && self.bets.to_act != self.player;
        let iterations = self.effort.iterations / if common { 1 } else { 3 };
        choice.solve(&deck, ranges, iterations);
        let bet = choice.branches.pop().expect("the bet is the last branch");
        let Node::Turn(tree) = bet.next else { unreachable!("a raise leads to a turn") };
        self.advanced(chips, ranges, bet.chance, tree)
    }

    fn advanced(&self, chips: Chips, mut ranges: [ByRank; 2], chance: ByRank, tree: Turn) -> Self {
        let range = ranges[self.bets.to_act] * chance;
        // Only proportions matter, and a run of rare bets would shrink the range towards nothing.
        ranges[self.bets.to_act] = range * (1.0 / range.sum());
        Self {
            bets: self.bets.raised(chips),
            depth: self.depth + 1,
            ranges,
            tree,
            lean: None,
            ..*self
        }
    }
}
