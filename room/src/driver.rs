//! The loop around a [`Room`]: wake it, give it one input, then save, tell, and set the alarm.
//! The Durable Object and the fault simulator both run it, each as a [`Platform`].

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use protocol::{CloseCode, ConnectionId, ErrorCode, Phase, Refusal, ServerMessage};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    Account, Input, KeptRoom, Millis, NewChallenge, NewRoom, Notice, Outgoing, PlayerId, Room,
    Timing, UnreadableRoom, Visitor,
};

/// Long enough to roll back a release that cannot read a room. Then its code is freed.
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
    /// Tells the rest of the site.
    async fn pass_on(&self, code: &str, notice: Notice) -> Result<(), Self::Error>;
    /// Asks the rest of the site.
    async fn account(&self, player: &str) -> Result<Account, Self::Error>;
}

pub struct Driver<P> {
    pub platform: P,
    /// A cache of the stored row, empty after hibernation or a failed save.
    awake: RefCell<Option<Awake>>,
    alarm_at: Cell<Option<Millis>>,
    accounts_read: Cell<u32>,
    /// For each player, the latest of those reads to have been answered.
    latest_answers: RefCell<BTreeMap<String, u32>>,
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
            accounts_read: Cell::default(),
            latest_answers: RefCell::default(),
        })
    }

    /// The invite secret of the new room, or None if this code is in use.
    pub async fn create(
        self: &Rc<Self>,
        code: String,
        room: NewRoom,
    ) -> Result<Option<String>, P::Error> {
        self.open(|timing, now, rng| Room::create(code, room, timing, now, rng)).await
    }

    /// As [`Self::create`], for a kept room.
    pub async fn reopen(
        self: &Rc<Self>,
        code: String,
        kept: KeptRoom,
        owner: PlayerId,
    ) -> Result<Option<String>, P::Error> {
        self.open(|timing, now, rng| Room::reopen(code, kept, owner, timing, now, rng)).await
    }

    /// As [`Self::create`], for a duel with a character.
    pub async fn create_challenge(
        self: &Rc<Self>,
        code: String,
        challenge: NewChallenge,
    ) -> Result<Option<String>, P::Error> {
        self.open(|timing, now, rng| Room::for_challenge(code, challenge, timing, now, rng)).await
    }

    async fn open(
        self: &Rc<Self>,
        make: impl FnOnce(Timing, Millis, &mut StdRng) -> Room,
    ) -> Result<Option<String>, P::Error> {
        if !matches!(self.wake().await?, Found::Nothing) {
            // A forgotten room then expires, and the next claim on its code succeeds.
            self.revive_clock().await;
            return Ok(None);
        }
        let mut rng = StdRng::from_seed(self.platform.random_seed()?);
        let room = make(self.platform.timing()?, self.platform.now(), &mut rng);
        let invite = room.invite().to_owned();
        self.platform.insert(room.stored())?;
        self.awake.replace(Some(Awake { room, rng }));
        self.check().await?;
        Ok(Some(invite))
    }

    /// `waits` if they would wait at the rail.
    pub async fn connect(
        self: &Rc<Self>,
        visitor: Visitor,
        waits: bool,
        newcomer: P::Newcomer,
    ) -> Result<Result<ConnectionId, Refusal>, P::Error> {
        if self.wake_readable().await? {
            self.check().await?;
        }
        let input = if waits { Input::ConnectOrWait(visitor) } else { Input::Connect(visitor) };
        let admission = self.run(input, Some(newcomer)).await;
        if admission.is_err() {
            // If they were seated but got no socket, waking finds that out.
            let _ = self.handle(Input::Check(&[])).await;
        }
        Ok(admission?.unwrap_or_else(|| Err(crate::code::unknown())))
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
        self.wake_readable().await?;
        Ok(self.awake.borrow().as_ref().map(|awake| look(&awake.room)))
    }

    pub async fn handle(self: &Rc<Self>, input: Input<'_>) -> Result<(), P::Error> {
        self.wake_readable().await?;
        self.run(input, None).await.map(drop)
    }

    /// As [`Self::handle`], but a failure is told to the socket that the frame came `from`.
    pub async fn frame(self: &Rc<Self>, from: ConnectionId, input: Input<'_>) {
        let handled = async {
            // Between games no alarm watches the heartbeats.
            if self.peek(|room| room.phase() != Phase::Playing).await? == Some(true) {
                self.check().await?;
            }
            self.handle(input).await
        };
        if let Err(cause) = handled.await {
            self.platform.log("room_frame", &cause);
            let refusal =
                Refusal::new(ErrorCode::Unavailable, "That could not be saved; try again.");
            self.platform.send(from, &ServerMessage::Error(refusal));
        }
    }

    /// Brings the room into line with an account that has changed. If the site cannot say how it
    /// stands, the room goes on asking by itself.
    pub async fn follow_account(self: &Rc<Self>, player: &str) -> Result<(), P::Error> {
        if self.ask_after(player).await? {
            return Ok(());
        }
        self.handle(Input::Checked { player, done: false }).await
    }

    /// Whether the site answered.
    async fn ask_after(self: &Rc<Self>, player: &str) -> Result<bool, P::Error> {
        // Noted first, because the answer cannot know of a session that begins while it travels.
        let Some(session) = self.peek(|room| room.session_of(player)).await? else {
            return Ok(true);
        };
        let read = self.accounts_read.replace(self.accounts_read.get() + 1);
        let account = self.platform.account(player).await;
        let Ok(account) = account.inspect_err(|cause| self.platform.log("room_account", cause))
        else {
            return Ok(false);
        };
        if self.is_overtaken(player, read) {
            return Ok(true);
        }
        if let Some(ended) = session.filter(|session| !account.sessions.contains(session)) {
            self.handle(Input::SignOut { player, session: Some(&ended) }).await?;
        }
        self.handle(Input::Account(player, &account)).await.map(|()| true)
    }

    /// A slow answer must not undo a later one.
    fn is_overtaken(&self, player: &str, read: u32) -> bool {
        let mut answers = self.latest_answers.borrow_mut();
        let latest = answers.entry(player.to_owned()).or_default();
        *latest = read.max(*latest);
        *latest > read
    }

    /// After an error the platform must ring again.
    pub async fn alarm(self: &Rc<Self>) -> Result<(), P::Error> {
        let found = self.wake().await?;
        self.alarm_at.set(None);
        match found {
            Found::Room => self.check().await,
            Found::Nothing => Ok(()),
            Found::Unreadable(cause) if self.platform.mark_unreadable()? => {
                self.platform.log("room_unreadable", &cause.to_string().into());
                for (id, _) in self.platform.sockets() {
                    self.platform.close(id, CloseCode::Expired);
                }
                self.platform.set_alarm(self.platform.now() + KEEP_UNREADABLE).await
            }
            Found::Unreadable(_) => self.platform.delete().await,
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
        let effects = awake.room.handle(self.platform.now(), &mut awake.rng, input);
        if effects.save {
            self.platform.save(awake.room.stored())?;
        }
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
        match effects.alarm {
            Some(at) => {
                self.awake.replace(accepted.is_ok().then_some(awake));
                self.ring_by(at).await?;
            }
            None => self.platform.delete().await?,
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

    fn pass_on_afterwards(self: &Rc<Self>, code: &str, notices: Vec<Notice>) {
        if notices.is_empty() {
            return;
        }
        let (driver, code) = (Rc::clone(self), code.to_owned());
        self.platform.afterwards(async move {
            for notice in notices {
                if let Err(cause) = driver.pass_on(&code, notice).await {
                    driver.platform.log("room_notice", &cause);
                }
            }
        });
    }

    async fn pass_on(self: &Rc<Self>, code: &str, notice: Notice) -> Result<(), P::Error> {
        let finished = match &notice {
            // They may have come back while an earlier notice was being passed on.
            Notice::Departed(id) if self.peek(|room| room.holds(id)).await? == Some(true) => {
                return Ok(());
            }
            Notice::Entered(player) => return self.put_on_record(code, player).await,
            Notice::Finished(game) => Some(game.id.clone()),
            _ => None,
        };
        self.platform.pass_on(code, notice).await?;
        match finished {
            Some(id) => self.handle(Input::Archived(&id)).await,
            None => Ok(()),
        }
    }

    /// The account is read after the write, so a change to it is either seen now or sent here later.
    async fn put_on_record(self: &Rc<Self>, code: &str, player: &str) -> Result<(), P::Error> {
        let recorded = self.platform.pass_on(code, Notice::Entered(player.to_owned())).await;
        let recorded = recorded.inspect_err(|cause| self.platform.log("room_notice", cause));
        let answered = self.ask_after(player).await;
        let done = recorded.is_ok() && matches!(answered, Ok(true));
        answered.and(self.handle(Input::Checked { player, done }).await)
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
