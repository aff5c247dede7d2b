//! The ladder of characters.

use accounts::session::{self, Session};
use protocol::ladder::ChallengeRequest;
use room::NewChallenge;
use site::open_rooms::Address;

use super::rooms::unless_signed_out;
use crate::{
    http::{ApiRequest, Reply, json},
    objects::room::remote::Remote,
};

pub async fn show(request: &ApiRequest) -> Reply {
    json(&room::rungs(session::require(&request.context()).await?.ladder))
}

pub async fn challenge(request: &ApiRequest) -> Reply {
    let asked: ChallengeRequest = unless_signed_out(request, request.json().await).await?;
    let make = async |Session { player, ladder: beaten, .. }: Session, address: &Address| {
        let (character, settings) = (asked.opponent(beaten)?, asked.settings());
        let room = NewChallenge { player: player.id, character, settings, beaten };
        Ok(Remote::at(&request.site, address).create_challenge(room).await?)
    };
    json(&session::open_room(&request.context(), &request.site, make).await?)
}
