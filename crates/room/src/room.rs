use std::mem;

use protocol::{Invitation, Phase, Refusal, RoomSummary, duel::DuelReport};
use rand::rngs::StdRng;

use crate::{
    Effects, Evidence, Input, Millis, NewRoom, Notice, Timing, UnreadableRoom, Visitor, Voucher,
    flows::{self, Context, Waking},
    outbox::Outbox,
    parts::Parts,
    purpose::kept::{self, Keepsake},
    stored,
};

/// Phones lock themselves while a table talks, and anyone who is impatient can start a countdown.
const GRACES_WITH_NO_CLOCK: Millis = 6;

pub struct Room {
    parts: Parts,
    waking: Waking,
    timing: Timing,
}

impl Room {
    /// An empty room. Store it, then send it a first [`Input::Check`] to learn its alarm.
    pub fn open(
        code: String,
        room: NewRoom,
        timing: Timing,
        now: Millis,
        rng: &mut StdRng,
    ) -> Self {
        let waking = Waking { is_new: true, ..Waking::default() };
        Self { parts: Parts::new(code, room, now, rng), waking, timing }
    }

    /// The room again after hibernation or a restart. `open` lists the sockets that survived.
    pub fn wake(
        stored: &str,
        timing: Timing,
        open: &[protocol::ConnectionId],
    ) -> Result<Self, UnreadableRoom> {
        let parts = stored::read(stored)?;
        let lost = parts.sockets().filter(|id| !open.contains(&id.0)).collect();
        let waking =
            Waking { has_woken: true, lost, found_no_socket: open.is_empty(), ..Waking::default() };
        Ok(Self { parts, waking, timing })
    }

    /// The platform could not take what a player sent, so the next input starts the clocks again.
    pub fn note_failure(&mut self) {
        self.waking.failed_a_player = true;
    }

    pub fn handle(&mut self, now: Millis, rng: &mut StdRng, input: Input) -> Effects {
        let graces = if self.parts.settings.turn_seconds == 0 { GRACES_WITH_NO_CLOCK } else { 1 };
        let timing = Timing { grace: graces * self.timing.grace, ..self.timing };
        let context = Context { now, timing, rng, out: Outbox::default() };
        flows::handle(&mut self.parts, mem::take(&mut self.waking), input, context)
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
        self.parts.summary(asker)
    }

    /// None unless `invite` is one of this room's secrets.
    pub fn invitation(&self, invite: &str) -> Option<Invitation> {
        self.parts.invitation(invite)
    }

    pub fn may_be_kept_by(&self, player: &str) -> bool {
        let seat = self.parts.places.seat_of(player);
        self.parts.kind().may_be_kept() && flows::check_host(&self.parts, seat).is_ok()
    }

    /// Whether [`Input::LinkScreen`] from this player would be obeyed.
    pub fn check_may_link_screen(&self, player: &str) -> Result<(), Refusal> {
        flows::check_host(&self.parts, self.parts.places.seat_of(player))
    }

    pub fn has_a_rated_game_for(&self, player: &str) -> bool {
        self.parts.has_a_rated_game() && self.parts.holds(player)
    }

    /// The session that last opened a socket for someone who has a place here.
    pub fn session_of(&self, player: &str) -> Option<String> {
        self.parts.places.member_of(player).map(|member| member.visit().session.clone())
    }

    /// Whether they could have this room's code without guessing it.
    pub fn is_known_to(&self, player: &str, invite: Option<&str>) -> bool {
        self.parts.is_known_to(player, invite)
    }

    /// Whoever is seated or at the rail, and last came with this [`Visitor::key`].
    pub fn visitor_with(&self, key: &str) -> Option<Visitor> {
        let Parts { places, roster, .. } = &self.parts;
        let member =
            places.seated_or_at_rail().find(|it| !key.is_empty() && it.visit().key == key)?;
        Some(Visitor {
            player: member.player()?.clone(),
            nickname: roster.name(member.who()),
            avatar: roster.avatar(member.who())?,
            session: member.visit().session.clone(),
            ..Visitor::default()
        })
    }

    /// None unless it is a tournament's duel.
    pub fn duel_report(&self) -> Option<DuelReport> {
        self.parts.kind().report()
    }

    pub fn keepsake(&self) -> Keepsake {
        kept::keepsake(&self.parts)
    }

    pub fn evidence(&self) -> Evidence {
        self.parts.evidence()
    }

    /// What the site has yet to take, in the order to offer it.
    pub fn owed(&self) -> Vec<(Voucher, Notice)> {
        self.parts.owed()
    }

    /// It takes nobody, and is deleted once the site knows.
    pub fn is_closing(&self) -> bool {
        self.parts.dues.is_closing()
    }
}
