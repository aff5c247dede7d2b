//! Making a room, asking after one, and its socket.

use accounts::{
    limits,
    open_rooms::{self, Address},
    seats,
    session::{self, Session},
};
use futures_util::future::join_all;
use protocol::{ErrorCode, Refusal, RoomSummary, Settings, SettingsRequest};
use room::{KeptRoom, NewRoom, PlayerId, Visitor};
use social::kept;
use worker::Response;

use crate::{
    http::{ApiRequest, ApiResult, Reply, json, upgrade},
    objects::room::remote::Remote,
};

const MAX_INVITE_CHARS: usize = 64;
const MOST_OWN_ROOMS: usize = 10;

pub async fn create(request: &ApiRequest) -> Reply {
    let settings = async { Ok(Settings::try_from(request.json::<SettingsRequest>().await?)?) };
    let settings = unless_signed_out(request, settings.await).await?;
    let make = async |session: Session, address: &Address| {
        let room = NewRoom { settings, creator: Some(session.player.id), matched: None };
        Ok(Remote::at(&request.site, address).create(room).await?)
    };
    request.sweep_afterwards();
    json(&open_rooms::open(&request.context(), &request.site, make).await?)
}

/// Making a room reads the body before the session, but being signed out is the first thing to say.
pub async fn unless_signed_out<T>(request: &ApiRequest, body: ApiResult<T>) -> ApiResult<T> {
    if body.is_err() {
        session::require(&request.context()).await?;
    }
    body
}

/// Who is asking, and the room that the code leads to.
pub async fn require<'a>(request: &'a ApiRequest, code: &str) -> ApiResult<(Session, Remote<'a>)> {
    let (session, address) = session::require_for_room(&request.context(), code).await?;
    room::code::check(code)?;
    Ok((session, Remote::new(&request.site, address)))
}

pub async fn show(request: &ApiRequest, code: &str) -> Reply {
    let (session, room) = require(request, code).await?;
    match room.summary(Some(&session.player.id)).await? {
        Some(summary) => json(&summary),
        None => Err(limits::turned_away(&request.context(), room::code::unknown()).await.into()),
    }
}

/// Where the player still has a seat, whichever device they took it on.
pub async fn own(request: &ApiRequest) -> Reply {
    let player = session::require(&request.context()).await?.player.id;
    let rooms = seats::rooms_of(&request.site.db, &player).await?;
    let ask = async |room| Remote::at(&request.site, room).summary(Some(&player)).await;
    let answers = join_all(rooms.iter().take(MOST_OWN_ROOMS).map(ask)).await;
    let rooms = answers.into_iter().filter_map(|answer| answer.ok()?);
    json(&rooms.filter(|room| room.seated).collect::<Vec<RoomSummary>>())
}

pub async fn socket(request: &ApiRequest, code: &str) -> Reply {
    upgrade(request, join(request, code)).await
}

/// The secret of the link that the request came by.
pub fn invite_of(request: &ApiRequest) -> Option<String> {
    let invite = request.query("invite").filter(|secret| !secret.is_empty());
    invite.map(|secret| secret.chars().take(MAX_INVITE_CHARS).collect())
}

async fn join(request: &ApiRequest, code: &str) -> Reply {
    let cx = &request.context();
    let (session, room) = require(request, code).await?;
    let visitor = Visitor {
        player: session.player.id,
        nickname: session.player.nickname,
        avatar: session.player.avatar,
        session: session.id,
        invite: invite_of(request),
        watch: request.query("watch").as_deref() == Some("1"),
    };
    match enter(request, code, room, &visitor).await? {
        Ok(upgrade) => Ok(upgrade),
        Err(refusal) => Err(limits::turned_away(cx, refusal).await.into()),
    }
}

type Admission = Result<Response, Refusal>;

/// Only a link that leads nowhere is looked for among the kept rooms, so no other join pays for it.
async fn enter(
    request: &ApiRequest,
    code: &str,
    room: Remote<'_>,
    visitor: &Visitor,
) -> ApiResult<Admission> {
    let (cx, site) = (&request.context(), &request.site);
    let waits = request.query("rail").as_deref() == Some("1");
    let mut answer = room.connect(visitor.clone(), waits).await?;
    let Some(secret) = visitor.invite.as_ref().filter(|_| is_gone(&answer)) else {
        return Ok(answer);
    };
    let Some(found) = kept::find(cx, secret, &visitor.player).await? else { return Ok(answer) };
    if found.code != code {
        answer = Remote::find(site, &found.code).await?.connect(visitor.clone(), waits).await?;
    }
    if !is_gone(&answer) {
        return Ok(answer);
    }
    let open = async |address: &Address, room: &KeptRoom, creator: &PlayerId| {
        Remote::at(site, address).reopen(room, creator).await
    };
    let address = kept::reopen(cx, site, found, open).await?;
    Ok(Remote::at(site, &address).connect(visitor.clone(), waits).await?)
}

fn is_gone(answer: &Admission) -> bool {
    matches!(answer, Err(Refusal { code: ErrorCode::UnknownRoom | ErrorCode::InviteExpired, .. }))
}
