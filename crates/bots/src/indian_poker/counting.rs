//! What the cards on show say about the viewer's own.
//!
//! Cards are put in the round's order here. Elsewhere in the bots and the solver, a rank is a place
//! in that order, from 0 for the weakest, so Hold'em and Low need no play of their own.

use games::{
    Card, Rank, Seat, Suit,
    indian_poker::{self, Ranking, Sight},
};

use super::solver::RANKS;

/// A whole deck's cards of each rank.
pub(super) const FULL: [u8; RANKS] = [Suit::ALL.len() as u8; RANKS];

/// How the viewer's card compares with the best one still in the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub higher: f32,
    pub tie: f32,
}

impl Odds {
    /// By counting alone: every card that the viewer has not seen is as likely as any other.
    pub fn counted(sight: &Sight) -> Self {
        Self::from_weights(maybe_own(sight).map(f32::from), to_beat(sight))
    }

    /// As if no card were gone but the shared ones.
    pub fn uncounted(sight: &Sight) -> Self {
        let cards = in_order(without(FULL, sight.ranking.shared()), sight.ranking);
        Self::from_weights(cards.map(f32::from), to_beat(sight))
    }

    /// `weights` are by place in the round's order.
    pub fn from_weights(weights: [f32; RANKS], to_beat: usize) -> Self {
        let total: f32 = weights.iter().sum();
        let higher = weights[to_beat + 1..].iter().fold(0.0, |sum, weight| sum + weight);
        Self { higher: higher / total, tie: weights[to_beat] / total }
    }

    /// The expected share of the pot, counting a tie as half.
    pub fn share(self) -> f32 {
        self.higher + self.tie / 2.0
    }
}

/// By rank, ace first: the cards that could be the viewer's own.
pub fn unseen(sight: &Sight) -> [u8; RANKS] {
    without(dealt_from(sight), sight.seats.iter().filter_map(|seat| seat.card.as_ref()))
}

/// The same cards, weakest first.
pub fn maybe_own(sight: &Sight) -> [u8; RANKS] {
    in_order(unseen(sight), sight.ranking)
}

/// By rank, ace first: the cards that the players' own were dealt from, as far as everyone knows.
pub(super) fn dealt_from(sight: &Sight) -> [u8; RANKS] {
    without(FULL, sight.seen.iter().chain(sight.ranking.shared()))
}

/// Turns counts that are ace first into counts that are weakest first.
pub(super) fn in_order(counts: [u8; RANKS], ranking: Ranking) -> [u8; RANKS] {
    ranking.weakest_first().map(|rank| counts[index(rank)])
}

/// The place in the round's order of the card that `seat` shows.
pub(super) fn rank_of(sight: &Sight, seat: Seat) -> Option<usize> {
    sight.seats[seat].card.map(|card| sight.ranking.strength(card.rank))
}

/// The place in the round's order of the best card on show among those who have not folded.
pub fn to_beat(sight: &Sight) -> usize {
    let live = (0..sight.seats.len()).filter(|&seat| !sight.seats[seat].folded);
    live.filter_map(|seat| rank_of(sight, seat)).max().unwrap_or(0)
}

/// How many ranks the ten penalty falls on. In every order they are the strongest.
pub(super) fn fined(sight: &Sight) -> usize {
    let is_fined = |&rank: &Rank| sight.rules.ten_penalty && sight.ranking.is_penalised(rank);
    indian_poker::RANKS.into_iter().filter(is_fined).count()
}

pub(super) fn without<'a>(
    mut counts: [u8; RANKS],
    gone: impl IntoIterator<Item = &'a Card>,
) -> [u8; RANKS] {
    for card in gone {
        counts[index(card.rank)] -= 1;
    }
    counts
}

fn index(rank: Rank) -> usize {
    usize::from(rank.number() - 1)
}
