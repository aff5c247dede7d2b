//! On the wire these are plain numbers and strings. Inside the room each has a type of its own, so
//! that one cannot be passed for another.

use serde::{Deserialize, Serialize};

/// An account.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub String);

/// One sign-in of an account.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SessionId(pub String);

impl SessionId {
    pub fn is_a_programs(&self) -> bool {
        self.0.starts_with(protocol::programs::PROGRAM_SESSION)
    }
}

/// A person or a bot, for as long as they are seated or at the rail.
/// A seat's number changes when seats close up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MemberId(pub u32);

/// One socket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ConnectionId(pub u32);

/// One decision in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Turn(pub u32);

/// Makes `id` the account `to`, if it is the guest `from`.
pub(crate) fn hand_over(id: &mut String, from: &PlayerId, to: &PlayerId) {
    if *id == from.0 {
        id.clone_from(&to.0);
    }
}
