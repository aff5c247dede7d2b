//! The room's state. Each part guards its own fields: another may read it, and only it can change
//! them. What takes several parts is in `flows/`.

mod call;
mod chat;
mod door;
mod dues;
mod evening;
mod heartbeats;
mod host;
mod idle;
mod knocks;
mod launch;
mod places;
mod plan;
mod rations;
mod receipts;
mod roster;
mod screen;
mod sitting;
mod texts;

pub(crate) use chat::{Chat, Line};
pub(crate) use door::{MOST_BARS, locked};
use driver::Budgets;
pub(crate) use driver::Pace;
pub(crate) use dues::Due;
pub(crate) use places::{MOST_BREAKS, Member, Place, Places, Visit, full};
use protocol::Settings;
use rand::rngs::StdRng;
pub(crate) use roster::Roster;
pub(crate) use screen::Link;
use serde::{Deserialize, Serialize};
pub(crate) use sitting::Dealt;
pub use texts::Written;

use self::{
    call::Call, door::Door, dues::Dues, evening::Evening, heartbeats::Heartbeats, host::Host,
    idle::Idle, knocks::Knocks, launch::Launch, plan::Plan, rations::Rations, receipts::Receipts,
    screen::Screen, sitting::Sitting, texts::Texts,
};
use crate::{
    Millis, NewRoom, Purpose, ids::ConnectionId, outbox::Saved, purpose::Kind,
    stored::STORED_VERSION,
};

/// With no clock, a game that nobody plays for this long is abandoned.
const LONGEST_UNTIMED_TURN: Millis = 30 * 60_000;

/// Serialised, this is the stored row. It holds every secret, so only `view` makes a table of it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Parts {
    pub version: u32,
    pub code: Saved<String>,
    pub settings: Saved<Settings>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub texts: Texts,
    pub purpose: Saved<Purpose>,
    pub roster: Roster,
    #[serde(flatten)]
    pub places: Places,
    #[serde(flatten)]
    pub host: Host,
    #[serde(flatten)]
    pub door: Door,
    #[serde(default, skip_serializing_if = "is_default")]
    pub knocks: Knocks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub launch: Launch,
    #[serde(flatten)]
    pub sitting: Sitting,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default)]
    pub evening: Evening,
    #[serde(flatten)]
    pub chat: Chat,
    #[serde(flatten)]
    pub call: Call,
    #[serde(default, skip_serializing_if = "is_default")]
    pub screen: Screen,
    #[serde(rename = "archive")]
    pub dues: Dues,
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
        let NewRoom { settings, creator, purpose, invites, barred, texts } = room;
        let wait = purpose.kind().lineup().and_then(|lineup| lineup.wait);
        Self {
            version: STORED_VERSION,
            code: Saved::new(code),
            settings: Saved::new(settings),
            purpose: Saved::new(purpose),
            roster: Roster::new(&barred, &texts),
            texts: Texts::new(texts),
            places: Places::default(),
            host: Host::new(creator),
            door: Door::new(invites, barred, rng),
            knocks: Knocks::default(),
            plan: Plan::default(),
            launch: Launch::new(wait.map(|wait| now + wait)),
            sitting: Sitting::new(rng),
            evening: Evening::new(now),
            chat: Chat::default(),
            call: Call::default(),
            screen: Screen::default(),
            dues: Dues::default(),
            receipts: Receipts::default(),
            rations: Rations::default(),
            idle: Idle::since(now),
            heartbeats: Heartbeats::default(),
            budgets: Budgets::default(),
        }
    }

    /// What sets this room apart from others.
    pub fn kind(&self) -> &dyn Kind {
        self.purpose.kind()
    }

    /// In play, or about to begin.
    pub fn has_a_rated_game(&self) -> bool {
        self.sitting.in_play().is_some_and(|dealt| dealt.rated)
            || self.kind().lineup().is_some_and(|lineup| lineup.rated)
    }

    /// Whether people have been here and gone, leaving no game in play.
    pub fn is_emptied(&self) -> bool {
        self.door.has_been_used()
            && self.connections().next().is_none()
            && self.sitting.in_play().is_none()
    }

    /// People's sockets.
    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.places.all().filter_map(Member::connection)
    }

    /// People's sockets, and after them the screens'.
    pub fn sockets(&self) -> impl Iterator<Item = ConnectionId> {
        self.connections().chain(self.screen.sockets().iter().copied())
    }

    /// Whether the turn in play can run out.
    pub fn has_a_clock(&self) -> bool {
        self.sitting.in_play().is_some_and(|dealt| self.settings.turn_seconds > 0 || dealt.hurried)
    }

    /// How long the turn in play lasts.
    pub fn turn_time(&self) -> Millis {
        match self.settings.turn_seconds {
            0 => LONGEST_UNTIMED_TURN,
            seconds => self.kind().turn_time(Millis::from(seconds) * 1000),
        }
    }

    pub fn turn_has_taken(&self, now: Millis) -> Millis {
        let left = self.sitting.in_play().map(|dealt| dealt.remaining(now));
        left.map_or(0, |left| self.turn_time().saturating_sub(left))
    }
}

pub(crate) fn keep_last<T>(list: &mut Vec<T>, most: usize) {
    list.drain(..list.len().saturating_sub(most));
}

/// Keeps what is unset out of the row, which every action writes.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
