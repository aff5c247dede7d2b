//! The Tournament Durable Object: a new one for each tournament.

mod notices;
pub mod remote;

use protocol::{
    ConnectionId, Refusal,
    tournament::{RunningTournament, TournamentMessage, TournamentPhase},
};
use settings::SiteSettings;
use site::{open_rooms::Address, tournaments};
use social::blocks;
use tournament::{Answer, Input, Notice, Timing, Visitor};
use wasm_bindgen::prelude::wasm_bindgen;
use worker::{
    DurableObject, Env, Error, Request, Response, Result, State, WebSocket, durable_object,
    js_sys::Promise, web_sys,
};

use self::remote::Command;
use super::{
    failed,
    runtime::{Hosted, Object, Runtime, reply},
};
use crate::adapters::{clock, site::Site};

type Machine = tournament::Tournament;

#[durable_object]
pub struct Tournament {
    object: Object<Machine>,
}

#[wasm_bindgen]
impl Tournament {
    /// Takes every frame, in place of `websocket_message`.
    pub fn hear(&self, socket: web_sys::WebSocket, text: String) -> Option<Promise> {
        self.object.hear(&socket.into(), text)
    }
}

impl Tournament {
    async fn obey(&self, command: Command) -> Result<Response> {
        let driver = &self.object.driver;
        match command {
            Command::Create { id, new } => reply(&driver.open(id, new, |_| ()).await?),
            Command::Connect { mut visitor, client } => {
                if let Visitor::Person(person) = &mut visitor {
                    person.is_blocked = self.has_organiser_blocked(&person.who.player).await?;
                }
                self.object.connect(visitor, client).await
            }
            Command::View => reply(&driver.read(|it| it.view(clock::now_ms())).await?),
            Command::Listing(player) => reply(&driver.read(|it| listing(it, &player)).await?),
            Command::Evidence => reply(&driver.read(Machine::evidence).await?),
            Command::LinkScreen { by, key } => {
                let may = driver.peek(|it| it.organiser() == by).await?;
                if may == Some(true) {
                    driver.handle(Input::Screen(key.as_deref())).await?;
                }
                reply(&may)
            }
            Command::Report(report) => reply(&driver.handle(Input::Report(&report)).await?),
            Command::HandOver { from, to } => {
                reply(&driver.handle(Input::HandOver { from: &from, to: &to }).await?)
            }
            Command::Follow(player) => reply(&driver.follow_account(&player).await?),
            Command::Probe => self.object.probe().await,
        }
    }

    async fn has_organiser_blocked(&self, player: &str) -> Result<bool> {
        let driver = &self.object.driver;
        let Some(organiser) = driver.peek(|it| it.organiser().to_owned()).await? else {
            return Ok(false);
        };
        blocks::has(&driver.platform.site()?.db, &organiser, player).await.map_err(failed)
    }
}

/// None unless the player has a part in it still to come back to.
fn listing(tournament: &Machine, player: &str) -> Option<RunningTournament> {
    let view = tournament.view(clock::now_ms());
    let (id, name, phase) = (view.id, view.rules.name, view.phase);
    let is_organiser = tournament.organiser() == player;
    (phase != TournamentPhase::Over && tournament.takes_part(player)).then_some(RunningTournament {
        id,
        name,
        phase,
        is_organiser,
    })
}

impl Hosted for Machine {
    fn timing(_: &SiteSettings) -> Timing {
        Timing::default()
    }

    fn code_of(id: &str) -> String {
        tournaments::code_of(id)
    }

    fn frame(message: &TournamentMessage) -> String {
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

impl DurableObject for Tournament {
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
