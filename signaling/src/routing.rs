use protocol::{
    ConnectionId, MemberId,
    call::{LinkId, Signal},
};

use crate::{Broker, CallError, Person, payload};

/// Where a signal goes, and the link to stamp it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub connection: ConnectionId,
    pub link: LinkId,
}

impl Broker {
    /// Decides a signal's way. `None` drops it: it names a link that is gone, which is an
    /// ordinary race and no fault of the sender's.
    pub fn route(
        &self,
        from: Person,
        to: MemberId,
        named_link: Option<LinkId>,
        signal: &Signal,
    ) -> Result<Option<Route>, CallError> {
        let way = self.way(from, to);
        if named_link.is_some_and(|named| !matches!(way, Ok((route, _)) if route.link == named)) {
            return Ok(None);
        }
        let (route, relay_only) = way?;
        payload::check(signal, relay_only)?;
        Ok(Some(route))
    }

    /// The route, and whether the sender hides their address.
    pub(crate) fn way(&self, from: Person, to: MemberId) -> Result<(Route, bool), CallError> {
        let sender = self.caller(from.member).filter(|sender| sender.person == from);
        let sender = sender.ok_or(CallError::NotInCall)?;
        if to == from.member {
            return Err(CallError::Yourself);
        }
        let receiver = self.caller(to).ok_or(CallError::PeerNotInCall)?;
        let link = self.link(sender, receiver).ok_or(CallError::NotAgreed)?;
        Ok((Route { connection: receiver.person.connection, link }, sender.mode.relay_only))
    }
}
