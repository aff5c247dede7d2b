use serde::{Deserialize, Serialize};

pub const MAX_REPORT_NOTE_CHARS: usize = 500;
/// In one request for former ids.
pub const MOST_PLAYERS_ASKED_AFTER: usize = 100;

/// A player as others see them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PublicPlayer {
    pub id: String,
    /// Empty while they have yet to choose one.
    pub nickname: String,
    pub avatar: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    Chat,
    /// Their nickname or picture, or the name or forfeit that they gave a room.
    Profile,
    Video,
    Cheating,
    Other,
}

/// The body of `POST /api/reports`. The server attaches the chat, so that none can be made up.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReportRequest {
    /// The public id of the player being reported.
    pub player: String,
    /// The code of the room where it happened, or the id of the tournament. Empty, or left out, for a
    /// report from a profile.
    #[serde(default)]
    pub room: String,
    pub reason: ReportReason,
    #[cfg_attr(feature = "describe", ts(optional))]
    pub note: Option<String>,
}
