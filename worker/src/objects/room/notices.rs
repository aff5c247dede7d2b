//! Takes a room's news to the rest of the site.

use std::rc::Rc;

use accounts::{
    days,
    open_rooms::{self, Address},
    seats,
};
use protocol::ServerMessage;
use room::{FinishedGame, Notice};
use serde_json::json;
use worker::Result;

use super::{platform::Runtime, remote::Remote};
use crate::{
    adapters::{clock, log, site::Site, turn},
    objects::failed,
};

pub async fn pass_on(room: &Runtime, code: &str, notice: Notice) -> Result<()> {
    let site = match notice {
        Notice::IceDue { connection, .. } => match room.sockets.client_on(connection) {
            Some(client) => room.site_for(client)?,
            None => return Ok(()),
        },
        _ => room.site()?,
    };
    let own = Address { code: code.to_owned(), object: Some(room.state.id().to_string()) };
    let stored = store(room, &site, own, notice).await;
    room.state.wait_until(async move { site.finish().await });
    stored.map_err(failed)
}

async fn store(room: &Runtime, site: &Site, own: Address, notice: Notice) -> sql::Result<()> {
    let (db, code) = (&site.db, &own.code);
    match notice {
        Notice::Entered(player) => seats::record(db, clock::now(), code, &player).await,
        Notice::Departed(player) => seats::leave(db, code, &player).await,
        Notice::Deleted => open_rooms::forget(db, &own).await,
        Notice::Finished(game) => history::store(db, &game).await.inspect(|()| log_end(&game)),
        Notice::CallBegan => days::count_call(&site.context()).await,
        Notice::CallFailed(cause) => {
            log::error("call_failed", &json!(cause).as_str().unwrap_or_default());
            Ok(())
        }
        Notice::Kept(keepsake) => {
            // It goes with its owner's account, for one, and nothing else tells the room.
            if !social::kept::store(db, clock::now(), &keepsake).await? {
                Remote::at(site, &own).set_kept(&keepsake.room.invite, false).await?;
            }
            Ok(())
        }
        Notice::IceDue { connection, player } => {
            let grant = turn::grant(site, &player).await;
            room.sockets.send(connection, &ServerMessage::IceServers(grant));
            Ok(())
        }
        Notice::Listing(summary) => {
            // The hall stores its board.
            room.wrote(1);
            let (herald, env) = (Rc::clone(&room.herald), room.env.clone());
            // A task of its own, because it paces itself and must not hold up a finished game.
            room.state.wait_until(async move { herald.tell(&env, own.code, summary).await });
            Ok(())
        }
    }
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
