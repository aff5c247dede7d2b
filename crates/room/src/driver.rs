//! The loop around a [`Room`]: wake it, give it one input, then save, tell, and set the alarm.
//! The Durable Object and the fault simulator both run it, each as a [`Platform`].

mod accounts;
mod errands;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use protocol::{
    ClientMessage, CloseCode, ConnectionId, ErrorCode, Phase, Refusal, ServerMessage,
    account::AccountState, call::IceGrant,
};
use rand::{SeedableRng, rngs::StdRng};

use self::{accounts::Reads, errands::Errands};
use crate::{
    Input, Millis, NewRoom, Notice, Outgoing, PlayerId, Room, Timing, UnreadableRoom, Visitor,
};

/// Long enough to roll back a release that cannot read a room. Then its code is freed, and it is
/// deleted unless a game would be lost.
const KEEP_UNREADABLE: Millis = 24 * 60 * 60 * 1000;

/// The runtime gives up on an alarm that keeps failing, and may go on reporting its time. So one
/// that is this late is not trusted to ring.
const ALARM_OVERDUE: Millis = 1000;

/// What one room needs of the world. Writes made with no await between them must commit together,
/// and a message must not leave before the writes ahead of it have.
#[allow(async_fn_in_trait, reason = "a room runs on one thread")]
pub trait Platform: 'static {
    type Error: From<String>;
    /// A socket that the room has yet to admit.
    type Newcomer;

    fn now(&self) -> Millis;
    fn random_seed(&self) -> Result<[u8; 32], Self::Error>;
    fn timing(&self) -> Result<Timing, Self::Error>;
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
    /// A socket that cannot be written to is closing, and its close event tells the room.
    fn send(&self, to: ConnectionId, message: &ServerMessage);
    fn close(&self, id: ConnectionId, code: CloseCode);

    /// Runs `work` once the players have had their answer. Other events may come in between.
    fn afterwards(&self, work: impl Future<Output = ()> + 'static);
    /// Tells the rest of the site. To [`Notice::Kept`] it answers with the owner, unless the room is
    /// no longer kept.
    async fn pass_on(&self, code: &str, notice: Notice) -> Result<Option<PlayerId>, Self::Error>;
    /// Asks the rest of the site.
    async fn account(&self, player: &str) -> Result<AccountState, Self::Error>;
    /// None if the socket has gone.
    async fn ice_servers(
        &self,
        on: ConnectionId,
        player: &str,
    ) -> Result<Option<IceGrant>, Self::Error>;
}

pub struct Driver<P> {
    pub platform: P,
    /// A cache of the stored row, empty after hibernation or a failed save.
    awake: RefCell<Option<Awake>>,
    alarm_at: Cell<Option<Millis>>,
    /// A player was refused through no fault of theirs, and the room has yet to make up for it.
    failed_a_player: Cell<bool>,
    errands: Errands,
    account_reads: Reads,
}

struct Awake {
    room: Room,
    rng: StdRng,
}

enum Found {
    Room,
    Nothing,
    Unreadable(UnreadableRoom),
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

    /// The invite secret of the new room, or None if this code is in use.
    pub async fn open(
        self: &Rc<Self>,
        code: String,
        new: NewRoom,
    ) -> Result<Option<String>, P::Error> {
        if !matches!(self.wake().await?, Found::Nothing) {
            // A forgotten room then expires, and the next claim on its code succeeds.
            self.revive_clock().await;
            return Ok(None);
        }
        let mut rng = StdRng::from_seed(self.platform.random_seed()?);
        let room = Room::open(code, new, self.platform.timing()?, self.platform.now(), &mut rng);
        let invite = room.invite().to_owned();
        self.platform.insert(room.stored())?;
        self.awake.replace(Some(Awake { room, rng }));
        self.check().await?;
        Ok(Some(invite))
    }

    pub async fn connect(
        self: &Rc<Self>,
        visitor: Visitor,
        newcomer: P::Newcomer,
    ) -> Result<Result<ConnectionId, Refusal>, P::Error> {
        let admission = async {
            if self.wake_readable().await? {
                self.check().await?;
            }
            self.run(Input::Connect(visitor), Some(newcomer)).await
        };
        let admission = admission.await;
        if admission.is_err() {
            self.failed_a_player.set(true);
            // If they were seated but got no socket, waking finds that out.
            let _ = self.handle(Input::Check(&[])).await;
        }
        Ok(admission?.unwrap_or_else(|| Err(protocol::code::unknown())))
    }

    /// None if there is no room here.
    pub async fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> Result<Option<T>, P::Error> {
        let seen = self.peek(look).await?;
        if seen.is_some() {
            self.revive_clock().await;
        }
        Ok(seen)
    }

    /// As [`Self::read`], but it leaves the alarm alone.
    pub async fn peek<T>(&self, look: impl FnOnce(&Room) -> T) -> Result<Option<T>, P::Error> {
        Ok(self.peek_even_closing(|room| (!room.is_closing()).then(|| look(room))).await?.flatten())
    }

    async fn peek_even_closing<T>(
        &self,
        look: impl FnOnce(&Room) -> T,
    ) -> Result<Option<T>, P::Error> {
        self.wake_readable().await?;
        Ok(self.awake.borrow().as_ref().map(|awake| look(&awake.room)))
    }

    pub async fn handle(self: &Rc<Self>, input: Input<'_>) -> Result<(), P::Error> {
        self.wake_readable().await?;
        self.run(input, None).await.map(drop)
    }

    /// As [`Self::handle`], but a failure is told to the socket that the frame came `from`.
    pub async fn frame(self: &Rc<Self>, from: ConnectionId, text: &str) {
        let handled = async {
            // Between games no alarm watches the heartbeats.
            if self.peek(|room| room.phase() != Phase::Playing).await? == Some(true) {
                self.check().await?;
            }
            self.handle(Input::Frame(from, text)).await
        };
        if let Err(cause) = handled.await {
            self.platform.log("room_frame", &cause);
            self.failed_a_player.set(true);
            let refusal =
                Refusal::new(ErrorCode::Unavailable, "That could not be saved; try again.");
            let id = ClientMessage::id_in(text).ok().flatten();
            self.platform.send(from, &ServerMessage::Error(Refusal { id, ..refusal }));
        }
    }

    /// After an error the platform must ring again.
    pub async fn alarm(self: &Rc<Self>) -> Result<(), P::Error> {
        let found = self.wake().await?;
        self.alarm_at.set(None);
        match found {
            Found::Room => self.check().await,
            Found::Nothing => Ok(()),
            Found::Unreadable(cause) => {
                let is_news = self.platform.mark_unreadable()?;
                self.platform.log("room_unreadable", &cause.to_string().into());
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
        self.run(Input::Check(&heartbeats), None).await.map(drop)
    }

    /// Nothing is awaited before the alarm is set, so the save and the alarm commit together.
    async fn run(
        self: &Rc<Self>,
        input: Input<'_>,
        newcomer: Option<P::Newcomer>,
    ) -> Result<Option<Result<ConnectionId, Refusal>>, P::Error> {
        // Taken out and put back only on success: after a failure the stored row is the truth.
        let Some(mut awake) = self.awake.take() else { return Ok(None) };
        let sender = if let Input::Frame(from, _) = input { Some(from) } else { None };
        if self.failed_a_player.get() {
            awake.room.note_failure();
        }
        let effects = awake.room.handle(self.platform.now(), &mut awake.rng, input);
        if effects.save {
            self.platform.save(awake.room.stored())?;
        }
        self.failed_a_player.set(false);
        let accepted = match (&effects.admission, newcomer) {
            (Some(Ok(id)), Some(newcomer)) => self.platform.accept(*id, newcomer),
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
        self.pass_on_afterwards(awake.room.code(), effects.notices);
        self.fetch_ice_afterwards(effects.ice_requests);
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
            Err(cause) if sender.is_some() => self.platform.log("room_alarm", &cause),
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

    fn trusted_alarm(&self) -> Option<Millis> {
        self.alarm_at.get().filter(|set| self.platform.now() <= set + ALARM_OVERDUE)
    }

    /// For a visit that runs no clocks itself. It is answered even while nothing can be written.
    async fn revive_clock(&self) {
        if self.trusted_alarm().is_none()
            && let Err(cause) = self.ring_by(self.platform.now()).await
        {
            self.platform.log("room_alarm", &cause);
        }
    }

    async fn wake(&self) -> Result<Found, P::Error> {
        if self.awake.borrow().is_some() {
            return Ok(Found::Room);
        }
        self.alarm_at.set(self.platform.alarm().await?);
        let Some(stored) = self.platform.load()? else { return Ok(Found::Nothing) };
        let open: Vec<_> = self.platform.sockets().into_iter().map(|(id, _)| id).collect();
        Ok(match Room::wake(&stored, self.platform.timing()?, &open) {
            Ok(room) => {
                let rng = StdRng::from_seed(self.platform.random_seed()?);
                self.awake.replace(Some(Awake { room, rng }));
                Found::Room
            }
            Err(cause) => Found::Unreadable(cause),
        })
    }

    /// Whether there is a room here.
    async fn wake_readable(&self) -> Result<bool, P::Error> {
        match self.wake().await? {
            Found::Room => Ok(true),
            Found::Nothing => Ok(false),
            Found::Unreadable(cause) => Err(cause.to_string().into()),
        }
    }
}
