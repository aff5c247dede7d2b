//! Takes the room's notices to the rest of the site. Play never waits for them.

use std::{cell::Cell, rc::Rc};

use protocol::ConnectionId;

use super::{Driver, Platform};
use crate::{Input, Notice, PlayerId, Room, stored};

#[derive(Default)]
pub(super) struct Errands {
    /// One delivery runs at a time, so no notice can overtake a later one.
    is_delivering: Cell<bool>,
    has_more_to_deliver: Cell<bool>,
}

impl<P: Platform> Driver<P> {
    pub(super) fn pass_on_afterwards(self: &Rc<Self>, code: &str, notices: Vec<Notice>) {
        for notice in notices {
            let code = code.to_owned();
            self.run_errand(async move |driver| driver.offer(&code, notice).await);
        }
    }

    pub(super) fn fetch_ice_afterwards(self: &Rc<Self>, requests: Vec<(ConnectionId, PlayerId)>) {
        for (on, player) in requests {
            self.run_errand(async move |driver| {
                match driver.platform.ice_servers(on, &player).await? {
                    Some(grant) => driver.handle(Input::IceServers(on, grant)).await,
                    None => Ok(()),
                }
            });
        }
    }

    pub(super) fn deliver_afterwards(self: &Rc<Self>) {
        self.errands.has_more_to_deliver.set(true);
        if self.errands.is_delivering.replace(true) {
            return;
        }
        self.run_errand(async |driver| {
            while driver.errands.has_more_to_deliver.take() {
                driver.logged(driver.deliver().await);
            }
            driver.errands.is_delivering.set(false);
            Ok(())
        });
    }

    /// Stores the finished games of a room that cannot be read. Once it `is_given_up` it loses its
    /// code, and is deleted if nothing would go with it.
    pub(super) fn salvage_afterwards(self: &Rc<Self>, is_given_up: bool) -> Result<(), P::Error> {
        let remains = stored::remains(&self.platform.load()?.unwrap_or_default());
        self.run_errand(async move |driver| {
            let (platform, code) = (&driver.platform, &remains.code);
            for game in remains.games {
                platform.pass_on(code, Notice::Finished(game.into())).await?;
            }
            if is_given_up {
                platform.pass_on(code, Notice::Deleted).await?;
            }
            if is_given_up && remains.is_all { platform.delete().await } else { Ok(()) }
        });
        Ok(())
    }

    fn run_errand(
        self: &Rc<Self>,
        errand: impl AsyncFnOnce(&Rc<Self>) -> Result<(), P::Error> + 'static,
    ) {
        let driver = Rc::clone(self);
        self.platform.afterwards(async move { _ = driver.logged(errand(&driver).await) });
    }

    /// Whether it went well.
    fn logged(&self, outcome: Result<(), P::Error>) -> bool {
        outcome.inspect_err(|cause| self.platform.log("room_notice", cause)).is_ok()
    }

    /// Offers all that the room owes. One that fails holds up no other.
    async fn deliver(self: &Rc<Self>) -> Result<(), P::Error> {
        let look = |room: &Room| (room.code().to_owned(), room.owed());
        let (code, owed) = self.peek_even_closing(look).await?.unwrap_or_default();
        let (offered, mut vouchers) = (owed.len(), Vec::new());
        for (voucher, notice) in owed {
            if self.logged(self.offer(&code, notice).await) {
                vouchers.push(voucher);
            }
        }
        if offered == 0 {
            return Ok(());
        }
        self.handle(Input::Taken { vouchers: &vouchers, all: vouchers.len() == offered }).await
    }

    async fn offer(self: &Rc<Self>, code: &str, notice: Notice) -> Result<(), P::Error> {
        match &notice {
            // The account is read after the write, so a change is either seen now or sent here later.
            Notice::Entered(player) | Notice::Departed(player) => {
                let recorded = self.platform.pass_on(code, notice.clone()).await;
                recorded.and(self.ask_after(player).await)
            }
            Notice::Kept(_) => match self.platform.pass_on(code, notice).await? {
                Some(owner) => self.handle(Input::KeptBy(&owner)).await,
                None => self.handle(Input::Keep(false)).await,
            },
            _ => self.platform.pass_on(code, notice).await.map(drop),
        }
    }
}
