//! Takes a room's news to the rest of the site.

use protocol::{ConnectionId, call::IceGrant};
use room::{Answer, Notice, Room};
use serde_json::json;
use site::{
    days,
    open_rooms::{self, Address},
    seats,
};
use sql::Failure;
use tables::FinishedGame;
use worker::Result;

use crate::{
    adapters::{clock, log, site::Site, turn},
    objects::{hall::remote::Command, runtime::Runtime, tournament::remote::Remote as Tournament},
};

/// However fast a host locks and unlocks their room, the hall hears of it no more often than this.
const MILLIS_BETWEEN_LISTINGS: u64 = 500;

pub async fn pass_on(
    room: &Runtime<Room>,
    site: &Site,
    own: Address,
    notice: Notice,
) -> sql::Result<Option<Answer>> {
    let (db, code) = (&site.db, &own.code);
    let stored = match notice {
        Notice::Entered(player) => seats::record(db, clock::now(), code, &player).await,
        Notice::Departed(player) => seats::leave(db, code, &player).await,
        Notice::Emptied(emptied) => open_rooms::note_emptied(db, &own, emptied).await,
        Notice::Deleted => open_rooms::forget(db, &own).await,
        Notice::Finished(game) => history::store(db, &game).await.inspect(|()| log_end(&game)),
        Notice::CallBegan(at) => days::count_call(&site.context(), &format!("{code} {at}")).await,
        Notice::Duel(report) => {
            Tournament::find(site, &report.tournament).await?.report(report).await
        }
        Notice::CallFailed(cause) => {
            log::error("call_failed", &json!(cause).as_str().unwrap_or_default());
            Ok(())
        }
        Notice::IceServers(on, player) => {
            let grant = ice_servers(room, on, &player).await.map_err(Failure::of)?;
            return Ok(grant.map(|grant| Answer::IceServers(on, grant)));
        }
        Notice::Kept(keepsake) => {
            let owner = social::kept::store(db, clock::now(), &keepsake).await?;
            return Ok(Some(Answer::Keeper(owner)));
        }
        Notice::Listing(summary) => {
            // The hall stores its board.
            room.meter.wrote(1);
            let wait =
                (room.listed_at.get() + MILLIS_BETWEEN_LISTINGS).saturating_sub(clock::now_ms());
            clock::sleep(wait as u32).await;
            room.listed_at.set(clock::now_ms());
            let listing = Command::List { code: own.code, room: summary };
            listing.send(&room.env).await.map(drop).map_err(Failure::of)
        }
    };
    stored.map(|()| None)
}

/// None if the socket has gone.
async fn ice_servers(
    room: &Runtime<Room>,
    on: ConnectionId,
    player: &str,
) -> Result<Option<IceGrant>> {
    let Some(client) = room.sockets.client_on(on) else { return Ok(None) };
    let site = room.site_for(client)?;
    let grant = turn::grant(&site, player).await;
    room.state.wait_until(async move { site.finish().await });
    Ok(Some(grant))
}

/// Without the game's id, which opens a page with its players' names.
fn log_end(game: &FinishedGame) {
    let fields = json!({
        "game": game.settings.game,
        "cause": game.cause,
        "people": game.players.iter().flatten().count(),
        "seats": game.players.len(),
        "moves": game.record.move_count(),
        "rated": game.rated,
    });
    log::info("game_ended", fields);
}
