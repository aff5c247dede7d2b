//! Blackjack's options, view and events.

mod event;
mod hand;

pub use event::BlackjackEvent;
use games::blackjack::{self as rules, Choice, Legal, Sight};
pub use hand::{DealerHand, DealerTotal, PlayerHand, SettledHand, Verdict};
use serde::{Deserialize, Serialize};

use crate::{GameSeat, GameSpec, GameTable, GameView, Holding, HouseRule, NumberOption};

/// How long the page shows a deal, and each card of the dealer's turn.
pub const BEAT_MS: u64 = 700;
/// How long the results stay up before the clock for the next bet starts.
pub const RESULTS_MS: u64 = 2_000;

pub const SPEC: GameSpec = GameSpec {
    players: rules::PLAYERS,
    usual_players: 7,
    numbers: &[NumberOption {
        name: "hands",
        range: 1..=50,
        usual: 10,
        field: |settings| &mut settings.hands,
    }],
    house_rules: &[HouseRule {
        name: "casino_moves",
        on_if_listed_for: None,
        field: |on| &mut on.casino_moves,
    }],
    cards: 52 * rules::DECKS,
    rated: false,
    drop_in: true,
    waits_for_leavers: false,
    scene_ms: &[("beat", BEAT_MS), ("results", RESULTS_MS)],
};

pub type TablePart = BlackjackTable;
pub type SeatPart = BlackjackSeat;
pub type GameEvent = BlackjackEvent;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BlackjackTable {
    /// Present when your own move is awaited, and when you are sitting out but may bet.
    pub legal: Option<BlackjackLegal>,
    /// Null while bets are open.
    pub dealer: Option<DealerHand>,
    pub cards_left: usize,
    /// The hand just settled, until the next is dealt.
    pub last_hand: Option<SettledHand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(optional_fields))]
pub struct BlackjackLegal {
    /// The types of the messages that would be accepted.
    pub actions: Vec<BlackjackAction>,
    /// The range of a bet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BlackjackAction {
    Bet,
    Hit,
    Stand,
    Double,
    Split,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BlackjackSeat {
    /// Empty while bets are open and when sitting out; more than one after a split.
    pub hands: Vec<PlayerHand>,
    /// The place in `hands` of the one being played, on this seat's turn.
    pub active_hand: Option<usize>,
    /// Whether the table is waiting for this seat's bet.
    pub bet_due: bool,
}

impl From<Choice> for BlackjackAction {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Hit => Self::Hit,
            Choice::Stand => Self::Stand,
            Choice::Double => Self::Double,
            Choice::Split => Self::Split,
        }
    }
}

impl From<Legal> for BlackjackLegal {
    fn from(legal: Legal) -> Self {
        match legal {
            Legal::Bet { max } => {
                Self { actions: vec![BlackjackAction::Bet], min: Some(1), max: Some(max) }
            }
            Legal::Choose(choices) => Self {
                actions: choices.into_iter().map(Into::into).collect(),
                min: None,
                max: None,
            },
        }
    }
}

impl From<Sight> for GameView {
    fn from(sight: Sight) -> Self {
        let last_hand = sight.last.as_ref().map(|last| SettledHand::new(last, sight.seats.len()));
        // With no next hand to make room for, the last one stays on the table.
        let final_hand = last_hand.as_ref().filter(|_| sight.over);
        let seats = sight.seats.iter().enumerate().map(|(place, seat)| GameSeat {
            chips: seat.chips,
            bet: seat.bet,
            holding: Holding::Blackjack(BlackjackSeat {
                hands: match final_hand {
                    Some(settled) => settled.hands[place].clone(),
                    None => seat.spots.iter().map(PlayerHand::in_play).collect(),
                },
                active_hand: seat.active,
                bet_due: seat.bet_due,
            }),
        });
        let final_dealer = final_hand.map(|settled| settled.dealer.clone());
        Self {
            to_act: sight.to_act,
            round: sight.round,
            pot: sight.pot,
            seats: seats.collect(),
            table: GameTable::Blackjack(BlackjackTable {
                legal: sight.legal.map(Into::into),
                dealer: sight.up_card.map(DealerHand::showing).or(final_dealer),
                cards_left: sight.cards_left,
                last_hand,
            }),
        }
    }
}
