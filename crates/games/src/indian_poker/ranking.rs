//! The order of the ten ranks in one round. It is all that Hold'em and Low change.

use serde::{Deserialize, Serialize};

use super::RANKS;
use crate::{Card, Rank};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Order {
    #[default]
    High,
    Low,
    Holdem,
}

impl Order {
    /// How many cards are dealt face up, after the players' own.
    pub fn shared_cards(self) -> usize {
        if self == Self::Holdem { 2 } else { 0 }
    }
}

/// What a card makes with the two shared ones, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum HoldemHand {
    Pair,
    Straight,
    Triple,
}

/// An [`Order`], once its cards are on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ranking {
    #[default]
    High,
    Low,
    Holdem([Card; 2]),
}

impl Ranking {
    /// `cards` end with the shared ones.
    pub(super) fn dealt(order: Order, cards: &[Card]) -> Self {
        match order {
            Order::High => Self::High,
            Order::Low => Self::Low,
            Order::Holdem => Self::Holdem(*cards.last_chunk().expect("the game drew two more")),
        }
    }

    pub fn order(self) -> Order {
        match self {
            Self::High => Order::High,
            Self::Low => Order::Low,
            Self::Holdem(_) => Order::Holdem,
        }
    }

    pub fn shared(&self) -> &[Card] {
        if let Self::Holdem(shared) = self { shared } else { &[] }
    }

    pub fn hand(self, rank: Rank) -> Option<HoldemHand> {
        let Self::Holdem(shared) = self else { return None };
        let ranks = [rank, shared[0].rank, shared[1].rank].map(|it| usize::from(it.number()));
        // A straight may turn the corner, as 10 A 2 does.
        let is_followed =
            |low: usize, by: usize| ranks.contains(&((low + by - 1) % RANKS.len() + 1));
        match ranks[1..].iter().filter(|&&other| other == ranks[0]).count() {
            2 => Some(HoldemHand::Triple),
            1 => Some(HoldemHand::Pair),
            _ => (ranks.iter().any(|&low| is_followed(low, 1) && is_followed(low, 2)))
                .then_some(HoldemHand::Straight),
        }
    }

    /// The ten ranks. No two are equal, so only equal ranks tie.
    pub fn weakest_first(self) -> [Rank; 10] {
        let mut ranks = RANKS;
        match self {
            Self::High => {}
            Self::Low => ranks.reverse(),
            Self::Holdem(_) => ranks.sort_by_cached_key(|&rank| self.hand(rank)),
        }
        ranks
    }

    /// From 0 for the weakest rank to 9 for the strongest.
    pub fn strength(self, rank: Rank) -> usize {
        match self {
            Self::High => RANKS.iter().filter(|&&other| other < rank).count(),
            Self::Low => RANKS.iter().filter(|&&other| other > rank).count(),
            Self::Holdem(_) => {
                let own = (self.hand(rank), rank);
                RANKS.iter().filter(|&&other| (self.hand(other), other) < own).count()
            }
        }
    }

    /// Whether the ten penalty falls on someone who folds this rank.
    pub fn is_penalised(self, rank: Rank) -> bool {
        match self {
            Self::High => rank == Rank::Ten,
            Self::Low => rank == Rank::Ace,
            Self::Holdem(_) => self.hand(rank) >= Some(HoldemHand::Straight),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strongest_first(shared: [&str; 2]) -> String {
        let ranking = Ranking::Holdem(shared.map(|card| card.parse().unwrap()));
        ranking.weakest_first().iter().rev().map(|rank| rank.symbol()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn hands_come_before_plain_cards_and_the_own_card_decides_between_equals() {
        assert_eq!(strongest_first(["4S", "5H"]), "6 3 5 4 10 9 8 7 2 A");
        assert_eq!(strongest_first(["3S", "5H"]), "4 5 3 10 9 8 7 6 2 A");
        assert_eq!(strongest_first(["10S", "AH"]), "9 2 10 A 8 7 6 5 4 3");
        assert_eq!(strongest_first(["9S", "AH"]), "10 9 A 8 7 6 5 4 3 2");
        assert_eq!(strongest_first(["2S", "2H"]), "2 10 9 8 7 6 5 4 3 A");
        assert_eq!(strongest_first(["2S", "7H"]), "7 2 10 9 8 6 5 4 3 A");
    }

    /// The bots rely on both.
    #[test]
    fn strength_is_the_place_in_the_order_and_the_penalised_ranks_come_last() {
        let deck = crate::indian_poker::full_deck();
        let pairs = deck.iter().flat_map(|&a| deck.iter().map(move |&b| Ranking::Holdem([a, b])));
        for ranking in pairs.chain([Ranking::High, Ranking::Low]) {
            let ranks = ranking.weakest_first();
            assert!(ranks.map(|rank| ranking.strength(rank)).into_iter().eq(0..10), "{ranking:?}");
            assert!(ranks.map(|rank| ranking.is_penalised(rank)).is_sorted(), "{ranking:?}");
        }
    }
}
