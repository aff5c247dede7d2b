use protocol::{
    ConnectionId, RoomSummary, ServerMessage,
    call::{CallFailure, IceGrant},
    duel::DuelReport,
};
use tables::FinishedGame;

use crate::{Millis, PlayerId, purpose::kept::Keepsake};

pub type Effects = driver::Effects<ServerMessage, Notice>;
pub type Outgoing = driver::Outgoing<ServerMessage>;

/// Names one thing that a room owes the site.
#[derive(Clone, Debug, PartialEq)]
pub enum Voucher {
    Game(String),
    Numbered(u32),
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// To [`Notice::Kept`]: the owner, unless the room is no longer kept.
    Keeper(Option<PlayerId>),
    IceServers(ConnectionId, IceGrant),
}

/// News for the rest of the site. Play never waits for it. All but the last two are owed: they are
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
    /// For a duel's tournament, after each round. It is owed only once it has its `end`.
    Duel(DuelReport),
    /// For the log. Said once for each link.
    CallFailed(CallFailure),
    /// Asks what this socket is to make its calls with.
    IceServers(ConnectionId, PlayerId),
}
