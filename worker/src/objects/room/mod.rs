//! The Room Durable Object: a new one for each room. It hands each event to the room's [`Driver`],
//! whose platform is [`Runtime`].

mod notices;
mod payer;
mod platform;
pub mod remote;
mod sockets;
mod storage;

use std::rc::Rc;

use driver::{Driver, Platform};
use futures_util::FutureExt;
use room::Input;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};
use worker::{
    DurableObject, Env, Error, Request, Response, Result, State, WebSocket, WebSocketPair,
    durable_object, js_sys::Promise, wasm_bindgen_futures::future_to_promise, web_sys,
};

use self::{platform::Runtime, remote::Command, sockets::Newcomer};
use crate::{adapters::log, objects};

#[durable_object]
pub struct Room {
    driver: Rc<Driver<Runtime>>,
}

#[wasm_bindgen]
impl Room {
    /// Takes every frame, in place of `websocket_message`. A room that is awake seldom has to wait
    /// for anything, and then this makes no promise and no task.
    pub fn hear(&self, socket: web_sys::WebSocket, text: String) -> Option<Promise> {
        let connection = self.charge_to(&socket.into())?;
        let room = Self { driver: Rc::clone(&self.driver) };
        let mut work = Box::pin(async move {
            room.driver.frame(connection, &text).await;
            room.metered(Ok(JsValue::UNDEFINED))
        });
        work.as_mut().now_or_never().is_none().then(|| future_to_promise(work))
    }
}

impl Room {
    async fn obey(&self, command: Command) -> Result<Response> {
        let driver = &self.driver;
        match command {
            Command::Create { .. } if driver.platform.is_spent.get() => reply(&None::<String>),
            Command::Create { code, room } => {
                reply(&driver.open(code, room, |room| room.invite().to_owned()).await?)
            }
            Command::Connect { visitor, client } => {
                let pair = WebSocketPair::new()?;
                let newcomer = Newcomer { socket: pair.server, client };
                match driver.connect(visitor, newcomer).await? {
                    Ok(_) => Response::from_websocket(pair.client),
                    Err(refusal) => reply(&refusal),
                }
            }
            Command::Summary { asker } => {
                reply(&driver.read(|room| room.summary(asker.as_deref())).await?)
            }
            Command::IsKnownTo { player, invite } => {
                reply(&driver.read(|room| room.is_known_to(&player, invite.as_deref())).await?)
            }
            Command::VisitorWith(key) => {
                reply(&driver.read(|room| room.visitor_with(&key)).await?.flatten())
            }
            Command::Evidence => reply(&driver.read(room::Room::evidence).await?),
            Command::Invitation(secret) => {
                reply(&driver.read(|room| room.invitation(&secret)).await?.flatten())
            }
            Command::Keepsake(asker) => {
                reply(&driver.read(|room| (room.keepsake(), room.may_be_kept_by(&asker))).await?)
            }
            Command::HasRatedGameFor(player) => {
                reply(&driver.read(|room| room.has_a_rated_game_for(&player)).await?)
            }
            Command::SetKept(invite, kept) => {
                // A code changes hands, so this may be another room by now.
                if driver.read(|room| room.invite() == invite).await? == Some(true) {
                    driver.handle(Input::Keep(kept)).await?;
                }
                reply(&())
            }
            Command::LinkScreen { by, key } => {
                driver.handle(Input::LinkScreen { by: &by, key: key.as_deref() }).await?;
                let object = driver.platform.state.id().to_string();
                reply(&driver.read(|room| room.check_may_link_screen(&by).map(|()| object)).await?)
            }
            Command::HandOver { from, to } => {
                reply(&driver.handle(Input::HandOver { from: &from, to: &to }).await?)
            }
            Command::Follow(player) => reply(&driver.follow_account(&player).await?),
            Command::Probe => {
                driver.platform.insert(String::new())?;
                reply(&driver.platform.delete().await?)
            }
        }
    }

    async fn socket_gone(&self, socket: &WebSocket) -> Result<()> {
        self.charge_to(socket);
        let Some(connection) = self.driver.platform.sockets.forget(socket) else { return Ok(()) };
        self.metered(self.driver.handle(Input::Disconnect(connection)).await)
    }
}

fn reply(answer: &impl serde::Serialize) -> Result<Response> {
    Response::ok(protocol::to_json(answer))
}

impl DurableObject for Room {
    fn new(state: State, env: Env) -> Self {
        Self { driver: Driver::new(Runtime::new(state, env)) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        let (command, client) = objects::command(&request)?;
        self.driver.platform.charge(|| Some(client));
        self.metered(self.obey(command).await)
    }

    async fn alarm(&self) -> Result<Response> {
        if let Err(cause) = self.charge_maker_if_deserted().await {
            log::error("counting_failed", &cause);
        }
        self.metered(self.driver.alarm().await)?;
        Response::empty()
    }

    async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> Result<()> {
        self.socket_gone(&socket).await
    }

    async fn websocket_error(&self, socket: WebSocket, _: Error) -> Result<()> {
        self.socket_gone(&socket).await
    }
}
