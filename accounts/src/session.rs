//! Who is asking. Every lookup here is a single indexed read.

use protocol::{ErrorCode, Refusal, account::Me};
use serde::Deserialize;
use sql::{Answer, Statement, query};

use crate::{
    Context, DAY, Error, Result, avatar,
    limits::Limit,
    open_rooms::{self, Address},
    rows,
    token::Token,
};

/// The end of a ban that is for good: the last second of the year 9999.
pub const FOR_GOOD: u64 = 253_402_300_799;

#[derive(Debug)]
pub struct Session {
    /// The hash of its first token. It names the session, and cannot be used to sign in.
    pub id: String,
    pub player: Me,
    /// How many of the ladder's characters they have beaten.
    pub ladder: usize,
    expires_at: u64,
    pub(crate) banned_until: Option<u64>,
    /// When this client may try room codes again, if it has used up its wrong guesses.
    guessing_resumes_at: Option<u64>,
    /// This client has used up its day's rows.
    is_spent: bool,
}

/// The signed-in player, who has a nickname and is not banned.
pub async fn require(cx: &Context<'_>) -> Result<Session> {
    require_even_new(cx).await?.onboarded()
}

/// As [`require`], and the answer to a statement that only reads, in one trip.
pub async fn require_with(cx: &Context<'_>, read: Statement) -> Result<(Session, Answer)> {
    let [who, answer] = cx.db.each([looking_up(cx, "").ok_or_else(not_signed_in)?, read]).await?;
    Ok((admit_onboarded(cx, &who)?, answer))
}

/// As [`require`], and where the code leads, in one trip. It refuses a client that has used up its
/// day's rows, and one that has guessed too many codes unless the player is already in this room.
/// If there is no room or it refuses them, answer with [`crate::limits::turned_away`].
pub async fn require_for_room(cx: &Context<'_>, code: &str) -> Result<(Session, Option<Address>)> {
    let who = looking_up(cx, code).ok_or_else(not_signed_in)?;
    let [who, room] = cx.db.each([who, open_rooms::finding(code)]).await?;
    match admit_onboarded(cx, &who)? {
        Session { is_spent: true, .. } => Err(rows::spent_refusal(cx)),
        Session { guessing_resumes_at: Some(time), .. } => Err(Limit::WrongCodes.refuse(cx, time)),
        session => Ok((session, room.first()?)),
    }
}

/// As [`require`], from the answer to [`looking_up`].
pub(crate) fn admit_onboarded(cx: &Context, answer: &Answer) -> Result<Session> {
    admit(cx, found(cx, answer)?)?.onboarded()
}

/// As [`require`], but the player may still be onboarding.
pub async fn require_even_new(cx: &Context<'_>) -> Result<Session> {
    admit(cx, find(cx).await?)
}

/// Any live session, even a banned player's, who may still sign out and take their data.
pub async fn require_even_banned(cx: &Context<'_>) -> Result<Session> {
    find(cx).await?.ok_or_else(not_signed_in)
}

pub async fn find(cx: &Context<'_>) -> Result<Option<Session>> {
    let Some(who) = looking_up(cx, "") else { return Ok(None) };
    let [who] = cx.db.each([who]).await?;
    found(cx, &who)
}

/// Gives the session its whole lifetime again, twice a day at most. True if the cookie should follow.
pub async fn renew(cx: &Context<'_>, session: &Session) -> Result<bool> {
    let expires_at = cx.now + cx.policy.session_seconds();
    let due = session.expires_at + DAY / 2 < expires_at && !session.is_a_programs();
    let Some(token) = cx.token.as_ref().filter(|_| due) else { return Ok(false) };
    let writes = vec![
        query(
            "UPDATE sessions SET expires_at = ?2 WHERE token_hash = ?1",
            &[&token.hash(), &expires_at],
        ),
        query("UPDATE players SET seen_at = ?2 WHERE id = ?1", &[&session.player.id, &cx.now]),
    ];
    cx.db.write_all(writes).await?;
    Ok(true)
}

pub(crate) fn not_signed_in() -> Error {
    Error::new(ErrorCode::NotSignedIn, "Sign in first.")
}

/// The statement that starts a session for a player, if they exist, and its token.
pub(crate) fn start(cx: &Context, player: &str) -> Result<(Statement, Token)> {
    let token = cx.new_token()?;
    let sql = "REPLACE INTO sessions (token_hash, player_id, created_at, expires_at)
        SELECT ?1, id, ?3, ?3 + ?4 FROM players WHERE id = ?2";
    Ok((query(sql, &[&token.hash(), &player, &cx.now, &cx.policy.session_seconds()]), token))
}

/// As [`start`], but gives the request's own session a new token, so that sockets which it opened
/// stay its own while a copy of the old token is worth nothing.
pub(crate) fn carry_on(cx: &Context) -> Result<(Statement, Token)> {
    let (old, token) = (cx.token.as_ref().ok_or_else(not_signed_in)?, cx.new_token()?);
    let sql = "UPDATE sessions
        SET token_hash = ?2, began_as = coalesce(began_as, ?1), expires_at = ?3 + ?4
        WHERE token_hash = ?1";
    Ok((query(sql, &[&old.hash(), &token.hash(), &cx.now, &cx.policy.session_seconds()]), token))
}

impl Session {
    pub fn is_a_programs(&self) -> bool {
        self.id.starts_with(room::PROGRAM_SESSION)
    }

    fn onboarded(self) -> Result<Self> {
        if !self.player.onboarded {
            return Err(Error::new(ErrorCode::OnboardingNeeded, "Choose a nickname first."));
        }
        Ok(self)
    }
}

fn admit(cx: &Context, session: Option<Session>) -> Result<Session> {
    match session {
        Some(Session { banned_until: Some(until), .. }) => {
            let refusal = Refusal::new(ErrorCode::Banned, "This account is banned.");
            Err(Refusal { until: (until < FOR_GOOD).then_some(until), ..refusal }.into())
        }
        Some(session) if cx.policy.allow_guests || !session.player.guest => Ok(session),
        _ => Err(not_signed_in()),
    }
}

#[derive(Deserialize)]
struct Row {
    session_id: String,
    id: String,
    nickname: Option<String>,
    picture_id: Option<String>,
    #[serde(deserialize_with = "sql::flag")]
    guest: bool,
    banned_until: u64,
    expires_at: u64,
    guessing_resumes_at: Option<u64>,
    #[serde(deserialize_with = "sql::flag")]
    is_spent: bool,
    ladder: usize,
}

/// None if the request has no token.
pub(crate) fn looking_up(cx: &Context, code: &str) -> Option<Statement> {
    let (hash, guesses) = (cx.token.as_ref()?.hash(), Limit::WrongCodes);
    let sql = format!(
        "SELECT coalesce(began_as, token_hash) AS session_id,
            id, nickname, picture_id, guest, banned_until, expires_at, ladder, {} AS is_spent,
            (SELECT resets_at FROM rate_limits WHERE key = ?3 AND used >= ?4 AND resets_at > ?2
                AND NOT EXISTS (SELECT 1 FROM seats WHERE code = ?5 AND player_id = players.id AND here)
            ) AS guessing_resumes_at
        FROM sessions JOIN players ON players.id = sessions.player_id
        WHERE token_hash = ?1 AND expires_at > ?2",
        rows::is_spent(cx, "?6", "?2")
    );
    Some(query(&sql, &[&hash, &cx.now, &guesses.key(cx), &guesses.per_hour(cx), &code, &cx.client]))
}

fn found(cx: &Context, answer: &Answer) -> Result<Option<Session>> {
    let Some(row) = answer.first::<Row>()? else { return Ok(None) };
    if cx.account.as_ref().is_some_and(|named| *named != row.id) {
        let message = "The request names one account, and another is signed in.";
        return Err(Error::new(ErrorCode::WrongAccount, message));
    }
    Ok(Some(Session {
        id: row.session_id,
        player: Me {
            avatar: avatar::address(&row.id, row.picture_id.as_deref()),
            id: row.id,
            onboarded: row.nickname.is_some(),
            nickname: row.nickname.unwrap_or_default(),
            guest: row.guest,
        },
        expires_at: row.expires_at,
        banned_until: Some(row.banned_until).filter(|&until| until > cx.now),
        guessing_resumes_at: row.guessing_resumes_at,
        is_spent: row.is_spent,
        ladder: row.ladder,
    }))
}
