//! What the site's operator is shown. Times are seconds since 1970.

use serde::{Deserialize, Serialize};

use super::{PublicPlayer, ReportReason};
use crate::TextSetting;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReportsPage {
    /// Newest first.
    pub reports: Vec<Report>,
    /// The `before` of the next page, if there is one.
    pub next: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Report {
    pub id: u64,
    pub created_at: u64,
    /// The nickname; null while they have none, and `(deleted account)` once they are gone.
    pub reporter: Option<String>,
    /// As they are now.
    pub accused: ModeratedAccount,
    /// Their nickname when they were reported.
    pub accused_as: Option<String>,
    /// False if the room had no trace of them, as when they had left it without a word.
    pub accused_in_room: bool,
    pub reason: ReportReason,
    pub note: String,
    /// The room's latest names and forfeits, and then its chat, each oldest first.
    pub chat: Vec<ReportLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReportLine {
    pub player: String,
    pub nickname: String,
    pub text: String,
    /// Set if the text was the room's name or its forfeit, and not said in the chat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub setting: Option<TextSetting>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ModeratedAccount {
    pub player: PublicPlayer,
    pub guest: bool,
    /// Null unless they are banned now.
    pub banned_until: Option<u64>,
    /// How many different players have reported them.
    pub reporters: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct BanRequest {
    /// Without it the ban is for good.
    #[cfg_attr(feature = "describe", ts(optional))]
    pub days: Option<u32>,
}

/// What a room or a tournament can attach to a report.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Everyone who is here, was removed, or spoke or wrote lately.
    pub people: Vec<String>,
    pub chat: Vec<crate::ChatLine>,
    /// The latest names and forfeits, oldest first.
    #[serde(default)]
    pub texts: Vec<ReportLine>,
}
