//! Takes a tournament's news to the rest of the site, and its orders to its duels' rooms.

use futures_util::future::join_all;
use protocol::duel::DuelTicket;
use room::purpose::duel;
use serde_json::json;
use site::{
    Rooms,
    open_rooms::{self, Address},
    seats, tournaments,
};
use sql::{Failure, Result};
use tournament::{Answer, DuelRoom, Notice, Part, Tournament};

use crate::{
    adapters::{log, site::Site},
    objects::{room::remote::Remote, runtime::Runtime},
};

pub async fn pass_on(
    runtime: &Runtime<Tournament>,
    site: &Site,
    own: Address,
    notice: Notice,
) -> Result<Option<Answer>> {
    let cx = &site.context();
    match notice {
        Notice::Open(tickets) => {
            let mut site = runtime.site().map_err(Failure::of)?;
            let rooms = open_rooms(&mut site, &own, &tickets).await.inspect_err(log_failure);
            runtime.state.wait_until(async move { site.finish().await });
            let rooms = rooms.unwrap_or_else(|_| vec![None; tickets.len()]);
            return Ok(Some(Answer::Opened(tickets.into_iter().zip(rooms).collect())));
        }
        Notice::Direct(direction) => {
            let DuelRoom { code, object, .. } = direction.room.clone();
            let room = Remote::at(site, &Address { code, object: Some(object) });
            let report = room.direct(direction.orders.clone()).await?;
            return Ok(Some(Answer::Directed(direction, report)));
        }
        Notice::Presence(player, Part::Entrant) => {
            seats::record(cx.db, cx.now, &own.code, &player).await?
        }
        Notice::Presence(player, _) => seats::leave(cx.db, &own.code, &player).await?,
        Notice::Finished(tournament) => {
            history::tournaments::store(cx, &tournament).await?;
            let (players, duels) = (tournament.standings.len(), tournament.duels.len());
            log::info("tournament_stored", json!({ "players": players, "duels": duels }));
        }
        Notice::Deleted => open_rooms::forget(cx.db, &own).await?,
    }
    Ok(None)
}

/// Makes a room for each ticket, all at once. The `site`'s rows then count against whoever made the
/// tournament, and not against the player whose result happened to end the round.
async fn open_rooms(
    site: &mut Site,
    own: &Address,
    tickets: &[DuelTicket],
) -> Result<Vec<Option<DuelRoom>>> {
    let objects = tickets.iter().map(|_| site.new_object()).collect::<Result<Vec<_>>>()?;
    let claimed = tournaments::claim_for_duels(&site.context(), &own.code, &objects).await;
    let (maker, addresses) = claimed.map_err(failure)?;
    site.client = maker;
    let (site, cx) = (&*site, &site.context());
    let open = async |ticket: &DuelTicket, address: Option<Address>| {
        let address = address.ok_or_else(|| Failure::of("no code was free"))?;
        let make =
            async { Ok(Remote::at(site, &address).create(duel::new_room(ticket.clone())).await?) };
        let room = open_rooms::fill(cx, &address, make).await.map_err(failure)?;
        let object = address.object.clone().unwrap_or_default();
        Ok(DuelRoom { code: room.code, invite: room.invite, object })
    };
    let rooms = join_all(tickets.iter().zip(addresses).map(|(it, address)| open(it, address)));
    Ok(rooms.await.into_iter().map(|room| room.inspect_err(log_failure).ok()).collect())
}

/// There is nobody to refuse, so a limit is logged like any other cause.
fn failure(error: site::Error) -> Failure {
    match error {
        site::Error::Failed(cause) => cause,
        site::Error::Refused(refusal) | site::Error::TooFast(refusal, _) => {
            Failure(refusal.message)
        }
    }
}

fn log_failure(cause: &Failure) {
    log::error("duel_not_opened", cause);
}
