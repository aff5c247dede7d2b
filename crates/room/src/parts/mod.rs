//! The room's state. Each part keeps its fields private, so its rules can be read in its own file.
//! A part may read another that it is lent, but changes only itself.

mod budgets;
mod call;
pub(crate) mod challenge;
mod chat;
mod door;
mod dues;
mod evening;
mod heartbeats;
mod host;
mod idle;
mod knocks;
mod member;
mod plan;
mod quick_match;
mod rations;
mod receipts;
mod register;
mod seats;
mod sitting;

pub(crate) use budgets::Pace;
pub(crate) use chat::Chat;
pub(crate) use door::Arrival;
pub(crate) use dues::Due;
pub(crate) use member::{MOST_BREAKS, Member};
use protocol::Settings;
use rand::rngs::StdRng;
pub(crate) use seats::{Seats, full};
use serde::{Deserialize, Serialize};
pub(crate) use sitting::Dealt;

use self::{
    budgets::Budgets, call::Call, challenge::Challenge, door::Door, dues::Dues, evening::Evening,
    heartbeats::Heartbeats, host::Host, idle::Idle, knocks::Knocks, plan::Plan,
    quick_match::QuickMatch, rations::Rations, receipts::Receipts, register::Register,
    sitting::Sitting,
};
use crate::{
    KeptRoom, Millis, NewChallenge, NewRoom, STORED_VERSION,
    ids::{ConnectionId, PlayerId, SessionId},
    outbox::Saved,
};

/// Serialised, this is the stored row. It holds every secret, so only `view` makes a table of it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Parts {
    version: u32,
    pub code: Saved<String>,
    pub settings: Saved<Settings>,
    #[serde(flatten)]
    pub seats: Seats,
    #[serde(flatten)]
    pub host: Host,
    #[serde(flatten)]
    pub door: Door,
    #[serde(default, skip_serializing_if = "is_default")]
    pub knocks: Knocks,
    #[serde(rename = "pending_match")]
    pub quick_match: QuickMatch,
    #[serde(flatten)]
    pub sitting: Sitting,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default)]
    pub evening: Evening,
    #[serde(default, skip_serializing_if = "Challenge::is_off")]
    pub challenge: Challenge,
    #[serde(flatten)]
    pub chat: Chat,
    #[serde(flatten)]
    pub call: Call,
    #[serde(rename = "archive")]
    pub dues: Dues,
    #[serde(default, skip_serializing_if = "Register::is_blank")]
    pub register: Register,
    #[serde(default, skip_serializing_if = "is_default")]
    pub receipts: Receipts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rations: Rations,
    #[serde(rename = "last_activity")]
    pub idle: Idle,
    // The room can afford to forget these when it hibernates.
    #[serde(skip)]
    pub heartbeats: Heartbeats,
    #[serde(skip)]
    pub budgets: Budgets,
}

impl Parts {
    pub fn new(code: String, room: NewRoom, now: Millis, rng: &mut StdRng) -> Self {
        Self {
            version: STORED_VERSION,
            code: Saved::new(code),
            settings: Saved::new(room.settings),
            seats: Seats::default(),
            host: Host::new(room.creator.map(PlayerId)),
            door: Door::new(rng),
            knocks: Knocks::default(),
            plan: Plan::default(),
            quick_match: QuickMatch::new(room.matched, now),
            sitting: Sitting::new(rng),
            evening: Evening::new(now, false),
            challenge: Challenge::default(),
            chat: Chat::default(),
            call: Call::default(),
            dues: Dues::default(),
            register: Register::default(),
            receipts: Receipts::default(),
            rations: Rations::default(),
            idle: Idle::since(now),
            heartbeats: Heartbeats::default(),
            budgets: Budgets::default(),
        }
    }

    pub fn reopened(
        code: String,
        kept: KeptRoom,
        owner: String,
        now: Millis,
        rng: &mut StdRng,
    ) -> Self {
        let room = NewRoom { settings: kept.settings, creator: Some(owner), matched: None };
        let (door, evening) = (Door::reopened(kept), Evening::new(now, true));
        Self { door, evening, ..Self::new(code, room, now, rng) }
    }

    pub fn for_challenge(code: String, new: NewChallenge, now: Millis, rng: &mut StdRng) -> Self {
        let NewChallenge { player, character, settings, beaten } = new;
        let room = NewRoom { settings, creator: Some(player), matched: None };
        Self { challenge: Challenge::new(character, beaten), ..Self::new(code, room, now, rng) }
    }

    /// In play, or about to begin.
    pub fn has_a_rated_game(&self) -> bool {
        self.sitting.in_play().is_some_and(|dealt| dealt.rated) || self.quick_match.will_be_rated()
    }

    /// Whether people have been here and gone, leaving no game in play.
    pub fn is_emptied(&self) -> bool {
        self.door.has_been_used()
            && self.connections().next().is_none()
            && self.sitting.in_play().is_none()
    }

    /// The members' sockets, then the spectators'.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        let seated = self.seats.places().filter_map(|member| member.connection);
        seated.chain(self.door.watchers().iter().map(|watcher| watcher.connection))
    }

    /// The id and the nickname of whoever is on this socket.
    pub fn person_on(&self, connection: ConnectionId) -> Option<(&PlayerId, &str)> {
        match self.seats.member_on(connection) {
            Some(member) => Some((member.player.as_ref()?, &member.nickname)),
            None => self.door.watcher_on(connection).map(|who| (&who.player, &*who.nickname)),
        }
    }

    /// Every nickname that the room holds for this player, as often as it holds it.
    pub fn names_of(&self, player: &PlayerId) -> Vec<String> {
        let places = self.seats.places().filter(|it| it.player.as_ref() == Some(player));
        let lines = self.chat.lines().filter(|line| line.player == player.0);
        let scores = self.evening.scores().iter().filter(|score| score.player == player.0);
        (lines.map(|line| &line.nickname))
            .chain(scores.map(|score| &score.nickname))
            .chain(self.register.departed_as(player))
            .chain(self.door.names_of(player))
            .chain(places.map(|member| &member.nickname))
            .cloned()
            .collect()
    }

    /// The name that the page on this socket gave itself.
    pub fn page_on(&self, connection: ConnectionId) -> Option<&String> {
        let watcher = || self.door.watcher_on(connection).map(|who| &who.page);
        self.seats.member_on(connection).map(|member| &member.page).or_else(watcher)
    }

    /// A player's one socket, and the session that opened it.
    pub fn connection_of(&self, player: &PlayerId) -> Option<(ConnectionId, &SessionId)> {
        match self.seats.member_of(player) {
            Some(member) => Some((member.connection?, &member.session)),
            None => (self.door.watchers().iter().find(|watcher| watcher.visitor.player == *player))
                .map(|watcher| (watcher.connection, &watcher.visitor.session)),
        }
    }
}

fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

/// Keeps what is unset out of the row, which every action writes.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
