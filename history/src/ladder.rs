//! How far each player has climbed the ladder.

use room::FinishedGame;
use serde::Deserialize;
use sql::{Result, Sql, Statement, query};

/// How many characters the player has beaten.
pub async fn beaten(db: &dyn Sql, player: &str) -> Result<usize> {
    #[derive(Deserialize)]
    struct Row {
        ladder: usize,
    }
    let row = db.first(query("SELECT ladder FROM players WHERE id = ?1", &[&player])).await?;
    Ok(row.map_or(0, |row: Row| row.ladder))
}

/// None unless the game was a win over a character. Beating one again writes nothing.
pub(crate) fn climb(game: &FinishedGame) -> Option<Statement> {
    let (player, character) = game.character_beaten()?;
    let sql = "UPDATE players SET ladder = ?2 WHERE id = ?1 AND ladder < ?2";
    Some(query(sql, &[player, &(character.rung() + 1)]))
}
