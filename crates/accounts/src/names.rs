//! Claiming a nickname, as a new guest or as a player. The unique indexes decide a race; the rest
//! only says so sooner.

use protocol::{ErrorCode, Refusal, account::Me};
use site::{Context, DAY, Error, Result, Rooms, limits::Limit, token::Token};
use sql::{Answer, Statement, query};

use crate::{Nickname, avatar, news, removed_names, session};

const LOOKS_ALIKE: &str = "(spelling_key = ?1 OR shape_key = ?2) AND id != ?3";
/// Not while they are banned, or signing out and typing the name again would undo the ban.
const ABANDONED: &str = "(guest = 1 AND seen_at < ?4 AND banned_until <= ?5)";

/// Why the asker cannot have this name, if they cannot.
pub async fn check(cx: &Context<'_>, typed: &str) -> Result<Option<Refusal>> {
    let asker = session::find(cx).await?.map(|session| session.player.id).unwrap_or_default();
    match free_name(cx, typed, &asker).await {
        Ok(_) => Ok(None),
        Err(Error::Refused(refusal)) => Ok(Some(refusal)),
        Err(other) => Err(other),
    }
}

/// A free name like `typed`: the same with a number after it, as short as a few tries can find.
/// There is none for a bot's name, or for one that was taken from the asker.
pub async fn offer(cx: &Context<'_>, typed: &str) -> Result<Option<String>> {
    let wanted = Nickname::parse(typed)?;
    let asker = session::find(cx).await?.map(|session| session.player.id).unwrap_or_default();
    let chance = (cx.random)()?;
    let draw = |at: usize| u32::from(chance[2 * at]) << 8 | u32::from(chance[2 * at + 1]);
    let short = [2, 3, 4, 10 + draw(0) % 90, 10 + draw(1) % 90];
    let numbers = short.into_iter().chain((2..5).map(|at| 1000 + draw(at) % 9000));
    let mut names: Vec<_> = numbers.filter_map(|number| wanted.numbered(number)).collect();
    names.retain(|name| !name.is_reserved());
    let holders = names.iter().map(|name| holder(cx, name, &asker));
    let asked = holders.chain([removed_names::finding(&wanted, &asker)]);
    let mut answers = cx.db.transact(asked.collect()).await?;
    let is_allowed = answers.pop().is_some_and(|removed| removed.is_empty());
    let free = answers.iter().position(Answer::is_empty).filter(|_| is_allowed);
    Ok(free.map(|at| names[at].as_str().to_owned()))
}

pub fn check_guests_allowed(cx: &Context) -> Result<()> {
    let refusal = || Error::new(ErrorCode::GuestsOff, "This site takes no guests. Sign in.");
    if cx.policy.allow_guests { Ok(()) } else { Err(refusal()) }
}

/// A new guest, and the token of their session.
pub async fn sign_in_guest(cx: &Context<'_>, typed: &str) -> Result<(Me, Token)> {
    check_guests_allowed(cx)?;
    // A page that shows nobody must not replace the cookie of a guest in another tab.
    if cx.account.is_some() {
        session::find(cx).await?;
    }
    let id = cx.new_id()?;
    // Trying a taken name costs none of the allowance.
    let name = free_name(cx, typed, &id).await?;
    Limit::Guests.spend(cx).await?;

    let sql = "INSERT OR IGNORE INTO players
        (id, nickname, spelling_key, shape_key, guest, created_at, seen_at, picture_id)
        VALUES (?1, ?2, ?3, ?4, 1, ?5, ?5, ?6)";
    let (start_session, token) = session::start(cx, &id)?;
    let (spelling, shape, face) = (name.spelling_key(), name.shape_key(), avatar::default_id(&id));
    let create = query(sql, &[&id, &name.as_str(), &spelling, &shape, &cx.now, &face]);
    if !cx.db.write_all(vec![freeing(cx, &name, &id), create, start_session]).await? {
        return Err(taken());
    }
    let (nickname, avatar) = (name.as_str().to_owned(), avatar::default_address(&id));
    Ok((Me { id, nickname, avatar, guest: true, onboarded: true }, token))
}

/// The first nickname completes onboarding.
pub async fn rename(cx: &Context<'_>, rooms: &impl Rooms, me: Me, typed: &str) -> Result<Me> {
    let name = free_name(cx, typed, &me.id).await?;
    Limit::Writes.spend(cx).await?;
    let sql = "UPDATE OR IGNORE players
        SET nickname = ?2, spelling_key = ?3, shape_key = ?4, seen_at = ?5 WHERE id = ?1";
    let (spelling, shape) = (name.spelling_key(), name.shape_key());
    let rename = query(sql, &[&me.id, &name.as_str(), &spelling, &shape, &cx.now]);
    if !news::change(cx, rooms, &me.id, vec![freeing(cx, &name, &me.id), rename]).await? {
        return Err(taken());
    }
    Ok(Me { nickname: name.as_str().to_owned(), onboarded: true, ..me })
}

/// The name, if it is sound, was not taken from `player`, and is neither a bot's nor anyone else's.
async fn free_name(cx: &Context<'_>, typed: &str, player: &str) -> Result<Nickname> {
    let name = Nickname::parse(typed)?;
    let [removed, held] =
        cx.db.each([removed_names::finding(&name, player), holder(cx, &name, player)]).await?;
    if !removed.is_empty() {
        return Err(removed_names::refusal().into());
    }
    if name.is_reserved() || !held.is_empty() {
        return Err(taken());
    }
    Ok(name)
}

/// Takes the name from any guest who abandoned it.
fn freeing(cx: &Context, name: &Nickname, player: &str) -> Statement {
    let free = format!(
        "UPDATE players SET nickname = NULL, spelling_key = NULL, shape_key = NULL, name_reset_at = 0
        WHERE {LOOKS_ALIKE} AND {ABANDONED}"
    );
    about_holders(cx, &free, name, player)
}

/// Finds a row if anyone but `player` holds the name.
fn holder(cx: &Context, name: &Nickname, player: &str) -> Statement {
    let held = format!("SELECT 1 FROM players WHERE {LOOKS_ALIKE} AND NOT {ABANDONED}");
    about_holders(cx, &held, name, player)
}

fn about_holders(cx: &Context, sql: &str, name: &Nickname, player: &str) -> Statement {
    let abandoned_before = cx.now - u64::from(cx.policy.guest_name_days) * DAY;
    query(sql, &[&name.spelling_key(), &name.shape_key(), &player, &abandoned_before, &cx.now])
}

fn taken() -> Error {
    let message = "That nickname, or one that looks like it, is taken.";
    Refusal::new(ErrorCode::NameTaken, message).in_field("nickname").into()
}
