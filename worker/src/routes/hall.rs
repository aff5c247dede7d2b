//! The hall's two sockets.

use accounts::{limits::Limit, session};
use protocol::GameKind;
use social::queue::Seeker;

use crate::{
    adapters::clock,
    http::{ApiRequest, Reply, upgrade},
    objects::hall::remote::{Command, Watcher},
};

/// It writes nothing, since every visit to the main page comes here.
pub async fn watch(request: &ApiRequest) -> Reply {
    upgrade(request, async {
        let session = session::require(&request.context()).await?;
        let (player, client) = (session.player.id, request.client());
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
        // Paid on asking, so that a stranger who is over their limit can cost a partner nothing.
        Limit::Rooms.spend(cx).await?;
        let seeker = Seeker {
            ticket: cx.new_id()?,
            player: session.player.id,
            session: session.id,
            client: request.client(),
            guest: session.player.guest,
            game,
            since: clock::now_ms(),
        };
        Ok(Command::Seek(seeker).send(&request.site.env).await?)
    })
    .await
}
