//! Looking back at your own decisions in a finished two-player game of Indian Poker.

use games::Card;
use serde::Serialize;

use crate::{Action, Table, reason::Reason};

/// The answer of `GET /api/games/{id}/review?decision=`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Review {
    /// How many decisions you made in the game.
    pub total: usize,
    /// Null when you made none.
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Decision {
    /// From 0.
    pub number: usize,
    /// As you saw it when your turn came.
    pub table: Table,
    /// By rank, ace first: the cards that you had not seen, one of which was yours.
    pub unseen: Vec<u8>,
    /// The share of those cards that beat your rival's.
    pub higher: f32,
    pub tie: f32,
    /// Sound play, seeing only what you saw, which a [`Cost`] is measured from. The chances sum to 1.
    pub bot: Vec<BotMove>,
    pub played: Action,
    pub timed_out: bool,
    /// The card that you turned out to hold.
    pub card: Option<Card>,
    /// Why your move was sound, or why another was better.
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BotMove {
    pub action: Action,
    pub chance: f32,
}

/// The answer of `GET /api/games/{id}/costs?from=`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Costs {
    /// How many decisions you made in the game.
    pub total: usize,
    /// Some of them, in order, from the one asked for.
    pub decisions: Vec<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Cost {
    /// From 0, as in [`Decision`].
    pub number: usize,
    /// The step of the replay at which your turn came.
    pub step: usize,
    pub played: Action,
    /// How many chips more sound play wins on average, given what you could see.
    pub chips: f32,
}
