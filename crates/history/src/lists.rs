//! One player's games.

use accounts::{avatar, session, tally};
use protocol::{
    ErrorCode,
    account_history::{GamesPage, Profile},
};
use serde::Deserialize;
use site::{Context, Error, Result};
use sql::{Sql, query};

use crate::{
    bad_parameter,
    stored::PEOPLE,
    summary::{self, SUMMARY},
};

const GAMES_A_PAGE: usize = 20;

/// Newest first, for anyone who is signed in. `before` names a game by its time and id, so unlike an offset it holds still as
/// games are added.
pub async fn games_of(cx: &Context<'_>, player: &str, before: Option<&str>) -> Result<GamesPage> {
    let (before_ms, before_id) = match before {
        None => (u64::MAX, ""),
        Some(text) => (text.split_once('-').and_then(|(ms, id)| Some((ms.parse().ok()?, id))))
            .ok_or_else(|| bad_parameter("before", "must be the `next` of an earlier page"))?,
    };
    let sql = format!(
        "SELECT {SUMMARY}, {PEOPLE} FROM game_players AS own JOIN games ON games.id = own.game_id
        WHERE own.player_id = ?1 AND (own.finished_ms, own.game_id) < (?2, ?3)
        ORDER BY own.finished_ms DESC, own.game_id DESC LIMIT ?4"
    );
    let page = query(&sql, &[&player, &before_ms, &before_id, &(GAMES_A_PAGE + 1)]);
    let mut rows = session::require_with(cx, page).await?.1.all()?;
    let more = rows.len() > GAMES_A_PAGE;
    rows.truncate(GAMES_A_PAGE);
    let games = summary::open(cx.db, rows).await?;
    let last = games.last().filter(|_| more);
    Ok(GamesPage { next: last.map(|game| format!("{}-{}", game.finished_at, game.id)), games })
}

#[derive(Deserialize)]
struct ProfileRow {
    nickname: Option<String>,
    picture_id: Option<String>,
    #[serde(deserialize_with = "sql::flag")]
    guest: bool,
    games: u32,
    wins: u32,
    rating: Option<i32>,
}

pub async fn profile(db: &dyn Sql, id: &str) -> Result<Profile> {
    let sql = format!(
        "SELECT nickname, picture_id, guest, games, wins,
            (SELECT round(rating) FROM ratings WHERE player_id = ?1) AS rating
        FROM players, ({}) WHERE id = ?1",
        tally::totals()
    );
    let unknown = || Error::new(ErrorCode::NotFound, "No player has this id.");
    let row: ProfileRow = db.first(query(&sql, &[&id])).await?.ok_or_else(unknown)?;
    Ok(Profile {
        id: id.to_owned(),
        nickname: row.nickname.unwrap_or_default(),
        avatar: avatar::address(id, row.picture_id.as_deref()),
        guest: row.guest,
        games: row.games,
        wins: row.wins,
        rating: row.rating,
    })
}
