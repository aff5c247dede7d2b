//! From who a provider says someone is, to a session.

use serde::Deserialize;
use sql::{Statement, query};

use crate::{
    Context, Nickname, Result, Rooms, avatar, leaving, news,
    oauth::{Identity, Provider},
    programs, seats, session, stand_in,
    token::Token,
};

/// Longer than a request takes.
const SECONDS_IN_FLIGHT: u64 = 30;

/// Gives the account `?2` what the guest or stand-in `?1` had. Signing in sheds no block, report or bar.
const HAND_OVER: [&str; 13] = [
    // Where both sat in one game, the account keeps its own seat.
    "UPDATE game_players AS moved SET player_id = ?2 WHERE player_id = ?1 AND NOT EXISTS
        (SELECT 1 FROM game_players WHERE game_id = moved.game_id AND player_id = ?2)",
    "UPDATE seats SET here = 1
        WHERE player_id = ?1 AND code IN (SELECT code FROM seats WHERE player_id = ?2 AND here)",
    "UPDATE OR REPLACE seats SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE sessions SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE OR IGNORE blocks SET blocker_id = ?2 WHERE blocker_id = ?1 AND blocked_id != ?2",
    "UPDATE OR IGNORE blocks SET blocked_id = ?2 WHERE blocked_id = ?1 AND blocker_id != ?2",
    "UPDATE reports SET reporter_id = ?2 WHERE reporter_id = ?1",
    "UPDATE reports SET accused_id = ?2 WHERE accused_id = ?1",
    "UPDATE OR IGNORE report_chat SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE players SET (ladder, banned_until) =
            (SELECT max(ladder), max(banned_until) FROM players WHERE id IN (?1, ?2))
        WHERE id = ?2",
    "UPDATE kept_rooms SET owner_id = ?2 WHERE owner_id = ?1",
    "UPDATE OR IGNORE kept_bars SET player_id = ?2 WHERE player_id = ?1",
    // Where both were members of one kept room, their scores add up.
    "INSERT INTO kept_members SELECT room, ?2, invited, listed, evening,
            games, wins, chips, latest_games, latest_wins, latest_chips
        FROM kept_members WHERE player_id = ?1
        ON CONFLICT DO UPDATE SET invited = invited OR excluded.invited,
            listed = listed OR excluded.listed, evening = max(evening, excluded.evening),
            games = games + excluded.games, latest_games = latest_games + excluded.latest_games,
            wins = wins + excluded.wins, latest_wins = latest_wins + excluded.latest_wins,
            chips = chips + excluded.chips, latest_chips = latest_chips + excluded.latest_chips",
];

/// What a provider last said about a player, for onboarding.
#[derive(Deserialize)]
pub struct Known {
    realm: String,
    pub suggested_nickname: Option<String>,
    pub picture_url: Option<String>,
}

/// How a player signs in, unless they are a guest or that provider is no longer among `providers`.
pub async fn of_player(
    cx: &Context<'_>,
    player: &str,
    providers: Vec<Provider>,
) -> sql::Result<Option<(Provider, Known)>> {
    let sql = "SELECT realm, suggested_nickname, picture_url FROM identities WHERE player_id = ?1";
    let known: Option<Known> = cx.db.first(query(sql, &[&player])).await?;
    let realm = known.as_ref().map(|known| known.realm.as_str());
    Ok(providers.into_iter().find(|provider| Some(provider.realm()) == realm).zip(known))
}

/// Signs the browser in, and answers with its session's new token.
///
/// An identity that is new here joins the guest who is signed in, who so keeps id, name and all.
pub async fn sign_in(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    realm: &str,
    identity: &Identity,
) -> Result<Token> {
    let before = session::find(cx).await?;
    let guest = before.as_ref().filter(|session| session.player.guest);
    // Whoever had this browser before may have made them, and must not gain the account.
    if let Some(guest) = guest {
        programs::revoke(cx, rooms, &guest.player.id, None, 0).await?;
    }
    let was_a_guest = guest.is_some();
    let if_new = guest.map_or_else(|| cx.new_id(), |guest| Ok(guest.player.id.clone()))?;
    let Owner { player, banned_until, stand_in } = attach(cx, realm, identity, &if_new).await?;
    if let Some(stand_in) = stand_in {
        news::change(cx, rooms, &player, merge(&stand_in, &player)).await?;
    }
    let is_banned = banned_until > cx.now;

    let (start_session, token) = match before {
        Some(same) if same.player.id == player => session::carry_on(cx)?,
        Some(guest) if guest.player.guest && guest.banned_until.is_none() && !is_banned => {
            absorb(cx, rooms, &guest.player.id, &player).await?;
            session::carry_on(cx)?
        }
        Some(other) => {
            leaving::end_session(cx, rooms, &other).await?;
            session::start(cx, &player)?
        }
        None => session::start(cx, &player)?,
    };
    cx.db.write(start_session).await?;
    // Until just now, a copy of the guest's cookie could still make one.
    if was_a_guest {
        programs::revoke(cx, rooms, &player, None, cx.now - SECONDS_IN_FLIGHT).await?;
    }
    Ok(token)
}

#[derive(Deserialize)]
struct Owner {
    player: String,
    banned_until: u64,
    /// What is left of a deleted account that had this identity.
    stand_in: Option<String>,
}

/// The player whose identity this is. One transaction, so two tabs cannot make two accounts.
async fn attach(cx: &Context<'_>, realm: &str, identity: &Identity, if_new: &str) -> Result<Owner> {
    let subject = &identity.subject;
    let name = identity.name.as_deref().and_then(Nickname::suggest);
    let name = name.as_ref().map(Nickname::as_str);
    let player = "INSERT INTO players (id, guest, created_at, seen_at, picture_id)
        SELECT ?3, 0, ?4, ?4, ?5
        WHERE NOT EXISTS (SELECT 1 FROM identities WHERE realm = ?1 AND subject = ?2)
        ON CONFLICT (id) DO UPDATE SET guest = 0";
    let known =
        "INSERT INTO identities (realm, subject, player_id, suggested_nickname, picture_url)
        VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (realm, subject) DO UPDATE SET suggested_nickname = ?4, picture_url = ?5";
    let owner = "SELECT id AS player, banned_until,
            (SELECT id FROM players WHERE stands_for = ?3) AS stand_in
        FROM identities JOIN players ON id = player_id WHERE realm = ?1 AND subject = ?2";
    let statements = [
        query(player, &[&realm, subject, &if_new, &cx.now, &avatar::default_id(if_new)]),
        query(known, &[&realm, subject, &if_new, &name, &identity.picture]),
        query(owner, &[&realm, subject, &stand_in::hash(realm, subject)]),
    ];
    let [_, _, owner] = cx.db.each(statements).await?;
    owner.first()?.ok_or_else(session::not_signed_in)
}

/// Gives an account that already existed the guest's games, seats and session.
async fn absorb(cx: &Context<'_>, rooms: &impl Rooms, guest: &str, player: &str) -> Result<()> {
    for room in cx.db.all(seats::visited_by(guest)).await? {
        rooms.hand_over(&room, guest, player).await?;
    }
    news::change(cx, rooms, player, merge(guest, player)).await?;
    Ok(())
}

fn merge(from: &str, into: &str) -> Vec<Statement> {
    let moves = HAND_OVER.into_iter().map(|sql| query(sql, &[&from, &into]));
    moves.chain(leaving::erase("SELECT ?1", &[&from])).collect()
}
