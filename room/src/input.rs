use protocol::{ConnectionId, Settings, ladder::Character};
use serde::{Deserialize, Serialize};

use crate::{Millis, PlayerId};

/// Everything that can happen to a room.
#[derive(Clone, Debug)]
pub enum Input<'a> {
    /// Someone asks for a socket. [`crate::Effects::admission`] has the answer.
    Connect(Visitor),
    /// The same, from someone who would wait at the rail if they cannot sit yet.
    ConnectOrWait(Visitor),
    Frame(ConnectionId, &'a str),
    /// A frame that was not read, because it was binary or `too_large`.
    UnreadFrame {
        connection: ConnectionId,
        too_large: bool,
    },
    Disconnect(ConnectionId),
    /// The alarm, or any other look at the clock, with each socket's latest heartbeat.
    Check(&'a [(ConnectionId, Millis)]),
    /// Closes the player's socket if `session` opened it, or whatever opened it.
    SignOut {
        player: &'a str,
        session: Option<&'a str>,
    },
    /// A guest has signed in to an account that already existed, which takes over their place.
    HandOver {
        from: &'a str,
        to: &'a str,
    },
    /// The finished game with this id is safely stored.
    Archived(&'a str),
    /// The site has begun or ceased to keep this room.
    Keep(bool),
    /// How this player's account stands now.
    Account(&'a str, &'a Account),
    /// Whether the site has this player on record here, and could say how their account stands.
    /// Until it is `done`, the room repeats [`crate::Notice::Entered`].
    Checked {
        player: &'a str,
        done: bool,
    },
}

/// A player, as the rest of the site knows them.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub nickname: String,
    pub avatar: String,
    /// Deleted or banned: they lose their place, and their words go too.
    pub is_expelled: bool,
    /// The sessions that may keep a socket open.
    pub sessions: Vec<String>,
}

/// A signed-in player at the door. The Worker has checked who they are.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visitor {
    pub player: PlayerId,
    pub nickname: String,
    pub avatar: String,
    /// Names their session without being able to open it.
    pub session: String,
    /// The secret of the link they came by.
    pub invite: Option<String>,
    /// They would rather watch than sit.
    pub watch: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewRoom {
    pub settings: Settings,
    /// Is the host whenever they are seated, even if a guest came first.
    pub creator: Option<PlayerId>,
    pub matched: Option<Match>,
}

/// A room for one player to duel the ladder's characters in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewChallenge {
    pub player: PlayerId,
    pub character: Character,
    pub settings: Settings,
    /// How many characters they have beaten.
    pub beaten: usize,
}

/// Strangers paired by quick match. Their game starts by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub players: Vec<PlayerId>,
    pub rated: bool,
}

/// The waits that the site's operator may set.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// A lost connection counts as leaving after this.
    pub grace: Millis,
    /// A socket is probed after this much silence, and closed a third later.
    pub heartbeat: Millis,
    /// A room where nothing happens is deleted after this.
    pub idle: Millis,
}

impl Default for Timing {
    fn default() -> Self {
        Self { grace: 90_000, heartbeat: 30_000, idle: 1_800_000 }
    }
}

impl Timing {
    pub fn silence_limit(self) -> Millis {
        self.heartbeat * 4 / 3
    }
}
