//! Who is asking. Every lookup here is a single indexed read.

use protocol::{CreatedRoom, ErrorCode, Refusal, account::Me, ladder::Progress};
use serde::Deserialize;
use site::{
    Context, DAY, Error, Result, Rooms, limits,
    open_rooms::{self, Address},
    rows,
    token::Token,
};
use sql::{Answer, Statement, query};

use crate::avatar;

/// The end of a ban that is for good: the last second of the year 9999.
pub const FOR_GOOD: u64 = 253_402_300_799;

#[derive(Debug)]
pub struct Session {
    /// The hash of its first token. It names the session, and cannot be used to sign in.
    pub id: String,
    pub player: Me,
    pub ladder: Progress,
    expires_at: u64,
    pub(crate) banned_until: Option<u64>,
    /// By the player or by their client.
    has_guessed_too_much: bool,
    /// By their client, today.
    rows_used: u32,
}

/// Someone who has asked after a room by its code.
pub struct Caller {
    pub session: Session,
    pub room: Option<Address>,
    /// If not, a room that they could only have found by guessing must seem not to be there.
    pub may_guess: bool,
    /// What the room is to answer to all but their moves, if their client has used up its day.
    pub ration: Option<Refusal>,
}

/// The signed-in player, who has a nickname and is not banned.
pub async fn require(cx: &Context<'_>) -> Result<Session> {
    require_even_new(cx).await?.onboarded()
}

/// As [`require`], and the answer to a statement that only reads, in one trip.
pub async fn require_with(cx: &Context<'_>, read: Statement) -> Result<(Session, Answer)> {
    let [who, answer] = cx.db.each([looking_up(cx).ok_or_else(not_signed_in)?, read]).await?;
    Ok((admit_onboarded(cx, &who)?, answer))
}

/// As [`require`], and where the code leads, in one trip. If there is no room or it refuses them,
/// answer with [`limits::turned_away`].
pub async fn require_for_room(cx: &Context<'_>, code: &str) -> Result<Caller> {
    let (session, room) = require_with(cx, open_rooms::finding(code)).await?;
    let ration = rows::ration(cx, session.rows_used)?;
    // A client with no rows left cannot have its guesses counted.
    let may_guess = !session.has_guessed_too_much && ration.is_none();
    Ok(Caller { session, room: room.first()?, may_guess, ration })
}

/// As [`require`], and [`open_rooms::open`] for that player, in one trip.
pub async fn open_room(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    make: impl AsyncFnOnce(Session, &Address) -> Result<Option<String>>,
) -> Result<CreatedRoom> {
    let who = looking_up(cx).ok_or_else(not_signed_in)?;
    open_rooms::open(cx, rooms, who, |answer| admit_onboarded(cx, answer), make).await
}

/// As [`require`], from the answer to [`looking_up`].
fn admit_onboarded(cx: &Context, answer: &Answer) -> Result<Session> {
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
    let Some(who) = looking_up(cx) else { return Ok(None) };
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
        self.id.starts_with(protocol::programs::PROGRAM_SESSION)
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
    #[serde(deserialize_with = "sql::flag")]
    has_guessed_too_much: bool,
    rows_used: u32,
    ladder: usize,
    tv_stars: u32,
    holdem_stars: u32,
}

/// None if the request has no token.
fn looking_up(cx: &Context) -> Option<Statement> {
    let hash = cx.token.as_ref()?.hash();
    let sql = format!(
        "SELECT coalesce(began_as, token_hash) AS session_id,
            id, nickname, picture_id, guest, banned_until, expires_at,
            ladder, tv_stars, holdem_stars,
            {} AS rows_used, {} AS has_guessed_too_much
        FROM sessions JOIN players ON players.id = sessions.player_id
        WHERE token_hash = ?1 AND expires_at > ?2",
        rows::used("?3", "?2"),
        limits::has_guessed_too_much(cx, "players.id", "?3", "?2"),
    );
    Some(query(&sql, &[&hash, &cx.now, &cx.client]))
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
        has_guessed_too_much: row.has_guessed_too_much,
        rows_used: row.rows_used,
        ladder: Progress {
            beaten: row.ladder,
            tv_stars: row.tv_stars,
            holdem_stars: row.holdem_stars,
        },
    }))
}
