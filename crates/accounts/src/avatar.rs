//! The picture that stands for a player: one that they uploaded, or a drawn face. An address
//! always shows the same picture, so browsers may keep it for good.

use protocol::account::{DELETED_FACE, Me};
use serde::Deserialize;
use site::{Context, Result, Rooms, limits::Limit};
use sql::{Sql, Statement, query};

use crate::{face, news, picture};

/// The `players.picture_id` of a stand-in for a deleted account.
pub(crate) const OF_THE_DELETED: &str = "deleted";

#[derive(Deserialize)]
pub struct Picture {
    pub media_type: String,
    // D1 would hand over a blob one number at a time.
    #[serde(with = "hex")]
    pub bytes: Vec<u8>,
}

/// Where a player's picture is, given their `players.picture_id`.
pub fn address(player: &str, picture_id: Option<&str>) -> String {
    let Some(id) = picture_id else { return face::address(player) };
    if id == OF_THE_DELETED {
        return DELETED_FACE.to_owned();
    }
    face::address_of(id).unwrap_or_else(|| format!("/api/pictures/{id}"))
}

/// The `players.picture_id` that a player starts with.
pub(crate) fn default_id(player: &str) -> String {
    face::picture_id(face::dealt_to(player))
}

pub fn default_address(player: &str) -> String {
    address(player, Some(&default_id(player)))
}

pub async fn load(db: &dyn Sql, id: &str) -> sql::Result<Option<Picture>> {
    db.first(query("SELECT media_type, hex(bytes) AS bytes FROM pictures WHERE id = ?1", &[&id]))
        .await
}

pub async fn upload(cx: &Context<'_>, rooms: &impl Rooms, me: Me, bytes: &[u8]) -> Result<Me> {
    let media_type = picture::check(bytes, picture::STORED)?;
    Limit::Writes.spend(cx).await?;
    let id = cx.new_id()?;
    let sql = "REPLACE INTO pictures (id, player_id, media_type, bytes) VALUES (?1, ?2, ?3, ?4)";
    let store = query(sql, &[&id, &me.id, &media_type, &bytes]);
    news::change(cx, rooms, &me.id, vec![store, choose(&me.id, &id)]).await?;
    Ok(Me { avatar: address(&me.id, Some(&id)), ..me })
}

/// Takes a drawn face in place of any upload.
pub async fn pick_face(cx: &Context<'_>, rooms: &impl Rooms, me: Me, number: u16) -> Result<Me> {
    Limit::Writes.spend(cx).await?;
    let id = face::picture_id(number);
    news::change(cx, rooms, &me.id, to_face(&me.id, &id)).await?;
    Ok(Me { avatar: address(&me.id, Some(&id)), ..me })
}

pub async fn remove(cx: &Context<'_>, rooms: &impl Rooms, me: Me) -> Result<Me> {
    let avatar = default_address(&me.id);
    if me.avatar != avatar {
        news::change(cx, rooms, &me.id, back_to_default(&me.id)).await?;
    }
    Ok(Me { avatar, ..me })
}

pub fn back_to_default(player: &str) -> Vec<Statement> {
    to_face(player, &default_id(player))
}

fn to_face(player: &str, id: &str) -> Vec<Statement> {
    vec![query("DELETE FROM pictures WHERE player_id = ?1", &[&player]), choose(player, id)]
}

fn choose(player: &str, picture_id: &str) -> Statement {
    let sql = "UPDATE players SET picture_id = ?2 WHERE id = ?1 AND picture_id IS NOT ?2";
    query(sql, &[&player, &picture_id])
}
