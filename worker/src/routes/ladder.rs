//! The ladder of characters.

use accounts::session::{self, Session};
use protocol::ladder::ChallengeRequest;
use room::{
    NewRoom, Purpose,
    purpose::ladder::{self, Ladder},
};

use super::rooms::{self, unless_signed_out};
use crate::http::{ApiRequest, Reply, json};

pub async fn show(request: &ApiRequest) -> Reply {
    json(&ladder::rungs(session::require(&request.context()).await?.ladder))
}

pub async fn challenge(request: &ApiRequest) -> Reply {
    let asked: ChallengeRequest = unless_signed_out(request, request.json().await).await?;
    rooms::open(request, |Session { player, ladder: progress, .. }| {
        let ladder = Ladder::new(asked.opponent(progress.beaten)?, progress);
        Ok(NewRoom::new(asked.settings(), Some(player.id), Purpose::Ladder(ladder)))
    })
    .await
}
