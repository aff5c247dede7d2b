//! From a new search to a room for two.

use std::rc::Rc;

use protocol::{CloseCode, CreatedRoom, social::HallMessage};
use site::open_rooms::Address;
use social::{blocks, queue::Seeker};

use super::{memory::Memory, sockets};
use crate::{
    adapters::{clock, site::Site},
    http::{ApiError, ApiResult},
    objects::{self, room::remote::Remote},
};

impl Memory {
    /// Finds the seeker a partner, or leaves them waiting for someone else's search to find them.
    pub async fn pair(self: &Rc<Self>, seeker: Seeker) {
        let mut next = Some(seeker);
        while let Some(seeker) = next {
            next = self.try_to_pair(&seeker).await.unwrap_or_else(|error| {
                self.refuse(&seeker, error);
                None
            });
        }
        self.publish();
    }

    /// Answers with whoever must look again, because their partner could not have a room.
    async fn try_to_pair(&self, seeker: &Seeker) -> ApiResult<Option<Seeker>> {
        let site = Site::new(self.env.clone(), seeker.client.clone())?;
        self.drop_the_silent(site.settings.timing.silence_limit());
        let candidates = self.queue.borrow().candidates(seeker);
        let allowed = blocks::without_blocked(&site.db, &seeker.player, &candidates).await?;
        let reserved = self.queue.borrow_mut().reserve(seeker, &allowed);
        let Some(pair) = reserved else {
            self.say_alone(seeker);
            return Ok(None);
        };
        // The hall may be far from both, so the room goes where whoever waited longer is.
        let region = pair.0.iter().find_map(|seeker| self.sockets().region_of(seeker));
        let mut rated = false;
        let make = async |address: &Address| {
            rated = pair.is_rated(&site.context()).await?;
            let room = Remote::at(&site, address).in_region(region.as_deref());
            Ok(room.create(pair.room(rated)).await?)
        };
        let opened = pair.open_room(&site.context(), &site, make).await;
        self.state.wait_until(async move { site.finish().await });
        match opened {
            Ok(CreatedRoom { code, .. }) => {
                let matched = HallMessage::Matched { code, rated };
                pair.0.iter().for_each(|seeker| self.finish(seeker, &matched, CloseCode::Left));
                Ok(None)
            }
            Err((at_fault, error)) => {
                self.refuse(&pair.0[at_fault], error.into());
                let other = pair.0[1 - at_fault].clone();
                self.queue.borrow_mut().release(&other.ticket);
                Ok(Some(other))
            }
        }
    }

    /// A dead connection would leave its partner at an empty table. A live page comes straight back.
    fn drop_the_silent(&self, limit: u64) {
        let is_silent = |seeker: &&Seeker| match self.sockets().of_seeker(seeker) {
            Some(socket) => objects::last_heartbeat(&self.state, &socket)
                .is_some_and(|heard| heard + limit <= clock::now_ms()),
            None => true,
        };
        let silent: Vec<_> = self.queue.borrow().waiting().filter(is_silent).cloned().collect();
        for seeker in silent {
            self.queue.borrow_mut().leave(&seeker.ticket);
            self.close_search(Some(seeker), CloseCode::Silent);
        }
    }

    /// Unless someone else's search has found them meanwhile.
    fn say_alone(&self, seeker: &Seeker) {
        if self.queue.borrow().is_waiting(&seeker.ticket)
            && let Some(socket) = self.sockets().of_seeker(seeker)
        {
            sockets::send(&socket, &HallMessage::Alone);
        }
    }

    fn refuse(&self, seeker: &Seeker, error: ApiError) {
        self.finish(seeker, &HallMessage::Error(error.into_refusal()), CloseCode::Refused);
    }

    fn finish(&self, seeker: &Seeker, message: &HallMessage, code: CloseCode) {
        self.queue.borrow_mut().leave(&seeker.ticket);
        if let Some(socket) = self.sockets().of_seeker(seeker) {
            sockets::send_last(&socket, message, code);
        }
    }
}
