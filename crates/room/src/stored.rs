//! The stored form of a room: one JSON text that names its version.

mod version_1;

use driver::Remains;
use serde::Deserialize;
use serde_json::Value;
use tables::FinishedGame;

use crate::{Notice, parts::Parts};

/// A field added with a default keeps the version. Any other change raises it, and gives [`read`] a
/// step from the version before. The row is written in the new one when it is next saved.
pub(crate) const STORED_VERSION: u32 = 2;

/// The messages give a position, never a value, since they are logged and a room holds cards.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnreadableRoom {
    #[error("the room was stored as version {0}, and this release reads 1 to {STORED_VERSION}")]
    Version(u32),
    #[error("the stored room is damaged at column {0}")]
    Damaged(usize),
    #[error("the stored room's seats do not fit its game")]
    Inconsistent,
}

pub(crate) fn write(room: &Parts) -> String {
    protocol::to_json(room)
}

pub(crate) fn read(text: &str) -> Result<Parts, UnreadableRoom> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |cause: serde_json::Error| UnreadableRoom::Damaged(cause.column());
    let Header { version } = serde_json::from_str(text).map_err(damaged)?;
    let room = match version {
        1 => serde_json::from_str(&version_1::upgrade(text).map_err(damaged)?),
        STORED_VERSION => serde_json::from_str(text),
        _ => return Err(UnreadableRoom::Version(version)),
    };
    let room = room.map_err(damaged)?;
    if is_consistent(&room) { Ok(room) } else { Err(UnreadableRoom::Inconsistent) }
}

/// The finished games that can still be made out in a room that cannot be read.
pub(crate) fn remains(text: &str) -> Remains<Notice> {
    let row: Value = serde_json::from_str(text).unwrap_or_default();
    let waiting = row["archive"]["waiting"].as_array();
    let read = |game: &Value| serde_json::from_str(&protocol::to_json(game)).ok();
    let is_known = |game: &FinishedGame| games::record::check_version(game.record.version).is_ok();
    let games: Vec<_> = waiting.into_iter().flatten().filter_map(read).filter(is_known).collect();
    let is_all = waiting.is_some_and(|waiting| waiting.len() == games.len());
    Remains {
        name: row["code"].as_str().unwrap_or_default().to_owned(),
        salvage: games.into_iter().map(|game| Notice::Finished(game.into())).collect(),
        is_all,
        farewell: Notice::Deleted,
    }
}

/// What the rest of the crate indexes by. A panic would reset every room in the same instance.
fn is_consistent(room: &Parts) -> bool {
    let seats = room.places.seats().len();
    let game_fits = room.sitting.dealt().is_none_or(|dealt| {
        let outcome = dealt.game.outcome();
        let players = outcome.chips.len();
        outcome.over == dealt.ended.is_some()
            && (players == seats || outcome.over && players < seats)
    });
    game_fits
        && room.places.seated_people_and_bots().count() <= *room.settings.game.spec().players.end()
}
