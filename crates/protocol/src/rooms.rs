//! The replies of the `/api/rooms` routes.

use serde::{Deserialize, Serialize};

use crate::{GameKind, Phase, Refusal, Settings};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct CreatedRoom {
    pub code: String,
    /// The secret of the invite link, `/r/{code}?invite={invite}`.
    pub invite: String,
}

/// What an invite link tells whoever holds it, before they sign in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Invitation {
    pub game: GameKind,
    /// The room's name. It is not sent unless it is set.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<String>", optional))]
    pub name: String,
    /// The host's nickname; null while nobody is seated.
    pub host: Option<String>,
    /// Why a newcomer would be turned away now; null if they would get in.
    pub refusal: Option<Refusal>,
    /// A room round one table. Sent only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub in_person: bool,
}

/// What can be known about a room from outside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomSummary {
    pub code: String,
    pub settings: Settings,
    pub phase: Phase,
    /// Seats taken, by bots too.
    pub players: usize,
    /// Seats taken by people.
    pub people: usize,
    pub locked: bool,
    /// The host's nickname, in a listed room.
    pub host: Option<String>,
    /// Whether the player who asked has a seat there, or one that the game in play keeps for them.
    pub seated: bool,
    /// A room round one table. Sent only when true.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub in_person: bool,
}
