use serde::Serialize;

use crate::{GameKind, Refusal, RoomSummary};

/// What the hall's sockets are sent. They send nothing but `{"type":"ping"}`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HallMessage {
    /// To the main page, on connecting and after each change.
    Hall {
        rooms: Vec<RoomSummary>,
        /// The games that someone is waiting to be matched in.
        sought: Vec<GameKind>,
    },
    /// A quick match search has begun.
    Waiting,
    /// The search is over, and the room keeps the seat for 20 s. There is no invite, since that would
    /// make two strangers trusted in the call.
    Matched {
        code: String,
        rated: bool,
    },
    Pong,
    /// The socket closes next.
    Error(Refusal),
    /// Nobody who could be matched is looking just now. The search goes on.
    Alone,
}
