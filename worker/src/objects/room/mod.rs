//! The Room Durable Object: a new one for each room.

mod notices;
pub mod remote;

use protocol::{ConnectionId, Refusal, ServerMessage};
use room::{Answer, Input, Notice, Timing};
use settings::SiteSettings;
use site::open_rooms::Address;
use wasm_bindgen::prelude::wasm_bindgen;
use worker::{
    DurableObject, Env, Error, Request, Response, Result, State, WebSocket, durable_object,
    js_sys::Promise, web_sys,
};

use self::remote::Command;
use super::runtime::{Hosted, Object, Runtime, reply};
use crate::adapters::site::Site;

#[durable_object]
pub struct Room {
    object: Object<room::Room>,
}

#[wasm_bindgen]
impl Room {
    /// Takes every frame, in place of `websocket_message`.
    pub fn hear(&self, socket: web_sys::WebSocket, text: String) -> Option<Promise> {
        self.object.hear(&socket.into(), text)
    }
}

impl Room {
    async fn obey(&self, command: Command) -> Result<Response> {
        let driver = &self.object.driver;
        match command {
            Command::Create { .. } if driver.platform.is_spent.get() => reply(&None::<String>),
            Command::Create { code, room } => {
                reply(&driver.open(code, room, |room| room.invite().to_owned()).await?)
            }
            Command::Connect { visitor, client } => self.object.connect(visitor, client).await,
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
            Command::Direct(orders) => {
                driver.handle(Input::Direct(&orders)).await?;
                reply(&driver.read(room::Room::duel_report).await?.flatten())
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
            Command::Probe => self.object.probe().await,
        }
    }
}

impl Hosted for room::Room {
    fn timing(settings: &SiteSettings) -> Timing {
        settings.timing
    }

    fn code_of(name: &str) -> String {
        name.to_owned()
    }

    fn frame(message: &ServerMessage) -> String {
        message.to_json()
    }

    fn disconnect(id: ConnectionId) -> Input<'static> {
        Input::Disconnect(id)
    }

    fn ration<'a>(sockets: &'a [ConnectionId], refusal: &'a Refusal) -> Input<'a> {
        Input::Ration(sockets, refusal)
    }

    async fn pass_on(
        runtime: &Runtime<Self>,
        site: &Site,
        own: Address,
        notice: Notice,
    ) -> sql::Result<Option<Answer>> {
        notices::pass_on(runtime, site, own, notice).await
    }
}

impl DurableObject for Room {
    fn new(state: State, env: Env) -> Self {
        Self { object: Object::new(state, env) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        self.object.serve(request, async |command| self.obey(command).await).await
    }

    async fn alarm(&self) -> Result<Response> {
        self.object.alarm().await
    }

    async fn websocket_close(&self, socket: WebSocket, _: usize, _: String, _: bool) -> Result<()> {
        self.object.socket_gone(&socket).await
    }

    async fn websocket_error(&self, socket: WebSocket, _: Error) -> Result<()> {
        self.object.socket_gone(&socket).await
    }
}
