use protocol::{
    ConnectionId, MemberId,
    call::{CallMode, CallPeer, CallView, Consent, LinkId},
};
use serde::{Deserialize, Serialize};

use crate::{
    CallError,
    consent::{Answer, Answers},
};

/// A seated human on one socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub member: MemberId,
    pub connection: ConnectionId,
    /// Made the room or came by an invite link, rather than by code or by matchmaking.
    pub invited: bool,
}

/// Stored with the room. A method that changes what is stored says so by returning true.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Broker {
    callers: Vec<Caller>,
    answers: Answers,
    /// Counts joins and answers. A pair's link is the latest of theirs.
    serial: LinkId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Caller {
    pub person: Person,
    pub mode: CallMode,
    since: LinkId,
    wants_ice: bool,
}

impl Broker {
    pub fn is_empty(&self) -> bool {
        self.callers.is_empty()
    }

    /// Joins the call, or changes how a caller takes part. The ICE servers that `wants_ice` asks
    /// for fall due once the caller has someone to call.
    pub fn join(&mut self, person: Person, mode: CallMode, wants_ice: bool) -> bool {
        let known = self.callers.iter_mut().find(|caller| caller.person == person);
        // Hiding or showing one's address takes new peer connections, so it counts as a new join.
        if let Some(caller) = known.filter(|caller| caller.mode.relay_only == mode.relay_only) {
            let updated = Caller { mode, wants_ice: wants_ice || caller.wants_ice, ..*caller };
            return std::mem::replace(caller, updated) != updated;
        }
        self.leave(person.member);
        self.serial += 1;
        self.callers.push(Caller { person, mode, since: self.serial, wants_ice });
        true
    }

    pub fn leave(&mut self, member: MemberId) -> bool {
        self.drop_callers(|person| person.member == member)
    }

    /// Records a yes or a no to a call with another seated player. Either can be taken back.
    pub fn answer(
        &mut self,
        by: MemberId,
        about: MemberId,
        agree: bool,
    ) -> Result<bool, CallError> {
        if by == about {
            return Err(CallError::Yourself);
        }
        if self.answers.get(by, about).is_some_and(|answer| answer.agree == agree) {
            return Ok(false);
        }
        self.serial += 1;
        self.answers.set(Answer { by, about, agree, since: self.serial });
        Ok(true)
    }

    /// Follows the room: drops callers whose socket is gone or replaced, and forgets those who
    /// have given up their seat. `seated` holds each seated human's current socket, if any.
    pub fn follow(&mut self, seated: &[(MemberId, Option<ConnectionId>)]) -> bool {
        let stays = |member| seated.iter().any(|&(id, _)| id == member);
        self.answers.keep_only(stays);
        self.drop_callers(|person| !seated.contains(&(person.member, Some(person.connection))))
    }

    /// Those who asked for ICE servers and have agreed to a call with someone, each once.
    pub fn take_ice_due(&mut self) -> Vec<Person> {
        let due = self.callers.iter().filter(|&caller| caller.wants_ice && self.is_linked(caller));
        let due: Vec<Person> = due.map(|caller| caller.person).collect();
        for caller in &mut self.callers {
            caller.wants_ice &= !due.contains(&caller.person);
        }
        due
    }

    /// Whether any two callers have agreed to a call.
    pub fn is_live(&self) -> bool {
        self.callers.iter().any(|caller| self.is_linked(caller))
    }

    fn is_linked(&self, caller: &Caller) -> bool {
        self.callers.iter().any(|other| self.link(caller, other).is_some())
    }

    pub fn view(&self, viewer: Person) -> CallView {
        let own = self.caller(viewer.member).filter(|own| own.person == viewer);
        let others = self.callers.iter().filter(|other| other.person.member != viewer.member);
        let peers = others.map(|other| CallPeer {
            member: other.person.member,
            mode: other.mode,
            consent: self.consent(viewer, other.person),
            link: own.and_then(|own| self.link(own, other)),
            polite: viewer.member > other.person.member,
        });
        CallView { joined: own.is_some(), peers: peers.collect() }
    }

    pub(crate) fn caller(&self, member: MemberId) -> Option<&Caller> {
        self.callers.iter().find(|caller| caller.person.member == member)
    }

    pub(crate) fn link(&self, a: &Caller, b: &Caller) -> Option<LinkId> {
        let answered = self.answers.last_change(a.person.member, b.person.member);
        (a.person != b.person && self.consent(a.person, b.person) == Consent::Agreed)
            .then(|| a.since.max(b.since).max(answered))
    }

    fn consent(&self, viewer: Person, other: Person) -> Consent {
        self.answers.consent(viewer.member, other.member, viewer.invited && other.invited)
    }

    fn drop_callers(&mut self, gone: impl Fn(Person) -> bool) -> bool {
        let before = self.callers.len();
        self.callers.retain(|caller| !gone(caller.person));
        self.callers.len() != before
    }
}
