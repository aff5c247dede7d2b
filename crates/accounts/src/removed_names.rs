//! Nicknames that the operator has taken from a player, who may not have them or their
//! look-alikes again. Anyone else may, since a name is often taken from someone posing as its owner.

use protocol::{ErrorCode, Refusal, account::REMOVED_NAME};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use site::Context;
use sql::{Result, Statement, query};

use crate::Nickname;

/// The statements that take away the player's nickname, and those that they were reported under.
pub async fn removing(cx: &Context<'_>, player: &str) -> Result<Vec<Statement>> {
    #[derive(Deserialize)]
    struct Row {
        nickname: Option<String>,
    }

    let names = "SELECT nickname FROM players WHERE id = ?1 UNION ALL
        SELECT accused_as FROM reports WHERE accused_id = ?1 AND (NOT closed OR reason = 'profile')";
    let names = cx.db.all::<Row>(query(names, &[&player])).await?;
    let names = names.iter().filter_map(|row| Nickname::parse(row.nickname.as_ref()?).ok());
    let hashes: Vec<String> = names.flat_map(|name| hashes(&name)).collect();
    let remember = "INSERT OR IGNORE INTO removed_names (player_id, key_hash)
        SELECT players.id, value FROM players CROSS JOIN json_each(?2) WHERE players.id = ?1";
    // Under every name, since they may have changed it once it was seen.
    let in_history =
        "UPDATE game_players SET nickname = ?2 WHERE player_id = ?1 AND nickname != ?2";
    let own = "UPDATE players
        SET nickname = NULL, spelling_key = NULL, shape_key = NULL, name_reset_at = ?2 WHERE id = ?1";
    Ok(vec![
        query(remember, &[&player, &protocol::to_json(&hashes)]),
        query(in_history, &[&player, &REMOVED_NAME]),
        query(own, &[&player, &cx.now]),
    ])
}

/// Finds a row if the name was taken from this player.
pub(crate) fn finding(name: &Nickname, player: &str) -> Statement {
    let [spelling, shape] = hashes(name);
    let sql = "SELECT 1 FROM removed_names WHERE player_id = ?1 AND key_hash IN (?2, ?3)";
    query(sql, &[&player, &spelling, &shape])
}

pub(crate) fn refusal() -> Refusal {
    let message = "The site's operator removed that nickname from this account. Choose another.";
    Refusal::new(ErrorCode::Removed, message).in_field("nickname")
}

fn hashes(name: &Nickname) -> [String; 2] {
    let keys = [("spelling", name.spelling_key()), ("shape", name.shape_key())];
    keys.map(|(kind, key)| hex::encode(Sha256::digest(format!("{kind}\n{key}"))))
}
