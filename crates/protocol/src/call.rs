//! The video call's messages. `docs/calls.md` is the guide.

use serde::{Deserialize, Serialize};

use crate::MemberId;

/// Names one pair's peer connection. It grows whenever the two must start over with a new one.
pub type LinkId = u32;

/// How a caller takes part. With everything false they watch without sending.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(default)]
pub struct CallMode {
    pub camera: bool,
    pub microphone: bool,
    /// Hides the caller's address: only their relay candidates are passed on.
    pub relay_only: bool,
}

/// The call as one seated player sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct CallView {
    pub joined: bool,
    /// Everyone else in the call.
    pub peers: Vec<CallPeer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct CallPeer {
    pub member: MemberId,
    #[serde(flatten)]
    pub mode: CallMode,
    pub consent: Consent,
    /// Present once both are in the call and have agreed: the two may now signal.
    pub link: Option<LinkId>,
    /// Whether the viewer is the polite side, which waits for the first offer and gives way
    /// when two offers cross.
    pub polite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Consent {
    /// The viewer has yet to answer.
    Asked,
    /// The viewer said no.
    Declined,
    /// The other has not said yes. Whether they said no is not told.
    Waiting,
    Agreed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(optional_fields))]
pub struct SignalTo {
    pub member: MemberId,
    /// With this, the signal is dropped if the link has been replaced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<LinkId>,
    #[serde(flatten)]
    pub signal: Signal,
}

/// The server stamps the sender, so a client cannot speak for another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SignalFrom {
    pub member: MemberId,
    pub link: LinkId,
    #[serde(flatten)]
    pub signal: Signal,
}

/// Holds exactly one of the two, each in the JSON form that browsers give it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(optional_fields))]
pub struct Signal {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<Description>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidate: Option<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Description {
    #[serde(rename = "type")]
    pub kind: DescriptionKind,
    pub sdp: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DescriptionKind {
    Offer,
    Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    /// Empty when there are no more.
    pub candidate: String,
    pub sdp_mid: Option<String>,
    pub sdp_m_line_index: Option<u16>,
    pub username_fragment: Option<String>,
}

/// What one caller tells another, beside their media. It stands until the next, or until the link
/// is replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(optional_fields))]
pub struct CallNote {
    /// From a client, whom it is for. From the server, whom it is from.
    pub member: MemberId,
    pub link: LinkId,
    /// The receiver may save pictures with the sender's camera in them.
    #[serde(default)]
    pub pictures: bool,
    /// The width and height, in device pixels, that the receiver's video has to cover on the
    /// sender's screen. Zero when it is not shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<[u16; 2]>,
}

/// Why two callers who had agreed have no connection, as one of their browsers sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum CallFailure {
    /// The other's description never came.
    NoAnswer,
    /// No direct route worked, and the browser was given no relay.
    NoRelay,
    /// The browser was given a relay, and could not reach it.
    RelayUnreachable,
    /// No route worked, not even through the relay.
    NoRoute,
    /// It had worked.
    Dropped,
}

/// What to configure a peer connection with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct IceGrant {
    pub servers: Vec<IceServer>,
    pub relay: RelayStatus,
    /// How long a relay's credentials last.
    pub ttl_seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(feature = "describe", ts(optional_fields))]
pub struct IceServer {
    pub urls: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credential: Option<String>,
}

/// Whether a grant holds a relay, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum RelayStatus {
    Granted,
    NotConfigured,
    DailyCap,
    /// The provider did not answer as it should.
    Unavailable,
}
