//! Taking a change to an account to every room that knows it.
//!
//! The change and a row of `untold` are one transaction, and that row stays until every room has
//! heard. The rooms are sent only the player's id and read the rest, so news cannot arrive out of order.

use protocol::account::AccountState;
use protocol::account::{DELETED_FACE, DELETED_NAME, REMOVED_NAME};
use serde::Deserialize;
use site::{Context, Rooms, seats};
use sql::{Result, Sql, Statement, query};

use crate::avatar;

/// Until then, the request that made the change may still be telling the rooms.
pub const OVERDUE_SECONDS: u64 = 10;
const MOST_AT_ONCE: u32 = 5;

/// Makes a change to the player's account, and tells their rooms. Says whether the last of `writes`
/// changed a row. It fails only if the change was not made.
pub async fn change(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    player: &str,
    mut writes: Vec<Statement>,
) -> Result<bool> {
    let note = "INSERT INTO untold (player_id, changes, changed_at) VALUES (?1, 1, ?2)
        ON CONFLICT DO UPDATE SET changes = changes + 1, changed_at = ?2";
    writes.insert(0, query(note, &[&player, &cx.now]));
    let changed = cx.db.write_all(writes).await?;
    if let Err(cause) = spread(cx, rooms, player).await {
        rooms.postpone(player, &cause);
    }
    Ok(changed)
}

/// Does nothing if they have all heard.
pub async fn spread(cx: &Context<'_>, rooms: &impl Rooms, player: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Untold {
        changes: u32,
    }

    let untold = query("SELECT changes FROM untold WHERE player_id = ?1", &[&player]);
    let [untold, visited] = cx.db.each([untold, seats::visited_by(player)]).await?;
    let Some(Untold { changes }) = untold.first()? else { return Ok(()) };
    rooms.tell(&visited.all()?, player).await?;
    let told = "DELETE FROM untold WHERE player_id = ?1 AND changes = ?2";
    let seats_of_the_deleted = "DELETE FROM seats WHERE player_id = ?1
        AND NOT EXISTS (SELECT 1 FROM players WHERE id = ?1)
        AND NOT EXISTS (SELECT 1 FROM untold WHERE player_id = ?1)";
    let writes = vec![query(told, &[&player, &changes]), query(seats_of_the_deleted, &[&player])];
    cx.db.write_all(writes).await.map(drop)
}

/// Takes up news that its own request gave up on.
pub async fn spread_overdue(cx: &Context<'_>, rooms: &impl Rooms) -> Result<()> {
    #[derive(Deserialize)]
    struct Untold {
        player_id: String,
    }

    // From a random id on, so that a room that stays broken holds up nobody else's news.
    let overdue = "SELECT player_id FROM untold WHERE changed_at <= ?1 - ?2";
    let sql =
        format!("{overdue} AND player_id >= ?3 UNION ALL {overdue} AND player_id < ?3 LIMIT ?4");
    let overdue = query(&sql, &[&cx.now, &OVERDUE_SECONDS, &cx.new_id()?, &MOST_AT_ONCE]);
    let mut outcome = Ok(());
    for Untold { player_id } in cx.db.all(overdue).await? {
        outcome = outcome.and(spread(cx, rooms, &player_id).await);
    }
    outcome
}

/// The columns of `players` that say how someone is shown.
#[derive(Deserialize)]
pub struct Shown {
    nickname: Option<String>,
    picture_id: Option<String>,
    banned_until: u64,
}

impl Shown {
    /// The nickname and the picture of a player, whose row is missing if they are deleted.
    pub fn face(row: Option<&Self>, player: &str, now: u64) -> (String, String) {
        match row {
            None => (DELETED_NAME.to_owned(), DELETED_FACE.to_owned()),
            Some(row) if row.banned_until > now => {
                (REMOVED_NAME.to_owned(), DELETED_FACE.to_owned())
            }
            Some(Self { nickname, picture_id, .. }) => (
                nickname.as_deref().unwrap_or(REMOVED_NAME).to_owned(),
                avatar::address(player, picture_id.as_deref()),
            ),
        }
    }
}

/// What a room should make of the player now.
pub async fn account(db: &dyn Sql, now: u64, player: &str) -> Result<AccountState> {
    #[derive(Deserialize)]
    struct Row {
        #[serde(flatten)]
        shown: Shown,
        sessions: String,
    }

    let sql = "SELECT nickname, picture_id, banned_until,
            (SELECT json_group_array(coalesce(began_as, token_hash)) FROM sessions
                WHERE player_id = ?1 AND expires_at > ?2) AS sessions
        FROM players WHERE id = ?1";
    let row = db.first::<Row>(query(sql, &[&player, &now])).await?;
    let (nickname, avatar) = Shown::face(row.as_ref().map(|row| &row.shown), player, now);
    let welcome = row.filter(|row| row.shown.banned_until <= now);
    let sessions = match &welcome {
        Some(row) if row.shown.nickname.is_some() => serde_json::from_str(&row.sessions)?,
        _ => Vec::new(),
    };
    Ok(AccountState { nickname, avatar, is_expelled: welcome.is_none(), sessions })
}
