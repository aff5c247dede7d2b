//! The Room Durable Object: one a room, named by its code. It hands each event to the room's
//! [`Driver`], whose platform is [`Runtime`].

mod notices;
mod platform;
pub mod remote;
mod sockets;
mod storage;

use std::rc::Rc;

use protocol::MAX_FRAME_BYTES;
use room::{Input, driver::Driver};
use worker::{
    DurableObject, Env, Error, Request, Response, Result, State, WebSocket,
    WebSocketIncomingMessage, WebSocketPair, durable_object,
};

use self::{platform::Runtime, remote::Command, sockets::Newcomer};
use crate::objects;

#[durable_object]
pub struct Room {
    driver: Rc<Driver<Runtime>>,
}

impl Room {
    /// Whether the room here is the one with this secret, since a code changes hands.
    async fn has_invite(&self, invite: &str) -> Result<bool> {
        Ok(self.driver.read(|room| room.invite() == invite).await? == Some(true))
    }

    async fn socket_gone(&self, socket: &WebSocket) -> Result<()> {
        match self.driver.platform.sockets.forget(socket) {
            Some(connection) => self.driver.handle(Input::Disconnect(connection)).await,
            None => Ok(()),
        }
    }
}

impl DurableObject for Room {
    fn new(state: State, env: Env) -> Self {
        Self { driver: Driver::new(Runtime::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        let driver = &self.driver;
        match objects::command(&request)? {
            Command::Create { code, room } => {
                Response::from_json(&driver.create(code, room).await?)
            }
            Command::CreateChallenge(code, room) => {
                Response::from_json(&driver.create_challenge(code, room).await?)
            }
            Command::Connect { visitor, waits, client } => {
                let pair = WebSocketPair::new()?;
                match driver
                    .connect(visitor, waits, Newcomer { socket: pair.server, client })
                    .await?
                {
                    Ok(_) => Response::from_websocket(pair.client),
                    Err(refusal) => Response::from_json(&refusal),
                }
            }
            Command::Summary { asker } => {
                Response::from_json(&driver.read(|room| room.summary(asker.as_deref())).await?)
            }
            Command::Evidence => Response::from_json(&driver.read(room::Room::evidence).await?),
            Command::Invitation(secret) => {
                Response::from_json(&driver.read(|room| room.invitation(&secret)).await?.flatten())
            }
            Command::Keepsake(asker) => {
                let look = |room: &room::Room| (room.keepsake(), room.is_hosted_by(&asker));
                Response::from_json(&driver.read(look).await?)
            }
            Command::SetKept(invite, kept) => {
                if self.has_invite(&invite).await? {
                    driver.handle(Input::Keep(kept)).await?;
                }
                Response::from_json(&())
            }
            Command::Reopen(code, kept, creator) => {
                let invite = kept.invite.clone();
                driver.reopen(code, kept, creator).await?;
                Response::from_json(&self.has_invite(&invite).await?)
            }
            Command::HandOver { from, to } => {
                driver.handle(Input::HandOver { from: &from, to: &to }).await?;
                Response::from_json(&())
            }
            Command::SignOut { player, session } => {
                driver
                    .handle(Input::SignOut { player: &player, session: session.as_deref() })
                    .await?;
                Response::from_json(&())
            }
        }
    }

    async fn alarm(&self) -> Result<Response> {
        self.driver.alarm().await?;
        Response::empty()
    }

    async fn websocket_message(
        &self,
        socket: WebSocket,
        frame: WebSocketIncomingMessage,
    ) -> Result<()> {
        let Some(connection) = sockets::connection_of(&socket) else { return Ok(()) };
        let input = match &frame {
            WebSocketIncomingMessage::String(text) => Input::Frame(connection, text),
            WebSocketIncomingMessage::Binary(bytes) => {
                Input::UnreadFrame { connection, too_large: bytes.len() > MAX_FRAME_BYTES }
            }
        };
        self.driver.frame(connection, input).await;
        Ok(())
    }

    async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> Result<()> {
        self.socket_gone(&socket).await
    }

    async fn websocket_error(&self, socket: WebSocket, _: Error) -> Result<()> {
        self.socket_gone(&socket).await
    }
}
