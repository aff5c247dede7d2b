//! Programs' tokens, and what one opens.

use accounts::programs;
use protocol::{ErrorCode, programs::TokenRequest};
use worker::Method::{self, Get, Post};

use crate::http::{ApiError, ApiRequest, ApiResult, Reply, done, json};

/// A token reads and plays. Any other route that writes is closed to it, those yet to come too.
pub fn check_open(method: &Method, path: &[&str]) -> ApiResult<()> {
    let is_open = match (method, path) {
        (Get, ["me"] | ["me", "rooms" | "kept-rooms" | "tournaments"] | ["auth", "providers"]) => {
            true
        }
        (Get, ["me" | "auth", ..]) => false,
        (Get, _) | (Post, ["rooms" | "ladder" | "tournaments"]) => true,
        _ => false,
    };
    let message = "A program's token plays and reads. This needs the account's own session.";
    is_open.then_some(()).ok_or_else(|| ApiError::new(ErrorCode::NotForPrograms, message))
}

pub async fn tokens(request: &ApiRequest) -> Reply {
    json(&programs::tokens(&request.context()).await?)
}

pub async fn make_token(request: &ApiRequest) -> Reply {
    let TokenRequest { name } = request.json_or_nothing().await?;
    json(&programs::make_token(&request.context(), &name).await?)
}

pub async fn revoke_token(request: &ApiRequest, id: &str) -> Reply {
    programs::revoke_token(&request.context(), &request.site, id).await?;
    done()
}
