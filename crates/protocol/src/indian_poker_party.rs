//! Party's options, view and events. Its rounds are told in Indian Poker's own events.

use games::{
    Card, Money, Rank, Seat,
    indian_poker::{Chips, Order, PLAYERS, Terms},
    indian_poker_party::{self as rules, Game},
};
use serde::{Deserialize, Serialize};

use crate::{
    Event, GameSeat, GameSpec, GameTable, GameView, Holding, HouseRule, NumberOption,
    indian_poker::{self as classic, PokerSeat, PokerTable},
};

pub const SPEC: GameSpec = GameSpec {
    players: PLAYERS,
    usual_players: 8,
    numbers: &[NumberOption {
        name: "rounds",
        range: rules::ROUNDS,
        usual: 15,
        field: |settings| &mut settings.rounds,
    }],
    house_rules: &[
        HouseRule { name: "twists", on_if_listed_for: None, field: |on| &mut on.twists },
        HouseRule { name: "rising_ante", on_if_listed_for: None, field: |on| &mut on.rising_ante },
        classic::HOLDEM,
        classic::TEN_PENALTY,
    ],
    cards: classic::SPEC.cards,
    rated: false,
    drop_in: true,
    waits_for_leavers: true,
    scene_ms: classic::SPEC.scene_ms,
};

pub type TablePart = PartyTable;
pub type SeatPart = PartySeat;
pub type GameEvent = PartyEvent;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PartyTable {
    #[serde(flatten)]
    pub poker: PokerTable,
    /// How many rounds the game lasts. It falls when the host calls the last round.
    pub rounds: u32,
    /// The number of the shuffle that this round was dealt from, counted from 0.
    pub shuffle: u32,
    /// Null in the lobby and in the last round.
    pub next: Option<NextRound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NextRound {
    pub order: Order,
    pub ante: Chips,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PartySeat {
    #[serde(flatten)]
    pub poker: PokerSeat,
    /// The chips, less every stack that the seat has received.
    pub score: Money,
    /// Whether the seat has a card in this round.
    pub dealt_in: bool,
    /// The rank that they have guessed for their own card, from 1 to 10.
    pub guess: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PartyEvent {
    /// Follows each `round_ended`.
    RoundScored {
        scores: Vec<Money>,
    },
    Guessed {
        seat: Seat,
        rank: u8,
    },
    /// All 40 cards are back in the deck.
    DeckShuffled,
    FreshStack {
        seat: Seat,
        chips: Chips,
    },
}

impl From<rules::Event> for Event {
    fn from(event: rules::Event) -> Self {
        Self::IndianPokerParty(match event {
            rules::Event::Round(event) => return Self::IndianPoker(event.into()),
            rules::Event::Scored(scores) => PartyEvent::RoundScored { scores },
            rules::Event::Guessed { seat, rank } => {
                PartyEvent::Guessed { seat, rank: rank.number() }
            }
            rules::Event::Reshuffled => PartyEvent::DeckShuffled,
            rules::Event::FreshStack { seat, chips } => PartyEvent::FreshStack { seat, chips },
        })
    }
}

/// Every card in it comes from the viewer's `Sight`.
pub fn view(game: &Game, viewer: Option<Seat>) -> GameView {
    let sight = game.sight(viewer);
    let seats =
        sight.seats.iter().zip(game.scores()).enumerate().map(|(number, (seat, score))| GameSeat {
            chips: seat.chips.into(),
            bet: seat.bet.into(),
            holding: Holding::IndianPokerParty(PartySeat {
                poker: PokerSeat { card: seat.card, folded: seat.folded, knocked_out: false },
                score,
                dealt_in: !seat.knocked_out,
                guess: game.guess_of(number).map(Rank::number),
            }),
        });
    GameView {
        to_act: sight.to_act,
        round: sight.round,
        pot: sight.pot.into(),
        seats: seats.collect(),
        table: GameTable::IndianPokerParty(PartyTable {
            rounds: game.rounds(),
            shuffle: game.deck().shuffle_number(),
            next: game.next_terms().map(|Terms { order, ante }| NextRound { order, ante }),
            poker: sight.into(),
        }),
    }
}

impl Holding {
    /// The card on the seat's forehead, in a game that has one.
    pub fn forehead(&mut self) -> Option<&mut Option<Card>> {
        match self {
            Self::IndianPoker(seat) => Some(&mut seat.card),
            Self::IndianPokerParty(seat) => Some(&mut seat.poker.card),
            _ => None,
        }
    }
}
