use protocol::{CloseCode, ConnectionId, Refusal, RoomSummary, ServerMessage, call::CallFailure};
use tables::FinishedGame;

use crate::{Millis, PlayerId, purpose::kept::Keepsake};

/// What the platform must do after one input, in the order of these fields.
#[derive(Debug, Default)]
pub struct Effects {
    /// Store [`crate::Room::stored`]. If that fails, do nothing else and forget the room in memory.
    pub save: bool,
    /// The answer to [`crate::Input::Connect`].
    pub admission: Option<Result<ConnectionId, Refusal>>,
    pub outgoing: Vec<Outgoing>,
    /// Send [`crate::Input::Check`] no later than this. None once the room is to be deleted.
    pub alarm: Option<Millis>,
    /// To be passed on once, whether or not that works.
    pub notices: Vec<Notice>,
    /// Answer each with [`crate::Input::IceServers`].
    pub ice_requests: Vec<(ConnectionId, PlayerId)>,
    /// Pass on [`crate::Room::owed`], and answer with [`crate::Input::Taken`].
    pub deliver: bool,
}

/// Names one thing that a room owes the site.
#[derive(Clone, Debug, PartialEq)]
pub enum Voucher {
    Game(String),
    Numbered(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Send(ConnectionId, ServerMessage),
    Close(ConnectionId, CloseCode),
}

/// News for the rest of the site. Play never waits for it. All but the last are owed: they are
/// repeated until they are taken, so taking one twice must change nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Entered(PlayerId),
    Departed(PlayerId),
    /// Whether everyone has gone, with no game in play.
    Emptied(bool),
    Deleted,
    /// What the main page should know of a listed room has changed; none once it is deleted.
    Listing(Option<RoomSummary>),
    Finished(Box<FinishedGame>),
    /// A kept room has changed, or is closing.
    Kept(Box<Keepsake>),
    /// Two people agreed to a call at this time. It is not said again until everyone has left it.
    CallBegan(Millis),
    /// For the log. Said once for each link.
    CallFailed(CallFailure),
}
