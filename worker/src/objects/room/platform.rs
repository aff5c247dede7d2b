//! A Durable Object as a room's [`Platform`]. Its runtime commits together the writes that have no
//! await between them, and holds messages back until they have committed.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use accounts::news;
use driver::Platform;
use protocol::{CloseCode, ConnectionId, ServerMessage, account::AccountState, call::IceGrant};
use room::{Answer, Millis, Notice, Room, Timing};
use site::rows::{self, Meter};
use worker::{Env, Error, Result, ScheduledTime, SqlStorage, State, js_sys};

use super::{
    notices,
    sockets::{Newcomer, Sockets},
    storage,
};
use crate::{
    adapters::{
        clock,
        d1::D1,
        log, random,
        site::{Site, settings},
        turn,
    },
    objects::failed,
};

pub struct Runtime {
    pub state: Rc<State>,
    pub env: Env,
    pub sockets: Sockets,
    /// When the hall was last told of the room.
    pub listed_at: Cell<Millis>,
    pub counts_rows: bool,
    /// The room's own, so that it learns within a block when a client has used up its day.
    pub meter: Meter,
    /// Who its rows count against. Empty if nobody has done anything since it woke.
    pub payer: RefCell<String>,
    /// Its room has been deleted, and word of that may still be on its way.
    pub is_spent: Cell<bool>,
    sql: SqlStorage,
}

impl Runtime {
    pub fn new(state: State, env: Env) -> Self {
        let (sql, state) = (state.storage().sql(), Rc::new(state));
        let runtime = Self {
            sockets: Sockets::surviving(Rc::clone(&state)),
            counts_rows: settings(&env).is_ok_and(|it| rows::are_counted(&it.policy)),
            state,
            env,
            listed_at: Cell::new(0),
            meter: Meter::default(),
            payer: RefCell::default(),
            is_spent: Cell::new(false),
            sql,
        };
        runtime.charge(|| runtime.sockets.any_client());
        runtime
    }

    /// For work on behalf of whoever is paying for the room's rows.
    pub fn site(&self) -> Result<Site> {
        self.site_for(self.payer.borrow().clone())
    }

    /// None if the socket has gone.
    pub async fn ice_servers(&self, on: ConnectionId, player: &str) -> Result<Option<IceGrant>> {
        let Some(client) = self.sockets.client_on(on) else { return Ok(None) };
        let site = self.site_for(client)?;
        let grant = turn::grant(&site, player).await;
        self.state.wait_until(async move { site.finish().await });
        Ok(Some(grant))
    }

    fn site_for(&self, client: String) -> Result<Site> {
        Site::new(self.env.clone(), client).map_err(|error| error.into_refusal().message.into())
    }
}

impl Platform for Runtime {
    type Machine = Room;
    type Error = Error;
    type Newcomer = Newcomer;

    fn now(&self) -> Millis {
        clock::now_ms()
    }

    fn random_seed(&self) -> Result<[u8; 32]> {
        random::bytes().map_err(failed)
    }

    fn timing(&self) -> Result<Timing> {
        Ok(settings(&self.env).map_err(failed)?.timing)
    }

    fn log(&self, event: &str, cause: &Error) {
        log::error(event, cause);
    }

    fn load(&self) -> Result<Option<String>> {
        storage::load(&self.sql)
    }

    fn insert(&self, row: String) -> Result<()> {
        self.meter.wrote(storage::ROWS_TO_CREATE);
        storage::create(&self.sql, row)
    }

    fn save(&self, row: String) -> Result<()> {
        self.meter.wrote(1);
        storage::save(&self.sql, row)
    }

    fn mark_unreadable(&self) -> Result<bool> {
        storage::mark_unreadable(&self.sql)
    }

    async fn delete(&self) -> Result<()> {
        self.meter.wrote(2);
        self.state.storage().delete_alarm().await?;
        self.state.storage().delete_all().await.inspect(|()| self.is_spent.set(true))
    }

    async fn alarm(&self) -> Result<Option<Millis>> {
        Ok(self.state.storage().get_alarm().await?.map(|at| at as Millis))
    }

    async fn set_alarm(&self, at: Millis) -> Result<()> {
        self.meter.wrote(1);
        // As a date, because workers-rs takes a number for an offset from now.
        let time = ScheduledTime::new(js_sys::Date::new(&(at as f64).into()));
        self.state.storage().set_alarm(time).await
    }

    async fn discard_alarm(&self) -> Result<()> {
        self.state.storage().delete_alarm().await?;
        self.state.storage().sync().await
    }

    fn sockets(&self) -> Vec<(ConnectionId, Option<Millis>)> {
        self.sockets.heartbeats()
    }

    fn accept(&self, id: ConnectionId, newcomer: Newcomer) -> Result<()> {
        self.sockets.accept(id, newcomer)
    }

    fn send(&self, to: ConnectionId, message: &ServerMessage) {
        self.sockets.send(to, message);
    }

    fn close(&self, id: ConnectionId, code: CloseCode) {
        self.sockets.close(id, code);
    }

    fn afterwards(&self, work: impl Future<Output = ()> + 'static) {
        let storage = self.state.storage();
        self.state.wait_until(async move {
            // The players' frames leave once the save has committed, and nothing should delay that.
            let _ = storage.sync().await;
            // Nor a new socket's way back through the Worker, which may share this thread.
            clock::sleep(1).await;
            work.await;
        });
    }

    async fn pass_on(&self, code: &str, notice: Notice) -> Result<Option<Answer>> {
        notices::pass_on(self, code, notice).await
    }

    async fn account(&self, player: &str) -> Result<AccountState> {
        news::account(&D1::new(&self.env)?, clock::now(), player).await.map_err(failed)
    }
}
