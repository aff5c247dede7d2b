//! What the account routes take and answer.

use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The signed-in player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Me {
    /// The public id, by which rooms and histories know the player.
    pub id: String,
    /// Empty until onboarding is done.
    pub nickname: String,
    /// The picture's address, on this site.
    pub avatar: String,
    pub guest: bool,
    /// Until this is true, only the account routes answer.
    pub onboarded: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NicknameRequest {
    pub nickname: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NicknameCheck {
    /// Why the nickname cannot be had; null if it is free.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NicknameOffer {
    /// A free nickname like the one that was asked for; null if none was found.
    pub nickname: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct FaceRequest {
    /// The face at `/api/faces/face-{face}.svg`.
    pub face: u16,
}

/// What the account and onboarding pages show beyond [`Me`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Account {
    /// Null for a guest.
    pub provider: Option<ProviderName>,
    pub suggested_nickname: Option<String>,
    /// Whether `/api/me/provider-picture` has one to offer.
    pub provider_picture: bool,
    pub default_avatar: String,
    /// The operator took their nickname away, and they have yet to choose another.
    pub nickname_was_reset: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SignInOptions {
    pub providers: Vec<ProviderName>,
    pub guests: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ProviderName {
    /// Signing in starts at `/api/auth/{id}`.
    pub id: String,
    pub name: String,
}

/// The `reason` that `/sign-in-failed` is opened with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SignInFailure {
    /// The player said no.
    Denied,
    /// The `state` is wrong, used, too old or another browser's.
    Expired,
    /// The provider is down or too slow.
    Unreachable,
    /// The provider turned down the code, or this site's id and secret.
    Refused,
    /// The provider's reply lacks a field, or is not for this attempt.
    BadReply,
    UnknownProvider,
    TooFast,
    /// A guest tried to sign in to a banned account, and is still the guest.
    Banned,
    /// This site could not do its part.
    Unavailable,
}

pub const MAX_PICTURE_BYTES: usize = 64 * 1024;

/// Stands for the nickname of an account that is gone. It is longer than any, so nobody can take it.
pub const DELETED_NAME: &str = "(deleted account)";
/// The same for a nickname that the operator has taken away.
pub const REMOVED_NAME: &str = "(nickname removed)";
pub const DELETED_FACE: &str = "/deleted.svg";

/// What a room is told of one of its players.
#[derive(Clone, Debug, PartialEq)]
pub struct AccountState {
    pub nickname: String,
    pub avatar: String,
    /// Deleted or banned: they lose their place, and their words go too.
    pub is_expelled: bool,
    /// The sessions that may keep a socket open.
    pub sessions: Vec<String>,
}
