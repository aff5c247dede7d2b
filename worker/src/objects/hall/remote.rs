//! How the Worker and the rooms talk to the hall.

use protocol::RoomSummary;
use room::PlayerId;
use serde::{Deserialize, Serialize};
use social::queue::Seeker;
use worker::{Env, Response, Result};

use crate::objects;

/// Someone with the main page open.
#[derive(Serialize, Deserialize)]
pub struct Watcher {
    pub player: PlayerId,
    pub session: String,
    pub client: String,
}

#[derive(Serialize, Deserialize)]
pub enum Command {
    Watch(Watcher),
    Seek(Seeker),
    List { code: String, room: Option<RoomSummary> },
    SignOut { player: PlayerId, session: Option<String> },
}

impl Command {
    pub async fn send(&self, env: &Env) -> Result<Response> {
        let hall = env.durable_object("HALL")?.get_by_name("hall")?;
        objects::send(hall, self, matches!(self, Self::Watch(_) | Self::Seek(_))).await
    }
}

/// Closes the player's sockets that `session` opened or, with `None`, all of them.
pub async fn evict(env: &Env, player: &str, session: Option<&str>) -> Result<()> {
    let (player, session) = (player.to_owned(), session.map(str::to_owned));
    Command::SignOut { player, session }.send(env).await.map(drop)
}
