//! How far each player has climbed the ladder.

use sql::{Statement, query};
use tables::FinishedGame;

/// None unless the game was a win over a character. Beating one again writes nothing.
pub fn climb(game: &FinishedGame) -> Option<Statement> {
    let (player, character) = game.character_beaten()?;
    let sql = "UPDATE players SET ladder = ?2 WHERE id = ?1 AND ladder < ?2";
    Some(query(sql, &[player, &(character.rung() + 1)]))
}
