use std::mem;

use protocol::{Invitation, Phase, RoomSummary};
use rand::rngs::StdRng;

use crate::{
    Effects, Evidence, Input, Keepsake, KeptRoom, Millis, NewChallenge, NewRoom, Timing,
    UnreadableRoom,
    flows::{self, Context},
    ids::{ConnectionId, PlayerId},
    outbox::Outbox,
    parts::Parts,
    stored,
};

pub struct Room {
    parts: Parts,
    /// Sockets that were found gone on waking, until the next input deals with them.
    lost: Vec<ConnectionId>,
    timing: Timing,
}

impl Room {
    /// An empty room. Store it, then send it a first [`Input::Check`] to learn its alarm.
    pub fn create(
        code: String,
        room: NewRoom,
        timing: Timing,
        now: Millis,
        rng: &mut StdRng,
    ) -> Self {
        Self { parts: Parts::new(code, room, now, rng), lost: Vec::new(), timing }
    }

    /// A kept room, empty, for a new evening. Its `owner` is its creator.
    pub fn reopen(
        code: String,
        kept: KeptRoom,
        owner: crate::PlayerId,
        timing: Timing,
        now: Millis,
        rng: &mut StdRng,
    ) -> Self {
        Self { parts: Parts::reopened(code, kept, owner, now, rng), lost: Vec::new(), timing }
    }

    /// As [`Self::create`], for a duel with a character.
    pub fn for_challenge(
        code: String,
        challenge: NewChallenge,
        timing: Timing,
        now: Millis,
        rng: &mut StdRng,
    ) -> Self {
        Self { parts: Parts::for_challenge(code, challenge, now, rng), lost: Vec::new(), timing }
    }

    /// The room again after hibernation or a restart. `open` lists the sockets that survived.
    pub fn wake(
        stored: &str,
        timing: Timing,
        open: &[protocol::ConnectionId],
    ) -> Result<Self, UnreadableRoom> {
        let parts = stored::read(stored)?;
        let lost = parts.connections().filter(|id| !open.contains(&id.0)).collect();
        Ok(Self { parts, lost, timing })
    }

    pub fn handle(&mut self, now: Millis, rng: &mut StdRng, input: Input) -> Effects {
        let context = Context { now, timing: self.timing, rng, out: Outbox::default() };
        flows::handle(&mut self.parts, mem::take(&mut self.lost), input, context)
    }

    pub fn stored(&self) -> String {
        stored::write(&self.parts)
    }

    pub fn code(&self) -> &str {
        &self.parts.code
    }

    /// The secret of the creator's invite link.
    pub fn invite(&self) -> &str {
        self.parts.door.invite(true)
    }

    pub fn phase(&self) -> Phase {
        self.parts.sitting.phase()
    }

    pub fn summary(&self, asker: Option<&str>) -> RoomSummary {
        self.parts.summary(asker.map(|id| PlayerId(id.to_owned())).as_ref())
    }

    /// None unless `invite` is one of this room's secrets.
    pub fn invitation(&self, invite: &str) -> Option<Invitation> {
        self.parts.invitation(invite)
    }

    /// Nobody hosts a duel with a character, whose rules are the ladder's.
    pub fn is_hosted_by(&self, player: &str) -> bool {
        let seat = self.parts.seats.seat_of(&PlayerId(player.to_owned()));
        self.parts.challenge.is_off()
            && seat.is_some_and(|seat| flows::check_host(&self.parts, seat).is_ok())
    }

    pub fn has_a_rated_game_for(&self, player: &str) -> bool {
        self.parts.has_a_rated_game() && self.holds(player)
    }

    /// The session that opened the player's socket.
    pub fn session_of(&self, player: &str) -> Option<String> {
        self.parts.connection_of(&PlayerId(player.to_owned())).map(|(_, session)| session.0.clone())
    }

    pub fn keepsake(&self) -> Keepsake {
        self.parts.keepsake()
    }

    pub fn evidence(&self) -> Evidence {
        self.parts.evidence()
    }

    /// Whether the player is seated, at the rail or watching.
    pub fn holds(&self, player: &str) -> bool {
        let player = &PlayerId(player.to_owned());
        self.parts.seats.member_of(player).is_some() || self.parts.connection_of(player).is_some()
    }
}
