//! Tokens for programs. Each is a row of `sessions`, so whatever ends a session, such as a ban,
//! closes a program's sockets in the same way.

use games::steers_a_screen;
use protocol::programs::PROGRAM_SESSION;
use protocol::{
    ErrorCode, Refusal,
    programs::{MAX_TOKEN_NAME_CHARS, MOST_TOKENS, NewToken, TOKEN_DAYS, TokenListing},
};
use site::{Context, DAY, Error, Result, Rooms, limits::Limit, token::Token};
use sql::query;

use crate::{news, session};

const LIVE: &str = "FROM sessions WHERE player_id = ?1 AND name NOT NULL AND expires_at > ?2";

pub async fn make_token(cx: &Context<'_>, typed_name: &str) -> Result<NewToken> {
    let player = session::require(cx).await?.player.id;
    let asker = cx.token.as_ref().map(Token::hash);
    let name = typed_name.trim();
    if name.chars().count() > MAX_TOKEN_NAME_CHARS as usize || name.chars().any(steers_a_screen) {
        let message =
            format!("name must be one line of at most {MAX_TOKEN_NAME_CHARS} characters.");
        let refusal = Refusal::new(ErrorCode::Malformed, message).in_field("name");
        return Err(refusal.within(0, MAX_TOKEN_NAME_CHARS).into());
    }
    Limit::Writes.spend(cx).await?;
    let (id, token) = (cx.new_id()?, Token::for_program((cx.random)()?));
    let (session, expires_at) = (session_of(&id), cx.now + u64::from(TOKEN_DAYS) * DAY);
    let sql = format!(
        "REPLACE INTO sessions (player_id, created_at, token_hash, began_as, name, expires_at)
        SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE (SELECT count(*) {LIVE} AND token_hash != ?3) < {MOST_TOKENS}
            AND EXISTS (SELECT 1 FROM sessions WHERE token_hash = ?7)"
    );
    let insert =
        query(&sql, &[&player, &cx.now, &token.hash(), &session, &name, &expires_at, &asker]);
    if !cx.db.write(insert).await? {
        // They may have been signed out meanwhile.
        session::require(cx).await?;
        let message = format!("An account may have {MOST_TOKENS} tokens. Revoke one first.");
        return Err(Refusal::new(ErrorCode::TooManyTokens, message).within(0, MOST_TOKENS).into());
    }
    Ok(NewToken { id, token: token.reveal().to_owned() })
}

/// Oldest first.
pub async fn tokens(cx: &Context<'_>) -> Result<Vec<TokenListing>> {
    let player = session::require(cx).await?.player.id;
    let sql = format!(
        "SELECT replace(began_as, ?3, '') AS id, name, created_at, expires_at {LIVE}
        ORDER BY created_at, name"
    );
    Ok(cx.db.all(query(&sql, &[&player, &cx.now, &PROGRAM_SESSION])).await?)
}

pub async fn revoke_token(cx: &Context<'_>, rooms: &impl Rooms, id: &str) -> Result<()> {
    let player = session::require(cx).await?.player.id;
    let was_theirs = revoke(cx, rooms, &player, Some(session_of(id)), 0).await?;
    let unknown = || Error::new(ErrorCode::NotFound, "You have no token with this id.");
    was_theirs.then_some(()).ok_or_else(unknown)
}

/// The player's tokens that were `made_since`, or `only` one of them. Says whether there was any.
pub(crate) async fn revoke(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    player: &str,
    only: Option<String>,
    made_since: u64,
) -> sql::Result<bool> {
    let these = |verb: &str| {
        let sql = format!("{verb} {LIVE} AND (?3 IS NULL OR began_as = ?3) AND created_at >= ?4");
        query(&sql, &[&player, &cx.now, &only, &made_since])
    };
    let any = cx.db.exists(these("SELECT 1")).await?;
    if any {
        news::change(cx, rooms, player, vec![these("DELETE")]).await?;
    }
    Ok(any)
}

fn session_of(token_id: &str) -> String {
    format!("{PROGRAM_SESSION}{token_id}")
}
