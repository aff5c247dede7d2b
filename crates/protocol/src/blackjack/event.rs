use games::{Card, Seat, blackjack::Event};
use serde::{Deserialize, Serialize};

use super::{BlackjackAction, SettledHand};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BlackjackEvent {
    /// Bets are open.
    HandStarted {
        round: u32,
    },
    BetPlaced {
        seat: Seat,
        chips: u32,
    },
    /// The seat's bet timed out.
    SatOut {
        seat: Seat,
    },
    HandDealt,
    /// The dealer looked at the hole card and has no natural.
    DealerChecked,
    /// `cards` and `total` are the hand afterwards; after a split, the first of the two.
    HandPlayed {
        seat: Seat,
        action: BlackjackAction,
        cards: Vec<Card>,
        total: u8,
        timed_out: bool,
    },
    HandSettled(SettledHand),
    ShoeShuffled,
}

impl BlackjackEvent {
    /// `seats` is how many the table has.
    pub fn new(event: Event, seats: usize) -> Self {
        match event {
            Event::HandStarted { round } => Self::HandStarted { round },
            Event::Bet { seat, bet } => Self::BetPlaced { seat, chips: bet.chips() },
            Event::SatOut { seat } => Self::SatOut { seat },
            Event::Dealt => Self::HandDealt,
            Event::DealerChecked => Self::DealerChecked,
            Event::Chose { seat, choice, hand, timed_out } => Self::HandPlayed {
                seat,
                action: choice.into(),
                cards: hand.cards().to_vec(),
                total: hand.total(),
                timed_out,
            },
            Event::Settled(showdown) => Self::HandSettled(SettledHand::new(&showdown, seats)),
            Event::Shuffled => Self::ShoeShuffled,
        }
    }
}
