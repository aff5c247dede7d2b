//! A room's socket.

use std::{cell::RefCell, collections::BTreeMap, pin::pin};

use accounts::session::Caller;
use futures_util::future::{Either, select};
use protocol::{ErrorCode, Refusal};
use room::{NewRoom, Visitor};
use site::{limits, open_rooms::Address};
use social::kept;
use worker::Response;

use super::rooms::{self, invite_of, word_in};
use crate::{
    adapters::clock,
    http::{ApiRequest, ApiResult, Reply, upgrade},
    objects::room::remote::Remote,
};

/// How long someone who has a place waits for the database, while their clock runs.
const PATIENCE_MS: u32 = 3_000;
/// Of the hash of a session's token: too many to guess, and few to store with every action.
const KEY_CHARS: usize = 20;
const MOST_REMEMBERED_ROOMS: usize = 1_000;

thread_local! {
    /// Where codes have led lately, for a client that sends no `way_back`.
    static ADDRESSES: RefCell<BTreeMap<String, Address>> = RefCell::default();
}

pub async fn socket(request: &ApiRequest, code: &str) -> Reply {
    upgrade(request, join(request, code)).await
}

/// A database that is down or slow must not keep a player from a game that goes on without it.
async fn join(request: &ApiRequest, code: &str) -> Reply {
    let lookup = pin!(rooms::require(request, code));
    let found = match select(lookup, pin!(clock::sleep(PATIENCE_MS))).await {
        Either::Left((Err(error), _)) if error.code() == ErrorCode::Unavailable => {
            return come_back(request, code).await?.ok_or(error);
        }
        Either::Left((found, _)) => found,
        Either::Right(((), lookup)) => match come_back(request, code).await? {
            Some(upgrade) => return Ok(upgrade),
            None => lookup.await,
        },
    };
    let (Caller { session, room: address, ration, .. }, room) = found?;
    address.into_iter().for_each(remember);
    let visitor = Visitor {
        player: session.player.id,
        nickname: session.player.nickname,
        avatar: session.player.avatar,
        session: session.id,
        invite: invite_of(request),
        watch: request.is_set("watch"),
        ration: ration.map(Box::new),
        ..approach_of(request)
    };
    match enter(request, code, room, &visitor).await? {
        Ok(upgrade) => Ok(upgrade),
        Err(refusal) => {
            Err(limits::turned_away(&request.context(), Some(&visitor.player), refusal)
                .await
                .into())
        }
    }
}

/// Lets in someone whom the room itself knows by their cookie or token. It checks their account as
/// soon as the database answers.
async fn come_back(request: &ApiRequest, code: &str) -> ApiResult<Option<Response>> {
    let named = |object| Address { code: code.to_owned(), object: Some(object) };
    let remembered = || ADDRESSES.with_borrow(|known| known.get(code).cloned());
    let room =
        Remote::new(&request.site, word_in(request, "way_back").map(named).or_else(remembered));
    let (approach, account) = (approach_of(request), request.context().account);
    let is_meant = |visitor: &Visitor| account.is_none_or(|named| named == visitor.player);
    match room.visitor_with(&approach.key).await?.filter(is_meant) {
        Some(Visitor { player, nickname, avatar, session, .. }) => {
            let visitor = Visitor { player, nickname, avatar, session, ..approach };
            Ok(Some(room.connect(visitor).await??))
        }
        None => Ok(None),
    }
}

fn remember(address: Address) {
    ADDRESSES.with_borrow_mut(|known| {
        if known.len() >= MOST_REMEMBERED_ROOMS {
            known.pop_first();
        }
        known.insert(address.code.clone(), address);
    });
}

/// What the request itself says of how they come.
fn approach_of(request: &ApiRequest) -> Visitor {
    let hash = request.context().token.map(|token| token.hash()).unwrap_or_default();
    Visitor {
        page: word_in(request, "page").unwrap_or_default(),
        resumes: request.is_set("resume"),
        key: hash.chars().take(KEY_CHARS).collect(),
        ..Visitor::default()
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
    let connect = async |room: Remote<'_>| room.connect(visitor.clone()).await;
    let mut answer = connect(room).await?;
    let Some(secret) = visitor.invite.as_ref().filter(|_| is_gone(&answer)) else {
        return Ok(answer);
    };
    let Some(found) = kept::find(cx, secret, &visitor.player).await? else { return Ok(answer) };
    if found.code != code {
        answer = connect(Remote::find(site, &found.code).await?).await?;
    }
    if !is_gone(&answer) {
        return Ok(answer);
    }
    let open =
        async |address: &Address, room: NewRoom| Remote::at(site, address).reopen(room).await;
    let address = kept::reopen(cx, site, found, open).await?;
    remember(address.clone());
    Ok(connect(Remote::at(site, &address)).await?)
}

fn is_gone(answer: &Admission) -> bool {
    matches!(answer, Err(Refusal { code: ErrorCode::UnknownRoom | ErrorCode::InviteExpired, .. }))
}
