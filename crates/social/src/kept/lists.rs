//! What members are shown: their kept rooms, and each one's standings.

use protocol::{
    Settings,
    kept::{KeptListing, PastEvenings},
};
use room::purpose::kept::Keepsake;
use site::{Context, Result};
use sql::{Sql, query};

use super::{COLUMNS, Kept, lapsed_at};

const MOST_LISTED: u32 = 20;

/// The player's own rooms first, and then the most recently used.
pub async fn list(cx: &Context<'_>, me: &str) -> sql::Result<Vec<KeptListing>> {
    // An open room with its code is another one if it was made after this one was last heard from.
    let sql = format!(
        "SELECT {COLUMNS}, invited, (SELECT json_group_array(nickname) FROM (
            SELECT nickname FROM kept_members AS other JOIN players ON id = other.player_id
            WHERE other.room = invite AND id NOT IN (?1, owner_id) AND nickname IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM kept_bars WHERE room = invite AND player_id = id)
            LIMIT 3)) || '' AS regulars,
            (SELECT json_group_array(nickname) FROM seats
                CROSS JOIN kept_members AS other ON other.room = invite
                    AND other.player_id = seats.player_id
                CROSS JOIN players ON id = other.player_id
                WHERE seats.code = kept.code AND here AND nickname IS NOT NULL AND EXISTS
                    (SELECT 1 FROM open_rooms WHERE code = kept.code AND created_at <= used_at)
            ) || '' AS inside
        FROM kept_members JOIN kept_rooms AS kept ON invite = room
        WHERE player_id = ?1 AND used_at > ?2 AND (owner_id = ?1 OR (listed AND NOT barred))
        ORDER BY owner_id = ?1 DESC, used_at DESC LIMIT ?3"
    );
    let rooms: Vec<Kept> = cx.db.all(query(&sql, &[&me, &lapsed_at(cx), &MOST_LISTED])).await?;
    // One that a later release wrote must not hide the rest.
    Ok(rooms.into_iter().filter_map(|kept| listing(kept, me).ok()).collect())
}

fn listing(kept: Kept, me: &str) -> sql::Result<KeptListing> {
    let Settings { game, name, .. } = kept.settings()?;
    Ok(KeptListing {
        game,
        name,
        inside: serde_json::from_str(&kept.inside)?,
        regulars: serde_json::from_str(&kept.regulars)?,
        mine: kept.owner_id == me,
        invite: if kept.invited { kept.invite } else { kept.stranger_invite },
        code: kept.code,
        owner: kept.owner,
        used_at: kept.used_at,
    })
}

/// Takes a room off the player's own list. Their score stays in its standings.
pub async fn unlist(db: &dyn Sql, me: &str, secret: &str) -> sql::Result<()> {
    let sql = "UPDATE kept_members SET listed = 0 WHERE player_id = ?1 AND listed
        AND room = (SELECT invite FROM kept_rooms WHERE invite = ?2 OR stranger_invite = ?2)";
    db.write(query(sql, &[&me, &secret])).await.map(drop)
}

/// `open` is whichever room now has the kept one's code.
pub async fn past_evenings(
    db: &dyn Sql,
    me: &str,
    kept: Kept,
    open: Option<&Keepsake>,
) -> Result<PastEvenings> {
    kept.check_not_barred()?;
    let latest_is_over =
        !open.is_some_and(|open| open.room.invite == kept.invite && open.evening == kept.evening);
    let sql = "SELECT id AS player, coalesce(nickname, '') AS nickname,
            games + ?2 * latest_games AS games, wins + ?2 * latest_wins AS wins,
            chips + ?2 * latest_chips AS chips
        FROM kept_members JOIN players ON id = player_id
        WHERE room = ?1 AND games + ?2 * latest_games > 0 ORDER BY wins DESC, chips DESC";
    let standings = db.all(query(sql, &[&kept.invite, &latest_is_over])).await?;
    Ok(PastEvenings { mine: kept.owner_id == me, owner: kept.owner, standings })
}
