//! The big screen's link: which sockets hold it, and who lets it show their card.

use protocol::{CloseCode, ErrorCode, Refusal};
use serde::{Deserialize, Serialize};

use super::{Member, Places, is_default};
use crate::{
    PlayerId,
    ids::{ConnectionId, MemberId},
    outbox::{Outbox, Saved},
};

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Screen(Saved<Display>);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Display {
    link: Option<Link>,
    #[serde(skip_serializing_if = "is_default")]
    hides_code: bool,
}

/// Only ever lent out for reading.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Link {
    pub key: String,
    /// All its sockets are this one caller, so a yes to a camera outlasts a lost connection.
    pub member: MemberId,
    /// Its use of a relay counts against them.
    pub maker: PlayerId,
    pub sockets: Vec<ConnectionId>,
    agreed: Vec<MemberId>,
}

impl Link {
    pub fn has_consent_of(&self, member: &Member) -> bool {
        member.is_person() && self.agreed.contains(&member.id())
    }
}

impl Screen {
    pub fn link(&self) -> Option<&Link> {
        self.0.link.as_ref()
    }

    pub fn sockets(&self) -> &[ConnectionId] {
        self.link().map_or(&[], |link| &link.sockets)
    }

    pub fn is_on(&self, connection: ConnectionId) -> bool {
        self.sockets().contains(&connection)
    }

    pub fn hides_code(&self) -> bool {
        self.0.hides_code
    }

    pub fn hide_code(&mut self, hidden: bool, out: &mut Outbox) {
        if self.0.hides_code != hidden {
            self.0.edit_table(out).hides_code = hidden;
        }
    }

    /// A new link has a new audience, so nobody has agreed to it.
    pub fn replace(&mut self, key: Option<&str>, by: &str, places: &mut Places, out: &mut Outbox) {
        if self.link().map(|link| &*link.key) == key {
            return;
        }
        self.sockets().iter().for_each(|&socket| out.close(socket, CloseCode::Removed));
        self.0.edit_table(out).link = key.map(|key| Link {
            key: key.to_owned(),
            member: places.spare_id(out),
            maker: by.to_owned(),
            sockets: Vec::new(),
            agreed: Vec::new(),
        });
    }

    pub fn check_key(&self, key: &str) -> Result<(), Refusal> {
        self.link().filter(|link| link.key == key).map(drop).ok_or_else(protocol::screen::unknown)
    }

    pub fn connect(&mut self, socket: ConnectionId, out: &mut Outbox) {
        self.edit(out, |link| link.sockets.push(socket));
    }

    pub fn disconnect(&mut self, socket: ConnectionId, out: &mut Outbox) {
        if self.is_on(socket) {
            self.edit(out, |link| link.sockets.retain(|&open| open != socket));
        }
    }

    pub fn answer(&mut self, by: &Member, agree: bool, out: &mut Outbox) -> Result<(), Refusal> {
        let none = || Refusal::new(ErrorCode::UnknownScreen, "This room has no screen link.");
        if self.link().ok_or_else(none)?.has_consent_of(by) != agree {
            self.edit(out, |link| {
                link.agreed.retain(|&id| id != by.id());
                link.agreed.extend(agree.then(|| by.id()));
            });
        }
        Ok(())
    }

    /// A yes goes with the seat, so someone who comes back is asked again.
    pub fn follow(&mut self, places: &Places, out: &mut Outbox) {
        let is_seated = |id: &MemberId| places.seat_with(*id).is_some();
        if self.link().is_some_and(|link| !link.agreed.iter().all(is_seated)) {
            self.edit(out, |link| link.agreed.retain(is_seated));
        }
    }

    fn edit(&mut self, out: &mut Outbox, change: impl FnOnce(&mut Link)) {
        self.0.edit_table(out).link.as_mut().map(change);
    }
}
