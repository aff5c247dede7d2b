//! Making a room, and asking after one.

use accounts::session::{self, Caller, Session};
use futures_util::future::join_all;
use protocol::{Refusal, RoomSummary, Settings, SettingsRequest};
use room::{
    NewRoom, Purpose,
    purpose::{alone::Alone, in_person::InPerson},
};
use site::{limits, open_rooms::Address, seats};

use crate::{
    http::{ApiError, ApiRequest, ApiResult, Reply, json},
    objects::room::remote::Remote,
};

const MAX_WORD_CHARS: usize = 64;
const MOST_OWN_ROOMS: usize = 10;

pub async fn create(request: &ApiRequest) -> Reply {
    let read = async {
        let asked: SettingsRequest = request.json().await?;
        let purpose = match asked.bot()? {
            _ if asked.is_in_person()? => Purpose::InPerson(InPerson {}),
            Some(bot) => Purpose::Alone(Alone { bot: Some(bot) }),
            None => Purpose::default(),
        };
        Ok((Settings::try_from(asked)?, purpose))
    };
    let (settings, purpose) = unless_signed_out(request, read.await).await?;
    open(request, |session| Ok(NewRoom::new(settings, Some(session.player.id), purpose))).await
}

/// Opens the room that `describe` gives for whoever is asking, under a new code.
pub async fn open(
    request: &ApiRequest,
    describe: impl FnOnce(Session) -> Result<NewRoom, Refusal>,
) -> Reply {
    let make = async |session: Session, address: &Address| {
        Ok(Remote::at(&request.site, address).create(describe(session)?).await?)
    };
    request.sweep_afterwards();
    json(&session::open_room(&request.context(), &request.site, make).await?)
}

/// Making a room reads the body before the session, but being signed out is the first thing to say.
pub async fn unless_signed_out<T>(request: &ApiRequest, body: ApiResult<T>) -> ApiResult<T> {
    if body.is_err() {
        session::require(&request.context()).await?;
    }
    body
}

/// Who is asking, and the room that the code leads to. For someone who may guess no more, it leads
/// only to a room that they could know of, so guessing tells them nothing.
pub async fn require<'a>(request: &'a ApiRequest, code: &str) -> ApiResult<(Caller, Remote<'a>)> {
    let caller = session::require_for_room(&request.context(), code).await?;
    protocol::code::check(code)?;
    let room = Remote::new(&request.site, caller.room.clone());
    if caller.may_guess || room.is_known_to(&caller.session.player.id, invite_of(request)).await? {
        return Ok((caller, room));
    }
    Ok((caller, Remote::new(&request.site, None)))
}

/// One answer for a wrong code and a wrong secret, and both count as a guess.
pub async fn unknown(request: &ApiRequest, player: Option<&str>) -> ApiError {
    limits::turned_away(&request.context(), player, protocol::code::unknown()).await.into()
}

pub async fn show(request: &ApiRequest, code: &str) -> Reply {
    let (caller, room) = require(request, code).await?;
    let me = Some(&*caller.session.player.id);
    match room.summary(me).await? {
        Some(summary) => json(&summary),
        None => Err(unknown(request, me).await),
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

/// The secret of the link that the request came by, without what a messenger took in after it, such
/// as the full stop of a sentence.
pub fn invite_of(request: &ApiRequest) -> Option<String> {
    word_in(request, "invite")
}

/// The letters and digits that a parameter begins with, if there are any.
pub fn word_in(request: &ApiRequest, parameter: &str) -> Option<String> {
    let text = request.query(parameter)?;
    let word = text.chars().take_while(char::is_ascii_alphanumeric).take(MAX_WORD_CHARS);
    Some(word.collect::<String>()).filter(|word| !word.is_empty())
}
