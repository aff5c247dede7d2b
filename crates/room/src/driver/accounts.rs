//! Asks the site how a player's account stands, and tells the room.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::{Driver, Platform};
use crate::{Input, PlayerId};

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
    /// Brings the room into line with an account that has changed. If the site cannot say how it
    /// stands, the room goes on asking by itself.
    pub async fn follow_account(self: &Rc<Self>, player: &str) -> Result<(), P::Error> {
        if let Err(cause) = self.ask_after(player).await {
            self.platform.log("room_account", &cause);
            self.handle(Input::Doubt(player)).await?;
        }
        Ok(())
    }

    pub(super) async fn ask_after(self: &Rc<Self>, player: &str) -> Result<(), P::Error> {
        // Noted first, because the answer cannot know of a session that begins while it travels.
        let Some(session) = self.peek(|room| room.session_of(player)).await? else { return Ok(()) };
        let read = self.account_reads.begin();
        let account = self.platform.account(player).await?;
        if self.account_reads.is_overtaken(player, read) {
            return Ok(());
        }
        if let Some(ended) = session.filter(|session| !account.sessions.contains(session)) {
            self.handle(Input::SignOut { player, session: &ended }).await?;
        }
        self.handle(Input::Account(player, &account)).await
    }
}
