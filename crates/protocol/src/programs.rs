//! Tokens, with which a program plays for an account. `docs/programs.md` is the guide.

use serde::{Deserialize, Serialize};

/// For each account.
pub const MOST_TOKENS: u32 = 10;
/// From when it was made.
pub const TOKEN_DAYS: u32 = 365;
/// In Unicode code points.
pub const MAX_TOKEN_NAME_CHARS: u32 = 40;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TokenRequest {
    /// Tells one token from another. Only its owner sees it.
    #[serde(default)]
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NewToken {
    pub id: String,
    /// For `Authorization: Bearer`. It is never shown again.
    pub token: String,
}

/// Times are seconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TokenListing {
    pub id: String,
    pub name: String,
    pub created_at: u64,
    pub expires_at: u64,
}

/// How the name of a session begins if it is a program's token.
pub const PROGRAM_SESSION: &str = "program ";
