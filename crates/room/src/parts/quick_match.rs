//! A room made for two matched strangers keeps their seats, and starts its first game by itself.

use protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::{Seats, door};
use crate::{
    Match, Millis,
    ids::{PlayerId, hand_over},
    outbox::{Outbox, Saved},
};

const WAIT_FOR_PLAYERS: Millis = 20_000;
const WAIT_FOR_SEEDS: Millis = 2_000;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct QuickMatch(Saved<Option<Pending>>);

#[derive(Serialize, Deserialize)]
struct Pending {
    matched: Match,
    wait_until: Millis,
}

impl Pending {
    fn is_seated(&self, seats: &Seats) -> bool {
        self.matched.players.len() == seats.people().count()
    }
}

impl QuickMatch {
    pub fn new(matched: Option<Match>, now: Millis) -> Self {
        let wait_until = now + WAIT_FOR_PLAYERS;
        Self(Saved::new(matched.map(|matched| Pending { matched, wait_until })))
    }

    /// Starts a game for one player and a bot in the same way.
    pub fn expect(&mut self, player: PlayerId, now: Millis, out: &mut Outbox) {
        let matched = Match { players: vec![player.0], rated: false };
        *self.0.edit_table(out) = Some(Pending { matched, wait_until: now + WAIT_FOR_SEEDS });
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn will_be_rated(&self) -> bool {
        self.0.as_ref().is_some_and(|pending| pending.matched.rated)
    }

    /// When to stop waiting for its players, or for their seeds.
    pub fn deadline(&self) -> Option<Millis> {
        self.0.as_ref().map(|pending| pending.wait_until)
    }

    pub fn expects(&self, player: &PlayerId) -> bool {
        self.0.as_ref().is_some_and(|pending| pending.matched.players.contains(&player.0))
    }

    pub fn check_open_to(&self, player: &PlayerId) -> Result<(), Refusal> {
        if self.is_pending() && !self.expects(player) { Err(door::locked()) } else { Ok(()) }
    }

    /// Once everyone has come it waits only for their seeds, and once those are in, no longer.
    pub fn shorten_wait(&mut self, seats: &Seats, now: Millis, out: &mut Outbox) {
        let lacks_a_seed = seats.people().any(|member| member.seed.is_none());
        let until = if lacks_a_seed { now + WAIT_FOR_SEEDS } else { now };
        if self.0.as_ref().is_some_and(|it| it.is_seated(seats) && until < it.wait_until)
            && let Some(pending) = self.0.edit(out)
        {
            pending.wait_until = until;
        }
    }

    pub fn restart_wait(&mut self, now: Millis, out: &mut Outbox) {
        if let Some(pending) = self.0.edit(out) {
            pending.wait_until = now + WAIT_FOR_PLAYERS;
        }
    }

    /// Ends a wait that is over, and gives the match to start. If a player never came there is
    /// none, and the room becomes an ordinary one.
    pub fn take_due(&mut self, seats: &Seats, now: Millis, out: &mut Outbox) -> Option<Match> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        let pending = self.0.edit_table(out).take()?;
        pending.is_seated(seats).then_some(pending.matched)
    }

    pub fn cancel(&mut self, out: &mut Outbox) {
        *self.0.edit_table(out) = None;
    }

    pub fn hand_over(&mut self, from: &PlayerId, to: &PlayerId, out: &mut Outbox) {
        let players = self.0.edit(out).iter_mut().flat_map(|pending| &mut pending.matched.players);
        players.for_each(|id| hand_over(id, from, to));
    }
}
