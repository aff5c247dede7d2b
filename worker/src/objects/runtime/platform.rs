//! A Durable Object as a machine's [`Platform`]. Its runtime commits together the writes that have no
//! await between them, and holds messages back until they have committed.

use std::{
    cell::{Cell, RefCell},
    marker::PhantomData,
    rc::Rc,
};

use accounts::news;
use driver::{Millis, Platform};
use protocol::{CloseCode, ConnectionId, account::AccountState};
use site::{
    open_rooms::Address,
    rows::{self, Meter},
};
use worker::{Env, Error, Result, ScheduledTime, SqlStorage, State, js_sys};

use super::{
    Hosted,
    sockets::{Newcomer, Sockets},
    storage,
};
use crate::{
    adapters::{
        clock,
        d1::D1,
        log, random,
        site::{Site, settings},
    },
    objects::failed,
};

pub struct Runtime<M> {
    pub state: Rc<State>,
    pub env: Env,
    pub sockets: Sockets,
    /// When the hall was last told of it, if it is a room.
    pub listed_at: Cell<Millis>,
    pub counts_rows: bool,
    /// The object's own, so that it learns within a block when a client has used up its day.
    pub meter: Meter,
    /// Who its rows count against. Empty if nobody has done anything since it woke.
    pub payer: RefCell<String>,
    /// Its machine has been deleted, and word of that may still be on its way.
    pub is_spent: Cell<bool>,
    sql: SqlStorage,
    machine: PhantomData<M>,
}

impl<M: Hosted> Runtime<M> {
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
            machine: PhantomData,
        };
        runtime.charge(|| runtime.sockets.any_client());
        runtime
    }

    /// For work on behalf of whoever is paying for the object's rows.
    pub fn site(&self) -> Result<Site> {
        self.site_for(self.payer.borrow().clone())
    }

    pub fn site_for(&self, client: String) -> Result<Site> {
        Site::new(self.env.clone(), client).map_err(|error| error.into_refusal().message.into())
    }
}

impl<M: Hosted> Platform for Runtime<M> {
    type Machine = M;
    type Error = Error;
    type Newcomer = Newcomer;

    fn now(&self) -> Millis {
        clock::now_ms()
    }

    fn random_seed(&self) -> Result<[u8; 32]> {
        random::bytes().map_err(failed)
    }

    fn timing(&self) -> Result<M::Timing> {
        Ok(M::timing(&settings(&self.env).map_err(failed)?))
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

    fn send(&self, to: ConnectionId, message: &M::Message) {
        self.sockets.send(to, &M::frame(message));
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

    async fn pass_on(&self, name: &str, notice: M::Notice) -> Result<Option<M::Answer>> {
        let site = self.site()?;
        let own = Address { code: M::code_of(name), object: Some(self.state.id().to_string()) };
        let answer = M::pass_on(self, &site, own, notice).await;
        self.state.wait_until(async move { site.finish().await });
        answer.map_err(failed)
    }

    async fn account(&self, player: &str) -> Result<AccountState> {
        news::account(&D1::new(&self.env)?, clock::now(), player).await.map_err(failed)
    }
}
