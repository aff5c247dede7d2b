//! Ratings, blocks and reports.

use accounts::{former_ids, session};

use crate::{
    http::{ApiRequest, Reply, done, json},
    objects::room::remote::Remote,
};

pub async fn leaderboard(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    json(&social::leaderboard::shown_to(cx, &session::require(cx).await?.player.id).await?)
}

pub async fn rating_changes(request: &ApiRequest, game_id: &str) -> Reply {
    session::require(&request.context()).await?;
    json(&social::leaderboard::changes(&request.site.db, game_id).await?)
}

pub async fn blocks(request: &ApiRequest) -> Reply {
    let me = session::require(&request.context()).await?.player.id;
    json(&social::blocks::list(&request.site.db, &me).await?)
}

pub async fn block(request: &ApiRequest, id: &str) -> Reply {
    let cx = &request.context();
    json(&social::blocks::add(cx, &session::require(cx).await?.player.id, id).await?)
}

pub async fn unblock(request: &ApiRequest, id: &str) -> Reply {
    let me = session::require(&request.context()).await?.player.id;
    social::blocks::remove(&request.site.db, &me, id).await?;
    done()
}

pub async fn former_ids(request: &ApiRequest) -> Reply {
    json(&former_ids::of(&request.context(), &request.query("of").unwrap_or_default()).await?)
}

pub async fn report(request: &ApiRequest) -> Reply {
    let cx = &request.context();
    let me = session::require(cx).await?.player.id;
    let evidence = async |place: &str| match site::tournaments::is_id(place) {
        true => super::tournaments::evidence(&request.site, place, &me).await,
        false => Remote::find(&request.site, place).await?.evidence().await,
    };
    social::report::file(cx, &me, request.json().await?, evidence).await?;
    done()
}
