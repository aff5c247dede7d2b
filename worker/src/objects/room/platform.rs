//! A Durable Object as a room's [`Platform`]. Its runtime commits together the writes that have no
//! await between them, and holds messages back until they have committed.

use std::rc::Rc;

use protocol::{CloseCode, ConnectionId, ServerMessage};
use room::{Millis, Notice, Timing, driver::Platform};
use worker::{Env, Error, Result, ScheduledTime, SqlStorage, State, js_sys};

use super::{
    notices,
    sockets::{Newcomer, Sockets},
    storage,
};
use crate::{
    adapters::{clock, log, random, site},
    objects::{failed, hall::Herald},
};

pub struct Runtime {
    pub state: Rc<State>,
    pub env: Env,
    pub sockets: Sockets,
    pub herald: Rc<Herald>,
    sql: SqlStorage,
}

impl Runtime {
    pub fn new(state: State, env: Env) -> Self {
        let (sql, state) = (state.storage().sql(), Rc::new(state));
        Self {
            sockets: Sockets::surviving(Rc::clone(&state)),
            state,
            env,
            herald: Rc::default(),
            sql,
        }
    }
}

impl Platform for Runtime {
    type Error = Error;
    type Newcomer = Newcomer;

    fn now(&self) -> Millis {
        clock::now_ms()
    }

    fn random_seed(&self) -> Result<[u8; 32]> {
        random::bytes().map_err(failed)
    }

    fn timing(&self) -> Result<Timing> {
        Ok(site::settings(&self.env).map_err(failed)?.timing)
    }

    fn log(&self, event: &str, cause: &Error) {
        log::error(event, cause);
    }

    fn load(&self) -> Result<Option<String>> {
        storage::load(&self.sql)
    }

    fn insert(&self, row: String) -> Result<()> {
        storage::create(&self.sql, row)
    }

    fn save(&self, row: String) -> Result<()> {
        storage::save(&self.sql, row)
    }

    fn mark_unreadable(&self) -> Result<bool> {
        storage::mark_unreadable(&self.sql)
    }

    async fn delete(&self) -> Result<()> {
        self.state.storage().delete_alarm().await?;
        self.state.storage().delete_all().await
    }

    async fn alarm(&self) -> Result<Option<Millis>> {
        Ok(self.state.storage().get_alarm().await?.map(|at| at as Millis))
    }

    async fn set_alarm(&self, at: Millis) -> Result<()> {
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
            work.await;
        });
    }

    async fn pass_on(&self, code: &str, notice: Notice) -> Result<()> {
        notices::pass_on(self, code, notice).await
    }
}
