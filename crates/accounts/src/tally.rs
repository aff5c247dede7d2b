//! How many games a player has played and won. Their row of `tallies` covers the games up to a
//! time, and the few since are counted when asked for. So few games cost a write, and no profile
//! reads many.

use sql::{Statement, query};

const MOST_UNTALLIED: u32 = 20;

/// The games of the player `?1` that their tally leaves out.
const UNTALLIED: &str = "FROM game_players WHERE player_id = ?1
    AND finished_ms > coalesce((SELECT until_ms FROM tallies WHERE player_id = ?1), -1)";

/// SQL for one row, with the `games` and `wins` of the player `?1`.
pub fn totals() -> String {
    format!(
        "SELECT total(games) AS games, total(wins) AS wins FROM (
            SELECT games, wins FROM tallies WHERE player_id = ?1 UNION ALL SELECT 1, won {UNTALLIED})"
    )
}

/// Puts `seat`, the statement that stores the player's part in a game, between those that keep
/// their tally true. They may all be repeated.
pub fn around(
    seat: Statement,
    player: &str,
    game_id: &str,
    finished_ms: u64,
    won: bool,
) -> [Statement; 3] {
    let if_late = "UPDATE tallies SET games = games + 1, wins = wins + ?4
        WHERE player_id = ?1 AND until_ms >= ?3 AND NOT EXISTS
            (SELECT 1 FROM game_players WHERE player_id = ?1 AND finished_ms = ?3 AND game_id = ?2)";
    [query(if_late, &[&player, &game_id, &finished_ms, &won]), seat, catching_up(player)]
}

/// For a player who has been given games of any age.
pub(crate) fn recounting(player: &str) -> [Statement; 2] {
    [query("DELETE FROM tallies WHERE player_id = ?1", &[&player]), catching_up(player)]
}

fn catching_up(player: &str) -> Statement {
    let sql = format!(
        "INSERT INTO tallies (player_id, until_ms, games, wins)
        SELECT ?1, max(finished_ms), count(*), sum(won) {UNTALLIED}
        GROUP BY player_id HAVING count(*) >= ?2
        ON CONFLICT DO UPDATE SET until_ms = excluded.until_ms,
            games = games + excluded.games, wins = wins + excluded.wins"
    );
    query(&sql, &[&player, &MOST_UNTALLIED])
}
