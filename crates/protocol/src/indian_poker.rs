//! Indian Poker's options, view and events.

use games::{
    Card, Rank, Seat,
    indian_poker::{self as rules, Chips, HoldemHand, Order, Ranking, Sight},
};
use serde::{Deserialize, Serialize};

use crate::{GameSeat, GameSpec, GameTable, GameView, Holding, HouseRule};

/// How long the cards of a finished round stay face up.
pub const REVEAL_MS: u64 = 3_500;

pub(crate) const TEN_PENALTY: HouseRule =
    HouseRule { name: "ten_penalty", on_if_listed_for: None, field: |on| &mut on.ten_penalty };

pub(crate) const HOLDEM: HouseRule =
    HouseRule { name: "holdem", on_if_listed_for: None, field: |on| &mut on.holdem };

pub const SPEC: GameSpec = GameSpec {
    players: rules::PLAYERS,
    usual_players: 2,
    numbers: &[],
    house_rules: &[
        HOLDEM,
        TEN_PENALTY,
        HouseRule { name: "knockout", on_if_listed_for: None, field: |on| &mut on.knockout },
        // One stranger should not be able to end everyone's game.
        HouseRule {
            name: "bot_takes_over",
            on_if_listed_for: Some(3),
            field: |on| &mut on.bot_takes_over,
        },
    ],
    cards: 40,
    rated: true,
    drop_in: false,
    waits_for_leavers: false,
    scene_ms: &[("reveal", REVEAL_MS)],
};

pub type TablePart = PokerTable;
pub type SeatPart = PokerSeat;
pub type GameEvent = PokerEvent;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PokerTable {
    /// The chips that you may add, on your turn.
    pub legal: Option<BetRange>,
    /// The part of the pot that a tie left.
    pub carried: Chips,
    pub cards_left: usize,
    /// The cards of finished rounds, the shared ones too, in the order they were dealt.
    pub seen: Vec<Card>,
    /// What each player put in before this round's deal.
    pub ante: Chips,
    pub order: Order,
    /// The two face-up cards of Hold'em.
    pub shared: Vec<Card>,
    /// The ten ranks in this round, strongest first.
    pub ranking: Vec<Ranked>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Ranked {
    /// From 1 for the ace to 10.
    pub rank: u8,
    /// What it makes with the shared cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub hand: Option<HoldemHand>,
    /// Folding it brings the ten penalty, if that is played. Sent only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub penalty: bool,
}

fn strongest_first(ranking: Ranking) -> Vec<Ranked> {
    let ranked = |rank: Rank| Ranked {
        rank: rank.number(),
        hand: ranking.hand(rank),
        penalty: ranking.is_penalised(rank),
    };
    ranking.weakest_first().into_iter().rev().map(ranked).collect()
}

impl PokerTable {
    /// Before the first deal.
    pub fn undealt(holdem: bool) -> Self {
        let order = if holdem { Order::Holdem } else { Order::High };
        let ranking = strongest_first(Ranking::High);
        Self { cards_left: SPEC.cards, ante: rules::ANTE, order, ranking, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BetRange {
    pub min: u32,
    pub max: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PokerSeat {
    /// Null while hidden.
    pub card: Option<Card>,
    pub folded: bool,
    pub knocked_out: bool,
}

impl From<Sight> for PokerTable {
    fn from(sight: Sight) -> Self {
        Self {
            legal: sight.legal.map(|legal| BetRange { min: legal.min, max: legal.max }),
            carried: sight.carried,
            cards_left: sight.cards_left,
            seen: sight.seen,
            ante: sight.ante,
            order: sight.ranking.order(),
            shared: sight.ranking.shared().to_vec(),
            ranking: strongest_first(sight.ranking),
        }
    }
}

impl From<Sight> for GameView {
    fn from(sight: Sight) -> Self {
        let seats = sight.seats.iter().map(|seat| GameSeat {
            chips: seat.chips.into(),
            bet: seat.bet.into(),
            holding: Holding::IndianPoker(PokerSeat {
                card: seat.card,
                folded: seat.folded,
                knocked_out: seat.knocked_out,
            }),
        });
        Self {
            to_act: sight.to_act,
            round: sight.round,
            pot: sight.pot.into(),
            seats: seats.collect(),
            table: GameTable::IndianPoker(sight.into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PokerEvent {
    RoundStarted {
        round: u32,
        opener: Seat,
        ante: Chips,
        carried: Chips,
        order: Order,
        shared: Vec<Card>,
    },
    /// `chips` were added, making `total` for the round.
    Bet {
        seat: Seat,
        chips: Chips,
        total: Chips,
        how: BetKind,
        all_in: bool,
    },
    Folded {
        seat: Seat,
        timed_out: bool,
    },
    TenPenalty {
        seat: Seat,
        chips: Chips,
    },
    /// The reveal. `winners` took or tied for `pot`, and `chips` is each stack after that.
    RoundEnded {
        round: u32,
        ending: Ending,
        cards: Vec<Option<Card>>,
        folded: Vec<Seat>,
        winners: Vec<Seat>,
        pot: Chips,
        chips: Vec<Chips>,
        order: Order,
        shared: Vec<Card>,
        ranking: Vec<Ranked>,
    },
    KnockedOut {
        seat: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BetKind {
    Open,
    Match,
    Raise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Fold,
    Showdown,
    Tie,
    Split,
    Void,
}

impl From<rules::Event> for PokerEvent {
    fn from(event: rules::Event) -> Self {
        use rules::Event;
        match event {
            Event::RoundStarted { round, opener, ante, carried, ranking } => {
                let (order, shared) = (ranking.order(), ranking.shared().to_vec());
                Self::RoundStarted { round, opener, ante, carried, order, shared }
            }
            Event::Bet { seat, chips, total, kind, all_in } => {
                let how = match kind {
                    rules::BetKind::Open => BetKind::Open,
                    rules::BetKind::Match => BetKind::Match,
                    rules::BetKind::Raise => BetKind::Raise,
                };
                Self::Bet { seat, chips, total, how, all_in }
            }
            Event::Folded { seat, timed_out } => Self::Folded { seat, timed_out },
            Event::TenPenalty { seat, chips } => Self::TenPenalty { seat, chips },
            Event::RoundEnded(rules::Reveal {
                round,
                ending,
                ranking,
                cards,
                folded,
                winners,
                pot,
                chips,
            }) => {
                let ending = match ending {
                    rules::Ending::Fold => Ending::Fold,
                    rules::Ending::Showdown => Ending::Showdown,
                    rules::Ending::Tie => Ending::Tie,
                    rules::Ending::Split => Ending::Split,
                    rules::Ending::Void => Ending::Void,
                };
                let (order, shared) = (ranking.order(), ranking.shared().to_vec());
                let ranking = strongest_first(ranking);
                Self::RoundEnded {
                    round,
                    ending,
                    cards,
                    folded,
                    winners,
                    pot,
                    chips,
                    order,
                    shared,
                    ranking,
                }
            }
            Event::KnockedOut { seat } => Self::KnockedOut { seat },
        }
    }
}
