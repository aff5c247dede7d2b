//! What passes between a tournament and its platform.

use driver::{Event, Millis, PlayerId};
use protocol::{
    ConnectionId, Refusal,
    duel::{DuelOrders, DuelReport, DuelTicket},
    tournament::{self as wire, Entrant, TournamentRules},
};
use serde::{Deserialize, Serialize};

use crate::Tournament;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NewTournament {
    pub rules: TournamentRules,
    pub organiser: Entrant,
}

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// From a round's last result to the next round.
    pub gap: Millis,
    /// One that has not started is deleted once nobody has come for this long.
    pub idle: Millis,
    /// One that is over keeps its chat and its sockets for this long.
    pub linger: Millis,
}

impl Default for Timing {
    fn default() -> Self {
        Self { gap: 15_000, idle: 48 * 3_600_000, linger: 3_600_000 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Visitor {
    Person(Person),
    /// The big screen, with the key of its link.
    Screen(String),
}

/// A signed-in player at the door. The Worker has checked who they are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub who: Entrant,
    /// Names their session without being able to open it.
    pub session: String,
    /// The organiser has blocked them. They may watch, and find entry and the chat closed.
    pub is_blocked: bool,
    /// As in [`Input::Ration`].
    pub ration: Option<Box<Refusal>>,
}

/// Everything that can happen to a tournament.
pub enum Input<'a> {
    Driven(Event<'a, Tournament>),
    Disconnect(ConnectionId),
    /// A duel's room says how it stands. It may be late, or say the same twice.
    Report(&'a DuelReport),
    /// The organiser has made a screen link with this key, or has ended it.
    Screen(Option<&'a str>),
    /// A guest has signed in to an account that already existed, which takes over their place.
    HandOver {
        from: &'a str,
        to: &'a str,
    },
    /// These sockets' client has reached a limit of the site's, so they can neither join nor chat.
    Ration(&'a [ConnectionId], &'a Refusal),
}

impl<'a> From<Event<'a, Tournament>> for Input<'a> {
    fn from(event: Event<'a, Tournament>) -> Self {
        Self::Driven(event)
    }
}

/// The first two are passed on once, and the tournament asks again if it has no answer. The others
/// are owed: they are repeated until they are taken, so taking one twice must change nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Make a room for each, all at once, and give [`Answer::Opened`].
    Open(Vec<DuelTicket>),
    /// Give the room its orders, and then [`Answer::Directed`].
    Direct(Box<Direction>),
    /// News of this account must reach the tournament, unless they are [`Part::Gone`].
    Presence(PlayerId, Part),
    /// It is over, or has changed since it was.
    Finished(Box<wire::Tournament>),
    Deleted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Has entered, or is the organiser.
    Entrant,
    Visitor,
    Gone,
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// Each ticket with its room, or with None if that could not be made.
    Opened(Vec<(DuelTicket, Option<DuelRoom>)>),
    /// None if the room no longer exists.
    Directed(Box<Direction>, Option<DuelReport>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelRoom {
    pub code: String,
    pub invite: String,
    /// The id of its Durable Object.
    pub object: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Direction {
    /// The number of the ticket that the room was made with.
    pub ticket: u32,
    pub room: DuelRoom,
    pub orders: DuelOrders,
}
