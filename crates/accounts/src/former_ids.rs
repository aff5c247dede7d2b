//! A guest who signs in to an older account takes that account's id. The old one is remembered,
//! since other people's pages have muted or blocked them by it.

use std::collections::BTreeMap;

use protocol::{ErrorCode, Refusal, social::MOST_PLAYERS_ASKED_AFTER};
use serde::Deserialize;
use site::{Context, Result};
use sql::query;

use crate::session;

const MOST_AN_ACCOUNT: u32 = 20;

/// By player, for those who have any. `players` are ids with commas between them.
pub async fn of(cx: &Context<'_>, players: &str) -> Result<BTreeMap<String, Vec<String>>> {
    #[derive(Deserialize)]
    struct Row {
        id: String,
        player_id: String,
    }

    let players: Vec<&str> = players.split(',').collect();
    if players.len() > MOST_PLAYERS_ASKED_AFTER {
        let message = format!("of may list at most {MOST_PLAYERS_ASKED_AFTER} ids.");
        let refusal = Refusal::new(ErrorCode::Malformed, message).in_field("of");
        return Err(refusal.within(0, MOST_PLAYERS_ASKED_AFTER as u32).into());
    }
    let sql =
        "SELECT id, player_id FROM former_ids WHERE player_id IN (SELECT value FROM json_each(?1))";
    let (_, rows) = session::require_with(cx, query(sql, &[&protocol::to_json(&players)])).await?;
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for Row { id, player_id } in rows.all()? {
        found.entry(player_id).or_default().push(id);
    }
    Ok(found)
}

pub(crate) async fn note(cx: &Context<'_>, guest: &str, player: &str) -> sql::Result<()> {
    let note = "REPLACE INTO former_ids (id, player_id, created_at) VALUES (?1, ?2, ?3)";
    let trim = "DELETE FROM former_ids WHERE id IN
        (SELECT id FROM former_ids WHERE player_id = ?1 ORDER BY created_at DESC LIMIT -1 OFFSET ?2)";
    let writes =
        vec![query(note, &[&guest, &player, &cx.now]), query(trim, &[&player, &MOST_AN_ACCOUNT])];
    cx.db.write_all(writes).await.map(drop)
}
