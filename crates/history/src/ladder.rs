//! The stars that each player has won on the ladder.

use protocol::ladder::Progress;
use sql::{Statement, query};
use tables::FinishedGame;

/// None unless the game was a win over a character. A win that earns no new star writes no row.
pub fn climb(game: &FinishedGame) -> Option<Statement> {
    let (player, character) = game.character_beaten()?;
    let won = Progress::default().after_beating(character, game.settings.house_rules);
    let sql = "UPDATE players
        SET ladder = max(ladder, ?2), tv_stars = tv_stars | ?3, holdem_stars = holdem_stars | ?4
        WHERE id = ?1 AND (ladder < ?2 OR ?3 & ~tv_stars OR ?4 & ~holdem_stars)";
    Some(query(sql, &[player, &won.beaten, &won.tv_stars, &won.holdem_stars]))
}
