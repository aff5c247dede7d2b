//! How much one client may do. The counts are in the database, so they are the same everywhere.

use protocol::{ErrorCode, Refusal};
use serde::Deserialize;
use sql::{Statement, query};

use crate::{Context, DAY, Error, HOUR, Result, rows};

const SITE_RELAY: &str = "relay";
/// One player may guess a twentieth of their address's wrong codes, and never fewer than this.
const FEWEST_WRONG_CODES_EACH: u32 = 10;

/// What each client gets an hour.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Guests,
    Rooms,
    WrongCodes,
    Writes,
}

#[derive(Deserialize)]
struct Window {
    resets_at: u64,
}

#[derive(Deserialize)]
struct Standing {
    #[serde(deserialize_with = "sql::flag")]
    is_spent: bool,
    resets_at: Option<u64>,
}

impl Limit {
    fn name(self) -> &'static str {
        match self {
            Self::Guests => "guests",
            Self::Rooms => "rooms",
            Self::WrongCodes => "wrong codes",
            Self::Writes => "changes",
        }
    }

    pub(crate) fn per_hour(self, cx: &Context) -> u32 {
        match self {
            Self::Guests => cx.policy.guests_per_hour,
            Self::Rooms => cx.policy.rooms_per_hour,
            Self::WrongCodes => cx.policy.wrong_codes_per_hour,
            Self::Writes => cx.policy.writes_per_hour,
        }
    }

    pub(crate) fn key(self, cx: &Context) -> String {
        format!("{} {}", self.name(), cx.client)
    }

    /// Names it in a refusal.
    fn field(self) -> &'static str {
        match self {
            Self::Guests => "guests",
            Self::Rooms => "rooms",
            Self::WrongCodes => "wrong_codes",
            Self::Writes => "writes",
        }
    }

    fn rule(self, cx: &Context) -> String {
        format!("The most {} for one address is {} an hour.", self.name(), self.per_hour(cx))
    }

    pub(crate) fn refuse(self, cx: &Context, resets_at: u64) -> Error {
        too_fast(cx, &self.rule(cx), self.field(), resets_at)
    }

    /// Refuses a client that has used up this allowance or its day's rows, and uses none.
    pub async fn check(self, cx: &Context<'_>) -> Result<()> {
        let sql = format!(
            "SELECT {} AS is_spent, (SELECT resets_at FROM rate_limits
                WHERE key = ?1 AND used >= ?2 AND resets_at > ?3) AS resets_at",
            rows::is_spent(cx, "?4", "?3")
        );
        let standing = query(&sql, &[&self.key(cx), &self.per_hour(cx), &cx.now, &cx.client]);
        match cx.db.first(standing).await? {
            Some(Standing { is_spent: true, .. }) => Err(rows::spent_refusal(cx)),
            Some(Standing { resets_at: Some(time), .. }) => Err(self.refuse(cx, time)),
            _ => Ok(()),
        }
    }

    /// Uses one of the client's allowance, or refuses.
    pub async fn spend(self, cx: &Context<'_>) -> Result<()> {
        if cx.db.write(spending_hourly(cx, &self.key(cx), self.per_hour(cx))).await? {
            return Ok(());
        }
        self.check(cx).await.and(Err(self.refuse(cx, cx.now)))
    }

    /// For an attempt that was refused after it had been counted.
    pub async fn give_back(self, cx: &Context<'_>) -> sql::Result<()> {
        give_back(cx, &self.key(cx)).await
    }

    /// Uses one if the SQL `condition` holds. It may name the client as `?5`, and `value` as `?6`.
    pub(crate) fn spending_if(self, cx: &Context, condition: &str, value: &str) -> Statement {
        let (key, allowance) = (self.key(cx), self.per_hour(cx));
        query(&taking_if(condition), &[&key, &allowance, &cx.now, &HOUR, &cx.client, &value])
    }
}

/// Uses one of `allowance` under any key, or refuses with the `rule` and the time to wait.
pub async fn spend_hourly(cx: &Context<'_>, key: &str, allowance: u32, rule: &str) -> Result<()> {
    if take(cx, key, allowance, HOUR).await? {
        return Ok(());
    }
    Err(refusal_under(cx, key, rule).await)
}

/// As [`spend_hourly`], for a trip that has more to do. It changes no row if the allowance is used
/// up, or the client's rows are.
pub fn spending_hourly(cx: &Context, key: &str, allowance: u32) -> Statement {
    taking(cx, key, allowance, HOUR, &cx.client)
}

pub async fn refusal_under(cx: &Context<'_>, key: &str, rule: &str) -> Error {
    refusal_in_field(cx, key, rule, "hourly").await
}

pub(crate) async fn refusal_in_field(
    cx: &Context<'_>,
    key: &str,
    rule: &str,
    field: &str,
) -> Error {
    let window = query("SELECT resets_at FROM rate_limits WHERE key = ?1", &[&key]);
    match cx.db.first::<Window>(window).await {
        Ok(window) => too_fast(cx, rule, field, window.map_or(0, |window| window.resets_at)),
        Err(failure) => failure.into(),
    }
}

/// Undoes one [`spend_hourly`].
pub async fn give_back(cx: &Context<'_>, key: &str) -> sql::Result<()> {
    let sql = "UPDATE rate_limits SET used = used - 1 WHERE key = ?1 AND used > 0";
    cx.db.write(query(sql, &[&key])).await.map(drop)
}

/// What to answer when a room turns away a `player`, or someone who is not signed in. A wrong code
/// is counted. So is a stale invite, or a guesser could probe codes with a made-up secret.
pub async fn turned_away(cx: &Context<'_>, player: Option<&str>, refusal: Refusal) -> Error {
    if matches!(refusal.code, ErrorCode::UnknownRoom | ErrorCode::InviteExpired)
        && let Err(limited) = count_wrong_code(cx, player).await
    {
        return limited;
    }
    refusal.into()
}

/// The player's own allowance comes first, so that one guesser cannot use up their neighbours'.
async fn count_wrong_code(cx: &Context<'_>, player: Option<&str>) -> Result<()> {
    let (limit, each) = (Limit::WrongCodes, wrong_codes_each(cx));
    if let Some(key) = player.map(|player| format!("{} {player}", limit.name()))
        && !cx.db.write(spending_hourly(cx, &key, each)).await?
    {
        rows::check(cx).await?;
        let rule = format!("One player gets {each} wrong codes an hour.");
        return Err(refusal_in_field(cx, &key, &rule, limit.field()).await);
    }
    limit.spend(cx).await
}

fn wrong_codes_each(cx: &Context) -> u32 {
    (Limit::WrongCodes.per_hour(cx) / 20).max(FEWEST_WRONG_CODES_EACH)
}

/// SQL for whether a player or their client has used up its wrong codes. The arguments are SQL too.
pub fn has_guessed_too_much(cx: &Context, player: &str, client: &str, now: &str) -> String {
    let name = Limit::WrongCodes.name();
    let is_spent = |who: &str, most: u32| {
        format!(
            "EXISTS (SELECT 1 FROM rate_limits
                WHERE key = '{name} ' || {who} AND used >= {most} AND resets_at > {now})"
        )
    };
    let by_client = is_spent(client, Limit::WrongCodes.per_hour(cx));
    format!("({} OR {by_client})", is_spent(player, wrong_codes_each(cx)))
}

/// Whether the player may have credentials for the video relay today.
pub async fn take_relay_grant(
    cx: &Context<'_>,
    player: &str,
    per_player: u32,
) -> sql::Result<bool> {
    // Narrowest first, so that whoever is over their own cap uses none of the site's.
    let caps = [
        (format!("relay {player}"), per_player),
        (format!("relay {}", cx.client), cx.policy.relay_grants_per_client),
        (SITE_RELAY.to_owned(), cx.policy.relay_grants_per_day),
    ];
    // Nor does asking while a wider one is spent use up the player's own.
    let spent = "SELECT 1 FROM rate_limits WHERE key IN (?2, ?4) AND resets_at > ?1
        AND used >= iif(key = ?2, ?3, ?5)";
    let [_, client, site] = &caps;
    if cx.db.exists(query(spent, &[&cx.now, &client.0, &client.1, &site.0, &site.1])).await? {
        return Ok(false);
    }
    for (key, cap) in caps {
        if !take(cx, &key, cap, DAY).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Selects the `used` of the whole site's relay grants, if there have been any today.
pub fn relay_grants(cx: &Context) -> Statement {
    query("SELECT used FROM rate_limits WHERE key = ?1 AND resets_at > ?2", &[&SITE_RELAY, &cx.now])
}

/// Takes one of `allowance` under any key. It is one statement, so racing requests cannot pass the
/// limit, and a refusal writes nothing.
pub async fn take(cx: &Context<'_>, key: &str, allowance: u32, seconds: u64) -> sql::Result<bool> {
    cx.db.write(taking(cx, key, allowance, seconds, "")).await
}

/// It takes nothing for a `client` that has used up its day's rows.
fn taking(cx: &Context, key: &str, allowance: u32, seconds: u64, client: &str) -> Statement {
    let sql = taking_if(&format!("NOT {}", rows::is_spent(cx, "?5", "?3")));
    query(&sql, &[&key, &allowance, &cx.now, &seconds, &client])
}

/// Takes one under the key `?1` from the allowance `?2`, at the time `?3`, in a window of `?4` seconds.
fn taking_if(condition: &str) -> String {
    format!(
        "INSERT INTO rate_limits (key, used, resets_at) SELECT ?1, 1, ?3 + ?4 WHERE ?2 > 0 AND {condition}
        ON CONFLICT (key) DO UPDATE SET
            used = iif(resets_at <= ?3, 1, used + 1),
            resets_at = iif(resets_at <= ?3, ?3 + ?4, resets_at)
        WHERE resets_at <= ?3 OR used < ?2"
    )
}

fn too_fast(cx: &Context, rule: &str, field: &str, resets_at: u64) -> Error {
    let wait = resets_at.saturating_sub(cx.now).max(1);
    let refusal = Refusal::new(ErrorCode::TooFast, format!("{rule} Try again in {wait} s."));
    Error::TooFast(Refusal { until: Some(cx.now + wait), ..refusal.in_field(field) }, wait)
}
