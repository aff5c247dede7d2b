//! The loop around a [`Machine`], which is a room or a tournament: wake it, give it one input, then
//! save, tell, and set the alarm. The Durable Objects and the fault simulators all run it, each as a
//! [`Platform`].

mod accounts;
mod budgets;
mod errands;
mod ledger;
mod machine;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub use budgets::{Budgets, Pace};
pub use ledger::Ledger;
pub use machine::{Effects, Event, Machine, Outgoing, Remains};
use protocol::{ClientMessage, CloseCode, ConnectionId, ErrorCode, Refusal, account::AccountState};
use rand::{SeedableRng, rngs::StdRng};

use self::{accounts::Reads, errands::Errands};

/// Milliseconds since 1970, or a length of time.
pub type Millis = u64;

/// An account's public id.
pub type PlayerId = String;

type Input<'a, P> = <<P as Platform>::Machine as Machine>::Input<'a>;
type Notice<P> = <<P as Platform>::Machine as Machine>::Notice;

/// Long enough to roll back a release that cannot read a row. Then the site forgets it, and it is
/// deleted unless something would be lost.
const KEEP_UNREADABLE: Millis = 24 * 60 * 60 * 1000;

/// The runtime gives up on an alarm that keeps failing, and may go on reporting its time. So one
/// that is this late is not trusted to ring.
const ALARM_OVERDUE: Millis = 1000;

/// What one machine needs of the world. Writes made with no await between them must commit together,
/// and a message must not leave before the writes ahead of it have.
#[allow(async_fn_in_trait, reason = "a machine runs on one thread")]
pub trait Platform: 'static {
    type Machine: Machine;
    type Error: From<String>;
    /// A socket that has yet to be admitted.
    type Newcomer;

    fn now(&self) -> Millis;
    fn random_seed(&self) -> Result<[u8; 32], Self::Error>;
    fn timing(&self) -> Result<<Self::Machine as Machine>::Timing, Self::Error>;
    fn log(&self, event: &str, cause: &Self::Error);

    fn load(&self) -> Result<Option<String>, Self::Error>;
    fn insert(&self, row: String) -> Result<(), Self::Error>;
    fn save(&self, row: String) -> Result<(), Self::Error>;
    /// Whether this is the first time since the last save.
    fn mark_unreadable(&self) -> Result<bool, Self::Error>;
    /// Deletes the row and the alarm.
    async fn delete(&self) -> Result<(), Self::Error>;

    async fn alarm(&self) -> Result<Option<Millis>, Self::Error>;
    async fn set_alarm(&self, at: Millis) -> Result<(), Self::Error>;
    /// Deletes the alarm, in a commit of its own.
    async fn discard_alarm(&self) -> Result<(), Self::Error>;

    /// Every open socket, with its latest heartbeat if it has sent one.
    fn sockets(&self) -> Vec<(ConnectionId, Option<Millis>)>;
    fn accept(&self, id: ConnectionId, newcomer: Self::Newcomer) -> Result<(), Self::Error>;
    /// A socket that cannot be written to is closing, and its close event tells the machine.
    fn send(&self, to: ConnectionId, message: &<Self::Machine as Machine>::Message);
    fn close(&self, id: ConnectionId, code: CloseCode);

    /// Runs `work` once the players have had their answer. Other events may come in between.
    fn afterwards(&self, work: impl Future<Output = ()> + 'static);
    /// Tells the rest of the site. Most notices have no answer.
    async fn pass_on(
        &self,
        name: &str,
        notice: Notice<Self>,
    ) -> Result<Option<<Self::Machine as Machine>::Answer>, Self::Error>;
    /// Asks the rest of the site.
    async fn account(&self, player: &str) -> Result<AccountState, Self::Error>;
}

pub struct Driver<P: Platform> {
    pub platform: P,
    /// A cache of the stored row, empty after hibernation or a failed save.
    awake: RefCell<Option<Awake<P::Machine>>>,
    alarm_at: Cell<Option<Millis>>,
    /// A player was refused through no fault of theirs, and the machine has yet to make up for it.
    failed_a_player: Cell<bool>,
    errands: Errands,
    account_reads: Reads,
}

struct Awake<M> {
    machine: M,
    rng: StdRng,
}

/// Which socket an input came from, if any.
enum Cause<Newcomer> {
    Knock(Newcomer),
    Frame(ConnectionId),
    Other,
}

enum Found {
    Machine,
    Nothing,
    Unreadable(String),
}

impl<P: Platform> Driver<P> {
    pub fn new(platform: P) -> Rc<Self> {
        Rc::new(Self {
            platform,
            awake: RefCell::default(),
            alarm_at: Cell::default(),
            failed_a_player: Cell::default(),
            errands: Errands::default(),
            account_reads: Reads::default(),
        })
    }

    /// What `look` sees in the new machine, or None if there is one here already.
    pub async fn open<T>(
        self: &Rc<Self>,
        name: String,
        new: <P::Machine as Machine>::New,
        look: impl FnOnce(&P::Machine) -> T,
    ) -> Result<Option<T>, P::Error> {
        if !matches!(self.wake().await?, Found::Nothing) {
            // A forgotten one then expires, and the next claim on its name succeeds.
            self.revive_clock().await;
            return Ok(None);
        }
        let mut rng = StdRng::from_seed(self.platform.random_seed()?);
        let machine =
            P::Machine::open(name, new, self.platform.timing()?, self.platform.now(), &mut rng);
        let seen = look(&machine);
        self.platform.insert(machine.stored())?;
        self.awake.replace(Some(Awake { machine, rng }));
        self.check().await?;
        Ok(Some(seen))
    }

    pub async fn connect(
        self: &Rc<Self>,
        visitor: <P::Machine as Machine>::Visitor,
        newcomer: P::Newcomer,
    ) -> Result<Result<ConnectionId, Refusal>, P::Error> {
        let admission = async {
            if self.wake_readable().await? {
                self.check().await?;
            }
            self.run(Event::Connect(visitor).into(), Cause::Knock(newcomer)).await
        };
        let admission = admission.await;
        if admission.is_err() {
            self.failed_a_player.set(true);
            // If they were seated but got no socket, waking finds that out.
            let _ = self.give(Event::Check(&[])).await;
        }
        Ok(admission?.unwrap_or_else(|| Err(P::Machine::unknown())))
    }

    /// None if there is no machine here.
    pub async fn read<T>(
        &self,
        look: impl FnOnce(&P::Machine) -> T,
    ) -> Result<Option<T>, P::Error> {
        let seen = self.peek(look).await?;
        // One that is closing shows nothing, but may still owe something.
        if self.awake.borrow().is_some() {
            self.revive_clock().await;
        }
        Ok(seen)
    }

    /// As [`Self::read`], but it leaves the alarm alone.
    pub async fn peek<T>(
        &self,
        look: impl FnOnce(&P::Machine) -> T,
    ) -> Result<Option<T>, P::Error> {
        Ok(self.peek_even_closing(|it| (!it.is_closing()).then(|| look(it))).await?.flatten())
    }

    async fn peek_even_closing<T>(
        &self,
        look: impl FnOnce(&P::Machine) -> T,
    ) -> Result<Option<T>, P::Error> {
        self.wake_readable().await?;
        Ok(self.awake.borrow().as_ref().map(|awake| look(&awake.machine)))
    }

    pub async fn handle(self: &Rc<Self>, input: Input<'_, P>) -> Result<(), P::Error> {
        self.wake_readable().await?;
        self.run(input, Cause::Other).await.map(drop)
    }

    async fn give(self: &Rc<Self>, event: Event<'_, P::Machine>) -> Result<(), P::Error> {
        self.handle(event.into()).await
    }

    /// As [`Self::handle`], but a failure is told to the socket that the frame came `from`.
    pub async fn frame(self: &Rc<Self>, from: ConnectionId, text: &str) {
        let handled = async {
            if self.peek(Machine::checks_before_a_frame).await? == Some(true) {
                self.check().await?;
            }
            self.wake_readable().await?;
            self.run(Event::Frame(from, text).into(), Cause::Frame(from)).await.map(drop)
        };
        if let Err(cause) = handled.await {
            self.log("frame", &cause);
            self.failed_a_player.set(true);
            let refusal =
                Refusal::new(ErrorCode::Unavailable, "That could not be saved; try again.");
            let id = ClientMessage::id_in(text).ok().flatten();
            self.platform.send(from, &P::Machine::error(Refusal { id, ..refusal }));
        }
    }

    /// After an error the platform must ring again.
    pub async fn alarm(self: &Rc<Self>) -> Result<(), P::Error> {
        let found = self.wake().await?;
        self.alarm_at.set(None);
        match found {
            Found::Machine => self.check().await,
            Found::Nothing => Ok(()),
            Found::Unreadable(cause) => {
                let is_news = self.platform.mark_unreadable()?;
                self.log("unreadable", &cause.into());
                for (id, _) in self.platform.sockets() {
                    self.platform.close(id, CloseCode::Expired);
                }
                self.platform.set_alarm(self.platform.now() + KEEP_UNREADABLE).await?;
                self.salvage_afterwards(!is_news)
            }
        }
    }

    async fn check(self: &Rc<Self>) -> Result<(), P::Error> {
        let sockets = self.platform.sockets().into_iter();
        let heartbeats: Vec<_> = sockets.filter_map(|(id, heard)| Some((id, heard?))).collect();
        self.run(Event::Check(&heartbeats).into(), Cause::Other).await.map(drop)
    }

    /// Nothing is awaited before the alarm is set, so the save and the alarm commit together.
    async fn run(
        self: &Rc<Self>,
        input: Input<'_, P>,
        cause: Cause<P::Newcomer>,
    ) -> Result<Option<Result<ConnectionId, Refusal>>, P::Error> {
        // Taken out and put back only on success: after a failure the stored row is the truth.
        let Some(mut awake) = self.awake.take() else { return Ok(None) };
        let sender = if let Cause::Frame(from) = cause { Some(from) } else { None };
        if self.failed_a_player.get() {
            awake.machine.note_failure();
        }
        let effects = awake.machine.handle(self.platform.now(), &mut awake.rng, input);
        if effects.save {
            self.platform.save(awake.machine.stored())?;
        }
        self.failed_a_player.set(false);
        let accepted = match (&effects.admission, cause) {
            (Some(Ok(id)), Cause::Knock(newcomer)) => self.platform.accept(*id, newcomer),
            _ => Ok(()),
        };
        // The sender's page has already drawn the move, so the others hear first.
        let (own, others): (Vec<_>, Vec<_>) = effects.outgoing.into_iter().partition(|it| {
            matches!(it, Outgoing::Send(to, _) | Outgoing::Close(to, _) if Some(*to) == sender)
        });
        for outgoing in others.into_iter().chain(own) {
            match outgoing {
                Outgoing::Send(to, message) => self.platform.send(to, &message),
                Outgoing::Close(id, code) => self.platform.close(id, code),
            }
        }
        self.pass_on_afterwards(awake.machine.name(), effects.notices);
        if effects.deliver {
            self.deliver_afterwards();
        }
        let planned = match effects.alarm {
            Some(at) => {
                self.awake.replace(accepted.is_ok().then_some(awake));
                self.ring_by(at).await
            }
            None => self.platform.delete().await,
        };
        match planned {
            // The frame has had its one answer, and the next event sets the alarm.
            Err(cause) if sender.is_some() => self.log("alarm", &cause),
            planned => planned?,
        }
        accepted.map(|()| effects.admission)
    }

    /// Setting the alarm costs a row, so one that will ring early enough is left alone.
    async fn ring_by(&self, at: Millis) -> Result<(), P::Error> {
        if self.alarm_at.get() != self.trusted_alarm() {
            // After a full disk, workerd queues each new alarm behind the dead one.
            self.platform.discard_alarm().await?;
        }
        if self.trusted_alarm().is_none_or(|set| at < set) {
            self.alarm_at.set(Some(at));
            self.platform.set_alarm(at).await.inspect_err(|_| self.alarm_at.set(None))?;
        }
        Ok(())
    }

    fn log(&self, event: &str, cause: &P::Error) {
        self.platform.log(&format!("{}_{event}", P::Machine::KIND), cause);
    }

    fn trusted_alarm(&self) -> Option<Millis> {
        self.alarm_at.get().filter(|set| self.platform.now() <= set + ALARM_OVERDUE)
    }

    /// For a visit that runs no clocks itself. It is answered even while nothing can be written.
    async fn revive_clock(&self) {
        if self.trusted_alarm().is_none()
            && let Err(cause) = self.ring_by(self.platform.now()).await
        {
            self.log("alarm", &cause);
        }
    }

    async fn wake(&self) -> Result<Found, P::Error> {
        if self.awake.borrow().is_some() {
            return Ok(Found::Machine);
        }
        self.alarm_at.set(self.platform.alarm().await?);
        let Some(stored) = self.platform.load()? else { return Ok(Found::Nothing) };
        let open: Vec<_> = self.platform.sockets().into_iter().map(|(id, _)| id).collect();
        Ok(match P::Machine::wake(&stored, self.platform.timing()?, &open) {
            Ok(machine) => {
                let rng = StdRng::from_seed(self.platform.random_seed()?);
                self.awake.replace(Some(Awake { machine, rng }));
                Found::Machine
            }
            Err(cause) => Found::Unreadable(cause),
        })
    }

    /// Whether there is a machine here.
    async fn wake_readable(&self) -> Result<bool, P::Error> {
        match self.wake().await? {
            Found::Machine => Ok(true),
            Found::Nothing => Ok(false),
            Found::Unreadable(cause) => Err(cause.into()),
        }
    }
}
