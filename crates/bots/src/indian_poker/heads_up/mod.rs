//! The top bot's play against one rival: it solves the round at the table.

pub mod best_response;
mod lean;
mod plan;
mod round;
mod sizes;
mod stakes;

use games::{
    Seat,
    indian_poker::{Chips, Move, Sight},
};
pub use plan::Plan;
pub use round::{Bets, Round};
pub use sizes::Effort;
pub(super) use stakes::Race;
pub use stakes::{Curve, MOST_LEAD};

use super::{Mix, counting, only_rival};

/// The most bets that a plan follows. The bot raises by the pot or more, so with stacks of up to
/// 200 its own rounds never pass this; two people raising a chip at a time can.
const MOST_BETS: usize = 8;

/// The round solved for its chips, whatever the score. None unless it is the viewer's turn in a duel.
pub fn for_chips(sight: &Sight) -> Option<Mix> {
    let me = sight.legal.and(sight.viewer)?;
    mix(sight, me, only_rival(sight, me)?, None)
}

/// The solved strategy of `me`, whose turn it is, when only `rival` was dealt in too.
pub(super) fn mix(sight: &Sight, me: Seat, rival: Seat, race: Option<Race>) -> Option<Mix> {
    let seen = counting::rank_of(sight, rival)?;
    let order = if sight.opener == me { [me, rival] } else { [rival, me] };
    let round = Round::of(sight, order);
    let player = usize::from(sight.opener != me);
    let mut plan = Plan::playing_for(race, round, player, Effort::AT_TABLE);
    for total in totals(sight) {
        let bets = plan.bets();
        plan = if bets.to_act == player {
            plan.after_own_bet(total - bets.own, Some(seen))
        } else {
            plan.after_rival_bet(total - bets.own)
        };
    }
    Some(Mix::new(plan.moves().map(|(step, chance)| (step, chance[seen]))))
}

/// The chance that the opener of `round` wins the game, from this `lead`. `curve` is for the
/// rounds that follow.
pub fn chance_of_winning(round: Round, lead: f32, curve: Curve, last_round: bool) -> f32 {
    let race = Race { curve, scale: 1.0, lead, last_round, lean: 0.0 };
    let worth = Plan::playing_for(Some(race), round, 0, Effort::AT_TABLE).worth();
    (0.5 + worth / stakes::GAME).clamp(0.0, 1.0)
}

/// The bettor's total after each bet. The middle of a very long exchange is left out.
fn totals(sight: &Sight) -> Vec<Chips> {
    let mut totals: Vec<Chips> = Vec::new();
    for (_, step) in &sight.round_moves {
        if let Move::Bet(chips) = step {
            totals.push(totals.iter().nth_back(1).unwrap_or(&0) + chips);
        }
    }
    let whole_exchanges = totals.len().saturating_sub(MOST_BETS).next_multiple_of(2);
    if whole_exchanges > 0 {
        totals.drain(2..2 + whole_exchanges);
    }
    totals
}
