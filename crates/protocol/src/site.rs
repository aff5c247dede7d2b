//! What a site says of itself: to anyone, and to its operator. Times are seconds since 1970.

use serde::{Deserialize, Serialize};

/// The answer of `GET /api/site`: the settings that the privacy page follows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SiteFacts {
    pub name: String,
    pub contact: Option<String>,
    pub guests: bool,
    /// The names of the sign-in providers.
    pub providers: Vec<String>,
    pub session_days: u32,
    pub idle_room_seconds: u32,
    /// The hosts that a caller's browser asks for its own address.
    pub stun_hosts: Vec<String>,
    /// The hosts that may carry a call, which they cannot read.
    pub relay_hosts: Vec<String>,
    /// Whether the request came through Cloudflare.
    pub cloudflare: bool,
}

/// The answer of `GET /api/admin/status`. A day runs from midnight UTC.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Status {
    /// An estimate: those who have a place in a room, a search or the main page open.
    pub players_online: u32,
    pub open_rooms: u32,
    /// Only the newest rooms were counted, so the two figures above are too low.
    pub has_more_rooms: bool,
    /// Finished ones.
    pub games_today: u32,
    /// A call lasts from when two people agree to it until the last one leaves.
    pub calls_today: u32,
    /// An estimate, for the rooms and the database together.
    pub rows_today: u32,
    /// False on a site with no limit on rows. They are then worked out from finished games alone.
    pub rows_are_counted: bool,
    pub allowances: Vec<Allowance>,
    /// The last 30, oldest first.
    pub days: Vec<Day>,
    /// The latest first.
    pub failures: Vec<FailureCount>,
    pub settings: Vec<SettingInForce>,
    /// What a public site needs, and this one lacks.
    pub missing: Vec<Need>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Allowance {
    pub of: Resource,
    pub used: u32,
    /// The site's own limit if it is `enforced`, and otherwise the free plan's.
    pub most: u32,
    pub enforced: bool,
    /// It is enforced, and half of it has gone.
    pub warning: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    RoomRows,
    DatabaseRows,
    /// Its day begins with the first grant.
    RelayGrants,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Day {
    pub starts_at: u64,
    pub games: u32,
    pub calls: u32,
    pub room_rows: u32,
    pub database_rows: u32,
}

/// One kind of line from the error log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct FailureCount {
    pub event: String,
    pub cause: String,
    /// At least this many on the day of `last_at`.
    pub times: u32,
    pub last_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SettingInForce {
    pub name: String,
    /// Null for a secret, and where nothing is set and there is no default.
    pub value: Option<String>,
    /// False if the operator has left it out.
    pub set: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Need {
    Relay,
    Provider,
    Contact,
}
