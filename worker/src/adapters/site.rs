//! The Worker's bindings and settings, in the shapes that the deciding crates take.

use accounts::{Context, Rooms};
use futures_util::future::{join, join_all};
use settings::{BadSetting, SiteSettings, Vars};
use sql::Failure;
use worker::{Env, js_sys};

use super::{clock, d1::D1, log, random};
use crate::{
    http::ApiResult,
    objects::{hall, room},
};

pub struct Site {
    pub env: Env,
    pub db: D1,
    pub settings: SiteSettings,
}

impl Site {
    pub fn new(env: Env) -> ApiResult<Self> {
        Ok(Self { db: D1::new(&env)?, settings: settings(&env)?, env })
    }

    /// For a client whose session does not matter.
    pub fn context(&self, client: String) -> Context<'_> {
        let (db, policy) = (&self.db, &self.settings.policy);
        Context {
            db,
            now: clock::now(),
            random: random::bytes,
            policy,
            client,
            token: None,
            account: None,
        }
    }
}

pub fn settings(env: &Env) -> Result<SiteSettings, BadSetting> {
    SiteSettings::read(Vars(&|name| variable(env, name)))
}

/// A variable or a secret.
pub fn variable(env: &Env, name: &str) -> Option<String> {
    let value = js_sys::Reflect::get(env, &name.into()).ok()?;
    // `wrangler.toml` may give a number or a boolean without quotes.
    (value.as_string())
        .or_else(|| value.as_f64().map(|number| number.to_string()))
        .or_else(|| value.as_bool().map(|switch| switch.to_string()))
}

impl Rooms for Site {
    async fn close_sockets(&self, codes: &[String], player: &str, session: Option<&str>) {
        let rooms = codes.iter().map(|code| room::remote::evict(&self.env, code, player, session));
        let (rooms, hall) =
            join(join_all(rooms), hall::remote::evict(&self.env, player, session)).await;
        for cause in rooms.into_iter().chain([hall]).filter_map(Result::err) {
            log::error("eviction_failed", &cause);
        }
    }

    async fn hand_over(&self, code: &str, from: &str, to: &str) -> sql::Result<()> {
        room::remote::hand_over(&self.env, code, from, to).await.map_err(Failure::of)
    }
}
