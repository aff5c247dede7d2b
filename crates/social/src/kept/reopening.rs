//! Opening a kept room again, in one place however many friends arrive at once.

use std::slice;

use room::{NewRoom, purpose::kept::KeptRoom};
use site::{
    Context, Result, Rooms,
    limits::Limit,
    open_rooms::{self, Address},
};
use sql::query;

use super::{Kept, find};

/// What comes of asking an object to open a kept room.
pub enum Reopened {
    /// It holds that room now, whoever opened it.
    Open,
    HoldsAnother,
    /// Its room has just been deleted. An object is used once.
    Spent,
}

/// The room opens under its last code if that is free, and otherwise a new one. `open` asks the
/// object at an address to open the room.
pub async fn reopen(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    kept: Kept,
    open: impl AsyncFn(&Address, NewRoom) -> sql::Result<Reopened>,
) -> Result<Address> {
    kept.check_not_barred()?;
    let bars = "SELECT id AS player, coalesce(nickname, '') AS nickname
        FROM kept_bars JOIN players ON id = player_id WHERE room = ?1";
    let room = KeptRoom {
        barred: cx.db.all(query(bars, &[&kept.invite])).await?,
        settings: kept.settings()?,
        texts: kept.texts()?,
        invite: kept.invite,
        stranger_invite: kept.stranger_invite,
    };
    // A creator is given the trusted link, which keeping a room must not earn.
    let creator = kept.owner_invited.then_some(kept.owner_id);
    Limit::Rooms.spend(cx).await?;
    let mut code = kept.code;
    for _ in 0..protocol::code::TRIES {
        let Some(address) = take_or_find(cx, rooms, &code).await? else { continue };
        match open(&address, room.clone().reopened(creator.clone())).await? {
            Reopened::Open => return Ok(address),
            Reopened::HoldsAnother => code = move_from(cx, &room.invite, &code).await?,
            Reopened::Spent => open_rooms::forget(cx.db, &address).await?,
        }
    }
    Err(protocol::code::none_free().into())
}

/// A friend may have taken the code a moment ago, and have yet to open the room in its object.
async fn take_or_find(
    cx: &Context<'_>,
    rooms: &impl Rooms,
    code: &String,
) -> Result<Option<Address>> {
    match open_rooms::claim(cx, &rooms.new_object()?, slice::from_ref(code)).await {
        Ok(Some(address)) => Ok(Some(address)),
        refused => open_rooms::find(cx.db, code).await?.map_or(refused, |it| Ok(Some(it))),
    }
}

/// The next code to try. Of all who found `taken` in use, the first chooses and the rest follow.
async fn move_from(cx: &Context<'_>, invite: &str, taken: &str) -> Result<String> {
    let sql = "UPDATE kept_rooms SET code = ?3 WHERE invite = ?1 AND code = ?2";
    cx.db.write(query(sql, &[&invite, &taken, &open_rooms::random_codes(cx)?.pop()])).await?;
    Ok(find(cx, invite, "").await?.ok_or_else(protocol::code::unknown)?.code)
}
