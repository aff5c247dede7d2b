//! A machine's rows count against the client who last did something there. So the moves of bots and of
//! the clock are paid for too.

use std::rc::Rc;

use driver::{Driver, Platform};
use protocol::{CloseCode, ConnectionId};
use site::{
    open_rooms,
    rows::{self, Store},
};
use worker::{Result, WebSocket};

use super::{Hosted, Object, Runtime};
use crate::{
    adapters::{log, random, site::Site},
    objects::failed,
};

impl<M: Hosted> Runtime<M> {
    /// Finding a client takes a call to the runtime, so a site that counts no rows never asks.
    pub fn charge(&self, client: impl FnOnce() -> Option<String>) {
        if self.counts_rows
            && let Some(client) = client().filter(|client| !client.is_empty())
        {
            self.payer.replace(client);
        }
    }
}

impl<M: Hosted> Object<M> {
    /// Says which connection it is, unless it has been closed.
    pub(super) fn charge_to(&self, socket: &WebSocket) -> Option<ConnectionId> {
        let platform = &self.driver.platform;
        let connection = platform.sockets.connection_on(socket)?;
        platform.charge(|| platform.sockets.client_on(connection));
        Some(connection)
    }

    /// Otherwise a client could leave games to play themselves out at nobody's cost.
    pub(super) async fn charge_maker_if_deserted(&self) -> Result<()> {
        let platform = &self.driver.platform;
        if platform.counts_rows
            && platform.payer.borrow().is_empty()
            && let Some(code) = self.driver.peek(|it| M::code_of(it.name())).await?
        {
            let maker = open_rooms::maker(&platform.site()?.db, &code).await.map_err(failed)?;
            platform.charge(|| maker);
        }
        Ok(())
    }

    /// Every event ends here, so that its rows are counted.
    pub(super) fn metered<T>(&self, outcome: T) -> T {
        let platform = &self.driver.platform;
        if platform.counts_rows
            && let Some(due) = platform.meter.take_due(&platform.payer.borrow(), random::number)
        {
            let (driver, site) = (Rc::clone(&self.driver), platform.site());
            platform.afterwards(async move {
                if let Err(cause) = async { count(&driver, site?, due).await }.await {
                    log::error("counting_failed", &cause);
                }
            });
        }
        outcome
    }
}

/// Lets a client whose day this uses up only finish its game, and shuts out one far past that.
async fn count<M: Hosted>(driver: &Rc<Driver<Runtime<M>>>, site: Site, due: u32) -> Result<()> {
    let counted = rows::count(&site.context(), Store::Rooms, due).await;
    let sockets = || driver.platform.sockets.of_client(&site.client);
    let refusal = match counted {
        Ok(None) => return Ok(()),
        Ok(Some(refusal)) => return driver.handle(M::ration(&sockets(), &refusal)).await,
        Err(site::Error::Failed(cause)) => return Err(failed(cause)),
        Err(site::Error::Refused(refusal) | site::Error::TooFast(refusal, _)) => refusal,
    };
    for connection in sockets() {
        driver.platform.send(connection, &M::error(refusal.clone()));
        driver.platform.close(connection, CloseCode::Refused);
        driver.handle(M::disconnect(connection)).await?;
    }
    Ok(())
}
