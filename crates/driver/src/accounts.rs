//! Asks the site how a player's account stands, and tells the machine.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use crate::{Driver, Event, Machine, Platform, PlayerId};

#[derive(Default)]
pub(super) struct Reads {
    begun: Cell<u32>,
    /// For each player, the latest read to have been answered.
    answered: RefCell<BTreeMap<PlayerId, u32>>,
}

impl Reads {
    fn begin(&self) -> u32 {
        self.begun.replace(self.begun.get() + 1)
    }

    /// A slow answer must not undo a later one.
    fn is_overtaken(&self, player: &str, read: u32) -> bool {
        let mut answered = self.answered.borrow_mut();
        let latest = answered.entry(player.to_owned()).or_default();
        *latest = read.max(*latest);
        *latest > read
    }
}

impl<P: Platform> Driver<P> {
    /// Brings the machine into line with an account that has changed. If the site cannot say how it
    /// stands, the machine goes on asking by itself.
    pub async fn follow_account(self: &Rc<Self>, player: &str) -> Result<(), P::Error> {
        if let Err(cause) = self.ask_after(player).await {
            self.log("account", &cause);
            self.give(Event::Doubt(player)).await?;
        }
        Ok(())
    }

    pub(super) async fn ask_after(self: &Rc<Self>, player: &str) -> Result<(), P::Error> {
        // Noted first, because the answer cannot know of a session that begins while it travels.
        let Some(sessions) = self.peek(|it| it.sessions_of(player)).await? else { return Ok(()) };
        let read = self.account_reads.begin();
        let account = self.platform.account(player).await?;
        if self.account_reads.is_overtaken(player, read) {
            return Ok(());
        }
        for ended in sessions.iter().filter(|session| !account.sessions.contains(session)) {
            self.give(Event::SignOut { player, session: ended }).await?;
        }
        self.give(Event::Account(player, &account)).await
    }
}
