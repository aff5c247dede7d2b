//! Keeps the board true. A room tells the hall of each change, and while anyone is looking the hall
//! asks after rooms that have been quiet, in case their word was lost.

use std::{rc::Rc, time::Duration};

use futures_util::future::join_all;
use protocol::RoomSummary;
use room::Millis;
use worker::Result;

use super::memory::{BOARD_KEY, Memory};
use crate::{
    adapters::{
        clock, log,
        site::{Site, settings},
    },
    objects::{failed, room::remote::Remote},
};

impl Memory {
    pub async fn list(self: &Rc<Self>, code: &str, room: Option<RoomSummary>) -> Result<()> {
        self.board.borrow_mut().hear(code, room, clock::now_ms());
        self.board_changed().await
    }

    pub async fn check_listings(self: &Rc<Self>) -> Result<()> {
        if self.sockets().watchers().is_empty() {
            return Ok(());
        }
        let doubts = self.board.borrow().doubts(clock::now_ms(), self.patience()?);
        let site = Site::new(self.env.clone(), String::new());
        let site = &site.map_err(|error| error.into_refusal().message)?;
        let asked =
            doubts.iter().map(async |it| Remote::find(site, &it.code).await?.summary(None).await);
        for (doubt, answer) in doubts.iter().zip(join_all(asked).await) {
            // A room that cannot answer cannot be joined either. Its next change lists it again.
            let room = answer.inspect_err(|cause| log::error("listing_check_failed", cause));
            self.board.borrow_mut().settle(doubt, room.ok().flatten(), clock::now_ms());
        }
        self.board_changed().await
    }

    /// With no listed room, or nobody looking, the hall sets no alarm.
    pub async fn plan_check(&self) -> Result<()> {
        let due = self.board.borrow().next_check(self.patience()?);
        let storage = self.state.storage();
        if let Some(due) = due
            && storage.get_alarm().await?.is_none()
            && !self.sockets().watchers().is_empty()
        {
            storage.set_alarm(Duration::from_millis(due.saturating_sub(clock::now_ms()))).await?;
        }
        Ok(())
    }

    async fn board_changed(self: &Rc<Self>) -> Result<()> {
        let stored = protocol::to_json(&*self.board.borrow());
        self.state.storage().put(BOARD_KEY, stored).await?;
        self.publish();
        self.plan_check().await
    }

    fn patience(&self) -> Result<Millis> {
        Ok(Millis::from(settings(&self.env).map_err(failed)?.listing_check_seconds) * 1000)
    }
}
