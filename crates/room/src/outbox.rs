//! What the room's parts write to while one input is handled, and the only way to change what is
//! stored.

use std::{mem, ops::Deref};

use protocol::{CloseCode, Event, RoomEvent, ServerMessage};
use serde::{Deserialize, Serialize};

use crate::{
    Effects, Notice, Outgoing, PlayerId,
    ids::{ConnectionId, Who},
    parts::Due,
};

/// State that is stored with the room. It can be read freely, but changing it takes the [`Outbox`],
/// which then asks for a save.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Saved<T>(T);

impl<T> Saved<T> {
    pub fn new(value: T) -> Self {
        Self(value)
    }

    pub fn edit(&mut self, out: &mut Outbox) -> &mut T {
        out.effects.save = true;
        &mut self.0
    }

    /// For a change that shows on the table, which everyone is then sent.
    pub fn edit_table(&mut self, out: &mut Outbox) -> &mut T {
        out.table_changed();
        self.edit(out)
    }

    /// For a change that may come to nothing, and so cost no row. `changed` reads that from the
    /// answer of `attempt`.
    pub fn edit_if<Answer>(
        &mut self,
        out: &mut Outbox,
        attempt: impl FnOnce(&mut T) -> Answer,
        changed: impl FnOnce(&Answer) -> bool,
    ) -> Answer {
        let answer = attempt(&mut self.0);
        out.effects.save |= changed(&answer);
        answer
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// An event, before the names are put in.
#[derive(Clone)]
pub(crate) enum Happening {
    Room(RoomEvent<Who>),
    Game(Event),
}

#[derive(Default)]
pub(crate) struct Outbox {
    effects: Effects,
    /// Since the last `table` went out.
    events: Vec<Happening>,
    dues: Vec<Due>,
    table_is_due: bool,
    in_use: bool,
}

impl Outbox {
    pub fn send(&mut self, to: ConnectionId, message: ServerMessage) {
        self.effects.outgoing.push(Outgoing::Send(to.0, message));
    }

    pub fn send_each(&mut self, to: impl Iterator<Item = ConnectionId>, message: &ServerMessage) {
        to.for_each(|connection| self.send(connection, message.clone()));
    }

    pub fn close(&mut self, connection: ConnectionId, code: CloseCode) {
        self.effects.outgoing.push(Outgoing::Close(connection.0, code));
    }

    /// Goes after all else that the socket is sent, and before it is closed.
    pub fn answer(&mut self, to: ConnectionId, message: ServerMessage) {
        self.effects.answer(to.0, message);
    }

    pub fn is_saving(&self) -> bool {
        self.effects.save
    }

    pub fn notify(&mut self, notice: Notice) {
        self.effects.notices.push(notice);
    }

    pub fn ask_for_ice(&mut self, on: ConnectionId, player: PlayerId) {
        self.notify(Notice::IceServers(on.0, player));
    }

    /// It is stored when the input has been handled.
    pub fn owe(&mut self, due: Due) {
        self.dues.push(due);
    }

    pub fn take_dues(&mut self) -> Vec<Due> {
        mem::take(&mut self.dues)
    }

    pub fn deliver(&mut self) {
        self.effects.deliver = true;
    }

    pub fn happened(&mut self, event: Happening) {
        self.events.push(event);
        self.table_changed();
    }

    pub fn announce(&mut self, event: RoomEvent<Who>) {
        self.happened(Happening::Room(event));
    }

    pub fn table_changed(&mut self) {
        self.table_is_due = true;
        self.keep_open();
    }

    /// Puts off the room's expiry.
    pub fn keep_open(&mut self) {
        self.in_use = true;
    }

    pub fn is_in_use(&self) -> bool {
        self.in_use
    }

    /// The events that no `table` has carried yet.
    pub fn events(&self) -> &[Happening] {
        &self.events
    }

    /// The events for the next `table`, if one is due.
    pub fn take_table(&mut self) -> Option<Vec<Happening>> {
        mem::take(&mut self.table_is_due).then(|| mem::take(&mut self.events))
    }

    pub fn into_effects(self) -> Effects {
        self.effects
    }
}
