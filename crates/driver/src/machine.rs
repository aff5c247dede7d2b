//! What the driver runs.

use protocol::{CloseCode, ConnectionId, Refusal, account::AccountState};
use rand::rngs::StdRng;

use crate::Millis;

/// A state machine with no I/O, which is stored as one text.
pub trait Machine: Sized + 'static {
    /// Begins the name of each event that is logged.
    const KIND: &str;

    /// All that it takes to open one.
    type New;
    /// The waits that the site's operator may set.
    type Timing;
    /// Whoever asks for a socket.
    type Visitor;
    /// Everything that can happen to it.
    type Input<'a>: From<Event<'a, Self>>;
    /// What a socket is sent.
    type Message;
    /// News or a question for the rest of the site.
    type Notice;
    /// What the site says to a notice that asks something.
    type Answer;
    /// Names one notice that is owed.
    type Voucher;

    fn open(
        name: String,
        new: Self::New,
        timing: Self::Timing,
        now: Millis,
        rng: &mut StdRng,
    ) -> Self;
    /// `open` lists the sockets that survived. An error is logged, so it must hold no secret.
    fn wake(stored: &str, timing: Self::Timing, open: &[ConnectionId]) -> Result<Self, String>;
    /// What can still be made out in a text that cannot be woken.
    fn remains(stored: &str) -> Remains<Self::Notice>;
    fn stored(&self) -> String;
    fn handle(
        &mut self,
        now: Millis,
        rng: &mut StdRng,
        input: Self::Input<'_>,
    ) -> Effects<Self::Message, Self::Notice>;

    /// What the rest of the site knows it by.
    fn name(&self) -> &str;
    /// It takes nobody, and is deleted once the site knows.
    fn is_closing(&self) -> bool;
    /// What the site has yet to take, in the order to offer it.
    fn owed(&self) -> Vec<(Self::Voucher, Self::Notice)>;
    /// The sessions that this player's sockets were opened by.
    fn sessions_of(&self, player: &str) -> Vec<String>;
    /// The player whose account is to be read once this notice has been passed on.
    fn account_to_read(notice: &Self::Notice) -> Option<&str>;

    /// For a visitor who finds nothing here.
    fn unknown() -> Refusal;
    fn error(refusal: Refusal) -> Self::Message;

    /// Whether each frame should be preceded by an [`Event::Check`].
    fn checks_before_a_frame(&self) -> bool {
        false
    }

    /// The platform could not take what a player sent.
    fn note_failure(&mut self) {}
}

/// The inputs that the driver itself gives.
pub enum Event<'a, M: Machine> {
    /// [`Effects::admission`] has the answer.
    Connect(M::Visitor),
    Frame(ConnectionId, &'a str),
    /// The alarm, or any other look at the clock, with each socket's latest heartbeat.
    Check(&'a [(ConnectionId, Millis)]),
    /// The site has taken these of [`Machine::owed`], which may be `all` that it was offered.
    Taken {
        vouchers: &'a [M::Voucher],
        all: bool,
    },
    Answer(&'a M::Answer),
    /// This session has ended.
    SignOut {
        player: &'a str,
        session: &'a str,
    },
    /// How this player's account stands now.
    Account(&'a str, &'a AccountState),
    /// This player's account has changed, and the site could not say how.
    Doubt(&'a str),
}

/// What must be done after one input, in the order of these fields.
#[derive(Debug)]
pub struct Effects<Message, Notice> {
    /// Store [`Machine::stored`]. If that fails, do nothing else and forget what is in memory.
    pub save: bool,
    /// The answer to [`Event::Connect`].
    pub admission: Option<Result<ConnectionId, Refusal>>,
    pub outgoing: Vec<Outgoing<Message>>,
    /// To be passed on once and all at the same time, whether or not that works.
    pub notices: Vec<Notice>,
    /// Pass on [`Machine::owed`], and answer with [`Event::Taken`].
    pub deliver: bool,
    /// Give [`Event::Check`] no later than this. None once the machine is to be deleted.
    pub alarm: Option<Millis>,
}

impl<Message, Notice> Default for Effects<Message, Notice> {
    fn default() -> Self {
        let (outgoing, notices) = Default::default();
        Self { save: false, admission: None, outgoing, notices, deliver: false, alarm: None }
    }
}

impl<Message, Notice> Effects<Message, Notice> {
    /// Goes after all else that the socket is sent, and before it is closed.
    pub fn answer(&mut self, to: ConnectionId, message: Message) {
        let outgoing = &mut self.outgoing;
        let closes =
            outgoing.iter().position(|it| matches!(it, Outgoing::Close(id, _) if *id == to));
        outgoing.insert(closes.unwrap_or(outgoing.len()), Outgoing::Send(to, message));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing<Message> {
    Send(ConnectionId, Message),
    Close(ConnectionId, CloseCode),
}

pub struct Remains<Notice> {
    pub name: String,
    /// What the site should still have of it.
    pub salvage: Vec<Notice>,
    /// Whether nothing else would be lost with it.
    pub is_all: bool,
    /// Tells the site that it has been given up.
    pub farewell: Notice,
}
