//! The Hall Durable Object: one for the whole site. It holds the quick match queue and the board of
//! listed rooms, and hibernates between changes.

mod listings;
mod memory;
mod pairing;
pub mod remote;
mod sockets;

use std::rc::Rc;

use protocol::{CloseCode, ErrorCode, Refusal, social::HallMessage};
use worker::{
    DurableObject, Env, Error, Request, Response, Result, State, WebSocket,
    WebSocketIncomingMessage, durable_object,
};

use self::{memory::Memory, remote::Command};
use crate::objects;

#[durable_object]
pub struct Hall {
    memory: Rc<Memory>,
}

impl DurableObject for Hall {
    fn new(state: State, env: Env) -> Self {
        Self { memory: Rc::new(Memory::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        let memory = &self.memory;
        memory.wake().await?;
        match objects::command(&request)?.0 {
            Command::Watch(watcher) => {
                return Response::from_websocket(memory.watch(watcher).await?);
            }
            Command::Seek { seeker, region } => {
                return Response::from_websocket(memory.seek(seeker, &region)?);
            }
            Command::Players => return Response::from_json(&memory.sockets().players()),
            Command::Follow(player) => memory.follow(&player).await?,
            Command::List { code, room } => memory.list(&code, room).await?,
        }
        Response::empty()
    }

    async fn alarm(&self) -> Result<Response> {
        self.memory.wake().await?;
        self.memory.check_listings().await?;
        Response::empty()
    }

    /// Heartbeats never get here, and nothing else is wanted, so nobody can keep the hall awake.
    async fn websocket_message(
        &self,
        socket: WebSocket,
        _: WebSocketIncomingMessage,
    ) -> Result<()> {
        let message = r#"The hall takes no message but {"type":"ping"}, spelled just so."#;
        sockets::send(&socket, &HallMessage::Error(Refusal::new(ErrorCode::Malformed, message)));
        self.memory.drop_socket(&socket, Some(CloseCode::Refused)).await
    }

    async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> Result<()> {
        self.memory.drop_socket(&socket, None).await
    }

    async fn websocket_error(&self, socket: WebSocket, _: Error) -> Result<()> {
        self.memory.drop_socket(&socket, None).await
    }
}
