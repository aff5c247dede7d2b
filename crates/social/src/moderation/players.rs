//! Finding an account, banning it, and resetting its nickname or picture. Each change answers with
//! the account as it then stands.

use accounts::{Nickname, avatar, leaving, news, removed_names, session::FOR_GOOD};
use protocol::{ErrorCode, Refusal, social::ModeratedAccount};
use serde::Deserialize;
use site::{Context, DAY, Result, Rooms};
use sql::{Statement, query};

use crate::player::{self, PlayerRow};

const MAX_BAN_DAYS: u32 = 3650;
const MOST_FOUND: u32 = 200;

pub(super) const COLUMNS: &str = "players.id, players.nickname, picture_id, guest, banned_until,
    (SELECT count(DISTINCT coalesce(reporter_id, '')) FROM reports WHERE accused_id = players.id)
        AS reporters";

#[derive(Deserialize)]
pub(super) struct Row {
    #[serde(flatten)]
    player: PlayerRow,
    #[serde(deserialize_with = "sql::flag")]
    guest: bool,
    banned_until: u64,
    reporters: u32,
}

impl Row {
    pub fn at(self, now: u64) -> ModeratedAccount {
        ModeratedAccount {
            player: self.player.into(),
            guest: self.guest,
            banned_until: Some(self.banned_until).filter(|&until| until > now),
            reporters: self.reporters,
        }
    }
}

/// By id or by the start of a nickname, whole matches first. Or, with neither, those who are banned.
/// No index finds the middle of a name, so that is looked for only among the latest visitors.
pub async fn find(cx: &Context<'_>, typed: &str) -> Result<Vec<ModeratedAccount>> {
    let sql = |test: &str| format!("SELECT {COLUMNS} FROM players WHERE {test} LIMIT {MOST_FOUND}");
    let find = match typed.trim() {
        "" => query(&sql("banned_until > ?1 AND banned_until > 0"), &[&cx.now]),
        text => {
            let key = Nickname::parse(text).ok().map(|name| name.spelling_key());
            let [accounts, guests] = [0, 1].map(|guest| {
                format!(
                    "SELECT id FROM (SELECT id, nickname, spelling_key FROM players
                        WHERE guest = {guest} AND spared_until = 0 ORDER BY seen_at DESC
                        LIMIT iif(EXISTS (SELECT 1 FROM players WHERE id = ?1), 0, {MOST_FOUND}))
                    WHERE instr(spelling_key, ?2) OR instr(lower(nickname), lower(?1))"
                )
            });
            let matches = format!(
                "id IN (SELECT ?1 UNION ALL {accounts} UNION ALL {guests} UNION ALL
                    SELECT id FROM (SELECT id FROM players
                        WHERE spelling_key BETWEEN ?2 AND ?2 || ?3
                        ORDER BY spelling_key LIMIT {MOST_FOUND}))
                ORDER BY id = ?1 OR spelling_key IS ?2 DESC, seen_at DESC"
            );
            query(&sql(&matches), &[&text, &key, &char::MAX.to_string()])
        }
    };
    Ok(cx.db.all::<Row>(find).await?.into_iter().map(|row| row.at(cx.now)).collect())
}

/// For good, without `days`. It never shortens a ban: lift that first.
/// Their sessions stay, so that they are told why they are out.
pub async fn ban(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    id: &str,
    days: Option<u32>,
) -> Result<ModeratedAccount> {
    let until = match days {
        None => FOR_GOOD,
        Some(days @ 1..=MAX_BAN_DAYS) => cx.now + u64::from(days) * DAY,
        Some(_) => {
            let message = format!("days must be from 1 to {MAX_BAN_DAYS}, or left out.");
            let refusal = Refusal::new(ErrorCode::Malformed, message);
            return Err(refusal.within(1, MAX_BAN_DAYS).in_field("days").into());
        }
    };
    let ban = "UPDATE players SET banned_until = max(banned_until, ?2) WHERE id = ?1";
    let unsay = query("DELETE FROM kept_texts WHERE player_id = ?1", &[&id]);
    let mut writes =
        vec![query(ban, &[&id, &until]), unsay, leaving::unnaming("SELECT ?1", &[&id])];
    writes.extend(days.is_none().then(|| leaving::bequeathing("SELECT ?2", &[&cx.now, &id])));
    change(cx, rooms, id, writes).await
}

pub async fn lift_ban(cx: &Context<'_>, rooms: &impl Rooms, id: &str) -> Result<ModeratedAccount> {
    change(cx, rooms, id, vec![query("UPDATE players SET banned_until = 0 WHERE id = ?1", &[&id])])
        .await
}

/// They must choose another before they play again.
pub async fn reset_nickname(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    id: &str,
) -> Result<ModeratedAccount> {
    change(cx, rooms, id, removed_names::removing(cx, id).await?).await
}

pub async fn reset_picture(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    id: &str,
) -> Result<ModeratedAccount> {
    change(cx, rooms, id, avatar::back_to_default(id)).await
}

async fn change(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    id: &str,
    writes: Vec<Statement>,
) -> Result<ModeratedAccount> {
    news::change(cx, rooms, id, writes).await?;
    let account = query(&format!("SELECT {COLUMNS} FROM players WHERE id = ?1"), &[&id]);
    Ok(cx.db.first::<Row>(account).await?.ok_or_else(player::unknown)?.at(cx.now))
}
