//! Deleting an account sheds no report or block. They pass to a stand-in, a row of `players` that
//! has nothing of the account but a hash of its identity, and from there to whoever next signs in
//! with that identity.

use protocol::account::DELETED_NAME;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use site::Context;
use sql::{Result, Statement, query};

use crate::avatar;

pub(crate) fn hash(realm: &str, subject: &str) -> String {
    hex::encode(Sha256::digest(format!("{realm}\n{subject}")))
}

/// To run just before the player is erased. They write nothing if nobody has anything against them.
pub(crate) async fn take_over(cx: &Context<'_>, player: &str) -> Result<Vec<Statement>> {
    #[derive(Deserialize)]
    struct Identity {
        realm: String,
        subject: String,
    }

    let identity = query("SELECT realm, subject FROM identities WHERE player_id = ?1", &[&player]);
    let identity: Option<Identity> = cx.db.first(identity).await?;
    // A guest cannot be known again, so a block on one would keep nobody away.
    let hash = identity.map(|it| hash(&it.realm, &it.subject)).unwrap_or_default();
    let create =
        "INSERT INTO players (id, stands_for, nickname, picture_id, guest, created_at, seen_at)
        SELECT ?2, ?3, ?4, ?5, 0, ?6, ?6 WHERE EXISTS (SELECT 1 FROM reports WHERE accused_id = ?1)
            OR (?3 != '' AND EXISTS (SELECT 1 FROM blocks WHERE blocked_id = ?1))";
    let blocks = "UPDATE blocks SET blocked_id = ?2 WHERE blocked_id = ?1 AND ?3 != ''";
    let quoted = "UPDATE report_chat SET player_id = ?2
        WHERE player_id = ?1 AND report_id IN (SELECT id FROM reports WHERE accused_id = ?1)";
    let id = cx.new_id()?;
    Ok(vec![
        query(create, &[&player, &id, &hash, &DELETED_NAME, &avatar::OF_THE_DELETED, &cx.now]),
        query(blocks, &[&player, &id, &hash]),
        query(quoted, &[&player, &id]),
        query("UPDATE reports SET accused_id = ?2 WHERE accused_id = ?1", &[&player, &id]),
    ])
}
