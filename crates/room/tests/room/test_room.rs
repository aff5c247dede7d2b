//! A room on a virtual clock, run by the driver that ships.

use std::{
    mem,
    ops::{Deref, DerefMut},
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

use driver::Driver;
use protocol::account::AccountState;
use protocol::{
    CloseCode, ConnectionId, ErrorCode, Event, Refusal, RoomEvent, ServerMessage, Settings,
    SettingsRequest, Table,
    duel::{DuelOrders, DuelTicket},
    ladder::{ChallengeRequest, Character, Progress},
};
use room::{
    Input, Millis, NewRoom, Purpose, Room, Visitor, purpose::duel, purpose::in_person::InPerson,
    purpose::kept::KeptRoom, purpose::ladder::Ladder,
};
use serde_json::{Value, json};

use crate::platform::{StandIn, World};

pub const SECOND: Millis = 1000;
/// How soon the runtime rings a failed alarm again.
pub const ALARM_RETRY: Millis = 2 * SECOND;

pub struct TestRoom {
    /// Lent to the platform while the driver runs, so that tests can read it plainly.
    world: World,
    driver: Rc<Driver<StandIn>>,
    /// Leaves the driver's background work until [`Self::advance_task`].
    pub holds_tasks: bool,
    asleep: bool,
}

impl Deref for TestRoom {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for TestRoom {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

pub fn visitor(name: &str) -> Visitor {
    Visitor {
        player: format!("id-{name}"),
        nickname: name.to_owned(),
        avatar: "/face".to_owned(),
        session: format!("session-{name}"),
        ..Visitor::default()
    }
}

pub fn duel_orders() -> DuelOrders {
    let players = ["ann", "bob"].map(|name| visitor(name).player);
    DuelOrders { players, organiser: visitor("org").player, ..DuelOrders::default() }
}

impl TestRoom {
    /// A room that "ann" created. The game is Indian Poker unless `settings` names another.
    pub fn new(settings: Value) -> Self {
        let purpose = if settings["in_person"] == true {
            Purpose::InPerson(InPerson {})
        } else {
            Purpose::default()
        };
        Self::seeded(settings, purpose, 0)
    }

    pub fn seeded(mut settings: Value, purpose: Purpose, seed: u64) -> Self {
        settings.as_object_mut().unwrap().entry("game").or_insert(json!("indian-poker"));
        let settings: SettingsRequest = serde_json::from_value(settings).unwrap();
        let creator = (!matches!(purpose, Purpose::QuickMatch(_))).then(|| visitor("ann").player);
        Self::opened(NewRoom::new(Settings::try_from(settings).unwrap(), creator, purpose), seed)
    }

    fn opened(new: NewRoom, seed: u64) -> Self {
        let mut room = Self::empty(seed);
        room.create(new).unwrap().unwrap();
        room
    }

    /// An object that holds no room.
    pub fn empty(seed: u64) -> Self {
        let world = World { now: 1_800_000_000_000, seed, ..World::default() };
        Self { world, driver: Driver::new(StandIn::default()), holds_tasks: false, asleep: true }
    }

    pub fn create(&mut self, new: NewRoom) -> Result<Option<String>, String> {
        self.event(async |driver| {
            driver.open("0427".to_owned(), new, |room| room.invite().to_owned()).await
        })
    }

    /// A room that "ann" keeps, on another evening.
    pub fn reopened(kept: KeptRoom) -> Self {
        Self::opened(kept.reopened(Some(visitor("ann").player)), 0)
    }

    /// A room for "ann" to duel characters in.
    pub fn challenging(character: Character, beaten: usize, seed: u64) -> Self {
        let settings = ChallengeRequest::default().settings();
        let purpose =
            Purpose::Ladder(Ladder::new(character, Progress { beaten, ..Progress::default() }));
        Self::opened(NewRoom::new(settings, Some(visitor("ann").player), purpose), seed)
    }

    /// A tournament's duel that "ann" opens against "bob", with "org" as the organiser.
    pub fn duel(settings: Settings, bank_seconds: u32, seed: u64) -> Self {
        let (tournament, orders) = ("cup".to_owned(), duel_orders());
        let ticket = DuelTicket { tournament, number: 7, settings, bank_seconds, orders };
        Self::opened(duel::new_room(ticket), seed)
    }

    /// A game in play between these people, in seat order.
    pub fn playing<const N: usize>(settings: Value, names: [&str; N]) -> (Self, [ConnectionId; N]) {
        let mut room = Self::new(settings);
        let sockets = names.map(|name| room.join(name));
        room.send(sockets[0], json!({"type": "start"}));
        (room, sockets)
    }

    fn poll<T>(&mut self, work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
        let lent = &self.driver.platform.0;
        mem::swap(&mut self.world, &mut lent.borrow_mut());
        let answer = work.poll(&mut Context::from_waker(Waker::noop()));
        mem::swap(&mut self.world, &mut lent.borrow_mut());
        answer
    }

    fn event<T>(&mut self, work: impl AsyncFnOnce(Rc<Driver<StandIn>>) -> T) -> T {
        self.asleep = false;
        let Poll::Ready(answer) = self.poll(pin!(work(Rc::clone(&self.driver)))) else {
            panic!("play waited for the rest of the site");
        };
        if !self.holds_tasks {
            self.finish_tasks();
        }
        answer
    }

    /// Runs one piece of background work until it next waits.
    pub fn advance_task(&mut self, at: usize) {
        let mut task = self.tasks.remove(at);
        if self.poll(task.as_mut()).is_pending() {
            self.tasks.insert(at, task);
        }
    }

    pub fn finish_tasks(&mut self) {
        while !self.tasks.is_empty() {
            self.advance_task(0);
        }
    }

    pub fn handle(&mut self, input: Input) {
        self.event(async |driver| match input {
            Input::Frame(from, text) => driver.frame(from, text).await,
            _ => _ = driver.handle(input).await,
        });
    }

    /// The account changes, and the site tells the room.
    pub fn change_account(&mut self, name: &str, account: AccountState) {
        let (driver, player) = (Rc::clone(&self.driver), visitor(name).player);
        self.accounts.insert(player.clone(), account);
        self.tasks.push(Box::pin(async move { _ = driver.follow_account(&player).await }));
        self.event(async |_| ());
    }

    pub fn read<T>(&mut self, look: impl FnOnce(&Room) -> T) -> T {
        self.event(async |driver| driver.read(look).await).unwrap().unwrap()
    }

    /// What the room holds in memory, unless it is asleep.
    pub fn in_memory(&mut self) -> Option<String> {
        // A read is a visit, which would mend a dead clock behind the test's back.
        let has_a_clock = self.alarm.is_some_and(|at| at >= self.now);
        (!self.asleep && has_a_clock).then(|| self.read(Room::stored))
    }

    pub fn open_sockets(&self) -> Vec<ConnectionId> {
        self.sockets.iter().filter(|(_, socket)| socket.open).map(|(&id, _)| id).collect()
    }

    pub fn connect(&mut self, visitor: Visitor) -> Result<ConnectionId, ErrorCode> {
        self.come(visitor).map_err(|refusal| refusal.code)
    }

    /// By the invite link.
    pub fn arrive(&mut self, name: &str) -> Result<ConnectionId, ErrorCode> {
        let invite = Some(self.read(|room| room.invite().to_owned()));
        self.connect(Visitor { invite, ..visitor(name) })
    }

    pub fn come(&mut self, visitor: Visitor) -> Result<ConnectionId, Refusal> {
        let admission = self.event(async |driver| driver.connect(visitor, ()).await);
        admission.map_err(|cause| Refusal::new(ErrorCode::Unavailable, cause))?
    }

    pub fn link_screen(&mut self, by: &str, key: Option<&str>) {
        self.handle(Input::LinkScreen { by: &visitor(by).player, key });
    }

    pub fn open_screen(&mut self, key: &str) -> Result<ConnectionId, ErrorCode> {
        self.connect(Visitor { screen: Some(key.to_owned()), ..Visitor::default() })
    }

    /// Which seats have a card on show to this socket.
    pub fn shown(&self, id: ConnectionId) -> Vec<bool> {
        self.seats(id, "card").as_array().unwrap().iter().map(Value::is_string).collect()
    }

    /// By the code.
    pub fn join(&mut self, name: &str) -> ConnectionId {
        self.connect(visitor(name)).unwrap()
    }

    pub fn send(&mut self, from: ConnectionId, message: Value) {
        self.handle(Input::Frame(from, &message.to_string()));
    }

    /// Sends an action for the turn that this socket was last shown.
    pub fn act(&mut self, from: ConnectionId, mut action: Value) {
        action["turn"] = self.table(from).turn.into();
        self.send(from, action);
    }

    /// Whoever is to act in a game of Indian Poker folds, as `watcher` sees it.
    pub fn fold(&mut self, watcher: ConnectionId) {
        let to_act = self.table(watcher).to_act;
        let socket = self.open_sockets().into_iter().find(|&id| self.table(id).you == to_act);
        self.act(socket.unwrap(), json!({"type": "fold"}));
    }

    pub fn fold_until(&mut self, watcher: ConnectionId, done: impl Fn(&Table) -> bool) {
        while !done(self.table(watcher)) {
            self.fold(watcher);
        }
    }

    /// Lets the turn in play run out.
    pub fn time_out(&mut self, watcher: ConnectionId) {
        self.wait(self.table(watcher).clock.unwrap().remaining_ms.into());
    }

    /// One field of every seat, as it is sent.
    pub fn seats(&self, id: ConnectionId, field: &str) -> Value {
        self.table(id).seats.iter().map(|seat| json!(seat)[field].take()).collect()
    }

    /// The code that a frame is refused with, having checked that it did nothing else.
    pub fn refused(&mut self, from: ConnectionId, frame: impl ToString) -> ErrorCode {
        let sent = |room: &Self| room.sockets.values().map(|s| s.inbox.len()).sum::<usize>();
        let (row, before) = (self.row.clone(), sent(self));
        self.handle(Input::Frame(from, &frame.to_string()));
        assert_eq!(self.in_memory(), row, "a refusal changed the room");
        assert_eq!(sent(self), before + 1);
        match self.sockets[&from].inbox.last() {
            Some(ServerMessage::Error(refusal)) => refusal.code,
            other => panic!("expected an error, got {other:?}"),
        }
    }

    /// The `done`s and `error`s that this socket was sent.
    pub fn answers(&self, id: ConnectionId) -> Vec<Value> {
        let inbox = self.sockets[&id].inbox.iter();
        let answers =
            inbox.filter(|it| matches!(it, ServerMessage::Done { .. } | ServerMessage::Error(_)));
        answers.map(|it| json!(it)).map(|it| json!([it["id"], it["code"]])).collect()
    }

    pub fn drop_socket(&mut self, id: ConnectionId) {
        self.sockets.get_mut(&id).unwrap().open = false;
        self.handle(Input::Disconnect(id));
    }

    /// The runtime waits for background work first.
    pub fn hibernate(&mut self) {
        self.finish_tasks();
        (self.driver, self.asleep) = (Driver::new(StandIn::default()), true);
    }

    /// Background work and every socket are lost, and no close event comes.
    pub fn restart(&mut self) {
        self.tasks.clear();
        self.broken.clear();
        self.hibernate();
        self.sockets.values_mut().for_each(|socket| socket.open = false);
    }

    /// Early and repeated rings are allowed, but nothing rings behind a dead alarm.
    pub fn ring(&mut self) {
        if self.dead_alarm.is_some() {
            return;
        }
        self.alarm = None;
        if self.event(async |driver| driver.alarm().await).is_err() {
            self.alarm = Some(self.now + ALARM_RETRY);
        }
        assert!(self.alarm.is_none_or(|at| at > self.now), "the alarm would ring in a loop");
    }

    /// The alarm comes due, and the runtime's two minutes of retries all fail.
    pub fn drop_alarm(&mut self, still_reported: bool) {
        if let Some(at) = self.alarm.take() {
            self.now = self.now.max(at) + 120 * SECOND;
            self.dead_alarm = still_reported.then_some(at);
        }
    }

    /// Lets time pass, with the room hibernating before every alarm.
    pub fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(at) = self.alarm.filter(|&at| at <= until) {
            self.now = self.now.max(at);
            self.hibernate();
            self.ring();
        }
        self.now = until;
    }

    pub fn tables(&self, id: ConnectionId) -> impl DoubleEndedIterator<Item = &Table> {
        self.sockets[&id].inbox.iter().filter_map(|message| match message {
            ServerMessage::Table(table) => Some(&**table),
            _ => None,
        })
    }

    pub fn table(&self, id: ConnectionId) -> &Table {
        self.tables(id).next_back().unwrap()
    }

    pub fn nicknames(&self, id: ConnectionId) -> Vec<&str> {
        self.table(id).seats.iter().map(|seat| seat.nickname.as_str()).collect()
    }

    pub fn was_told(&self, id: ConnectionId, event: RoomEvent) -> bool {
        let event = Event::Room(event);
        self.tables(id).any(|table| table.events.contains(&event))
    }

    pub fn closed_with(&self, id: ConnectionId) -> Option<CloseCode> {
        self.sockets[&id].closed_with
    }
}
