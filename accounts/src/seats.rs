//! Which rooms each player is in, so that signing out can reach their sockets.

use serde::Deserialize;
use sql::{Result, Sql, query};

use crate::DAY;

pub async fn record(db: &dyn Sql, now: u64, code: &str, player: &str) -> Result<()> {
    let seat = "INSERT OR IGNORE INTO seats (code, player_id) VALUES (?1, ?2)";
    // Playing is a visit, also for a program that never asks for `/api/me`.
    let visit = "UPDATE players SET seen_at = ?2 WHERE id = ?1 AND seen_at < ?2 - ?3";
    let writes = vec![query(seat, &[&code, &player]), query(visit, &[&player, &now, &DAY])];
    db.write_all(writes).await.map(drop)
}

pub async fn forget(db: &dyn Sql, code: &str, player: &str) -> Result<()> {
    let sql = "DELETE FROM seats WHERE code = ?1 AND player_id = ?2";
    db.write(query(sql, &[&code, &player])).await.map(drop)
}

/// The room is gone, so it no longer counts against whoever made it either.
pub async fn forget_room(db: &dyn Sql, code: &str) -> Result<()> {
    let writes = vec![
        query("DELETE FROM seats WHERE code = ?1", &[&code]),
        query("DELETE FROM open_rooms WHERE code = ?1", &[&code]),
    ];
    db.write_all(writes).await.map(drop)
}

/// The codes of the rooms that a player is in.
pub async fn rooms_of(db: &dyn Sql, player: &str) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Seat {
        code: String,
    }

    let seats = db.all(query("SELECT code FROM seats WHERE player_id = ?1", &[&player])).await?;
    Ok(seats.into_iter().map(|seat: Seat| seat.code).collect())
}
