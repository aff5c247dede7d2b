//! What the cards on show say about the viewer's own.

use games::{Rank, Suit, indian_poker::Sight};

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
        Self::from_weights(unseen(sight).map(f32::from), to_beat(sight))
    }

    pub(super) fn from_weights(weights: [f32; RANKS], to_beat: usize) -> Self {
        let total: f32 = weights.iter().sum();
        let higher = weights[to_beat + 1..].iter().fold(0.0, |sum, weight| sum + weight);
        Self { higher: higher / total, tie: weights[to_beat] / total }
    }

    /// The expected share of the pot, counting a tie as half.
    pub fn share(self) -> f32 {
        self.higher + self.tie / 2.0
    }
}

pub(super) fn index(rank: Rank) -> usize {
    usize::from(rank.number() - 1)
}

pub(super) fn not_in_earlier_rounds(sight: &Sight) -> [u8; RANKS] {
    without(FULL, sight.seen.iter().map(|card| card.rank))
}

/// By rank, the cards that could be the viewer's own.
pub fn unseen(sight: &Sight) -> [u8; RANKS] {
    let on_show = sight.seats.iter().filter_map(|seat| seat.card);
    without(not_in_earlier_rounds(sight), on_show.map(|card| card.rank))
}

/// The best rank on show among those who have not folded.
pub(super) fn to_beat(sight: &Sight) -> usize {
    let live = sight.seats.iter().filter(|seat| !seat.folded).filter_map(|seat| seat.card);
    live.map(|card| index(card.rank)).max().unwrap_or(0)
}

fn without(mut counts: [u8; RANKS], gone: impl Iterator<Item = Rank>) -> [u8; RANKS] {
    for rank in gone {
        counts[index(rank)] -= 1;
    }
    counts
}
