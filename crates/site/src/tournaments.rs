//! Who may open a tournament, and the codes of its duels.
//!
//! A running tournament is listed among the open rooms, under a code that nobody can type. So it
//! counts as one of its maker's rooms, and news of an account and the sweep reach it as they do a room.

use protocol::{ErrorCode, Refusal};
use serde::Deserialize;
use sql::{Failure, query};

use crate::{
    Context, DAY, Error, Result,
    limits::{self, Limit},
    open_rooms::{self, Address},
    rows,
};

const ID_DIGITS: usize = 24;

pub fn is_id(text: &str) -> bool {
    text.len() == ID_DIGITS && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

pub fn code_of(id: &str) -> String {
    format!("t{id}")
}

pub fn unknown() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "No tournament has this id.")
}

/// Opens a tournament in a new `object`, with `make`, and gives its id.
pub async fn open(
    cx: &Context<'_>,
    organiser: &str,
    object: &str,
    make: impl AsyncFnOnce(&str, &Address) -> sql::Result<()>,
) -> Result<String> {
    let most = cx.policy.tournaments_per_day;
    // The account's own comes first, so that one organiser cannot use up their neighbours'.
    let allowances = [("account", organiser, most.div_ceil(2)), ("address", &cx.client, most)];
    let mut paid = Vec::new();
    let opened = async {
        rows::check(cx).await?;
        for (who, name, most) in allowances {
            let key = format!("tournaments {name}");
            if !limits::take(cx, &key, most, DAY).await? {
                let rule = format!("One {who} may open {most} tournaments a day.");
                return Err(limits::refusal_in_field(cx, &key, &rule, "tournaments").await);
            }
            paid.push(key);
        }
        Limit::Rooms.spend(cx).await?;
        let id = cx.new_id()?;
        let address = open_rooms::claim(cx, object, &[code_of(&id)]).await?;
        let address = address.ok_or_else(|| Failure::of("a tournament's id was in use"))?;
        if let Err(cause) = make(&id, &address).await {
            open_rooms::forget(cx.db, &address).await?;
            return Err(cause.into());
        }
        Ok(id)
    }
    .await;
    if opened.is_err() {
        for key in paid {
            limits::give_back(cx, &key).await?;
        }
    }
    opened
}

/// Takes a code for each of `objects`, unless those that were tried are all in use. Also gives the
/// client that made the tournament which has this `code`.
///
/// The rooms count among the codes that the tournament's maker holds. No other limit on rooms
/// applies, since a tournament that has been let in must be able to end.
pub async fn claim_for_duels(
    cx: &Context<'_>,
    code: &str,
    objects: &[String],
) -> Result<(String, Vec<Option<Address>>)> {
    #[derive(Deserialize)]
    struct Maker {
        client: String,
        rows_used: u32,
        codes: usize,
    }

    let sql = format!(
        "SELECT client, {} AS rows_used, (SELECT count(*) FROM open_rooms
            WHERE client = own.client AND created_at > ?2 - {DAY}) AS codes
        FROM open_rooms AS own WHERE code = ?1 LIMIT 1",
        rows::used("own.client", "?2")
    );
    let maker = cx.db.first::<Maker>(query(&sql, &[&code, &cx.now])).await?;
    let Maker { client, rows_used, codes } = maker.ok_or_else(unknown)?;
    rows::ration(cx, rows_used)?;
    if codes + objects.len() > open_rooms::most_held(cx) as usize {
        return Err(Error::new(ErrorCode::TooManyRooms, "The organiser holds too many codes."));
    }

    // As emptied, which leaves them out of the maker's open rooms.
    let take = "INSERT INTO open_rooms (code, client, created_at, object, emptied)
        SELECT value, ?1, ?2, ?3, 1 FROM json_each(?4)
        WHERE NOT EXISTS (SELECT 1 FROM open_rooms WHERE code = value)
            AND NOT EXISTS (SELECT 1 FROM open_rooms WHERE client = ?1 AND created_at = ?2 AND object = ?3)
        LIMIT 1";
    let mut statements = Vec::new();
    for object in objects {
        let codes = serde_json::to_string(&open_rooms::random_codes(cx)?)?;
        statements.push(query(take, &[&client, &cx.now, object, &codes]));
    }
    let taken = "SELECT code, object FROM open_rooms WHERE client = ?1 AND created_at = ?2";
    statements.push(query(taken, &[&client, &cx.now]));
    let answers = cx.db.transact(statements).await?;
    let taken: Vec<Address> = answers.last().map_or(Ok(Vec::new()), |answer| answer.all())?;
    let of = |object| taken.iter().find(|it| it.object.as_ref() == Some(object)).cloned();
    Ok((client, objects.iter().map(of).collect()))
}
