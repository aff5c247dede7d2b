//! Applies a finished game to its players' ratings, exactly once.
//!
//! The database has no transaction that reads and then writes. So the ratings are read, and both are written
//! in one batch that the keys of `rating_changes` make fail if anything landed in between.

use room::Millis;
use serde::Deserialize;
use site::DAY;
use sql::{Result, Sql, Statement, query};
use tables::FinishedGame;

use crate::rating::{Rating, Score, scores};

/// A try is lost only to another game of the same player. After these, the room offers it again.
const TRIES: usize = 5;
/// In 24 hours, so that nobody can farm a rating from a second account.
pub const GAMES_A_PAIR: u32 = 5;

#[derive(Deserialize)]
struct Standing {
    id: String,
    /// This game is already in the rating.
    #[serde(deserialize_with = "sql::flag")]
    counted: bool,
    /// None before their first rated game, like the rest.
    #[serde(flatten)]
    rating: Option<Rating>,
    games: Option<u32>,
    rated_at: Option<u64>,
}

/// Whether these two may have another rated game together, at this time.
pub async fn may_count(db: &dyn Sql, pair: [&str; 2], time: Millis) -> Result<bool> {
    Ok(!db.exists(finding_capped(pair, time)).await?)
}

fn finding_capped([first, second]: [&str; 2], time: Millis) -> Statement {
    let sql = "SELECT 1 FROM game_players AS own WHERE player_id = ?1 AND finished_ms > ?3 - ?4
            AND EXISTS (SELECT 1 FROM rating_changes WHERE game_id = own.game_id AND player_id = ?2)
        LIMIT 1 OFFSET ?5 - 1";
    query(sql, &[&first, &second, &time, &(DAY * 1000), &GAMES_A_PAIR])
}

pub async fn apply(db: &dyn Sql, game: &FinishedGame) -> Result<()> {
    let (true, [Some(first), Some(second)]) = (game.rated, game.players.as_slice()) else {
        return Ok(());
    };
    let result = game.record.result.as_ref();
    let Some(scores) = result.and_then(|result| scores(&result.winners, &game.leavers)) else {
        return Ok(());
    };
    let mut tries = 1;
    loop {
        match try_once(db, game, [first, second], scores).await {
            Err(_) if tries < TRIES => tries += 1,
            done => return done,
        }
    }
}

async fn try_once(
    db: &dyn Sql,
    game: &FinishedGame,
    ids: [&str; 2],
    scores: [Score; 2],
) -> Result<()> {
    let sql = "SELECT id, rating, deviation, volatility, games, rated_at,
            EXISTS (SELECT 1 FROM rating_changes WHERE game_id = ?1 AND player_id = id) AS counted
        FROM players LEFT JOIN ratings ON ratings.player_id = id WHERE id IN (?2, ?3)";
    // The hall asked too, but two players can be matched many times before any of those games ends.
    let capped = finding_capped(ids, game.finished_at);
    let [found, capped] = db.each([query(sql, &[&game.id, &ids[0], &ids[1]]), capped]).await?;
    let found: Vec<Standing> = found.all()?;
    if found.is_empty() || found.iter().any(|standing| standing.counted) || !capped.is_empty() {
        return Ok(());
    }
    // Someone who deleted their account counts as a newcomer, so that this robs nobody of a win.
    let standings = ids.map(|id| found.iter().find(|standing| standing.id == id));
    let before = standings.map(|it| it.and_then(|it| it.rating_at(game)).unwrap_or(Rating::NEW));
    let writes = (0..2).filter_map(|seat| {
        Some(standings[seat]?.record(game, before[seat], (before[1 - seat], scores[seat])))
    });
    db.write_all(writes.flatten().collect()).await.map(drop)
}

impl Standing {
    fn rating_at(&self, game: &FinishedGame) -> Option<Rating> {
        Some(self.rating?.rested((game.finished_at / 1000).saturating_sub(self.rated_at?)))
    }

    fn record(
        &self,
        game: &FinishedGame,
        before: Rating,
        result: (Rating, Score),
    ) -> [Statement; 2] {
        let Rating { rating, deviation, volatility } = before.after(&[result]);
        let (id, games) = (&self.id, self.games.unwrap_or(0) + 1);
        let (won, time) = (result.1 == Score::WIN, game.finished_at / 1000);
        let change = "INSERT INTO rating_changes
            (game_id, player_id, nth_game, rating_before, rating_after) VALUES (?1, ?2, ?3, ?4, ?5)";
        let total = "INSERT INTO ratings
            (player_id, rating, deviation, volatility, games, wins, rated_at)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT (player_id) DO UPDATE SET rating = ?2, deviation = ?3, volatility = ?4,
                games = ?5, wins = wins + ?6, rated_at = max(rated_at, ?7), lapsed = 0";
        [
            query(change, &[&game.id, id, &games, &before.rating, &rating]),
            query(total, &[id, &rating, &deviation, &volatility, &games, &won, &time]),
        ]
    }
}
