//! Blocking a player. They are never told, and quick match keeps the two apart.

use protocol::{ErrorCode, Refusal, social::PublicPlayer};
use room::PlayerId;
use site::{Context, Error, Result, limits::Limit};
use sql::{Sql, query};

use crate::player::{self, PlayerRow};

const MOST_BLOCKS: u32 = 500;

/// Newest first.
pub async fn list(db: &dyn Sql, me: &str) -> sql::Result<Vec<PublicPlayer>> {
    let sql = "SELECT id, nickname, picture_id FROM blocks JOIN players ON id = blocked_id
        WHERE blocker_id = ?1 ORDER BY blocks.created_at DESC";
    Ok(db.all::<PlayerRow>(query(sql, &[&me])).await?.into_iter().map(Into::into).collect())
}

pub async fn add(cx: &Context<'_>, me: &str, id: &str) -> Result<PublicPlayer> {
    if id == me {
        return Err(Error::new(ErrorCode::Malformed, "You cannot block yourself."));
    }
    let blocked = player::find(cx, id).await?;
    Limit::Writes.spend(cx).await?;
    let sql = "REPLACE INTO blocks (blocker_id, blocked_id, created_at) SELECT ?1, ?2, ?3
        WHERE (SELECT count(*) FROM blocks WHERE blocker_id = ?1 AND blocked_id != ?2) < ?4";
    if !cx.db.write(query(sql, &[&me, &id, &cx.now, &MOST_BLOCKS])).await? {
        let message = format!("You may block {MOST_BLOCKS} players. Unblock one first.");
        return Err(Refusal::new(ErrorCode::TooManyBlocks, message).within(0, MOST_BLOCKS).into());
    }
    Ok(blocked)
}

pub async fn remove(db: &dyn Sql, me: &str, id: &str) -> sql::Result<()> {
    let sql = "DELETE FROM blocks WHERE blocker_id = ?1 AND blocked_id = ?2";
    db.write(query(sql, &[&me, &id])).await.map(drop)
}

pub async fn has(db: &dyn Sql, blocker: &str, blocked: &str) -> sql::Result<bool> {
    let sql = "SELECT 1 FROM blocks WHERE blocker_id = ?1 AND blocked_id = ?2";
    db.exists(query(sql, &[&blocker, &blocked])).await
}

/// Those of `others` who have not blocked `player`, nor been blocked by them.
pub async fn without_blocked(
    db: &dyn Sql,
    player: &str,
    others: &[PlayerId],
) -> sql::Result<Vec<PlayerId>> {
    if others.is_empty() {
        return Ok(Vec::new());
    }
    let sql = "SELECT value AS id FROM json_each(?2)
        WHERE NOT EXISTS (SELECT 1 FROM blocks WHERE blocker_id = ?1 AND blocked_id = value)
        AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker_id = value AND blocked_id = ?1)";
    let rows = db.all::<PlayerRow>(query(sql, &[&player, &serde_json::to_string(others)?])).await?;
    Ok(rows.into_iter().map(|row| row.id).collect())
}
