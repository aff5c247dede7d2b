//! What the end of a round is worth, for every rank seen.
//!
//! Each function takes the rival's *range*: for each rank that the rival may see (and so that the
//! player may hold), the cards of that rank times the chance that the rival plays this way. They
//! work on whole rows and never on one rank, which lets the compiler use vector instructions.

use std::array;

use super::{ByRank, RANKS};

/// The cards that the round's two are drawn from.
#[derive(Clone, Debug)]
pub struct Deck {
    counts: ByRank,
    /// One card's share of its rank.
    share: ByRank,
    /// By the rank held: 1 where it beats the rank seen, and −1 where it loses.
    beats: [ByRank; RANKS],
    is_fined: ByRank,
}

impl Deck {
    /// A fold's penalty falls on the `fined` strongest ranks.
    pub fn new(counts: [u8; RANKS], fined: usize) -> Self {
        Self {
            counts: ByRank::from_fn(|rank| counts[rank].into()),
            share: ByRank::from_fn(|rank| 1.0 / f32::from(counts[rank].max(1))),
            beats: array::from_fn(|held| ByRank::from_fn(|seen| (held.cmp(&seen) as i8).into())),
            is_fined: ByRank::from_fn(|rank| (rank >= RANKS - fined).into()),
        }
    }

    /// The range of a player who has not acted yet.
    pub fn counts(&self) -> ByRank {
        self.counts
    }

    /// The higher card gains `stake`, and a tie gains nothing.
    #[inline(always)]
    pub(super) fn showdown(&self, stake: f32, range: &ByRank) -> ByRank {
        (0..RANKS).fold(ByRank::ZERO, |sum, held| sum + self.beats[held] * range[held]) * stake
    }

    #[inline(always)]
    pub(super) fn uneven(&self, win: f32, tie: f32, lose: f32, range: &ByRank) -> ByRank {
        let (middle, ties) = ((win + lose) / 2.0, *range - *range * self.share);
        self.showdown(win - middle, range) + self.deals(*range) * middle + ties * (tie - middle)
    }

    /// The player folds, and pays `penalty` more when holding a fined rank.
    #[inline(always)]
    pub(super) fn folding(&self, stake: f32, penalty: f32, range: &ByRank) -> ByRank {
        self.deals(*range * self.is_fined.map(|fined| -stake - fined * penalty))
    }

    /// The rival folds, and pays `penalty` more when the player sees a fined rank.
    #[inline(always)]
    pub(super) fn folded_to(&self, stake: f32, penalty: f32, range: &ByRank) -> ByRank {
        self.deals(*range) * self.is_fined.map(|fined| stake + fined * penalty)
    }

    /// Sums over the cards that the player may hold, which leaves out the one that they see.
    #[inline(always)]
    fn deals(&self, by_rank_held: ByRank) -> ByRank {
        let total = by_rank_held.sum();
        (by_rank_held * self.share).map(|seen| total - seen)
    }
}
