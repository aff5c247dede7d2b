//! How the Worker talks to a room. Players cannot reach a Durable Object except through here.

use protocol::{CreatedRoom, Invitation, Refusal, RoomSummary};
use room::{Evidence, Keepsake, KeptRoom, NewChallenge, NewRoom, PlayerId, Visitor};
use serde::{Deserialize, Serialize};
use sql::Failure;
use worker::{Env, Response, Result};

use crate::{
    adapters::{random, site::Site},
    objects,
};

#[derive(Serialize, Deserialize)]
pub(super) enum Command {
    Create {
        code: String,
        room: NewRoom,
    },
    CreateChallenge(String, NewChallenge),
    Connect {
        visitor: Visitor,
        #[serde(default)]
        waits: bool,
        client: String,
    },
    Summary {
        asker: Option<PlayerId>,
    },
    Evidence,
    HandOver {
        from: PlayerId,
        to: PlayerId,
    },
    SignOut {
        player: PlayerId,
        session: Option<String>,
    },
    Invitation(String),
    /// Holds the id of the player who asks.
    Keepsake(PlayerId),
    SetKept(String, bool),
    /// The code, the room and its creator.
    Reopen(String, KeptRoom, PlayerId),
}

impl Command {
    async fn send(&self, env: &Env, code: &str) -> Result<Response> {
        let room = env.durable_object("ROOMS")?.get_by_name(code)?;
        objects::send(room, self, matches!(self, Self::Connect { .. })).await
    }
}

pub async fn create(site: &Site, room: NewRoom) -> accounts::Result<CreatedRoom> {
    claim_a_code(site, &|code| Command::Create { code, room: room.clone() }).await
}

pub async fn create_challenge(site: &Site, room: NewChallenge) -> accounts::Result<CreatedRoom> {
    claim_a_code(site, &|code| Command::CreateChallenge(code, room.clone())).await
}

/// Opens a room under a random free code. The object named by a code is its only judge, so two
/// claims on one code cannot both succeed.
async fn claim_a_code(
    site: &Site,
    open: &dyn Fn(String) -> Command,
) -> accounts::Result<CreatedRoom> {
    for _ in 0..room::code::TRIES {
        let number = u64::from_le_bytes(random::bytes()?);
        let code = room::code::from_random(number, site.settings.code_digits);
        let command = open(code.clone());
        let claim = async { command.send(&site.env, &code).await?.json().await };
        if let Some(invite) = claim.await.map_err(Failure::of)? {
            return Ok(CreatedRoom { code, invite });
        }
    }
    Err(room::code::none_free().into())
}

/// The reply that hands the visitor their socket. `waits` if they would wait at the rail.
pub async fn connect(
    env: &Env,
    code: &str,
    visitor: Visitor,
    waits: bool,
    client: String,
) -> Result<Result<Response, Refusal>> {
    let mut reply = Command::Connect { visitor, waits, client }.send(env, code).await?;
    Ok(if reply.status_code() == 101 { Ok(reply) } else { Err(reply.json().await?) })
}

pub async fn summary(env: &Env, code: &str, asker: Option<&str>) -> Result<Option<RoomSummary>> {
    Command::Summary { asker: asker.map(str::to_owned) }.send(env, code).await?.json().await
}

pub async fn evidence(env: &Env, code: &str) -> Result<Option<Evidence>> {
    Command::Evidence.send(env, code).await?.json().await
}

/// Closes the player's socket if `session` opened it or, with `None`, whichever session did.
pub async fn evict(env: &Env, code: &str, player: &str, session: Option<&str>) -> Result<()> {
    let command =
        Command::SignOut { player: player.to_owned(), session: session.map(str::to_owned) };
    command.send(env, code).await.map(drop)
}

/// Gives one player's place in the room to another, and keeps the socket open.
pub async fn hand_over(env: &Env, code: &str, from: &str, to: &str) -> Result<()> {
    Command::HandOver { from: from.to_owned(), to: to.to_owned() }.send(env, code).await.map(drop)
}

/// None unless the room with this code knows the secret.
pub async fn invitation(env: &Env, code: &str, secret: &str) -> Result<Option<Invitation>> {
    Command::Invitation(secret.to_owned()).send(env, code).await?.json().await
}

/// The room as it stands, and whether `asker` is its host.
pub async fn keepsake(env: &Env, code: &str, asker: &str) -> Result<Option<(Keepsake, bool)>> {
    Command::Keepsake(asker.to_owned()).send(env, code).await?.json().await
}

/// Does nothing if the code is by now that of a room with another `invite`.
pub async fn set_kept(env: &Env, code: &str, invite: &str, kept: bool) -> Result<()> {
    Command::SetKept(invite.to_owned(), kept).send(env, code).await.map(drop)
}

/// Whether the kept room is now open under this code, whoever opened it.
pub async fn reopen(env: &Env, code: &str, room: &KeptRoom, creator: &str) -> Result<bool> {
    let command = Command::Reopen(code.to_owned(), room.clone(), creator.to_owned());
    command.send(env, code).await?.json().await
}
