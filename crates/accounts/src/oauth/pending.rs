//! Attempts that have gone to a provider and not come back yet.

use protocol::account::SignInFailure;
use serde::Deserialize;
use site::{Context, token::Token};
use sql::query;

use super::Attempt;

/// Time enough to find a password and a second factor.
const ATTEMPT_SECONDS: u64 = 15 * 60;

#[derive(Deserialize)]
pub struct Pending {
    pub return_path: String,
    expires_at: u64,
}

pub async fn remember(
    cx: &Context<'_>,
    attempt: &Attempt<'_>,
    return_path: &str,
) -> sql::Result<()> {
    let sql =
        "INSERT OR IGNORE INTO sign_ins (state, browser_hash, provider, return_path, expires_at)
        VALUES (?1, ?2, ?3, ?4, ?5)";
    let Attempt { state, browser, provider, .. } = attempt;
    let expires_at = cx.now + ATTEMPT_SECONDS;
    let remember = query(sql, &[state, &browser.hash(), &provider.id, &return_path, &expires_at]);
    cx.db.write(remember).await.map(drop)
}

/// A state is good for only the first request that takes it.
pub async fn take(
    cx: &Context<'_>,
    state: &str,
    browser: &Token,
    provider_id: &str,
) -> sql::Result<Option<Pending>> {
    let sql = "UPDATE sign_ins SET taken_as = ?4
        WHERE state = ?1 AND browser_hash = ?2 AND provider = ?3 AND coalesce(taken_as, ?4) = ?4
        RETURNING return_path, expires_at";
    cx.db.first(query(sql, &[&state, &browser.hash(), &provider_id, &cx.new_id()?])).await
}

impl Pending {
    /// The code to redeem, given the callback's `error` and `code` parameters.
    pub fn code(
        &self,
        now: u64,
        error: Option<&str>,
        code: Option<String>,
    ) -> Result<String, SignInFailure> {
        match error {
            Some("access_denied") => Err(SignInFailure::Denied),
            Some("server_error" | "temporarily_unavailable") => Err(SignInFailure::Unreachable),
            Some(_) => Err(SignInFailure::Refused),
            None if self.expires_at <= now => Err(SignInFailure::Expired),
            None => code.ok_or(SignInFailure::BadReply),
        }
    }
}
