//! The ladder of characters.

use accounts::{open_rooms, session};
use protocol::ladder::ChallengeRequest;
use room::NewChallenge;

use crate::{
    http::{ApiRequest, Reply, json},
    objects::room::remote,
};

pub async fn show(request: &ApiRequest) -> Reply {
    let player = session::require(&request.context()).await?.player.id;
    json(&room::rungs(history::ladder::beaten(&request.site.db, &player).await?))
}

pub async fn challenge(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let player = session::require(cx).await?.player.id;
    let asked = request.json::<ChallengeRequest>().await?;
    let beaten = history::ladder::beaten(cx.db, &player).await?;
    let character = asked.opponent(beaten)?;
    let room = NewChallenge { player, character, settings: asked.settings(), beaten };
    json(&open_rooms::open(cx, remote::create_challenge(&request.site, room)).await?)
}
