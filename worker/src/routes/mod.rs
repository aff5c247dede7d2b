//! Every route of the API.

mod about;
mod account;
mod admin;
mod hall;
mod history;
mod joining;
mod kept;
mod ladder;
mod programs;
mod rooms;
mod screens;
mod sign_in;
mod social;
pub mod tournaments;

use std::pin::Pin;

pub use kept::invitation_to;
use site::{Rooms, open_rooms::Address};
use worker::Method::{Delete, Get, Head, Post, Put};

use crate::{
    http::{ApiError, ApiRequest, Reply, json},
    objects::{room::remote::Remote, tournament::remote::Remote as Tournament},
};

pub async fn route(request: &ApiRequest) -> Reply {
    let path = request.url.path().strip_prefix("/api/").ok_or_else(ApiError::not_found)?;
    let segments: Vec<&str> = path.split('/').collect();
    // The runtime drops the body of a reply to HEAD.
    let method = match request.raw.method() {
        Head => Get,
        method => method,
    };
    if request.program_token().is_some() {
        programs::check_open(&method, &segments)?;
    }
    // Boxed, or every route is inlined into one huge function that a cold start must compile.
    let reply: Pin<Box<dyn Future<Output = Reply>>> = match (method, segments.as_slice()) {
        (Get, ["health"]) => Box::pin(health(request)),
        (Get, ["site"]) => return about::facts(request),
        (Get, ["site", "logo"]) => Box::pin(about::logo(request)),

        (Post, ["guest"]) => Box::pin(account::sign_in_guest(request)),
        (Get, ["auth", "providers"]) => return sign_in::options(request),
        (Get, ["auth", provider]) => Box::pin(sign_in::begin(request, provider)),
        (Get, ["auth", provider, "callback"]) => Box::pin(sign_in::finish(request, provider)),

        (Get, ["me"]) => Box::pin(account::show(request)),
        (Get, ["me", "account"]) => Box::pin(account::details(request)),
        (Get, ["me", "rooms"]) => Box::pin(rooms::own(request)),
        (Get, ["me", "data"]) => Box::pin(account::download(request)),
        (Post, ["me", "daily"]) => Box::pin(account::add_days(request)),
        (Post, ["me", "sign-out"]) => Box::pin(account::sign_out(request)),
        (Post, ["me", "sign-out-everywhere"]) => Box::pin(account::sign_out_everywhere(request)),
        (Delete, ["me"]) => Box::pin(account::delete(request)),
        (Get, ["me", "tokens"]) => Box::pin(programs::tokens(request)),
        (Post, ["me", "tokens"]) => Box::pin(programs::make_token(request)),
        (Delete, ["me", "tokens", id]) => Box::pin(programs::revoke_token(request, id)),

        (Get, ["nicknames"]) => Box::pin(account::check_nickname(request)),
        (Get, ["nicknames", "offer"]) => Box::pin(account::offer_nickname(request)),
        (Put, ["me", "nickname"]) => Box::pin(account::rename(request)),
        (Put, ["me", "picture"]) => Box::pin(account::upload_picture(request)),
        (Delete, ["me", "picture"]) => Box::pin(account::remove_picture(request)),
        (Put, ["me", "face"]) => Box::pin(account::pick_face(request)),
        (Get, ["me", "provider-picture"]) => Box::pin(account::provider_picture(request)),
        (Get, ["pictures", id]) => Box::pin(account::picture(request, id)),
        (Get, ["faces", file]) => return account::face(file),

        (Post, ["rooms"]) => Box::pin(rooms::create(request)),
        (Get, ["rooms", code]) => Box::pin(rooms::show(request, code)),
        (Get, ["rooms", code, "socket"]) => Box::pin(joining::socket(request, code)),
        (Get, ["rooms", code, "invitation"]) => Box::pin(kept::invitation(request, code)),

        (Post, ["rooms", code, "screen"]) => Box::pin(screens::open(request, code)),
        (Delete, ["rooms", code, "screen"]) => Box::pin(screens::end(request, code)),
        (Get, ["screen", "socket"]) => Box::pin(screens::socket(request)),

        (Post, ["tournaments"]) => Box::pin(tournaments::create(request)),
        (Get, ["tournaments", id]) => Box::pin(tournaments::show(request, id)),
        (Get, ["tournaments", id, "socket"]) => Box::pin(tournaments::socket(request, id)),
        (Post, ["tournaments", id, "screen"]) => Box::pin(screens::open_tournament(request, id)),
        (Delete, ["tournaments", id, "screen"]) => Box::pin(screens::end_tournament(request, id)),
        (Get, ["me", "tournaments"]) => Box::pin(tournaments::own(request)),
        (Get, ["players", id, "tournaments"]) => Box::pin(tournaments::past(request, id)),

        (Get, ["ladder"]) => Box::pin(ladder::show(request)),
        (Post, ["ladder"]) => Box::pin(ladder::challenge(request)),

        (Put, ["rooms", code, "kept"]) => Box::pin(kept::keep(request, code)),
        (Get, ["rooms", _, "kept"]) => Box::pin(kept::past_evenings(request)),
        (Delete, ["rooms", _, "kept"]) => Box::pin(kept::delete(request)),
        (Get, ["me", "kept-rooms"]) => Box::pin(kept::list(request)),
        (Delete, ["me", "kept-rooms"]) => Box::pin(kept::unlist(request)),

        (Get, ["players", id]) => Box::pin(history::profile(request, id)),
        (Get, ["players", id, "games"]) => Box::pin(history::games(request, id)),
        (Get, ["games", id]) => Box::pin(history::record(request, id)),
        (Get, ["games", id, "summary"]) => Box::pin(history::summary(request, id)),
        (Get, ["games", id, "steps"]) => Box::pin(history::steps(request, id)),
        (Get, ["games", id, "review"]) => Box::pin(history::review(request, id)),
        (Get, ["games", id, "costs"]) => Box::pin(history::costs(request, id)),
        (Get, ["me", "improvement"]) => Box::pin(history::improvement(request)),

        (Get, ["hall", "socket"]) => Box::pin(hall::watch(request)),
        (Get, ["match", game, "socket"]) => Box::pin(hall::seek(request, game)),
        (Get, ["leaderboard"]) => Box::pin(social::leaderboard(request)),
        (Get, ["games", id, "ratings"]) => Box::pin(social::rating_changes(request, id)),
        (Get, ["blocks"]) => Box::pin(social::blocks(request)),
        (Put, ["blocks", id]) => Box::pin(social::block(request, id)),
        (Delete, ["blocks", id]) => Box::pin(social::unblock(request, id)),
        (Get, ["former-ids"]) => Box::pin(social::former_ids(request)),
        (Post, ["reports"]) => Box::pin(social::report(request)),
        (method, ["admin", path @ ..]) => Box::pin(admin::route(request, method, path)),

        _ => return Err(ApiError::not_found()),
    };
    reply.await
}

/// Ready means that every setting is sound and the database is migrated, and that it, a new room
/// and a new tournament take writes.
async fn health(request: &ApiRequest) -> Reply {
    request.providers()?;
    site::check_database(&request.site.db).await?;
    let probe = async {
        let (site, unused) =
            (&request.site, |id| Address { code: String::new(), object: Some(id) });
        Remote::at(site, &unused(site.new_object()?)).probe().await?;
        Tournament::at(site, &unused(Tournament::new_object(site)?)).probe().await
    };
    site::check_writes(&request.context(), probe).await?;
    request.sweep_afterwards();
    json(&serde_json::json!({ "ok": true, "version": env!("CARGO_PKG_VERSION") }))
}
