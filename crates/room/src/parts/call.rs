//! The video call: the broker, tied to seats. People take part from a seat or from the rail, and
//! spectators and bots do not.

use std::{collections::BTreeMap, mem};

use protocol::{
    ErrorCode, Refusal, ServerMessage,
    call::{CallFailure, CallMode, CallNote, CallView, LinkId, SignalFrom, SignalTo},
};
use serde::{Deserialize, Serialize};
use signaling::{Broker, CallError, Person};

use super::{Due, Member, Seats, is_default, keep_last};
use crate::{
    Millis, Notice,
    ids::{ConnectionId, MemberId, PlayerId, hand_over},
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

    pub fn join(
        &mut self,
        member: &Member,
        mode: CallMode,
        wants_ice: bool,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let caller = caller(member)?;
        self.edit_broker(out, |broker| broker.join(caller, mode, wants_ice));
        Ok(())
    }

    pub fn leave(&mut self, member: &Member, out: &mut Outbox) {
        self.edit_broker(out, |broker| broker.leave(member.id.0));
    }

    pub fn answer(
        &mut self,
        by: &Member,
        about: MemberId,
        agree: bool,
        seats: &Seats,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let other = seats.everyone().find(|member| member.id == about).ok_or_else(nobody)?;
        let answer = |broker: &mut Broker| broker.answer(by.id.0, about.0, agree);
        if self.broker.edit_if(out, answer, |changed| matches!(changed, Ok(true)))?
            && let (Some(by), Some(about)) = (&by.player, &other.player)
        {
            let (pair, declined) = ([by.clone(), about.clone()], self.declined.edit(out));
            declined.retain(|known| *known != pair);
            declined.extend((!agree).then_some(pair));
            keep_last(declined, MOST_REMEMBERED_NOES);
        }
        Ok(())
    }

    /// Leaving and sitting down again must not undo a no.
    pub fn restore_noes(&mut self, seats: &Seats, out: &mut Outbox) {
        for pair in self.declined.iter() {
            if let [Some(by), Some(about)] = pair.each_ref().map(|id| seats.member_of(id)) {
                let _ = self.broker.edit(out).answer(by.id.0, about.id.0, false);
            }
        }
    }

    /// Counts a signal against its sender's allowance, which is not stored.
    pub fn charge(
        &mut self,
        sender: &Member,
        sent: &SignalTo,
        now: Millis,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let sender = caller(sender)?.member;
        Ok(self.broker.edit_if(
            out,
            |broker| broker.charge(now, sender, &sent.signal),
            |_| false,
        )?)
    }

    pub fn pass_on(
        &self,
        sender: &Member,
        sent: SignalTo,
        seats: &Seats,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let SignalTo { to, member, link, signal } = sent;
        let from = seats.places().position(|place| place.id == sender.id).ok_or_else(nobody)?;
        let sender = caller(sender)?;
        let in_seat = seats.places().nth(to).filter(|member| member.is_person());
        let receiver = member.or(in_seat.map(|member| member.id.0)).ok_or_else(nobody)?;
        if let Some(route) = self.broker.route(sender, receiver, link, &signal)? {
            let stamped = SignalFrom { from, member: sender.member, link: route.link, signal };
            out.send(ConnectionId(route.connection), ServerMessage::Signal(stamped));
        }
        Ok(())
    }

    /// Passes notes on, within an allowance of their own. Neither is stored.
    pub fn pass_notes(
        &mut self,
        sender: &Member,
        notes: &[CallNote],
        now: Millis,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let sender = caller(sender)?;
        self.broker.edit_if(out, |broker| broker.charge_notes(now, sender.member), |_| false)?;
        for (connection, note) in self.broker.route_notes(sender, notes)? {
            out.send(ConnectionId(connection), ServerMessage::CallNote(note));
        }
        Ok(())
    }

    /// Drops a report on a link that does not stand, which is an ordinary race.
    pub fn report_failure(
        &mut self,
        sender: &Member,
        (other, link): (MemberId, LinkId),
        cause: CallFailure,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        let sender = caller(sender)?;
        let peers = self.broker.view(sender).peers;
        let pair = [sender.member.min(other.0), sender.member.max(other.0)];
        if peers.iter().any(|peer| (peer.member, peer.link) == (other.0, Some(link)))
            && self.failed.insert(pair, link) != Some(link)
        {
            out.notify(Notice::CallFailed(cause));
        }
        Ok(())
    }

    /// Fits the call to the seats, and tells those whose view of it changed. `was_empty` is how
    /// this input found it.
    pub fn follow(&mut self, seats: &Seats, was_empty: bool, now: Millis, out: &mut Outbox) {
        let seated: Vec<_> = seats
            .everyone()
            .map(|member| (member.id.0, member.connection.map(|id| id.0)))
            .collect();
        self.edit_broker(out, |broker| broker.follow(&seated));
        if was_empty && self.is_empty() {
            return;
        }
        self.note_beginning_or_end(now, out);

        let told = mem::take(&mut self.told);
        for viewer in seats.everyone().flat_map(caller) {
            let (connection, view) = (ConnectionId(viewer.connection), self.broker.view(viewer));
            if told.get(&connection) != Some(&view) {
                out.send(connection, ServerMessage::Call(view.clone()));
            }
            self.told.insert(connection, view);
        }
        let due = self.broker.edit_if(out, Broker::take_ice_due, |due| !due.is_empty());
        for Person { connection, .. } in due {
            let member = seats.member_on(ConnectionId(connection));
            if let Some(PlayerId(player)) = member.and_then(|member| member.player.clone()) {
                out.notify(Notice::IceDue { connection, player });
            }
        }
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        self.declined.edit(out).iter_mut().flatten().for_each(|id| hand_over(&mut id.0, from, to));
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

fn caller(member: &Member) -> Result<Person, CallError> {
    let connection =
        member.connection.filter(|_| member.is_person()).ok_or(CallError::NotInCall)?;
    Ok(Person { member: member.id.0, connection: connection.0, invited: member.invited })
}

fn nobody() -> Refusal {
    Refusal::new(ErrorCode::NoSuchPlayer, "No person sits there.")
}
