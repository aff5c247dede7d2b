//! The Worker's bindings and settings, in the shapes that the deciding crates take.

use std::cell::RefCell;

use accounts::news;
use futures_util::future::{join, join_all};
use settings::{BadSetting, SiteSettings};
use site::{
    Context, Rooms, failures,
    open_rooms::Address,
    rows::{self, Store},
};
use sql::Failure;
use worker::Env;

use super::{clock, d1::D1, log, random, vars};
use crate::{
    http::ApiResult,
    objects::{hall, room::remote::Remote, tournament::remote::Remote as Tournament},
};

/// Work that outlives its request gets 30 s. After these, the sweep takes over.
const NEWS_PAUSES_MS: [u32; 3] = [1_000, 4_000, 15_000];

/// For one request, or one piece of an object's work. Call [`Self::finish`] after it.
pub struct Site {
    pub env: Env,
    pub db: D1,
    pub settings: SiteSettings,
    /// Who limits count this work against. Empty if it is nobody's.
    pub client: String,
    /// Players whose news has yet to reach all of their rooms.
    postponed: RefCell<Vec<String>>,
}

impl Site {
    pub fn new(env: Env, client: String) -> ApiResult<Self> {
        let (db, settings) = (D1::new(&env)?, settings(&env)?);
        Ok(Self { db, settings, env, client, postponed: RefCell::default() })
    }

    /// For a client whose session does not matter.
    pub fn context(&self) -> Context<'_> {
        Context {
            db: &self.db,
            now: clock::now(),
            random: random::bytes,
            policy: &self.settings.policy,
            client: self.client.clone(),
            token: None,
            account: None,
        }
    }

    /// Tries again with news that went astray, saves failures, and counts the rows that were written.
    pub async fn finish(&self) {
        for player in self.postponed.take() {
            for pause in NEWS_PAUSES_MS {
                clock::sleep(pause).await;
                if news::spread(&self.context(), self, &player).await.is_ok() {
                    break;
                }
            }
        }
        if log::FAILURES.with_borrow(|failures| failures.is_due(clock::now())) {
            self.save_failures().await;
        }
        if rows::are_counted(&self.settings.policy)
            && let Some(due) = self.db.meter.take_due(&self.client, random::number)
            && let Err(site::Error::Failed(cause)) =
                rows::count(&self.context(), Store::Database, due).await
        {
            log::error("counting_failed", &cause);
        }
    }

    pub async fn save_failures(&self) {
        let counts = log::FAILURES.with_borrow_mut(|failures| failures.take(clock::now()));
        if !counts.is_empty() && failures::save(&self.context(), &counts).await.is_err() {
            log::FAILURES.with_borrow_mut(|it| counts.into_iter().for_each(|count| it.add(count)));
        }
    }
}

pub fn settings(env: &Env) -> Result<SiteSettings, BadSetting> {
    vars::read(env, SiteSettings::read)
}

impl Rooms for Site {
    fn new_object(&self) -> sql::Result<String> {
        let new_id = || Ok(self.env.durable_object("ROOMS")?.unique_id()?.to_string());
        new_id().map_err(|cause: worker::Error| Failure::of(cause))
    }

    async fn visit(&self, room: &Address) -> sql::Result<()> {
        match room.is_a_tournament() {
            true => Tournament::at(self, room).view().await.map(drop),
            false => Remote::at(self, room).summary(None).await.map(drop),
        }
    }

    async fn tell(&self, rooms: &[Address], player: &str) -> sql::Result<()> {
        let rooms = rooms.iter().map(async |room| match room.is_a_tournament() {
            true => Tournament::at(self, room).follow(player).await,
            false => Remote::at(self, room).follow(player).await,
        });
        let (rooms, hall) = join(join_all(rooms), hall::remote::follow(&self.env, player)).await;
        rooms.into_iter().fold(hall.map_err(Failure::of), Result::and)
    }

    fn postpone(&self, player: &str, cause: &Failure) {
        log::error("news_postponed", cause);
        self.postponed.borrow_mut().push(player.to_owned());
    }

    async fn hand_over(&self, room: &Address, from: &str, to: &str) -> sql::Result<()> {
        match room.is_a_tournament() {
            true => Tournament::at(self, room).hand_over(from, to).await,
            false => Remote::at(self, room).hand_over(from, to).await,
        }
    }
}
