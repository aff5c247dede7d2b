//! Anyone with a game's id may see that game. Only signed-in players may see a player's list.

use accounts::session;
use protocol::RoomSummary;
use site::open_rooms::Address;

use crate::{
    http::{ApiRequest, Reply, attachment, json},
    objects::room::remote::Remote,
};

pub async fn profile(request: &ApiRequest, id: &str) -> Reply {
    session::require(&request.context()).await?;
    json(&history::profile(&request.site.db, id).await?)
}

pub async fn games(request: &ApiRequest, id: &str) -> Reply {
    json(&history::games_of(&request.context(), id, request.query("before").as_deref()).await?)
}

/// The record, as `facecard replay` and `facecard verify` read it.
pub async fn record(request: &ApiRequest, id: &str) -> Reply {
    let game = history::load(&request.site.db, id).await?.game;
    attachment(&game.record, &format!("facecard-{}.json", game.id))
}

pub async fn summary(request: &ApiRequest, id: &str) -> Reply {
    json(&history::summary(&request.site.db, id).await?)
}

pub async fn steps(request: &ApiRequest, id: &str) -> Reply {
    let stored = history::load(&request.site.db, id).await?;
    json(&history::steps(
        &stored,
        request.query("seat").as_deref(),
        request.query("from").as_deref(),
        request.query("count").as_deref(),
    )?)
}

pub async fn review(request: &ApiRequest, id: &str) -> Reply {
    let (cx, decision) = (&request.context(), request.query("decision"));
    json(&history::review(cx, id, decision.as_deref(), asking_rooms(request)).await?)
}

pub async fn costs(request: &ApiRequest, id: &str) -> Reply {
    let (cx, from) = (&request.context(), request.query("from"));
    json(&history::costs(cx, id, from.as_deref(), asking_rooms(request)).await?)
}

pub async fn improvement(request: &ApiRequest) -> Reply {
    json(&history::improvement(&request.context(), asking_rooms(request)).await?)
}

fn asking_rooms(
    request: &ApiRequest,
) -> impl AsyncFn(&Address, &str) -> sql::Result<Option<RoomSummary>> {
    async |room, player| Remote::at(&request.site, room).summary(Some(player)).await
}
