//! Which open rooms each player has been in, so that what happens to an account can reach them.

use sql::{Result, Sql, Statement, query};

use crate::{DAY, open_rooms::Address};

const ROOMS: &str = "SELECT code, (SELECT object FROM open_rooms WHERE code = seats.code) AS object
    FROM seats WHERE player_id = ?1 AND EXISTS (SELECT 1 FROM open_rooms WHERE code = seats.code)";

pub async fn record(db: &dyn Sql, now: u64, code: &str, player: &str) -> Result<()> {
    let seat = "INSERT INTO seats (code, player_id) VALUES (?1, ?2)
        ON CONFLICT DO UPDATE SET here = 1 WHERE NOT here";
    // Playing is a visit, also for a program that never asks for `/api/me`.
    let visit = "UPDATE players SET seen_at = ?2 WHERE id = ?1 AND seen_at < ?2 - ?3";
    let writes = vec![query(seat, &[&code, &player]), query(visit, &[&player, &now, &DAY])];
    db.write_all(writes).await.map(drop)
}

/// The row stays, since the room still has their name and their chat.
pub async fn leave(db: &dyn Sql, code: &str, player: &str) -> Result<()> {
    let gone = "UPDATE seats SET here = 0 WHERE code = ?1 AND player_id = ?2 AND here";
    // They may have come and gone before the room could say that they were there.
    let unseen = "INSERT OR IGNORE INTO seats (code, player_id, here)
        SELECT ?1, id, 0 FROM players WHERE id = ?2";
    db.write_all([gone, unseen].map(|sql| query(sql, &[&code, &player])).into()).await.map(drop)
}

/// The rooms that a player is in.
pub async fn rooms_of(db: &dyn Sql, player: &str) -> Result<Vec<Address>> {
    db.all(held_by(player)).await
}

/// Selects the [`Address`] of each of those.
pub fn held_by(player: &str) -> Statement {
    query(&format!("{ROOMS} AND here AND code NOT GLOB 't*'"), &[&player])
}

/// The running tournaments that a player is in.
pub async fn tournaments_of(db: &dyn Sql, player: &str) -> Result<Vec<Address>> {
    db.all(query(&format!("{ROOMS} AND here AND +code GLOB 't*'"), &[&player])).await
}

/// Selects the [`Address`] of each room and tournament that they are in or have left.
pub fn visited_by(player: &str) -> Statement {
    query(ROOMS, &[&player])
}
