//! A stand-in for the Durable Object and the site around it. Any of its effects can be made to fail.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    future::poll_fn,
    mem,
    pin::Pin,
    rc::Rc,
    task::Poll,
};

use driver::Platform;
use protocol::{
    CloseCode, ConnectionId, RoomSummary, ServerMessage,
    account::{DELETED_FACE, DELETED_NAME},
    duel::DuelReport,
};
use protocol::{
    account::AccountState,
    call::{IceGrant, RelayStatus},
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use room::{Answer, Millis, Notice, Room, Timing, Visitor, purpose::kept::Keepsake};
use tables::FinishedGame;

use crate::test_room::visitor;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Seed,
    Timing,
    Load,
    Save,
    Delete,
    ReadAlarm,
    SetAlarm,
    Accept,
    Send,
    Close,
    Account,
    Entered,
    Departed,
    IceDue,
    Deleted,
    Listing,
    Finished,
    Kept,
    Emptied,
    CallBegan,
    Duel,
}

impl Effect {
    pub const EVERY: [Self; 21] = {
        use Effect::*;
        [
            Seed, Timing, Load, Save, Delete, ReadAlarm, SetAlarm, Accept, Send, Close, Account,
            Entered, Departed, IceDue, Deleted, Listing, Finished, Kept, Emptied, CallBegan, Duel,
        ]
    };
    pub const NOTICES: &[Self] = Self::EVERY.split_at(Self::Entered as usize).1;
}

#[derive(Default)]
pub struct Socket {
    pub inbox: Vec<ServerMessage>,
    pub open: bool,
    pub closed_with: Option<CloseCode>,
    pub heartbeat: Option<Millis>,
}

/// All that outlasts the room's memory.
#[derive(Default)]
pub struct World {
    pub now: Millis,
    /// None once the room is deleted.
    pub row: Option<String>,
    pub rows_written: usize,
    pub notices: usize,
    pub found_unreadable: bool,
    pub alarm: Option<Millis>,
    /// The time of an alarm that was given up on, which the runtime goes on reporting. No other
    /// rings until it is deleted.
    pub dead_alarm: Option<Millis>,
    pub sockets: BTreeMap<ConnectionId, Socket>,
    /// Sockets that broke, whose close event has yet to come.
    pub broken: Vec<ConnectionId>,
    /// The players whom the rest of the site believes to be in this room.
    pub on_record: BTreeSet<String>,
    /// By id. Anyone else's is as [`visitor`] gives it.
    pub accounts: BTreeMap<String, AccountState>,
    pub history: Vec<FinishedGame>,
    /// The latest that the site was told.
    pub call_news: Vec<Notice>,
    pub duel_reports: Vec<DuelReport>,
    pub keepsake: Option<Keepsake>,
    pub listing: Option<RoomSummary>,
    pub is_emptied: bool,
    pub is_deleted: bool,
    /// Of the room, if it is kept: "ann", unless this names another.
    pub owner: Option<String>,
    pub history_is_down: bool,
    /// No notice is taken, and no account is read.
    pub site_is_down: bool,
    /// A notice that fails has been taken all the same, and only the answer is lost.
    pub loses_answers: bool,
    /// The next effect of each of these kinds fails.
    pub failing: BTreeSet<Effect>,
    pub failed: Vec<Effect>,
    pub logged: Vec<String>,
    /// Work that the driver left for afterwards.
    pub tasks: Vec<Pin<Box<dyn Future<Output = ()>>>>,
    pub seed: u64,
}

#[derive(Clone, Default)]
pub struct StandIn(pub Rc<RefCell<World>>);

impl StandIn {
    fn attempt<T>(&self, effect: Effect, work: impl FnOnce(&mut World) -> T) -> Result<T, String> {
        let world = &mut *self.0.borrow_mut();
        let is_down = world.site_is_down && effect >= Effect::Account
            || world.history_is_down && effect == Effect::Finished;
        if world.failing.remove(&effect) || is_down {
            if world.loses_answers && !is_down && Effect::NOTICES.contains(&effect) {
                work(world);
            }
            world.failed.push(effect);
            return Err(format!("{effect:?} failed"));
        }
        Ok(work(world))
    }

    fn write_to(&self, id: ConnectionId, effect: Effect, write: impl FnOnce(&mut Socket)) {
        if !self.0.borrow().sockets.get(&id).is_some_and(|socket| socket.open) {
            return;
        }
        if self.attempt(effect, |world| write(world.sockets.get_mut(&id).unwrap())).is_err() {
            let world = &mut *self.0.borrow_mut();
            world.sockets.get_mut(&id).unwrap().open = false;
            world.broken.push(id);
        }
    }
}

impl Platform for StandIn {
    type Machine = Room;
    type Error = String;
    type Newcomer = ();

    fn now(&self) -> Millis {
        self.0.borrow().now
    }

    fn random_seed(&self) -> Result<[u8; 32], String> {
        self.attempt(Effect::Seed, |world| {
            let mut rng = StdRng::seed_from_u64(world.seed);
            world.seed = rng.random();
            rng.random()
        })
    }

    fn timing(&self) -> Result<Timing, String> {
        self.attempt(Effect::Timing, |_| Timing::default())
    }

    fn log(&self, event: &str, cause: &String) {
        self.0.borrow_mut().logged.push(format!("{event}: {cause}"));
    }

    fn load(&self) -> Result<Option<String>, String> {
        self.attempt(Effect::Load, |world| world.row.clone())
    }

    fn insert(&self, row: String) -> Result<(), String> {
        self.save(row)
    }

    fn save(&self, row: String) -> Result<(), String> {
        self.attempt(Effect::Save, |world| {
            (world.row, world.found_unreadable) = (Some(row), false);
            world.rows_written += 1;
        })
    }

    fn mark_unreadable(&self) -> Result<bool, String> {
        self.attempt(Effect::Save, |world| !mem::replace(&mut world.found_unreadable, true))
    }

    async fn delete(&self) -> Result<(), String> {
        self.attempt(Effect::Delete, |world| {
            (world.row, world.alarm, world.dead_alarm) = (None, None, None);
        })
    }

    async fn alarm(&self) -> Result<Option<Millis>, String> {
        self.attempt(Effect::ReadAlarm, |world| world.alarm.or(world.dead_alarm))
    }

    async fn set_alarm(&self, at: Millis) -> Result<(), String> {
        self.attempt(Effect::SetAlarm, |world| {
            match &mut world.dead_alarm {
                Some(dead) => *dead = at,
                None => world.alarm = Some(at),
            }
            world.rows_written += 1;
        })
    }

    async fn discard_alarm(&self) -> Result<(), String> {
        self.attempt(Effect::SetAlarm, |world| (world.alarm, world.dead_alarm) = (None, None))
    }

    fn sockets(&self) -> Vec<(ConnectionId, Option<Millis>)> {
        let world = self.0.borrow();
        let open = world.sockets.iter().filter(|(_, socket)| socket.open);
        open.map(|(&id, socket)| (id, socket.heartbeat)).collect()
    }

    fn accept(&self, id: ConnectionId, (): ()) -> Result<(), String> {
        self.attempt(Effect::Accept, |world| {
            let fresh = Socket { open: true, ..Socket::default() };
            assert!(world.sockets.insert(id, fresh).is_none(), "a connection number came twice");
        })
    }

    fn send(&self, to: ConnectionId, message: &ServerMessage) {
        self.write_to(to, Effect::Send, |socket| socket.inbox.push(message.clone()));
    }

    fn close(&self, id: ConnectionId, code: CloseCode) {
        self.write_to(id, Effect::Close, |it| (it.open, it.closed_with) = (false, Some(code)));
    }

    fn afterwards(&self, work: impl Future<Output = ()> + 'static) {
        self.0.borrow_mut().tasks.push(Box::pin(work));
    }

    async fn pass_on(&self, _code: &str, notice: Notice) -> Result<Option<Answer>, String> {
        round_trip().await;
        self.0.borrow_mut().notices += usize::from(!matches!(notice, Notice::IceServers(..)));
        let taken = match notice {
            Notice::Entered(id) => self.attempt(Effect::Entered, |w| _ = w.on_record.insert(id)),
            Notice::Departed(id) => self.attempt(Effect::Departed, |w| _ = w.on_record.remove(&id)),
            Notice::Deleted => self.attempt(Effect::Deleted, |world| world.is_deleted = true),
            Notice::Emptied(is) => self.attempt(Effect::Emptied, |world| world.is_emptied = is),
            Notice::Listing(room) => self.attempt(Effect::Listing, |world| world.listing = room),
            Notice::Finished(game) => self.attempt(Effect::Finished, |world| {
                if world.history.iter().all(|stored| stored.id != game.id) {
                    world.history.push(*game);
                }
            }),
            Notice::CallBegan(_) => self.attempt(Effect::CallBegan, |world| {
                if !world.call_news.contains(&notice) {
                    world.call_news.push(notice);
                }
            }),
            Notice::Duel(report) => self.attempt(Effect::Duel, |w| w.duel_reports.push(report)),
            Notice::CallFailed(_) => self.attempt(Effect::IceDue, |w| w.call_news.push(notice)),
            Notice::IceServers(on, _) => {
                let relay = RelayStatus::NotConfigured;
                let grant = IceGrant { servers: Vec::new(), relay, ttl_seconds: 1 };
                return self.attempt(Effect::IceDue, |_| Some(Answer::IceServers(on, grant)));
            }
            Notice::Kept(room) => {
                return self.attempt(Effect::Kept, |world| {
                    world.keepsake = Some(*room);
                    Some(Answer::Keeper(world.owner.clone().or(Some(visitor("ann").player))))
                });
            }
        };
        taken.map(|()| None)
    }

    async fn account(&self, player: &str) -> Result<AccountState, String> {
        let known = self.attempt(Effect::Account, |world| world.accounts.get(player).cloned());
        round_trip().await;
        Ok(known?.unwrap_or_else(|| account_of(player.trim_start_matches("id-"))))
    }
}

pub fn account_of(name: &str) -> AccountState {
    let Visitor { nickname, avatar, session, .. } = visitor(name);
    AccountState { nickname, avatar, is_expelled: false, sessions: vec![session] }
}

pub fn deleted_account() -> AccountState {
    let (nickname, avatar) = (DELETED_NAME.to_owned(), DELETED_FACE.to_owned());
    AccountState { nickname, avatar, is_expelled: true, sessions: Vec::new() }
}

/// Lets other events in, as a request to another machine does.
async fn round_trip() {
    let mut sent = false;
    poll_fn(|_| if mem::replace(&mut sent, true) { Poll::Ready(()) } else { Poll::Pending }).await
}
