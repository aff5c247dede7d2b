//! The hall's two sockets.

use accounts::session;
use protocol::{ErrorCode, GameKind, Refusal};
use site::{limits::Limit, seats};
use social::{queue::Seeker, walkouts};

use crate::{
    adapters::clock,
    http::{ApiRequest, ApiResult, Reply, upgrade},
    objects::{
        hall::remote::{Command, Watcher},
        room::remote::Remote,
    },
};

/// It writes nothing, since every visit to the main page comes here.
pub async fn watch(request: &ApiRequest) -> Reply {
    upgrade(request, async {
        let session = session::require(&request.context()).await?;
        let (player, client) = (session.player.id, request.site.client.clone());
        Ok(Command::Watch(Watcher { player, session: session.id, client })
            .send(&request.site.env)
            .await?)
    })
    .await
}

/// The search lasts as long as the socket.
pub async fn seek(request: &ApiRequest, game: &str) -> Reply {
    upgrade(request, async {
        let cx = &request.context();
        let session = session::require(cx).await?;
        let game = GameKind::read(&game.into())?;
        let is_unrated = session.player.guest || session.is_a_programs();
        if game.spec().rated && !is_unrated {
            walkouts::check_may_seek(cx, &session.player.id).await?;
            check_in_no_rated_game(request, &session.player.id).await?;
        }
        site::rows::check_site(cx).await?;
        // Paid on asking, so that a stranger who is over their limit can cost a partner nothing.
        Limit::Rooms.spend(cx).await?;
        let seeker = Seeker {
            ticket: cx.new_id()?,
            player: session.player.id,
            session: session.id,
            client: cx.client.clone(),
            guest: is_unrated,
            game,
            since: clock::now_ms(),
        };
        let region = request.region().unwrap_or_default().to_owned();
        Ok(Command::Seek { seeker, region }.send(&request.site.env).await?)
    })
    .await
}

/// A room that cannot answer holds nobody back.
async fn check_in_no_rated_game(request: &ApiRequest, player: &str) -> ApiResult<()> {
    for room in seats::rooms_of(&request.site.db, player).await? {
        if Remote::at(&request.site, &room).has_rated_game_for(player).await == Ok(true) {
            let message = format!("Finish your rated game in room {} first.", room.code);
            return Err(Refusal::new(ErrorCode::GameUnderWay, message).in_field("rated").into());
        }
    }
    Ok(())
}
