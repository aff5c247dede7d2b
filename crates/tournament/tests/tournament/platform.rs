//! A stand-in for the Durable Object, the duels' rooms and the site. Any effect can be made to fail.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    future::poll_fn,
    mem,
    pin::Pin,
    task::Poll,
};

use driver::{Millis, Platform};
use protocol::{
    CloseCode, ConnectionId,
    account::AccountState,
    duel::{DuelEnd, DuelReport, DuelTicket},
    tournament::{Tournament as View, TournamentMessage},
};
use tournament::{Answer, DuelRoom, Notice, Part, Timing, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Load,
    Save,
    Delete,
    SetAlarm,
    Accept,
    /// A whole request for rooms.
    Open,
    OneRoom,
    Direct,
    Account,
    Presence,
    Finished,
    Deleted,
}

impl Effect {
    pub const EVERY: [Self; 12] = {
        use Effect::*;
        [
            Load, Save, Delete, SetAlarm, Accept, Open, OneRoom, Direct, Account, Presence,
            Finished, Deleted,
        ]
    };
}

#[derive(Default)]
pub struct Socket {
    pub inbox: Vec<TournamentMessage>,
    pub is_open: bool,
    pub closed_with: Option<CloseCode>,
    pub heartbeat: Option<Millis>,
}

/// A duel's room. Its code, invite and object are made from its place in [`World::rooms`].
pub struct Room {
    /// With the latest orders.
    pub ticket: DuelTicket,
    pub report: DuelReport,
    pub opened_at: Millis,
    pub has_vanished: bool,
}

impl Room {
    pub fn finish(&mut self, won: [bool; 2], missed: [bool; 2]) {
        let game = (self.report.round > 0).then(|| format!("game-{}", self.ticket.number));
        self.report.end.get_or_insert(DuelEnd { won, missed, game });
    }

    fn obey(&mut self) {
        let out = self.ticket.orders.out;
        if out.contains(&true) {
            self.finish(out.map(|out| !out), [false; 2]);
        }
    }
}

/// All that outlasts the tournament's memory.
#[derive(Default)]
pub struct World {
    pub now: Millis,
    pub row: Option<String>,
    pub rows_written: usize,
    pub found_unreadable: bool,
    pub alarm: Option<Millis>,
    pub sockets: BTreeMap<ConnectionId, Socket>,
    pub rooms: Vec<Room>,
    pub directions: usize,
    pub on_record: BTreeMap<String, Part>,
    /// Anyone else's is as [`account_of`] gives it.
    pub accounts: BTreeMap<String, AccountState>,
    pub finished: Option<View>,
    pub is_deleted: bool,
    /// The next effect of each of these kinds fails.
    pub failing: BTreeSet<Effect>,
    /// Every effect of these kinds fails.
    pub down: BTreeSet<Effect>,
    /// A notice that fails has been taken all the same, and only the answer is lost.
    pub loses_answers: bool,
    pub failed: BTreeSet<Effect>,
    pub tasks: Vec<Pin<Box<dyn Future<Output = ()>>>>,
    pub seed: u64,
}

impl World {
    fn fails(&mut self, effect: Effect) -> bool {
        let fails = self.failing.remove(&effect) || self.down.contains(&effect);
        self.failed.extend(fails.then_some(effect));
        fails
    }

    fn open(&mut self, ticket: DuelTicket) -> (DuelTicket, Option<DuelRoom>) {
        if self.fails(Effect::OneRoom) {
            return (ticket, None);
        }
        let (at, DuelTicket { tournament, number, .. }) = (self.rooms.len(), ticket.clone());
        let chips = [ticket.settings.chips; 2];
        let report = DuelReport { tournament, number, round: 0, chips, end: None };
        let opened_at = self.now;
        self.rooms.push(Room { ticket: ticket.clone(), report, opened_at, has_vanished: false });
        let (code, invite, object) = (at.to_string(), format!("invite-{at}"), format!("{at}:"));
        (ticket, Some(DuelRoom { code, invite, object }))
    }

    fn take(&mut self, notice: Notice) -> Option<Answer> {
        match notice {
            Notice::Open(tickets) => {
                return Some(Answer::Opened(tickets.into_iter().map(|it| self.open(it)).collect()));
            }
            Notice::Direct(direction) => {
                self.directions += 1;
                let room = &mut self.rooms[direction.room.code.parse::<usize>().unwrap()];
                room.ticket.orders = direction.orders.clone();
                room.obey();
                let report = (!room.has_vanished).then(|| room.report.clone());
                return Some(Answer::Directed(direction, report));
            }
            Notice::Presence(player, Part::Gone) => _ = self.on_record.remove(&player),
            Notice::Presence(player, part) => _ = self.on_record.insert(player, part),
            Notice::Finished(view) => self.finished = Some(*view),
            Notice::Deleted => self.is_deleted = true,
        }
        None
    }
}

pub fn account_of(player: &str) -> AccountState {
    let sessions = ["phone", "laptop"].map(|device| format!("{player}'s {device}")).to_vec();
    AccountState {
        nickname: player.to_uppercase(),
        avatar: "/face".into(),
        is_expelled: false,
        sessions,
    }
}

#[derive(Default)]
pub struct StandIn(pub RefCell<World>);

impl StandIn {
    fn attempt<T>(&self, effect: Effect, work: impl FnOnce(&mut World) -> T) -> Result<T, String> {
        let world = &mut *self.0.borrow_mut();
        if !world.fails(effect) {
            return Ok(work(world));
        }
        if world.loses_answers && effect >= Effect::Open {
            work(world);
        }
        Err(format!("{effect:?} failed"))
    }
}

impl Platform for StandIn {
    type Machine = Tournament;
    type Error = String;
    type Newcomer = ();

    fn now(&self) -> Millis {
        self.0.borrow().now
    }

    fn random_seed(&self) -> Result<[u8; 32], String> {
        let world = &mut *self.0.borrow_mut();
        world.seed += 1 << 32;
        Ok(world.seed.to_le_bytes().repeat(4).try_into().unwrap())
    }

    fn timing(&self) -> Result<Timing, String> {
        Ok(Timing::default())
    }

    fn log(&self, _event: &str, _cause: &String) {}

    fn load(&self) -> Result<Option<String>, String> {
        self.attempt(Effect::Load, |world| world.row.clone())
    }

    fn insert(&self, row: String) -> Result<(), String> {
        self.save(row)
    }

    fn save(&self, row: String) -> Result<(), String> {
        self.attempt(Effect::Save, |it| {
            (it.row, it.rows_written) = (Some(row), it.rows_written + 1)
        })
    }

    fn mark_unreadable(&self) -> Result<bool, String> {
        self.attempt(Effect::Save, |world| !mem::replace(&mut world.found_unreadable, true))
    }

    async fn delete(&self) -> Result<(), String> {
        self.attempt(Effect::Delete, |world| (world.row, world.alarm) = (None, None))
    }

    async fn alarm(&self) -> Result<Option<Millis>, String> {
        Ok(self.0.borrow().alarm)
    }

    async fn set_alarm(&self, at: Millis) -> Result<(), String> {
        self.attempt(Effect::SetAlarm, |it| {
            (it.alarm, it.rows_written) = (Some(at), it.rows_written + 1)
        })
    }

    async fn discard_alarm(&self) -> Result<(), String> {
        self.attempt(Effect::SetAlarm, |world| world.alarm = None)
    }

    fn sockets(&self) -> Vec<(ConnectionId, Option<Millis>)> {
        let world = self.0.borrow();
        let open = world.sockets.iter().filter(|(_, socket)| socket.is_open);
        open.map(|(&id, socket)| (id, socket.heartbeat)).collect()
    }

    fn accept(&self, id: ConnectionId, (): ()) -> Result<(), String> {
        self.attempt(Effect::Accept, |world| {
            let earlier = world.sockets.insert(id, Socket { is_open: true, ..Socket::default() });
            assert!(earlier.is_none_or(|it| !it.is_open), "two open sockets have one number");
        })
    }

    fn send(&self, to: ConnectionId, message: &TournamentMessage) {
        if let Some(socket) = self.0.borrow_mut().sockets.get_mut(&to).filter(|it| it.is_open) {
            socket.inbox.push(message.clone());
        }
    }

    fn close(&self, id: ConnectionId, code: CloseCode) {
        if let Some(socket) = self.0.borrow_mut().sockets.get_mut(&id) {
            (socket.is_open, socket.closed_with) = (false, Some(code));
        }
    }

    fn afterwards(&self, work: impl Future<Output = ()> + 'static) {
        self.0.borrow_mut().tasks.push(Box::pin(work));
    }

    async fn pass_on(&self, _id: &str, notice: Notice) -> Result<Option<Answer>, String> {
        let effect = match notice {
            Notice::Open(_) => Effect::Open,
            Notice::Direct(_) => Effect::Direct,
            Notice::Presence(..) => Effect::Presence,
            Notice::Finished(_) => Effect::Finished,
            Notice::Deleted => Effect::Deleted,
        };
        travel().await;
        let answer = self.attempt(effect, |world| world.take(notice));
        travel().await;
        answer
    }

    async fn account(&self, player: &str) -> Result<AccountState, String> {
        let known = self.attempt(Effect::Account, |world| world.accounts.get(player).cloned());
        travel().await;
        Ok(known?.unwrap_or_else(|| account_of(player)))
    }
}

/// Lets other events in, as a trip to another machine does.
async fn travel() {
    let mut sent = false;
    poll_fn(|_| if mem::replace(&mut sent, true) { Poll::Ready(()) } else { Poll::Pending }).await
}
