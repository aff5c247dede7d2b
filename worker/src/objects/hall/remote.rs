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

/// During a deploy, the Worker of the release before may send these, so keep those that it does.
#[derive(Serialize, Deserialize)]
pub enum Command {
    Watch(Watcher),
    Seek {
        #[serde(flatten)]
        seeker: Seeker,
        region: String,
    },
    List {
        code: String,
        room: Option<RoomSummary>,
    },
    /// This player's account has changed.
    Follow(PlayerId),
    /// Asks who is here.
    Players,
}

impl Command {
    pub async fn send(&self, env: &Env) -> Result<Response> {
        let hall = env.durable_object("HALL")?.get_by_name("hall")?;
        let upgrade = matches!(self, Self::Watch(_) | Self::Seek { .. });
        objects::send(hall, self, "", upgrade).await
    }
}

pub async fn follow(env: &Env, player: &str) -> Result<()> {
    Command::Follow(player.to_owned()).send(env).await.map(drop)
}

pub async fn players(env: &Env) -> Result<Vec<PlayerId>> {
    Ok(serde_json::from_str(&Command::Players.send(env).await?.text().await?)?)
}
