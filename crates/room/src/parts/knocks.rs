//! People who came by the code and found no seat. A code can be guessed, so the host is asked
//! before they may wait at the rail.

use protocol::{ErrorCode, KNOCK_SECONDS, Refusal};
use serde::{Deserialize, Serialize};

use super::keep_last;
use crate::{
    Millis, PlayerId,
    outbox::{Outbox, Saved},
};

const MOST_WAITING: usize = 3;
const MOST_ANSWERS: usize = 30;

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Knocks(Saved<Porch>);

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Porch {
    /// The earliest first.
    waiting: Vec<Knock>,
    /// Whether the host said yes.
    answers: Vec<(PlayerId, bool)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Knock {
    player: PlayerId,
    until: Millis,
}

impl Knocks {
    pub fn waiting(&self) -> impl Iterator<Item = &PlayerId> {
        self.0.waiting.iter().map(|knock| &knock.player)
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.0.waiting.first().map(|knock| knock.until)
    }

    pub fn answer_to(&self, player: &PlayerId) -> Option<bool> {
        self.0.answers.iter().find(|(id, _)| id == player).map(|&(_, agreed)| agreed)
    }

    /// Whether the host is being asked about them.
    pub fn knock(&mut self, player: &PlayerId, now: Millis, out: &mut Outbox) -> bool {
        if !self.waits(player)
            && self.answer_to(player).is_none()
            && self.0.waiting.len() < MOST_WAITING
        {
            let until = now + KNOCK_SECONDS * 1000;
            self.0.edit_table(out).waiting.push(Knock { player: player.clone(), until });
        }
        self.waits(player)
    }

    pub fn answer(
        &mut self,
        player: PlayerId,
        agree: bool,
        out: &mut Outbox,
    ) -> Result<(), Refusal> {
        if !self.waits(&player) {
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, "Nobody with that id is waiting."));
        }
        self.forget(&player, out);
        let answers = &mut self.0.edit(out).answers;
        answers.push((player, agree));
        keep_last(answers, MOST_ANSWERS);
        Ok(())
    }

    pub fn forget(&mut self, player: &PlayerId, out: &mut Outbox) {
        if self.waits(player) {
            self.0.edit_table(out).waiting.retain(|knock| knock.player != *player);
        }
    }

    pub fn expire(&mut self, now: Millis, out: &mut Outbox) {
        if self.deadline().is_some_and(|at| at <= now) {
            self.0.edit_table(out).waiting.retain(|knock| knock.until > now);
        }
    }

    fn waits(&self, player: &PlayerId) -> bool {
        self.waiting().any(|waiting| waiting == player)
    }
}
