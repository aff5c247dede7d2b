//! Keeping a room, following what happens in it, and deleting it.

use protocol::{ErrorCode, Refusal, kept::MOST_KEPT_ROOMS};
use room::purpose::kept::Keepsake;
use serde::Deserialize;
use site::{Context, Error, Result, limits::Limit};
use sql::{Sql, Statement, query};

use super::{FORMAT, Kept, find, lapsed_at};

/// More than one keepsake can name, so that tonight's people always fit.
const MOST_MEMBERS: u32 = 50;

/// Ends a statement about the room `?1` and its evening `?2`. It then does nothing to a room that
/// was deleted, or that has had a later evening.
const IF_CURRENT: &str = "EXISTS (SELECT 1 FROM kept_rooms WHERE invite = ?1 AND evening <= ?2)";

/// Makes `host` the room's owner, unless it has one.
pub async fn keep(cx: &Context<'_>, host: &str, keepsake: &Keepsake) -> Result<()> {
    Limit::Writes.spend(cx).await?;
    let Keepsake { room, code, evening, .. } = keepsake;
    // The statements that follow fill in the settings.
    let sql = "INSERT OR IGNORE INTO kept_rooms
        (invite, stranger_invite, owner_id, code, format, settings, evening, used_at)
        SELECT ?1, ?2, ?3, ?4, 0, '', ?5, 0
        WHERE (SELECT count(*) FROM kept_rooms WHERE owner_id = ?3 AND used_at > ?6) < ?7";
    let (secret, other, lapsed) = (&room.invite, &room.stranger_invite, &lapsed_at(cx));
    let mut writes = updates(cx.now, keepsake)?;
    writes.insert(0, query(sql, &[secret, other, &host, code, evening, lapsed, &MOST_KEPT_ROOMS]));
    if cx.db.write_all(writes).await? {
        return Ok(());
    }
    let message = format!("You may keep {MOST_KEPT_ROOMS} rooms. Delete one first.");
    Err(Refusal::new(ErrorCode::TooManyKeptRooms, message).within(0, MOST_KEPT_ROOMS).into())
}

/// Takes in a room's report, which may be late or repeated. It gives the owner, unless the room
/// is no longer kept.
pub async fn store(db: &dyn Sql, now: u64, keepsake: &Keepsake) -> sql::Result<Option<String>> {
    #[derive(Deserialize)]
    struct Row {
        owner_id: String,
    }

    let mut statements = updates(now, keepsake)?;
    statements
        .push(query("SELECT owner_id FROM kept_rooms WHERE invite = ?1", &[&keepsake.room.invite]));
    let found = db.transact(statements).await?.pop().map(|answer| answer.first()).transpose()?;
    Ok(found.flatten().map(|Row { owner_id }| owner_id))
}

/// Answers with what was deleted. Only the owner learns whether the secret was right.
pub async fn delete(cx: &Context<'_>, me: &str, secret: &str) -> Result<Kept> {
    let kept = find(cx, secret, me).await?.filter(|kept| kept.owner_id == me);
    let kept =
        kept.ok_or_else(|| Error::new(ErrorCode::NotFound, "You keep no room with this invite."))?;
    cx.db.write(query("DELETE FROM kept_rooms WHERE invite = ?1", &[&kept.invite])).await?;
    Ok(kept)
}

/// The last one changes a row if the room is kept. Each id is looked up in `players`, because a
/// room still names those who have deleted their accounts.
fn updates(now: u64, keepsake: &Keepsake) -> sql::Result<Vec<Statement>> {
    let close_the_last_evening = "UPDATE kept_members
        SET games = games + latest_games, wins = wins + latest_wins, chips = chips + latest_chips,
            latest_games = 0, latest_wins = 0, latest_chips = 0
        WHERE room = ?1 AND latest_games > 0
            AND (SELECT evening FROM kept_rooms WHERE invite = ?1) < ?2";
    // Whoever took the room off their list has it back once they come to another evening.
    let add_people = format!(
        "INSERT INTO kept_members (room, player_id, evening, invited)
        SELECT ?1, players.id, ?2, coalesce(value ->> 'invited', 0)
        FROM json_each(?3) CROSS JOIN players ON players.id = value ->> 'player' WHERE {IF_CURRENT}
        ON CONFLICT DO UPDATE SET
            invited = invited OR excluded.invited, listed = listed OR evening < ?2, evening = ?2
        WHERE evening < ?2 OR invited < excluded.invited"
    );
    // Games only grow, so an overtaken report changes no score.
    let set_scores = format!(
        "INSERT INTO kept_members (room, player_id, evening, latest_games, latest_wins, latest_chips)
        SELECT ?1, players.id, ?2, value ->> 'games', value ->> 'wins', value ->> 'chips'
        FROM json_each(?3) CROSS JOIN players ON players.id = value ->> 'player' WHERE {IF_CURRENT}
        ON CONFLICT DO UPDATE SET evening = ?2, latest_games = excluded.latest_games,
            latest_wins = excluded.latest_wins, latest_chips = excluded.latest_chips
        WHERE latest_games < excluded.latest_games"
    );
    let lift_bars = format!(
        "DELETE FROM kept_bars WHERE room = ?1 AND {IF_CURRENT}
            AND player_id NOT IN (SELECT value ->> 'player' FROM json_each(?3))"
    );
    // A stand-in host cannot shut the owner out for longer than the evening.
    let add_bars = format!(
        "INSERT OR IGNORE INTO kept_bars (room, player_id) SELECT ?1, players.id
        FROM json_each(?3) CROSS JOIN players ON players.id = value ->> 'player'
        WHERE players.id != (SELECT owner_id FROM kept_rooms WHERE invite = ?1) AND {IF_CURRENT}"
    );
    let drop_texts = format!(
        "DELETE FROM kept_texts WHERE room = ?1 AND {IF_CURRENT} AND (setting, player_id, text) NOT IN
            (SELECT value ->> 'setting', value ->> 'player', value ->> 'text' FROM json_each(?3))"
    );
    // The room may have yet to hear of a ban.
    let add_texts = format!(
        "INSERT OR IGNORE INTO kept_texts (room, setting, player_id, text)
        SELECT ?1, value ->> 'setting', players.id, value ->> 'text'
        FROM json_each(?3) CROSS JOIN players ON players.id = value ->> 'player'
        WHERE banned_until <= ?4 AND {IF_CURRENT}"
    );
    let forget_the_longest_absent = "DELETE FROM kept_members WHERE room = ?1 AND player_id IN (
        SELECT player_id FROM kept_members JOIN kept_rooms ON invite = room WHERE room = ?1
        ORDER BY player_id = owner_id DESC, kept_members.evening DESC, games + latest_games DESC
        LIMIT -1 OFFSET ?2)";
    let set_room = "UPDATE kept_rooms SET used_at = ?5, evening = max(evening, ?2),
            format = iif(evening <= ?2, ?3, format), settings = iif(evening <= ?2, ?4, settings)
        WHERE invite = ?1";

    let Keepsake { room, evening, people, scores, .. } = keepsake;
    let (invite, settings) = (&room.invite, protocol::to_json(&room.settings.without_texts()));
    let (barred, texts) = (protocol::to_json(&room.barred), protocol::to_json(&room.texts));
    Ok(vec![
        query(close_the_last_evening, &[invite, evening]),
        query(&add_people, &[invite, evening, &protocol::to_json(people)]),
        query(&set_scores, &[invite, evening, &protocol::to_json(scores)]),
        query(&lift_bars, &[invite, evening, &barred]),
        query(&add_bars, &[invite, evening, &barred]),
        query(&drop_texts, &[invite, evening, &texts]),
        query(&add_texts, &[invite, evening, &texts, &now]),
        query(forget_the_longest_absent, &[invite, &MOST_MEMBERS]),
        query(set_room, &[invite, evening, &FORMAT, &settings, &now]),
    ])
}
