//! On the wire these are plain numbers and strings. Inside the room each has a type of its own, so
//! that one cannot be passed for another.

use serde::{Deserialize, Serialize};

use crate::PlayerId;

/// Whom a seat or an event belongs to. The roster has a player's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Who {
    Player(PlayerId),
    /// A bot, which has no account.
    Named {
        name: String,
    },
}

impl Who {
    pub fn player(&self) -> Option<&PlayerId> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

/// A person or a bot, for as long as they have a place in the room.
/// A seat's number changes when seats close up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberId(pub u32);

/// One socket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ConnectionId(pub u32);

/// One decision in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Turn(pub u32);
