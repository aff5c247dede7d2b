//! The big screen: its link, and its socket, which needs no session.

use accounts::session;
use protocol::{
    ErrorCode,
    screen::{ScreenLink, secret},
};
use room::Visitor;
use site::{limits::Limit, open_rooms::Address, rows, tournaments};

use super::rooms;
use crate::{
    adapters::random,
    http::{ApiError, ApiRequest, ApiResult, Reply, done, json, upgrade},
    objects::{room::remote::Remote, tournament::remote::Remote as Tournament},
};

const KEY_BYTES: usize = 12;

/// A room's object or a tournament's code, and then the key.
fn parts_of(secret: &str) -> Option<(&str, &str)> {
    secret.split_at_checked(secret.len().checked_sub(2 * KEY_BYTES)?)
}

fn new_key() -> sql::Result<String> {
    random::bytes::<KEY_BYTES>().map(hex::encode)
}

pub async fn open(request: &ApiRequest, code: &str) -> Reply {
    let key = new_key()?;
    let object = replace(request, code, Some(&key)).await?;
    json(&ScreenLink { screen: secret(&object, &key) })
}

pub async fn end(request: &ApiRequest, code: &str) -> Reply {
    replace(request, code, None).await?;
    done()
}

/// Gives the room's object.
async fn replace(request: &ApiRequest, code: &str, key: Option<&str>) -> ApiResult<String> {
    let (caller, room) = rooms::require(request, code).await?;
    let me = &caller.session.player.id;
    if let Some(spent) = caller.ration.filter(|_| key.is_some()) {
        return Err(spent.into());
    }
    match room.link_screen(me, key).await? {
        Some(answer) => Ok(answer?),
        None => Err(rooms::unknown(request, Some(me)).await),
    }
}

pub async fn open_tournament(request: &ApiRequest, id: &str) -> Reply {
    let key = new_key()?;
    replace_in_tournament(request, id, Some(&key)).await?;
    json(&ScreenLink { screen: secret(&tournaments::code_of(id), &key) })
}

pub async fn end_tournament(request: &ApiRequest, id: &str) -> Reply {
    replace_in_tournament(request, id, None).await?;
    done()
}

async fn replace_in_tournament(request: &ApiRequest, id: &str, key: Option<&str>) -> ApiResult<()> {
    let cx = &request.context();
    let caller = session::require_for_room(cx, &tournaments::code_of(id)).await?;
    // Each new link is a write in every duel's room.
    if key.is_some() {
        Limit::Writes.spend(cx).await?;
    }
    let tournament = Tournament::new(&request.site, caller.room);
    match tournament.link_screen(&caller.session.player.id, key).await? {
        Some(true) => Ok(()),
        Some(false) => Err(ApiError::new(ErrorCode::NotHost, "Only the organiser can do that.")),
        None => Err(tournaments::unknown().into()),
    }
}

/// The secret is in the query, which Cloudflare leaves out of what it logs.
pub async fn socket(request: &ApiRequest) -> Reply {
    upgrade(request, watch(request)).await
}

async fn watch(request: &ApiRequest) -> Reply {
    let secret = request.query("secret").unwrap_or_default();
    let (place, key) = parts_of(&secret).ok_or_else(protocol::screen::unknown)?;
    rows::check(&request.context()).await?;
    let answer = match place.strip_prefix('t') {
        Some(id) => {
            let screen = tournament::Visitor::Screen(key.to_owned());
            Tournament::find(&request.site, id).await?.connect(screen).await?
        }
        None => {
            let address = Address { code: String::new(), object: Some(place.to_owned()) };
            let screen = Visitor { screen: Some(key.to_owned()), ..Visitor::default() };
            Remote::at(&request.site, &address).connect(screen).await?
        }
    };
    match answer {
        Err(refusal) if matches!(refusal.code, ErrorCode::UnknownRoom | ErrorCode::NotFound) => {
            Err(protocol::screen::unknown().into())
        }
        answer => Ok(answer?),
    }
}
