//! The picture that stands for a player: one that they uploaded, or their default face. An address
//! always shows the same picture, so browsers may keep it for good.

use protocol::account::Me;
use serde::Deserialize;
use sql::{Sql, Statement, query};

use crate::{Context, Result, face, limits::Limit, picture};

#[derive(Deserialize)]
pub struct Picture {
    pub media_type: String,
    // D1 would hand over a blob one number at a time.
    #[serde(with = "hex")]
    pub bytes: Vec<u8>,
}

/// Where a player's picture is, given their `players.picture_id`.
pub fn address(player: &str, picture_id: Option<&str>) -> String {
    picture_id.map_or_else(|| face::address(player), |id| format!("/api/pictures/{id}"))
}

pub async fn load(db: &dyn Sql, id: &str) -> sql::Result<Option<Picture>> {
    db.first(query("SELECT media_type, hex(bytes) AS bytes FROM pictures WHERE id = ?1", &[&id]))
        .await
}

pub async fn upload(cx: &Context<'_>, me: Me, bytes: &[u8]) -> Result<Me> {
    let media_type = picture::check(bytes, picture::STORED)?;
    Limit::Writes.spend(cx).await?;
    let id = cx.new_id()?;
    let sql = "REPLACE INTO pictures (id, player_id, media_type, bytes) VALUES (?1, ?2, ?3, ?4)";
    let store = query(sql, &[&id, &me.id, &media_type, &bytes]);
    cx.db.write_all(vec![store, choose(&me.id, Some(&id))]).await?;
    Ok(Me { avatar: address(&me.id, Some(&id)), ..me })
}

pub async fn remove(cx: &Context<'_>, me: Me) -> Result<Me> {
    cx.db.write_all(back_to_default(&me.id)).await?;
    Ok(Me { avatar: address(&me.id, None), ..me })
}

pub fn back_to_default(player: &str) -> Vec<Statement> {
    vec![query("DELETE FROM pictures WHERE player_id = ?1", &[&player]), choose(player, None)]
}

fn choose(player: &str, picture_id: Option<&str>) -> Statement {
    let sql = "UPDATE players SET picture_id = ?2 WHERE id = ?1 AND picture_id IS NOT ?2";
    query(sql, &[&player, &picture_id])
}
