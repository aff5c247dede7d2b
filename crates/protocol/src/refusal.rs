use serde::{Deserialize, Serialize};

use crate::{MAX_FRAME_BYTES, MessageId};

/// Why a request or message changed nothing. Clients word it from `code` and the values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(optional_fields))]
pub struct Refusal {
    pub code: ErrorCode,
    /// The cause in English, for programs and logs.
    pub message: String,
    /// The setting at fault, or the limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub min: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub max: Option<u32>,
    /// When the cause ends, in seconds since 1970. A ban for good has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until: Option<u64>,
    /// Of the socket's message that this answers, if that had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(as = "Option<f64>"))]
    pub id: Option<MessageId>,
}

impl Refusal {
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { code, message, field: None, min: None, max: None, until: None, id: None }
    }

    /// Adds the range that would have been accepted.
    pub fn within(self, min: u32, max: u32) -> Self {
        Self { min: Some(min), max: Some(max), ..self }
    }

    pub fn in_field(self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self }
    }

    pub fn frame_too_large() -> Self {
        let message = format!("A message may hold at most {MAX_FRAME_BYTES} bytes.");
        Self::new(ErrorCode::TooLarge, message).within(0, MAX_FRAME_BYTES as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    // Any request or message.
    Malformed,
    TooLarge,
    TooFast,
    NotFound,
    NotSignedIn,
    WrongOrigin,
    /// The server could not do it just now; trying again may work.
    Unavailable,

    // Signing in, and the account.
    NameTaken,
    NameLength,
    NameCharacters,
    GuestsOff,
    OnboardingNeeded,
    Banned,
    BadPicture,

    // Making and entering a room.
    BadSetting,
    NoFreeCode,
    TooManyRooms,
    UnknownRoom,
    InviteExpired,
    RoomFull,
    RoomLocked,
    Removed,
    GameUnderWay,
    NoSpectators,
    CharacterLocked,
    PrivateDuel,
    /// A page came back by itself, and another of the player's has their place.
    OpenElsewhere,
    /// The screen link is wrong, or has been replaced or ended.
    UnknownScreen,

    // At the table.
    NotHost,
    NotSeated,
    NoSuchPlayer,
    NotEnoughPlayers,
    NoGameInPlay,
    NotYourTurn,
    StaleTurn,
    IllegalAmount,
    IllegalAction,
    StaleSeed,
    ChatLength,

    // Blocking, reporting and moderating.
    TooManyBlocks,
    NotInRoom,
    WrongToken,

    // In the call.
    NotInCall,
    CallNotAgreed,
    BadSignal,

    // Keeping a room.
    TooManyKeptRooms,

    /// The request names one account, and its session is another's.
    WrongAccount,
    /// The site has nearly used up what it may write today, so it opens no more rooms.
    SiteFull,

    // Programs.
    /// A token may not change its account, or enter a rated game.
    NotForPrograms,
    TooManyTokens,
}
