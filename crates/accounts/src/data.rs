//! Everything stored about a player, for them to take away.

use protocol::{account::Me, ladder::Character};
use serde_json::{Map, Value, json};
use site::{Context, Result};
use sql::query;

use crate::session::{self, Session};

/// A table that gains a player's data gains a line here. Who blocked or reported a player is
/// someone else's secret, and is left out.
const SECTIONS: &[(&str, &str)] = &[
    (
        "account",
        "SELECT id, nickname, picture_id, guest, banned_until, created_at, seen_at, ladder,
            name_reset_at
        FROM players WHERE id = ?1",
    ),
    (
        "identities",
        "SELECT realm, subject, suggested_nickname, picture_url FROM identities WHERE player_id = ?1",
    ),
    ("former_ids", "SELECT id, created_at FROM former_ids WHERE player_id = ?1"),
    ("removed_names", "SELECT key_hash FROM removed_names WHERE player_id = ?1"),
    ("pictures", "SELECT media_type, hex(bytes) AS hex FROM pictures WHERE player_id = ?1"),
    (
        "sessions",
        "SELECT created_at, expires_at, name AS token_name FROM sessions WHERE player_id = ?1",
    ),
    ("rooms", "SELECT code FROM seats WHERE player_id = ?1 AND code NOT GLOB 't*'"),
    (
        "running_tournaments",
        "SELECT '/api/tournaments/' || substr(code, 2) AS page FROM seats
        WHERE player_id = ?1 AND +code GLOB 't*'",
    ),
    (
        "tournaments",
        "SELECT '/api/tournaments/' || tournament_id AS page, finished_ms, place
        FROM tournament_players WHERE player_id = ?1 ORDER BY finished_ms DESC",
    ),
    (
        "tournaments_organised",
        "SELECT '/api/tournaments/' || id AS page, finished_ms, name FROM tournaments
        WHERE organiser_id = ?1",
    ),
    (
        "games",
        "SELECT '/api/games/' || game_id AS record, finished_ms, seat, nickname, won, study
        FROM game_players WHERE player_id = ?1 ORDER BY finished_ms DESC",
    ),
    (
        "rating",
        "SELECT rating, deviation, volatility, games, wins, rated_at FROM ratings WHERE player_id = ?1",
    ),
    (
        "rating_changes",
        "SELECT game_id, rating_before, rating_after FROM rating_changes WHERE player_id = ?1
        ORDER BY nth_game",
    ),
    (
        "daily",
        "SELECT CAST(key AS INTEGER) AS day, value ->> 'right' AS right_answers,
            value ->> 'travelled' AS travelled
        FROM daily, json_each(days) WHERE player_id = ?1",
    ),
    ("walkouts", "SELECT game_id, created_at FROM walkouts WHERE player_id = ?1"),
    ("blocks", "SELECT blocked_id, created_at FROM blocks WHERE blocker_id = ?1"),
    ("reports", "SELECT accused_id, reason, note, created_at FROM reports WHERE reporter_id = ?1"),
    (
        "reported_chat",
        "SELECT DISTINCT value ->> 1 AS nickname, value ->> 2 AS text
        FROM report_chat, json_each(lines) WHERE player_id = ?1",
    ),
    ("kept_rooms", "SELECT code, format, settings, used_at FROM kept_rooms WHERE owner_id = ?1"),
    (
        "kept_room_scores",
        "SELECT code, invited, listed, kept_members.evening AS last_evening_ms,
            games + latest_games AS games, wins + latest_wins AS wins, chips + latest_chips AS chips
        FROM kept_members JOIN kept_rooms ON invite = room WHERE player_id = ?1",
    ),
    (
        "kept_room_texts",
        "SELECT code, setting, text FROM kept_texts JOIN kept_rooms ON invite = room
        WHERE player_id = ?1",
    ),
    (
        "kept_room_bars",
        "SELECT code FROM kept_bars JOIN kept_rooms ON invite = room WHERE player_id = ?1",
    ),
];

pub async fn download(cx: &Context<'_>) -> Result<Map<String, Value>> {
    let Session { player: Me { id, .. }, ladder, .. } = session::require_even_banned(cx).await?;
    let mut data = Map::new();
    data.insert("version".to_owned(), 1.into());
    let answers = cx.db.transact(SECTIONS.iter().map(|(_, sql)| query(sql, &[&id])).collect());
    for (&(name, _), answer) in SECTIONS.iter().zip(answers.await?) {
        data.insert(name.to_owned(), serde_json::from_str(&answer.rows)?);
    }
    let stars = Character::ALL.map(|it| json!({"character": it, "stars": ladder.stars(it)}));
    data.insert("stars".to_owned(), stars[..ladder.beaten.min(stars.len())].into());
    Ok(data)
}
