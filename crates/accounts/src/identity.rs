//! From who a provider says someone is, to a session.

use protocol::{ErrorCode, account::Account};
use serde::Deserialize;
use site::{Context, Error, Result, Rooms, seats, token::Token};
use sql::{Statement, query};

use crate::{
    Nickname, avatar, daily, former_ids, leaving, news,
    oauth::{Identity, Provider},
    programs, session, stand_in, tally,
};

/// Longer than a request takes.
const SECONDS_IN_FLIGHT: u64 = 30;

/// Gives the account `?2` what the guest or stand-in `?1` had. Signing in sheds no block, report or bar.
const HAND_OVER: [&str; 17] = [
    // Where both sat in one game, the account keeps its own seat. The `+` has the game's few
    // seats searched, and not the account's many.
    "UPDATE game_players AS moved SET player_id = ?2 WHERE player_id = ?1 AND NOT EXISTS
        (SELECT 1 FROM game_players WHERE game_id = moved.game_id AND +player_id = ?2)",
    "UPDATE tournament_players AS moved SET player_id = ?2 WHERE player_id = ?1 AND NOT EXISTS
        (SELECT 1 FROM tournament_players WHERE tournament_id = moved.tournament_id AND +player_id = ?2)",
    "UPDATE tournaments SET organiser_id = ?2 WHERE organiser_id = ?1",
    "UPDATE seats SET here = 1
        WHERE player_id = ?1 AND code IN (SELECT code FROM seats WHERE player_id = ?2 AND here)",
    "UPDATE OR REPLACE seats SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE sessions SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE OR IGNORE blocks SET blocker_id = ?2 WHERE blocker_id = ?1 AND blocked_id != ?2",
    "UPDATE OR IGNORE blocks SET blocked_id = ?2 WHERE blocked_id = ?1 AND blocker_id != ?2",
    "UPDATE reports SET reporter_id = ?2 WHERE reporter_id = ?1",
    "UPDATE reports SET accused_id = ?2 WHERE accused_id = ?1",
    "UPDATE OR IGNORE report_chat SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE OR IGNORE removed_names SET player_id = ?2 WHERE player_id = ?1",
    "UPDATE players SET ladder = max(players.ladder, merged.ladder),
            tv_stars = players.tv_stars | merged.tv_stars,
            holdem_stars = players.holdem_stars | merged.holdem_stars,
            banned_until = max(players.banned_until, merged.banned_until)
        FROM players AS merged WHERE players.id = ?2 AND merged.id = ?1",
    "UPDATE kept_rooms SET owner_id = ?2 WHERE owner_id = ?1",
    "UPDATE kept_texts SET player_id = ?2 WHERE player_id = ?1",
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

/// What the account and onboarding pages show.
pub async fn details(
    cx: &Context<'_>,
    player: &str,
    providers: Vec<Provider>,
) -> sql::Result<Account> {
    let (provider, known) = of_player(cx, player, providers).await?.unzip();
    let reset = "SELECT 1 FROM players WHERE id = ?1 AND nickname IS NULL AND name_reset_at > 0";
    let nickname_was_reset = cx.db.exists(query(reset, &[&player])).await?;
    Ok(Account {
        provider: provider.as_ref().map(Provider::name),
        provider_picture: known.as_ref().is_some_and(|known| known.picture_url.is_some()),
        // It may be the very name that was taken away.
        suggested_nickname: known
            .and_then(|it| it.suggested_nickname)
            .filter(|_| !nickname_was_reset),
        default_avatar: avatar::default_address(player),
        nickname_was_reset,
    })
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
    if let Some(guest) = guest {
        // There would be no way back to the guest.
        if cx.policy.allow_guests && is_banned(cx, realm, &identity.subject).await? {
            return Err(Error::new(ErrorCode::Banned, "That account is banned."));
        }
        // Whoever had this browser before may have made them, and must not gain the account.
        programs::revoke(cx, rooms, &guest.player.id, None, 0).await?;
    }
    let was_a_guest = guest.is_some();
    let if_new = guest.map_or_else(|| cx.new_id(), |guest| Ok(guest.player.id.clone()))?;
    let Owner { player, stand_in } = attach(cx, realm, identity, &if_new).await?;
    if let Some(stand_in) = stand_in {
        news::change(cx, rooms, &player, merge(cx, &stand_in, &player)).await?;
    }

    let (start_session, token) = match before {
        Some(same) if same.player.id == player => session::carry_on(cx)?,
        Some(guest) if guest.player.guest && guest.banned_until.is_none() => {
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

/// Whether this identity's account is banned, even if it has been deleted.
async fn is_banned(cx: &Context<'_>, realm: &str, subject: &str) -> sql::Result<bool> {
    let sql = "SELECT 1 FROM players WHERE banned_until > ?4 AND (stands_for = ?3
        OR id = (SELECT player_id FROM identities WHERE realm = ?1 AND subject = ?2))";
    cx.db.exists(query(sql, &[&realm, &subject, &stand_in::hash(realm, subject), &cx.now])).await
}

#[derive(Deserialize)]
struct Owner {
    player: String,
    /// What is left of a deleted account that had this identity.
    stand_in: Option<String>,
}

/// The player whose identity this is. One transaction, so two tabs cannot make two accounts.
async fn attach(cx: &Context<'_>, realm: &str, identity: &Identity, if_new: &str) -> Result<Owner> {
    let subject = &identity.subject;
    let name = identity.name.as_deref().and_then(Nickname::suggest).filter(|it| !it.is_reserved());
    let name = name.as_ref().map(Nickname::as_str);
    let player = "INSERT INTO players (id, guest, created_at, seen_at, picture_id)
        SELECT ?3, 0, ?4, ?4, ?5
        WHERE NOT EXISTS (SELECT 1 FROM identities WHERE realm = ?1 AND subject = ?2)
        ON CONFLICT (id) DO UPDATE SET guest = 0";
    let known =
        "INSERT INTO identities (realm, subject, player_id, suggested_nickname, picture_url)
        VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (realm, subject) DO UPDATE SET suggested_nickname = ?4, picture_url = ?5";
    let owner =
        "SELECT player_id AS player, (SELECT id FROM players WHERE stands_for = ?3) AS stand_in
        FROM identities WHERE realm = ?1 AND subject = ?2";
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
    // First, since a page asks after the new id as soon as its room shows it.
    former_ids::note(cx, guest, player).await?;
    for room in cx.db.all(seats::visited_by(guest)).await? {
        rooms.hand_over(&room, guest, player).await?;
    }
    news::change(cx, rooms, player, merge(cx, guest, player)).await?;
    Ok(())
}

fn merge(cx: &Context, from: &str, into: &str) -> Vec<Statement> {
    let moves = HAND_OVER.into_iter().map(|sql| query(sql, &[&from, &into]));
    moves
        .chain([daily::handing_over(from, into)])
        .chain(tally::recounting(into))
        .chain(leaving::erase("SELECT ?2", &[&cx.now, &from]))
        .collect()
}
