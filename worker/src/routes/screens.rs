//! The big screen: its link, and its socket, which needs no session.

use protocol::{
    ErrorCode,
    screen::{ScreenLink, secret},
};
use room::Visitor;
use site::{open_rooms::Address, rows};

use super::rooms;
use crate::{
    adapters::random,
    http::{ApiRequest, ApiResult, Reply, done, json, upgrade},
    objects::room::remote::Remote,
};

const KEY_BYTES: usize = 12;

/// The object and the key.
fn parts_of(secret: &str) -> Option<(&str, &str)> {
    secret.split_at_checked(secret.len().checked_sub(2 * KEY_BYTES)?)
}

pub async fn open(request: &ApiRequest, code: &str) -> Reply {
    let key = hex::encode(random::bytes::<KEY_BYTES>()?);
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

pub async fn socket(request: &ApiRequest, secret: &str) -> Reply {
    upgrade(request, watch_room(request, secret)).await
}

async fn watch_room(request: &ApiRequest, secret: &str) -> Reply {
    let (object, key) = parts_of(secret).ok_or_else(protocol::screen::unknown)?;
    rows::check(&request.context()).await?;
    let address = Address { code: String::new(), object: Some(object.to_owned()) };
    let screen = Visitor { screen: Some(key.to_owned()), ..Visitor::default() };
    match Remote::at(&request.site, &address).connect(screen).await? {
        Err(refusal) if refusal.code == ErrorCode::UnknownRoom => {
            Err(protocol::screen::unknown().into())
        }
        answer => Ok(answer?),
    }
}
