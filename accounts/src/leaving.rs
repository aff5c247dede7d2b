//! Signing out, and deleting an account.

use sql::{Param, Statement, query};

use crate::{
    Context, Result, Rooms, news,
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
    writes.extend(erase("SELECT ?1", &[&id]));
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
/// except their `seats`, by which their rooms have yet to be told.
pub(crate) fn erase(who: &str, params: &[&dyn Param]) -> [Statement; 2] {
    let games_of_nobody_else = format!(
        "DELETE FROM games WHERE id IN (SELECT game_id FROM game_players WHERE player_id IN ({who}))
        AND NOT EXISTS (SELECT 1 FROM game_players WHERE game_id = games.id AND player_id NOT IN ({who}))"
    );
    let players = format!("DELETE FROM players WHERE id IN ({who})");
    [games_of_nobody_else, players].map(|sql| query(&sql, params))
}

async fn end_sessions(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    player: &str,
    only: Option<&str>,
) -> Result<()> {
    let end = "DELETE FROM sessions WHERE player_id = ?1
        AND (?2 IS NULL OR ?2 = coalesce(began_as, token_hash))";
    // A guest can never come back, so their name is abandoned as of now.
    let abandon = "UPDATE players SET seen_at = 0 WHERE id = ?1 AND guest = 1";
    let writes = vec![query(end, &[&player, &only]), query(abandon, &[&player])];
    news::change(cx, rooms, player, writes).await?;
    Ok(())
}
