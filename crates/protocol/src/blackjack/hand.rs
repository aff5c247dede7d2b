use std::iter::{once, successors};

use games::{
    Card, Money, Rank,
    blackjack::{self as rules, Hand, Showdown, Spot},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayerHand {
    pub cards: Vec<Card>,
    pub total: u8,
    /// Whether an ace is counting 11.
    pub soft: bool,
    pub natural: bool,
    /// Twice the bet once `doubled`.
    pub stake: Money,
    pub doubled: bool,
    /// Null until the hand is settled, or bust.
    pub verdict: Option<Verdict>,
    pub profit: Option<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Natural,
    Win,
    Push,
    Lose,
    Bust,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct DealerHand {
    /// The hole card is null until it turns.
    pub cards: Vec<Option<Card>>,
    /// Of the cards that are face up.
    pub total: u8,
    pub soft: bool,
    pub natural: bool,
}

/// The end of a hand, with every card face up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SettledHand {
    pub dealer: DealerHand,
    pub dealer_profit: Money,
    /// By seat; empty for a seat that sat out.
    pub hands: Vec<Vec<PlayerHand>>,
    /// What the dealer showed after each card, from the first.
    #[serde(default)]
    pub dealer_totals: Vec<DealerTotal>,
    /// By seat, what went into its stack: the stakes that it kept, and its winnings.
    #[serde(default)]
    pub paid: Vec<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct DealerTotal {
    pub total: u8,
    pub soft: bool,
}

impl PlayerHand {
    pub(super) fn in_play(spot: &Spot) -> Self {
        let bust = spot.hand.is_bust();
        Self {
            cards: spot.hand.cards().to_vec(),
            total: spot.hand.total(),
            soft: spot.hand.is_soft(),
            natural: spot.hand.is_natural(),
            stake: spot.stake(),
            doubled: spot.doubled,
            verdict: bust.then_some(Verdict::Bust),
            profit: bust.then(|| -spot.stake()),
        }
    }

    fn settled(spot: &Spot, showdown: &Showdown) -> Self {
        let verdict = match showdown.verdict(spot) {
            rules::Verdict::Natural => Verdict::Natural,
            rules::Verdict::Win => Verdict::Win,
            rules::Verdict::Push => Verdict::Push,
            rules::Verdict::Lose => Verdict::Lose,
            rules::Verdict::Bust => Verdict::Bust,
        };
        Self { verdict: Some(verdict), profit: Some(showdown.profit(spot)), ..Self::in_play(spot) }
    }
}

impl DealerHand {
    pub(super) fn showing(up_card: Card) -> Self {
        let soft = up_card.rank == Rank::Ace;
        let total = if soft { 11 } else { rules::points(up_card) };
        Self { cards: vec![Some(up_card), None], total, soft, natural: false }
    }
}

impl SettledHand {
    pub(super) fn new(showdown: &Showdown, seats: usize) -> Self {
        let spots_of = |seat| showdown.spots.iter().filter(move |spot| spot.seat == seat);
        let hands_of =
            |seat| spots_of(seat).map(|spot| PlayerHand::settled(spot, showdown)).collect();
        let paid_to = |seat| spots_of(seat).map(|spot| spot.stake() + showdown.profit(spot)).sum();
        Self {
            dealer: DealerHand {
                cards: showdown.dealer.cards().iter().copied().map(Some).collect(),
                total: showdown.dealer.total(),
                soft: showdown.dealer.is_soft(),
                natural: showdown.dealer.is_natural(),
            },
            dealer_profit: showdown.dealer_profit(),
            hands: (0..seats).map(hands_of).collect(),
            dealer_totals: totals_card_by_card(&showdown.dealer),
            paid: (0..seats).map(paid_to).collect(),
        }
    }
}

fn totals_card_by_card(dealer: &Hand) -> Vec<DealerTotal> {
    let &[up_card, hole_card, ref drawn @ ..] = dealer.cards() else { return Vec::new() };
    let DealerHand { total, soft, .. } = DealerHand::showing(up_card);
    let mut drawn = drawn.iter();
    let hands = successors(Some(Hand::dealt(up_card, hole_card)), |hand| hand.with(*drawn.next()?));
    let later = hands.map(|hand| DealerTotal { total: hand.total(), soft: hand.is_soft() });
    once(DealerTotal { total, soft }).chain(later).collect()
}
