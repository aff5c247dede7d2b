//! A tournament's duel: what its table shows, and what its room and the tournament tell each other.

use serde::{Deserialize, Serialize};

use crate::Settings;

/// How long a duel's players have to sit down.
pub const WAIT_FOR_PLAYERS_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct DuelView {
    /// The id of the tournament, whose page is `/t/{tournament}`.
    pub tournament: String,
    /// What is left of each seat's bank. That of the seat to act runs down from here.
    pub banks_ms: Vec<u32>,
    /// How long a player who has not come still has. Null once the wait is over.
    pub waits_ms: Option<u32>,
}

/// All that it takes to open a duel's room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelTicket {
    pub tournament: String,
    /// New for each room that is asked for, so that one whose making seemed to fail counts for nothing.
    pub number: u32,
    /// Classic for two, with no texts.
    pub settings: Settings,
    pub bank_seconds: u32,
    pub orders: DuelOrders,
}

/// How a duel is to stand. Giving the same orders twice changes nothing. Each pair of values here
/// and in a [`DuelReport`] is in the order of `players`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelOrders {
    /// The first opens. An id changes when a guest signs in.
    pub players: [String; 2],
    /// Withdrawn or removed, and so losing.
    pub out: [bool; 2],
    /// The key of the duel's screen link. Another key ends the old link.
    pub screen: Option<String>,
    pub organiser: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelReport {
    pub tournament: String,
    /// The ticket's.
    pub number: u32,
    /// From 1; 0 before the deal.
    pub round: u32,
    /// The stacks as the last round left them.
    pub chips: [u32; 2],
    pub end: Option<DuelEnd>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelEnd {
    /// Both after a draw, and neither if both are gone.
    pub won: [bool; 2],
    /// Never sat down.
    pub missed: [bool; 2],
    /// The stored game, if one was dealt.
    pub game: Option<String>,
}
