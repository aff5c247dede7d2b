//! Counterfactual regret minimisation: discounted CFR+ with alternating updates.
//!
//! It uses only arithmetic and square roots, which give the same bits natively and in Wasm.

use super::{ByRank, Deck, Node, Player, Turn};

/// The least regret: it keeps totals above zero, and far above the slow subnormal numbers.
const TINY: f32 = 1e-7;
/// A move that the average strategy makes less often than this is left over from early iterations.
const RARE: f32 = 0.001;

/// One player's half of one iteration.
struct Pass<'a> {
    deck: &'a Deck,
    learner: Player,
    /// The share of old regret that is kept.
    memory: f32,
    /// This iteration's weight in the average strategy.
    weight: f32,
}

impl Turn {
    /// Leaves the average strategy in each branch's `chance`. `ranges` is by player.
    pub fn solve(&mut self, deck: &Deck, ranges: [ByRank; 2], iterations: u32) {
        for iteration in 1..=iterations {
            let age = iteration as f32;
            let memory = 1.0 - 1.0 / (age * age.sqrt() + 1.0);
            let weight = (age * age) * (age * age);
            for learner in [0, 1] {
                Pass { deck, learner, memory, weight }.turn(self, &ranges[1 - learner]);
            }
        }
        self.adopt_average();
    }

    /// What `player` gains by the best reply to the rival's strategy within this tree.
    pub fn best_reply(&self, deck: &Deck, player: Player, range: &ByRank) -> ByRank {
        let values = self.branches.iter().map(|branch| {
            let range = if self.player == player { *range } else { *range * branch.chance };
            match &branch.next {
                Node::Turn(turn) => turn.best_reply(deck, player, &range),
                end => end.value(deck, player, &range),
            }
        });
        let combine = if self.player == player { f32::max } else { |a, b| a + b };
        values.reduce(|a, b| a.zip(b, combine)).unwrap_or_default()
    }

    fn adopt_average(&mut self) {
        for branch in &mut self.branches {
            // A rank that never came here keeps its latest strategy.
            branch.chance = branch.taken + branch.chance * TINY;
            if let Node::Turn(turn) = &mut branch.next {
                turn.adopt_average();
            }
        }
        self.normalise();
        for branch in &mut self.branches {
            branch.chance = branch.chance.map(|chance| if chance < RARE { 0.0 } else { chance });
        }
        self.normalise();
    }

    #[inline(always)]
    fn normalise(&mut self) {
        let total = self.branches.iter().fold(ByRank::ZERO, |total, branch| total + branch.chance);
        let freely = 1.0 - self.tremble;
        let scale = total.map(|total| freely / total);
        for branch in &mut self.branches {
            branch.chance = branch.chance * scale;
        }
        if self.tremble > 0.0
            && let Some(last) = self.branches.last_mut()
        {
            last.chance = last.chance.map(|chance| chance + self.tremble);
        }
    }
}

impl Node {
    /// The value of a node that ends the tree. Only the inner loop is worth a copy of its own.
    #[inline(never)]
    pub fn value(&self, deck: &Deck, player: Player, range: &ByRank) -> ByRank {
        self.payoff(deck, player, range)
    }

    #[inline(always)]
    fn payoff(&self, deck: &Deck, player: Player, range: &ByRank) -> ByRank {
        match *self {
            Self::Fold { folder, stake, ten_penalty } if folder == player => {
                deck.folding(stake, ten_penalty, range)
            }
            Self::Fold { stake, ten_penalty, .. } => deck.folded_to(stake, ten_penalty, range),
            Self::Showdown { stake } => deck.showdown(stake, range),
            Self::Uneven { win, tie, lose } if player == 0 => deck.uneven(win, tie, lose, range),
            Self::Uneven { win, tie, lose } => deck.uneven(-lose, -tie, -win, range),
            Self::Valued(ref values) => **values,
            Self::Turn(_) => ByRank::ZERO,
        }
    }
}

impl Pass<'_> {
    /// The learner's value for each rank seen, against the rival's `range`.
    #[inline(always)]
    fn node(&self, node: &mut Node, range: &ByRank) -> ByRank {
        match node {
            Node::Turn(turn) => self.turn(turn, range),
            end => end.payoff(self.deck, self.learner, range),
        }
    }

    // Wasm has vector instructions only where they are asked for.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn turn(&self, turn: &mut Turn, range: &ByRank) -> ByRank {
        let mut value = ByRank::ZERO;
        if turn.player != self.learner {
            for branch in &mut turn.branches {
                let range = *range * branch.chance;
                branch.taken += range * self.weight;
                value += self.node(&mut branch.next, &range);
            }
            return value;
        }
        for branch in &mut turn.branches {
            branch.value = self.node(&mut branch.next, range) + branch.bonus;
            value += branch.value * branch.chance;
        }
        for branch in &mut turn.branches {
            branch.regret = (branch.regret * self.memory + branch.value - value).at_least(TINY);
            branch.chance = branch.regret;
        }
        turn.normalise();
        value
    }
}
