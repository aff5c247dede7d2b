//! Reading the table: the rivals can see the viewer's card, so their bets are evidence of it.

use std::array;

use games::{
    Seat,
    indian_poker::{Chips, Move, Sight},
};

use super::{Odds, counting, solver::RANKS};

/// However unlikely a move is for a sound player, somebody makes it this often.
const WHIM: f32 = 0.15;

/// The counted odds, updated by Bayes' rule on each rival's moves this round.
pub(super) fn odds(sight: &Sight, me: Seat) -> Odds {
    let unseen = counting::maybe_own(sight);
    let mut weights = unseen.map(f32::from);
    let mut bets: Vec<Chips> = vec![0; sight.seats.len()];
    let mut folded = vec![false; sight.seats.len()];
    let mut pot = sight.pot - sight.seats.iter().map(|seat| seat.bet).sum::<Chips>();
    for &(seat, step) in &sight.round_moves {
        let to_match = bets.iter().max().unwrap_or(&0) - bets[seat];
        if seat != me {
            let shares = rival_shares(sight, seat, unseen, &folded);
            let likelihood = |rank: usize| match step {
                Move::Bet(chips) => {
                    let boldness = (chips - to_match.max(1)) as f32 / (pot + to_match) as f32;
                    shares[rank].powf(0.3 + boldness.min(1.5))
                }
                _ => 1.0 - shares[rank],
            };
            let most = weights.iter().copied().fold(0.0, f32::max);
            weights = array::from_fn(|rank| weights[rank] / most * (WHIM + likelihood(rank)));
        }
        match step {
            Move::Bet(chips) => (bets[seat], pot) = (bets[seat] + chips, pot + chips),
            _ => folded[seat] = true,
        }
    }
    Odds::from_weights(weights, counting::to_beat(sight))
}

/// For each rank that the viewer may hold, the share of the pot that `rival` would count on.
fn rival_shares(sight: &Sight, rival: Seat, unseen: [u8; RANKS], folded: &[bool]) -> [f32; RANKS] {
    let rank_of = |seat: Seat| counting::rank_of(sight, seat);
    let others = (0..sight.seats.len()).filter(|&seat| seat != rival && !folded[seat]);
    let best_other = others.filter_map(rank_of).max().unwrap_or(0);
    array::from_fn(|mine| {
        let mut theirs = unseen;
        theirs[mine] = theirs[mine].saturating_sub(1);
        theirs[rank_of(rival).unwrap_or(0)] += 1;
        Odds::from_weights(theirs.map(f32::from), best_other.max(mine)).share()
    })
}
