//! The big screen, which needs no account and takes no seat.

use games::Seat;
use serde::{Deserialize, Serialize};

use crate::{ErrorCode, MemberId, Refusal};

pub fn unknown() -> Refusal {
    Refusal::new(ErrorCode::UnknownScreen, "This screen link is wrong, or has ended.")
}

/// The reply that makes a screen link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ScreenLink {
    /// The secret of the link, `/screen/{screen}`.
    pub screen: String,
}

/// What everyone in a room is told of its screen link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ScreenView {
    /// Names the screen in the call. A `call_agree` about it puts a camera there, or takes it off.
    pub member: MemberId,
    /// How many screens are connected.
    pub watching: usize,
    /// Whether players may put their cards and cameras on it.
    pub offered: bool,
    /// Who has agreed to live cards.
    pub agreed: Vec<Seat>,
    /// Whether it is being sent the live cards.
    pub live: bool,
}

/// The secret of a room's screen link. It names the room's object, so that it needs no list and does not give away the code.
pub fn secret(object: &str, key: &str) -> String {
    format!("{object}{key}")
}
