//! Takes notices to the rest of the site. Play never waits for them.

use std::{cell::Cell, rc::Rc};

use crate::{Driver, Event, Machine, Notice, Platform};

#[derive(Default)]
pub(super) struct Errands {
    /// One delivery runs at a time, so no notice can overtake a later one.
    is_delivering: Cell<bool>,
    has_more_to_deliver: Cell<bool>,
}

impl<P: Platform> Driver<P> {
    pub(super) fn pass_on_afterwards(self: &Rc<Self>, name: &str, notices: Vec<Notice<P>>) {
        for notice in notices {
            let name = name.to_owned();
            self.run_errand(async move |driver| driver.offer(&name, notice).await);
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

    /// Passes on what can be made out in a row that cannot be read. Once it `is_given_up` the site
    /// forgets it, and it is deleted if nothing would go with it.
    pub(super) fn salvage_afterwards(self: &Rc<Self>, is_given_up: bool) -> Result<(), P::Error> {
        let remains = P::Machine::remains(&self.platform.load()?.unwrap_or_default());
        self.run_errand(async move |driver| {
            let platform = &driver.platform;
            let farewell = is_given_up.then_some(remains.farewell);
            for notice in remains.salvage.into_iter().chain(farewell) {
                platform.pass_on(&remains.name, notice).await?;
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
        outcome.inspect_err(|cause| self.log("notice", cause)).is_ok()
    }

    /// Offers all that is owed. One that fails holds up no other.
    async fn deliver(self: &Rc<Self>) -> Result<(), P::Error> {
        let look = |machine: &P::Machine| (machine.name().to_owned(), machine.owed());
        let (name, owed) = self.peek_even_closing(look).await?.unwrap_or_default();
        let (offered, mut vouchers) = (owed.len(), Vec::new());
        for (voucher, notice) in owed {
            if self.logged(self.offer(&name, notice).await) {
                vouchers.push(voucher);
            }
        }
        if offered == 0 {
            return Ok(());
        }
        self.give(Event::Taken { vouchers: &vouchers, all: vouchers.len() == offered }).await
    }

    async fn offer(self: &Rc<Self>, name: &str, notice: Notice<P>) -> Result<(), P::Error> {
        let player = P::Machine::account_to_read(&notice).map(str::to_owned);
        let passed_on = match self.platform.pass_on(name, notice).await {
            Ok(Some(answer)) => self.give(Event::Answer(&answer)).await,
            other => other.map(drop),
        };
        // The account is read after the write, so a change is either seen now or sent here later.
        match player {
            Some(player) => passed_on.and(self.ask_after(&player).await),
            None => passed_on,
        }
    }
}
