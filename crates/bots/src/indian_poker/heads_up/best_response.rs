//! The most that anyone can win from the bot in one round.
//!
//! The search tries every legal bet after every history that the bot can reach. It works out the
//! payoffs card pair by card pair and shares no arithmetic with the solver that it judges.

use std::array;

use games::indian_poker::{Chips, Move, TEN_PENALTY};

use super::{Effort, Plan, Round};
use crate::indian_poker::solver::{Player, RANKS};

/// Indexed by rank: the bot's card for the challenger's values, and the challenger's card for the
/// chance that the bot has played this way.
type Ranks = [f64; RANKS];

/// The chips a round that the best strategy wins from the bot in seat `bot`, 0 being the opener.
pub fn winnings(round: Round, bot: Player, effort: Effort) -> f64 {
    let search = Search { round, bot };
    search.values(&Plan::new(round, bot, effort), [1.0; RANKS]).iter().sum()
}

struct Search {
    round: Round,
    bot: Player,
}

impl Search {
    fn values(&self, plan: &Plan, reach: Ranks) -> Ranks {
        if plan.bets().to_act == self.bot {
            self.bot_acts(plan, reach)
        } else {
            self.challenger_acts(plan, reach)
        }
    }

    fn bot_acts(&self, plan: &Plan, reach: Ranks) -> Ranks {
        let bets = plan.bets();
        let each = plan.moves().filter_map(|(step, chance)| {
            let reach: Ranks = array::from_fn(|rank| reach[rank] * f64::from(chance[rank]));
            let happens = (0..RANKS).any(|rank| reach[rank] > 0.0 && self.round.counts[rank] > 0);
            happens.then(|| match step {
                Move::Bet(chips) if chips == bets.to_match() => self.showdown(bets.rival, reach),
                Move::Bet(chips) => self.values(&plan.after_own_bet(chips, None), reach),
                _ => self.expect(reach, |_, bots| self.fold_cost(self.bot, bets.own, bots)),
            })
        });
        each.fold([0.0; RANKS], |sum, values| array::from_fn(|rank| sum[rank] + values[rank]))
    }

    fn challenger_acts(&self, plan: &Plan, reach: Ranks) -> Ranks {
        let bets = plan.bets();
        let fold = self.expect(reach, |own, _| -self.fold_cost(bets.to_act, bets.own, own));
        let each = (bets.to_match().max(1)..=self.round.limit() - bets.own).map(|chips| {
            if chips == bets.to_match() {
                self.showdown(bets.rival, reach)
            } else {
                self.values(&plan.after_rival_bet(chips), reach)
            }
        });
        each.fold(fold, |best, values| array::from_fn(|rank| best[rank].max(values[rank])))
    }

    fn showdown(&self, total: Chips, reach: Ranks) -> Ranks {
        self.expect(reach, |own, bots| f64::from(own.cmp(&bots) as i8) * self.stake(total))
    }

    fn fold_cost(&self, folder: Player, total: Chips, rank: usize) -> f64 {
        let fined = rank >= RANKS - self.round.fined;
        let fine = if fined { TEN_PENALTY.min(self.round.stacks[folder] - total) } else { 0 };
        self.stake(total) + f64::from(fine)
    }

    fn stake(&self, total: Chips) -> f64 {
        f64::from(self.round.pot) / 2.0 + f64::from(total)
    }

    /// Weighs `gain(challenger's rank, bot's rank)` by the chance of that deal and this play.
    fn expect(&self, reach: Ranks, gain: impl Fn(usize, usize) -> f64) -> Ranks {
        let counts = self.round.counts.map(f64::from);
        let cards: f64 = counts.iter().sum();
        array::from_fn(|bots| {
            let deals = |own: usize| counts[bots] * (counts[own] - f64::from(own == bots));
            let total: f64 = (0..RANKS).map(|own| deals(own) * reach[own] * gain(own, bots)).sum();
            total / (cards * (cards - 1.0))
        })
    }
}
