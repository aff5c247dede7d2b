//! A player as others see them.

use accounts::avatar;
use protocol::{ErrorCode, social::PublicPlayer};
use serde::Deserialize;
use site::{Context, Error, Result};
use sql::query;

/// These columns of `players`.
#[derive(Deserialize)]
pub(crate) struct PlayerRow {
    pub id: String,
    nickname: Option<String>,
    picture_id: Option<String>,
}

impl From<PlayerRow> for PublicPlayer {
    fn from(PlayerRow { id, nickname, picture_id }: PlayerRow) -> Self {
        let avatar = avatar::address(&id, picture_id.as_deref());
        Self { id, nickname: nickname.unwrap_or_default(), avatar }
    }
}

pub(crate) async fn find(cx: &Context<'_>, id: &str) -> Result<PublicPlayer> {
    let find = query("SELECT id, nickname, picture_id FROM players WHERE id = ?1", &[&id]);
    Ok(cx.db.first::<PlayerRow>(find).await?.ok_or_else(unknown)?.into())
}

pub(crate) fn unknown() -> Error {
    Error::new(ErrorCode::NotFound, "No such player has an account here.")
}
