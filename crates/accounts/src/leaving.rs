//! Signing out, and deleting an account.

use site::{Context, Result, Rooms};
use sql::{Param, Statement, query};

use crate::{
    news,
    session::{self, Session},
    stand_in,
};

/// It succeeds for someone already signed out, too.
pub async fn sign_out(cx: &Context<'_>, rooms: &impl Rooms) -> Result<()> {
    match session::find(cx).await? {
        // They could never come back to revoke their programs' tokens.
        Some(Session { player, .. }) if player.guest => {
            end_sessions(cx, rooms, &player.id, None).await
        }
        Some(session) => end_session(cx, rooms, &session).await,
        None => Ok(()),
    }
}

pub async fn sign_out_everywhere(cx: &Context<'_>, rooms: &impl Rooms) -> Result<()> {
    let session = session::require_even_banned(cx).await?;
    end_sessions(cx, rooms, &session.player.id, None).await
}

/// A banned player is refused, or deleting would lift the ban.
pub async fn delete_account(cx: &Context<'_>, rooms: &impl Rooms) -> Result<()> {
    let id = session::require_even_new(cx).await?.player.id;
    let mut writes = stand_in::take_over(cx, &id).await?;
    writes.extend(erase("SELECT ?2", &[&cx.now, &id]));
    news::change(cx, rooms, &id, writes).await?;
    Ok(())
}

pub(crate) async fn end_session(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    session: &Session,
) -> Result<()> {
    end_sessions(cx, rooms, &session.player.id, Some(&session.id)).await
}

/// The statements that delete the players whose ids `who` selects. Foreign keys take the rest,
/// except their `seats`, by which their rooms have yet to be told. `?1` is the time.
pub fn erase(who: &str, params: &[&dyn Param]) -> [Statement; 5] {
    let games_of_nobody_else = format!(
        "DELETE FROM games WHERE id IN (SELECT game_id FROM game_players WHERE player_id IN ({who}))
        AND NOT EXISTS (SELECT 1 FROM game_players WHERE game_id = games.id AND player_id NOT IN ({who}))"
    );
    let tournaments_of_nobody_else = format!(
        "DELETE FROM tournaments WHERE id IN (
            SELECT tournament_id FROM tournament_players WHERE player_id IN ({who})
            UNION ALL SELECT id FROM tournaments WHERE organiser_id IN ({who}))
        AND (organiser_id IS NULL OR +organiser_id IN ({who})) AND NOT EXISTS (SELECT 1
            FROM tournament_players WHERE tournament_id = tournaments.id AND player_id NOT IN ({who}))"
    );
    let players = format!("DELETE FROM players WHERE id IN ({who})");
    [
        bequeathing(who, params),
        query(&games_of_nobody_else, params),
        query(&tournaments_of_nobody_else, params),
        unnaming(who, params),
        query(&players, params),
    ]
}

/// Takes away the names that the players whose ids `who` selects gave their finished tournaments.
pub fn unnaming(who: &str, params: &[&dyn Param]) -> Statement {
    query(&format!("UPDATE tournaments SET name = '' WHERE organiser_id IN ({who})"), params)
}

/// Passes each room kept by the players whose ids `who` selects to its most regular member who can
/// still come to it, if it has one. `?1` is the time.
pub fn bequeathing(who: &str, params: &[&dyn Param]) -> Statement {
    let sql = format!(
        "UPDATE kept_rooms SET owner_id = coalesce((
            SELECT id FROM kept_members AS member CROSS JOIN players AS heir ON id = member.player_id
            WHERE room = invite AND id != owner_id AND banned_until <= ?1
                AND (NOT guest OR EXISTS
                    (SELECT 1 FROM sessions WHERE player_id = heir.id AND expires_at > ?1))
                AND NOT EXISTS (SELECT 1 FROM kept_bars WHERE room = invite AND player_id = heir.id)
            ORDER BY invited DESC, listed DESC, member.evening DESC, games + latest_games DESC
            LIMIT 1), owner_id)
        WHERE owner_id IN ({who})"
    );
    query(&sql, params)
}

async fn end_sessions(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    player: &str,
    only: Option<&str>,
) -> Result<()> {
    let end = "DELETE FROM sessions WHERE player_id = ?1
        AND (?2 IS NULL OR ?2 = coalesce(began_as, token_hash))";
    // A guest can never come back, so their name and their kept rooms are given up as of now.
    let abandon = "UPDATE players SET seen_at = 0 WHERE id = ?1 AND guest = 1";
    let bequeath =
        bequeathing("SELECT id FROM players WHERE id = ?2 AND guest", &[&cx.now, &player]);
    let writes = vec![query(end, &[&player, &only]), query(abandon, &[&player]), bequeath];
    news::change(cx, rooms, player, writes).await?;
    Ok(())
}
