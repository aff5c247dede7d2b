//! The video call: the broker, tied to seats. People take part from a seat or from the rail, and
//! spectators and bots do not.

use std::{collections::BTreeMap, mem};

use protocol::{
    ErrorCode, Refusal, ServerMessage,
    call::{CallFailure, CallMode, CallNote, CallView, LinkId, SignalFrom, SignalTo},
};
use serde::{Deserialize, Serialize};
use signaling::{Broker, Person};

use super::{Due, Link, Member, Places, is_default, keep_last};
use crate::{
    Millis, Notice, PlayerId,
    ids::{ConnectionId, MemberId},
    outbox::{Outbox, Saved},
};

const MOST_REMEMBERED_NOES: usize = 100;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Call {
    #[serde(rename = "call")]
    broker: Saved<Broker>,
    /// Who has said no to a call with whom. The broker forgets that when either gives up their seat.
    declined: Saved<Vec<[PlayerId; 2]>>,
    #[serde(rename = "call_began", skip_serializing_if = "is_default")]
    began: Saved<bool>,
    /// The last link that was reported for each pair of members.
    #[serde(skip)]
    failed: BTreeMap<[protocol::MemberId; 2], LinkId>,
    /// The call as each socket was last told it.
    #[serde(skip)]
    told: BTreeMap<ConnectionId, CallView>,
}

impl Call {
    pub fn is_empty(&self) -> bool {
        self.broker.is_empty()
    }

    /// Whether any two people are connected.
    pub fn is_live(&self) -> bool {
        self.broker.is_live()
    }

    pub fn join(&mut self, caller: Person, mode: CallMode, wants_ice: bool, out: &mut Outbox) {
        self.edit_broker(out, |broker| broker.join(caller, mode, wants_ice));
    }

    /// A screen that another has taken over from is not in the call, and so ends nothing.
    pub fn leave(&mut self, caller: Person, out: &mut Outbox) {
        self.edit_broker(out, |broker| broker.view(caller).joined && broker.leave(caller.member));
    }

    pub fn answer(
        &mut self,
        by: &Member,
        about: MemberId,
        agree: bool,
        (places, screen): (&Places, Option<&Link>),
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let other = places.seated_or_at_rail().find(|member| member.id() == about);
        if other.is_none() && screen.is_none_or(|link| link.member != about) {
            return Err(nobody());
        }
        let answer = |broker: &mut Broker| broker.answer(by.id().0, about.0, agree);
        if self.broker.edit_if(out, answer, |changed| matches!(changed, Ok(true)))?
            && let (Some(by), Some(about)) = (by.player(), other.and_then(Member::player))
        {
            let (pair, declined) = ([by.clone(), about.clone()], self.declined.edit(out));
            declined.retain(|known| *known != pair);
            declined.extend((!agree).then_some(pair));
            keep_last(declined, MOST_REMEMBERED_NOES);
        }
        Ok(())
    }

    /// Leaving and sitting down again must not undo a no.
    pub fn restore_noes(&mut self, places: &Places, out: &mut Outbox) {
        for pair in self.declined.iter() {
            if let [Some(by), Some(about)] =
                pair.each_ref().map(|id| places.seated_or_at_rail().find(|it| it.is(id)))
            {
                let _ = self.broker.edit(out).answer(by.id().0, about.id().0, false);
            }
        }
    }

    pub fn pass_on(
        &self,
        sender: Person,
        SignalTo { member, link, signal }: SignalTo,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        if let Some(route) = self.broker.route(sender, member, link, &signal)? {
            let stamped = SignalFrom { member: sender.member, link: route.link, signal };
            out.send(ConnectionId(route.connection), ServerMessage::Signal(stamped));
        }
        Ok(())
    }

    pub fn pass_notes(
        &self,
        sender: Person,
        notes: &[CallNote],
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        for (connection, note) in self.broker.route_notes(sender, notes)? {
            out.send(ConnectionId(connection), ServerMessage::CallNote(note));
        }
        Ok(())
    }

    /// Drops a report on a link that does not stand, which is an ordinary race.
    pub fn report_failure(
        &mut self,
        sender: Person,
        (other, link): (MemberId, LinkId),
        cause: CallFailure,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let peers = self.broker.view(sender).peers;
        let pair = [sender.member.min(other.0), sender.member.max(other.0)];
        if peers.iter().any(|peer| (peer.member, peer.link) == (other.0, Some(link)))
            && self.failed.insert(pair, link) != Some(link)
        {
            out.notify(Notice::CallFailed(cause));
        }
        Ok(())
    }

    /// Fits the call to the seats and to the `screen` that cameras may go on, and tells those whose
    /// view of it changed. `was_empty` is how this input found it.
    pub fn follow(
        &mut self,
        (places, screen): (&Places, Option<&Link>),
        was_empty: bool,
        now: Millis,
        out: &mut Outbox,
    ) {
        let people = || places.seated_or_at_rail();
        let screens = screen.iter().flat_map(|link| link.sockets.iter().map(|&on| link.caller(on)));
        let viewers: Vec<Person> = people().filter_map(Member::caller).chain(screens).collect();
        let members = people().map(Member::id).chain(screen.map(|link| link.member));
        let here: Vec<_> = (members.map(|id| (id.0, None)))
            .chain(viewers.iter().map(|it| (it.member, Some(it.connection))))
            .collect();
        self.edit_broker(out, |broker| broker.follow(&here));
        // A screen takes the camera of any seated player who offers it.
        for (link, member) in screen.iter().flat_map(|link| people().map(move |it| (link, it))) {
            let is_seated = places.seat_with(member.id()).is_some();
            self.edit_broker(out, |it| {
                it.answer(link.member.0, member.id().0, is_seated) == Ok(true)
            });
        }
        if was_empty && self.is_empty() {
            return;
        }
        self.note_beginning_or_end(now, out);

        let told = mem::take(&mut self.told);
        for viewer in viewers {
            let (connection, view) = (ConnectionId(viewer.connection), self.broker.view(viewer));
            if told.get(&connection) != Some(&view) {
                out.send(connection, ServerMessage::Call(view.clone()));
            }
            self.told.insert(connection, view);
        }
        let due = self.broker.edit_if(out, Broker::take_ice_due, |due| !due.is_empty());
        for Person { connection, .. } in due {
            let member = places.member_on(ConnectionId(connection));
            let payer = member.and_then(Member::player).or(screen.map(|link| &link.maker));
            if let Some(player) = payer.cloned() {
                out.ask_for_ice(ConnectionId(connection), player);
            }
        }
    }

    fn note_beginning_or_end(&mut self, now: Millis, out: &mut Outbox) {
        if !*self.began && self.is_live() {
            *self.began.edit(out) = true;
            out.owe(Due::Call(now));
        } else if *self.began && self.is_empty() {
            *self.began.edit(out) = false;
            self.failed.clear();
        }
    }

    /// The broker's methods answer whether they changed what is stored.
    fn edit_broker(&mut self, out: &mut Outbox, change: impl FnOnce(&mut Broker) -> bool) {
        self.broker.edit_if(out, change, |&changed| changed);
    }
}

impl Member {
    pub fn caller(&self) -> Option<Person> {
        let connection = self.connection().filter(|_| self.is_person())?.0;
        Some(Person { member: self.id().0, connection, invited: self.visit().invited })
    }
}

impl Link {
    /// It is never `invited`, so no link stands for a player's own yes.
    pub fn caller(&self, on: ConnectionId) -> Person {
        Person { member: self.member.0, connection: on.0, invited: false }
    }
}

fn nobody() -> Refusal {
    Refusal::new(ErrorCode::NoSuchPlayer, "No person sits there.")
}
