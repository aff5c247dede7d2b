//! Who runs the room. The creator does whenever they are seated, unless they have handed it over.

use games::Seat;
use protocol::RoomEvent;
use serde::{Deserialize, Serialize};

use super::{Member, Places, is_default};
use crate::{
    Millis, PlayerId,
    ids::MemberId,
    outbox::{Outbox, Saved},
};

#[derive(Serialize, Deserialize)]
pub(crate) struct Host(Saved<Role>);

#[derive(Default, Serialize, Deserialize)]
struct Role {
    host: Option<MemberId>,
    creator: Option<PlayerId>,
    /// Until whoever was given the role is gone.
    #[serde(default, skip_serializing_if = "is_default")]
    handed_over: bool,
    /// When the host last did something between games.
    #[serde(default, rename = "host_seen_at")]
    seen_at: Millis,
}

impl Host {
    pub fn new(creator: Option<PlayerId>) -> Self {
        Self(Saved::new(Role { creator, ..Role::default() }))
    }

    pub fn seat(&self, places: &Places) -> Option<Seat> {
        places.seat_where(|member| self.is(member))
    }

    pub fn is(&self, member: &Member) -> bool {
        Some(member.id()) == self.0.host
    }

    pub fn is_creator(&self, player: &str) -> bool {
        self.0.creator.as_deref() == Some(player)
    }

    /// Whether they would be host if they had a seat.
    pub fn is_due_to(&self, member: &Member) -> bool {
        self.made_by(member) && !self.0.handed_over
    }

    pub fn seen_at(&self) -> Millis {
        self.0.seen_at
    }

    pub fn see(&mut self, now: Millis, out: &mut Outbox) {
        self.0.edit(out).seen_at = now;
    }

    /// They will count as last seen no earlier than this.
    pub fn see_by(&mut self, time: Millis, out: &mut Outbox) {
        if self.0.seen_at < time {
            self.0.edit_table(out).seen_at = time;
        }
    }

    /// A person has sat down, or come back to their seat.
    pub fn greet(&mut self, member: &Member, now: Millis, out: &mut Outbox) {
        if self.0.host.is_none() || self.is(member) {
            let role = self.0.edit_table(out);
            (role.host, role.seen_at) = (Some(member.id()), now);
        } else if self.is_due_to(member) {
            self.appoint(Some(member), false, now, out);
        }
    }

    /// The host's own choice. One who only stands in cannot give away the creator's claim.
    pub fn give_to(&mut self, heir: &Member, places: &Places, now: Millis, out: &mut Outbox) {
        if !self.is(heir) {
            let stands_in = places.seated_people().any(|it| self.is(it) && !self.made_by(it))
                && !self.0.handed_over;
            self.appoint(Some(heir), !stands_in && !self.made_by(heir), now, out);
        }
    }

    /// If `gone` was host, the role goes to someone who is connected, and first to the creator.
    pub fn pass_from(&mut self, gone: Seat, places: &Places, now: Millis, out: &mut Outbox) {
        if self.is(&places[gone]) {
            let others = places.seated_people().filter(|member| !self.is(member));
            let heir = others.min_by_key(|it| (!it.is_connected(), !self.made_by(it)));
            self.appoint(heir, false, now, out);
        }
    }

    fn made_by(&self, member: &Member) -> bool {
        member.player().is_some_and(|player| self.is_creator(player))
    }

    fn appoint(&mut self, heir: Option<&Member>, by_choice: bool, now: Millis, out: &mut Outbox) {
        if let Some(heir) = heir {
            out.announce(RoomEvent::NewHost { nickname: heir.who().clone() });
        }
        let role = self.0.edit_table(out);
        (role.host, role.handed_over, role.seen_at) = (heir.map(|it| it.id()), by_choice, now);
    }
}
