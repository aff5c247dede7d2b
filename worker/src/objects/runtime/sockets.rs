//! A machine's hibernating sockets. Each carries its connection number as its attachment, and its
//! client as its tag, so that no address is stored with the machine.

use std::{cell::RefCell, rc::Rc};

use driver::Millis;
use protocol::{CloseCode, ConnectionId};
use worker::{Result, State, WebSocket};

use crate::objects::{answer_heartbeats, close_socket, last_heartbeat};

pub struct Sockets {
    state: Rc<State>,
    open: RefCell<Vec<(ConnectionId, WebSocket)>>,
}

/// A socket that has yet to be admitted, and who rate limits count it against.
pub struct Newcomer {
    pub socket: WebSocket,
    pub client: String,
}

impl Sockets {
    /// The sockets that the runtime kept while the object slept.
    pub fn surviving(state: Rc<State>) -> Self {
        let sockets = state.get_websockets().into_iter();
        let open = sockets.filter_map(|socket| Some((connection_of(&socket)?, socket))).collect();
        Self { state, open: RefCell::new(open) }
    }

    pub fn accept(&self, id: ConnectionId, Newcomer { socket, client }: Newcomer) -> Result<()> {
        answer_heartbeats(&self.state)?;
        self.state.accept_websocket_with_tags(&socket, &[&client]);
        socket.serialize_attachment(id)?;
        self.open.borrow_mut().push((id, socket));
        Ok(())
    }

    pub fn heartbeats(&self) -> Vec<(ConnectionId, Option<Millis>)> {
        let open = self.open.borrow();
        open.iter().map(|(id, socket)| (*id, last_heartbeat(&self.state, socket))).collect()
    }

    /// None once it has been closed. It is quicker than reading the attachment.
    pub fn connection_on(&self, socket: &WebSocket) -> Option<ConnectionId> {
        self.open.borrow().iter().find(|(_, open)| open == socket).map(|(id, _)| *id)
    }

    pub fn client_on(&self, id: ConnectionId) -> Option<String> {
        self.with(id, |socket| self.state.get_tags(socket).pop())?
    }

    pub fn any_client(&self) -> Option<String> {
        self.client_on(self.open.borrow().first()?.0)
    }

    pub fn of_client(&self, client: &str) -> Vec<ConnectionId> {
        self.state.get_websockets_with_tag(client).iter().filter_map(connection_of).collect()
    }

    pub fn send(&self, to: ConnectionId, frame: &str) {
        self.with(to, |socket| socket.send_with_str(frame));
    }

    pub fn close(&self, id: ConnectionId, code: CloseCode) {
        self.with(id, |socket| close_socket(socket, Some(code)));
        self.remove(id);
    }

    /// Closes our end of a socket that has gone, and says which it was.
    pub fn forget(&self, socket: &WebSocket) -> Option<ConnectionId> {
        let id = connection_of(socket);
        close_socket(socket, None);
        id.inspect(|&id| self.remove(id))
    }

    fn with<T>(&self, id: ConnectionId, work: impl FnOnce(&WebSocket) -> T) -> Option<T> {
        self.open.borrow().iter().find(|(open, _)| *open == id).map(|(_, socket)| work(socket))
    }

    fn remove(&self, id: ConnectionId) {
        self.open.borrow_mut().retain(|(open, _)| *open != id);
    }
}

/// None once the socket has been closed.
fn connection_of(socket: &WebSocket) -> Option<ConnectionId> {
    socket.deserialize_attachment().ok().flatten()
}
