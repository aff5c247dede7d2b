//! Where each code leads, and who may have another room.
//!
//! Every room has a new object, because an object stays wherever in the world it was first used.
//! One transaction checks the limits and takes a free code, so racing requests cannot pass a limit
//! or share a code.

use protocol::{CreatedRoom, ErrorCode, Refusal};
use serde::Deserialize;
use sql::{Answer, Sql, Statement, query};

use crate::{Context, DAY, Error, Result, Rooms, limits::Limit, rows};

/// A code is taken before its room is made, so for this long an empty object proves nothing.
const SECONDS_TO_MAKE: u64 = 60;
const MOST_VISITED_AT_ONCE: u32 = 20;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Address {
    pub code: String,
    /// None for a room from an earlier release, whose code names its object.
    pub object: Option<String>,
}

impl Address {
    /// See [`crate::tournaments`].
    pub fn is_a_tournament(&self) -> bool {
        self.code.starts_with('t')
    }
}

pub async fn find(db: &dyn Sql, code: &str) -> sql::Result<Option<Address>> {
    db.first(finding(code)).await
}

/// The client that made the room.
pub async fn maker(db: &dyn Sql, code: &str) -> sql::Result<Option<String>> {
    #[derive(Deserialize)]
    struct Row {
        client: String,
    }

    let sql = "SELECT client FROM open_rooms WHERE code = ?1 LIMIT 1";
    Ok(db.first(query(sql, &[&code])).await?.map(|row: Row| row.client))
}

/// Selects the [`Address`] that the code leads to.
pub fn finding(code: &str) -> Statement {
    query("SELECT code, object FROM open_rooms WHERE code = ?1 LIMIT 1", &[&code])
}

/// Opens a room for whoever `admit` finds in the answer to `who`, in one trip to the database.
/// `make` gives the room's invite, or none if the object already holds a room.
pub async fn open<Maker>(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    who: Statement,
    admit: impl FnOnce(&Answer) -> Result<Maker>,
    make: impl AsyncFnOnce(Maker, &Address) -> Result<Option<String>>,
) -> Result<CreatedRoom> {
    let (object, codes) = (rooms.new_object()?, random_codes(cx)?);
    let [obstacle, take, taken] = claiming(cx, &object, &codes, Limit::Rooms.per_hour(cx))?;
    let was_taken =
        "EXISTS (SELECT 1 FROM open_rooms WHERE client = ?5 AND created_at = ?3 AND object = ?6)";
    let pay = Limit::Rooms.spending_if(cx, was_taken, &object);
    let [who, obstacle, _, taken, _] = cx.db.each([who, obstacle, take, taken, pay]).await?;
    let maker = admit(&who);
    let Some(address) = taken.first::<Address>()? else {
        maker?;
        return Err(explain(cx, &obstacle)
            .await?
            .unwrap_or_else(|| protocol::code::none_free().into()));
    };
    refunding(cx, fill(cx, &address, async { make(maker?, &address).await }).await).await
}

/// Only a room that was made counts towards [`Limit::Rooms`].
async fn refunding<T>(cx: &Context<'_>, outcome: Result<T>) -> Result<T> {
    if outcome.is_err() {
        Limit::Rooms.give_back(cx).await?;
    }
    outcome
}

/// Takes the first of `codes` that is free, for a client who has already paid [`Limit::Rooms`].
/// None if they are all in use.
pub async fn claim(cx: &Context<'_>, object: &str, codes: &[String]) -> Result<Option<Address>> {
    let [obstacle, _, taken] = cx.db.each(claiming(cx, object, codes, u32::MAX)?).await?;
    match taken.first()? {
        None => refunding(cx, explain(cx, &obstacle).await?.map_or(Ok(None), Err)).await,
        address => Ok(address),
    }
}

/// Counts a claimed room against this client too.
pub async fn share(cx: &Context<'_>, room: &Address) -> Result<()> {
    let obstacle = obstacle(cx, u32::MAX);
    let share = format!(
        "INSERT OR IGNORE INTO open_rooms (code, client, created_at, object)
        SELECT ?4, ?1, ?2, ?5 WHERE {obstacle} IS NULL"
    );
    let share = query(&share, &[&cx.client, &cx.now, &"", &room.code, &room.object]);
    let [obstacle, _] = cx.db.each([asking(cx, &obstacle), share]).await?;
    refunding(cx, explain(cx, &obstacle).await?.map_or(Ok(()), Err)).await
}

/// Makes the room that a claim was for, or gives the code back.
pub async fn fill(
    cx: &Context<'_>,
    room: &Address,
    make: impl Future<Output = Result<Option<String>>>,
) -> Result<CreatedRoom> {
    match make.await {
        Ok(Some(invite)) => Ok(CreatedRoom { code: room.code.clone(), invite }),
        // A kept room that had this code before has just reopened in it.
        Ok(None) => Err(protocol::code::none_free().into()),
        Err(error) => {
            forget(cx.db, room).await?;
            Err(error)
        }
    }
}

pub fn random_codes(cx: &Context) -> sql::Result<Vec<String>> {
    let mut codes = Vec::new();
    while codes.len() < protocol::code::TRIES {
        let chance = (cx.random)()?;
        let numbers = chance.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        codes.extend(numbers.map(|it| protocol::code::from_random(it, cx.policy.code_digits)));
    }
    Ok(codes)
}

/// An emptied room is not among its maker's open ones.
pub async fn note_emptied(db: &dyn Sql, room: &Address, emptied: bool) -> sql::Result<()> {
    let sql = "UPDATE open_rooms SET emptied = ?3
        WHERE code = ?1 AND (object IS NULL OR object = ?2) AND emptied != ?3";
    db.write(query(sql, &[&room.code, &room.object, &emptied])).await.map(drop)
}

/// Frees the code of a room that is gone, unless another room has it by now.
pub async fn forget(db: &dyn Sql, room: &Address) -> sql::Result<()> {
    forget_if_made_by(db, room, u64::MAX).await
}

/// For an object that was found empty, as when word of its room's deletion was lost.
pub async fn forget_if_stale(cx: &Context<'_>, room: &Address) -> sql::Result<()> {
    forget_if_made_by(cx.db, room, cx.now - SECONDS_TO_MAKE).await
}

/// Some of the rooms that have been open for over a day. Most such are forgotten ones.
pub async fn oldest(cx: &Context<'_>) -> sql::Result<Vec<Address>> {
    let sql = "SELECT code, object FROM (SELECT code, object FROM open_rooms
            WHERE created_at <= ?1 - ?2 ORDER BY created_at DESC LIMIT 10 * ?3)
        ORDER BY random() LIMIT ?3";
    cx.db.all(query(sql, &[&cx.now, &DAY, &MOST_VISITED_AT_ONCE])).await
}

async fn forget_if_made_by(db: &dyn Sql, room: &Address, time: u64) -> sql::Result<()> {
    let entry = "DELETE FROM open_rooms
        WHERE code = ?1 AND (object IS NULL OR object = ?2) AND created_at <= ?3";
    let seats = "DELETE FROM seats
        WHERE code = ?1 AND NOT EXISTS (SELECT 1 FROM open_rooms WHERE code = ?1)";
    let writes =
        vec![query(entry, &[&room.code, &room.object, &time]), query(seats, &[&room.code])];
    db.write_all(writes).await.map(drop)
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Obstacle {
    Rows,
    Site,
    Hourly,
    Open,
    Held,
}

/// SQL for the [`Obstacle`] to another room, if any, for the client `?1` at the time `?2`.
/// `?3` is the key of their hourly count.
fn obstacle(cx: &Context, per_hour: u32) -> String {
    let (is_spent, is_full) = (rows::is_spent(cx, "?1", "?2"), rows::is_nearly_out(cx, "?2"));
    let (most_open, most_held) = (cx.policy.open_rooms_per_client, most_held(cx));
    format!(
        "CASE WHEN {is_spent} THEN 'rows' WHEN {is_full} THEN 'site'
        WHEN EXISTS (SELECT 1 FROM rate_limits WHERE key = ?3 AND used >= {per_hour} AND resets_at > ?2)
            THEN 'hourly'
        ELSE (SELECT CASE WHEN total(NOT emptied) >= {most_open} THEN 'open'
                WHEN count(*) >= {most_held} THEN 'held' END
            FROM open_rooms WHERE client = ?1 AND created_at > ?2 - {DAY}) END"
    )
}

/// An emptied room holds its code too, and a visit now and then would keep it for good.
pub(crate) fn most_held(cx: &Context) -> u32 {
    cx.policy.open_rooms_per_client.max(cx.policy.rooms_per_hour)
}

fn asking(cx: &Context, obstacle: &str) -> Statement {
    query(&format!("SELECT {obstacle} AS obstacle"), &[&cx.client, &cx.now, &Limit::Rooms.key(cx)])
}

/// They find what is in the way, take a code if nothing is, and give the address that was taken.
fn claiming(
    cx: &Context,
    object: &str,
    codes: &[String],
    per_hour: u32,
) -> sql::Result<[Statement; 3]> {
    let obstacle = obstacle(cx, per_hour);
    let take = format!(
        "INSERT INTO open_rooms (code, client, created_at, object)
        SELECT value, ?1, ?2, ?4 FROM json_each(?5) WHERE {obstacle} IS NULL
            AND NOT EXISTS (SELECT 1 FROM open_rooms WHERE code = value)
            AND NOT EXISTS (SELECT 1 FROM open_rooms WHERE client = ?1 AND created_at = ?2 AND object = ?4)
        LIMIT 1"
    );
    let taken =
        "SELECT code, object FROM open_rooms WHERE client = ?1 AND created_at = ?2 AND object = ?3";
    let (key, codes) = (Limit::Rooms.key(cx), serde_json::to_string(codes)?);
    Ok([
        asking(cx, &obstacle),
        query(&take, &[&cx.client, &cx.now, &key, &object, &codes]),
        query(taken, &[&cx.client, &cx.now, &object]),
    ])
}

async fn explain(cx: &Context<'_>, answer: &Answer) -> sql::Result<Option<Error>> {
    #[derive(Deserialize)]
    struct Row {
        obstacle: Option<Obstacle>,
    }

    let Some(Row { obstacle: Some(obstacle) }) = answer.first()? else { return Ok(None) };
    Ok(match obstacle {
        Obstacle::Rows => Some(rows::spent_refusal(cx)),
        Obstacle::Site => Some(rows::full_refusal(cx)),
        Obstacle::Hourly => Limit::Rooms.check(cx).await.err(),
        Obstacle::Open => {
            let cap = cx.policy.open_rooms_per_client;
            let message =
                format!("The most open rooms for one address is {cap}. Use one, or leave one.");
            Some(Refusal::new(ErrorCode::TooManyRooms, message).within(0, cap).into())
        }
        Obstacle::Held => {
            let message = "Your address holds too many codes. Use a room, or let one expire.";
            Some(Error::new(ErrorCode::TooManyRooms, message))
        }
    })
}
