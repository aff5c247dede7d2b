//! Reading ratings.

use protocol::social::{ACTIVE_DAYS, GAMES_NEEDED, Leaderboard, RatedPlayer, RatingChange};
use serde::Deserialize;
use site::{Context, DAY};
use sql::{Result, Sql, query};

use crate::{player::PlayerRow, rated_game::GAMES_A_PAIR};

const PLACES: u32 = 50;

const RATED_PLAYERS: &str = "SELECT id, nickname, picture_id, round(rating) AS rating, games, wins
    FROM ratings CROSS JOIN players ON id = player_id";

#[derive(Deserialize)]
struct Row {
    #[serde(flatten)]
    player: PlayerRow,
    rating: i32,
    games: u32,
    wins: u32,
}

impl From<Row> for RatedPlayer {
    fn from(Row { player, rating, games, wins }: Row) -> Self {
        Self { player: player.into(), rating, games, wins }
    }
}

pub async fn shown_to(cx: &Context<'_>, me: &str) -> Result<Leaderboard> {
    let best = format!(
        "{RATED_PLAYERS} WHERE lapsed = 0 AND games >= {GAMES_NEEDED} AND +rated_at > ?1 - ?2
            AND banned_until <= ?1 AND nickname IS NOT NULL ORDER BY ratings.rating DESC LIMIT ?3"
    );
    let best = query(&best, &[&cx.now, &(u64::from(ACTIVE_DAYS) * DAY), &PLACES]);
    let own = query(&format!("{RATED_PLAYERS} WHERE id = ?1"), &[&me]);
    Ok(Leaderboard {
        leaders: cx.db.all::<Row>(best).await?.into_iter().map(Into::into).collect(),
        you: cx.db.first::<Row>(own).await?.map(Into::into),
        games_needed: GAMES_NEEDED,
        active_days: ACTIVE_DAYS,
        games_a_pair: GAMES_A_PAIR,
    })
}

/// Empty for a game that is not rated, or not yet.
pub async fn changes(db: &dyn Sql, game_id: &str) -> Result<Vec<RatingChange>> {
    let sql = "SELECT player_id AS player, round(rating_before) AS before,
        round(rating_after) AS after FROM rating_changes WHERE game_id = ?1";
    db.all(query(sql, &[&game_id])).await
}
