//! A Durable Object that holds one machine, which is a room or a tournament. It hands each event to
//! the machine's [`Driver`], whose platform is [`Runtime`].

mod payer;
mod platform;
mod sockets;
mod storage;

use std::rc::Rc;

use driver::{Driver, Machine, Platform};
use futures_util::FutureExt;
pub use platform::Runtime;
use protocol::{ConnectionId, Refusal};
use serde::{Serialize, de::DeserializeOwned};
use settings::SiteSettings;
use site::open_rooms::Address;
use wasm_bindgen::JsValue;
use worker::{
    Env, Request, Response, Result, State, WebSocket, WebSocketPair, js_sys::Promise,
    wasm_bindgen_futures::future_to_promise,
};

use self::sockets::Newcomer;
use crate::{
    adapters::{log, site::Site},
    objects,
};

/// What differs from one machine to another, out here.
pub trait Hosted: Machine {
    fn timing(settings: &SiteSettings) -> Self::Timing;
    /// Its code among the open rooms.
    fn code_of(name: &str) -> String;
    fn frame(message: &Self::Message) -> String;
    fn disconnect(id: ConnectionId) -> Self::Input<'static>;
    /// The client of these sockets has used up its day's rows.
    fn ration<'a>(sockets: &'a [ConnectionId], refusal: &'a Refusal) -> Self::Input<'a>;
    /// Takes one notice to the rest of the site.
    async fn pass_on(
        runtime: &Runtime<Self>,
        site: &Site,
        own: Address,
        notice: Self::Notice,
    ) -> sql::Result<Option<Self::Answer>>;
}

pub struct Object<M: Hosted> {
    pub driver: Rc<Driver<Runtime<M>>>,
}

impl<M: Hosted> Object<M> {
    pub fn new(state: State, env: Env) -> Self {
        Self { driver: Driver::new(Runtime::new(state, env)) }
    }

    /// A machine that is awake seldom has to wait for anything, and then this makes no promise and
    /// no task.
    pub fn hear(&self, socket: &WebSocket, text: String) -> Option<Promise> {
        let connection = self.charge_to(socket)?;
        let object = Self { driver: Rc::clone(&self.driver) };
        let mut work = Box::pin(async move {
            object.driver.frame(connection, &text).await;
            object.metered(Ok(JsValue::UNDEFINED))
        });
        work.as_mut().now_or_never().is_none().then(|| future_to_promise(work))
    }

    pub async fn serve<Command: DeserializeOwned>(
        &self,
        request: Request,
        obey: impl AsyncFnOnce(Command) -> Result<Response>,
    ) -> Result<Response> {
        let (command, client) = objects::command(&request)?;
        self.driver.platform.charge(|| Some(client));
        self.metered(obey(command).await)
    }

    /// Replies with the visitor's socket, or with why they get none.
    pub async fn connect(&self, visitor: M::Visitor, client: String) -> Result<Response> {
        let pair = WebSocketPair::new()?;
        match self.driver.connect(visitor, Newcomer { socket: pair.server, client }).await? {
            Ok(_) => Response::from_websocket(pair.client),
            Err(refusal) => reply(&refusal),
        }
    }

    /// Writes to an object that holds nothing, and deletes what it wrote.
    pub async fn probe(&self) -> Result<Response> {
        self.driver.platform.insert(String::new())?;
        reply(&self.driver.platform.delete().await?)
    }

    pub async fn alarm(&self) -> Result<Response> {
        if let Err(cause) = self.charge_maker_if_deserted().await {
            log::error("counting_failed", &cause);
        }
        self.metered(self.driver.alarm().await)?;
        Response::empty()
    }

    pub async fn socket_gone(&self, socket: &WebSocket) -> Result<()> {
        self.charge_to(socket);
        let Some(connection) = self.driver.platform.sockets.forget(socket) else { return Ok(()) };
        self.metered(self.driver.handle(M::disconnect(connection)).await)
    }
}

pub fn reply(answer: &impl Serialize) -> Result<Response> {
    Response::ok(protocol::to_json(answer))
}
