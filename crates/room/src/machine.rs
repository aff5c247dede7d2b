//! A [`Room`] as the driver sees it.

use driver::{Event, Machine, Remains};
use protocol::{ConnectionId, Phase, Refusal, ServerMessage};
use rand::rngs::StdRng;

use crate::{
    Answer, Effects, Input, Millis, NewRoom, Notice, Room, Timing, Visitor, Voucher, stored,
};

impl Machine for Room {
    const KIND: &str = "room";

    type New = NewRoom;
    type Timing = Timing;
    type Visitor = Visitor;
    type Input<'a> = Input<'a>;
    type Message = ServerMessage;
    type Notice = Notice;
    type Answer = Answer;
    type Voucher = Voucher;

    fn open(code: String, new: NewRoom, timing: Timing, now: Millis, rng: &mut StdRng) -> Self {
        Self::open(code, new, timing, now, rng)
    }

    fn wake(stored: &str, timing: Timing, open: &[ConnectionId]) -> Result<Self, String> {
        Self::wake(stored, timing, open).map_err(|cause| cause.to_string())
    }

    fn remains(stored: &str) -> Remains<Notice> {
        stored::remains(stored)
    }

    fn stored(&self) -> String {
        self.stored()
    }

    fn handle(&mut self, now: Millis, rng: &mut StdRng, input: Input) -> Effects {
        self.handle(now, rng, input)
    }

    fn name(&self) -> &str {
        self.code()
    }

    fn is_closing(&self) -> bool {
        self.is_closing()
    }

    fn owed(&self) -> Vec<(Voucher, Notice)> {
        self.owed()
    }

    fn sessions_of(&self, player: &str) -> Vec<String> {
        Vec::from_iter(self.session_of(player))
    }

    fn account_to_read(notice: &Notice) -> Option<&str> {
        match notice {
            Notice::Entered(player) | Notice::Departed(player) => Some(player),
            _ => None,
        }
    }

    fn unknown() -> Refusal {
        protocol::code::unknown()
    }

    fn error(refusal: Refusal) -> ServerMessage {
        ServerMessage::Error(refusal)
    }

    /// Between games no alarm watches the heartbeats.
    fn checks_before_a_frame(&self) -> bool {
        self.phase() != Phase::Playing
    }

    fn note_failure(&mut self) {
        self.note_failure();
    }
}

impl<'a> From<Event<'a, Room>> for Input<'a> {
    fn from(event: Event<'a, Room>) -> Self {
        match event {
            Event::Connect(visitor) => Self::Connect(visitor),
            Event::Frame(from, text) => Self::Frame(from, text),
            Event::Check(heartbeats) => Self::Check(heartbeats),
            Event::Taken { vouchers, all } => Self::Taken { vouchers, all },
            Event::Answer(Answer::Keeper(Some(owner))) => Self::KeptBy(owner),
            Event::Answer(Answer::Keeper(None)) => Self::Keep(false),
            Event::Answer(Answer::IceServers(on, grant)) => Self::IceServers(*on, grant.clone()),
            Event::SignOut { player, session } => Self::SignOut { player, session },
            Event::Account(player, account) => Self::Account(player, account),
            Event::Doubt(player) => Self::Doubt(player),
        }
    }
}
