//! A tournament on a virtual clock, run by the driver that ships. "org" organises it.

use std::{
    collections::BTreeMap,
    mem,
    ops::{Deref, DerefMut},
    pin::{Pin, pin},
    rc::Rc,
    task::{Context, Poll, Waker},
};

use driver::{Driver, Machine, Millis};
use protocol::{
    ConnectionId, ErrorCode, Refusal,
    account::AccountState,
    tournament::{
        RulesRequest, Tournament as View, TournamentDuel, TournamentMessage, TournamentPhase,
        TournamentRules, TournamentStanding,
    },
};
use serde_json::{Value, json};
use tournament::{Entrant, Input, NewTournament, Person, Timing, Tournament, Visitor};

use crate::platform::{StandIn, World, account_of};

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const GAP: Millis = 15 * SECOND;
pub const FIRST_WINS: [bool; 2] = [true, false];
pub const DRAW: [bool; 2] = [true, true];

pub struct Night {
    /// Lent to the platform while the driver runs, so that tests can read it plainly.
    world: World,
    driver: Rc<Driver<StandIn>>,
    /// Leaves the driver's background work until [`Self::advance_task`].
    pub holds_tasks: bool,
    /// Each person's latest socket.
    pub latest: BTreeMap<String, ConnectionId>,
}

impl Deref for Night {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Night {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}

pub fn rules(asked: Value) -> Result<TournamentRules, Refusal> {
    serde_json::from_value::<RulesRequest>(asked).unwrap().try_into()
}

pub fn person(player: &str) -> Person {
    let AccountState { nickname, avatar, mut sessions, .. } = account_of(player);
    let who = Entrant { player: player.to_owned(), nickname, avatar };
    Person { who, session: sessions.remove(0), ..Person::default() }
}

impl Night {
    /// "p0", "p1" and so on have joined.
    pub fn open(asked: Value, players: usize, seed: u64) -> Self {
        let world = World { now: 1_800_000_000_000, seed, ..World::default() };
        let driver = Driver::new(StandIn::default());
        let mut night = Self { world, driver, holds_tasks: false, latest: BTreeMap::new() };
        let new = NewTournament { rules: rules(asked).unwrap(), organiser: person("org").who };
        night.event(async |driver| driver.open("id".into(), new, |_| ()).await).unwrap();
        night.arrive("org");
        (0..players).for_each(|number| night.join(&format!("p{number}")).unwrap());
        night
    }

    pub fn started(swiss_rounds: u32, cut: u32, players: usize) -> Self {
        let asked = json!({"name": "Friday", "swiss_rounds": swiss_rounds, "cut": cut});
        let mut night = Self::open(asked, players, 0);
        night.ask("org", json!({"type": "start"})).unwrap();
        night
    }

    fn poll<T>(&mut self, work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
        let lent = &self.driver.platform.0;
        mem::swap(&mut self.world, &mut lent.borrow_mut());
        let answer = work.poll(&mut Context::from_waker(Waker::noop()));
        mem::swap(&mut self.world, &mut lent.borrow_mut());
        answer
    }

    fn event<T>(&mut self, work: impl AsyncFnOnce(Rc<Driver<StandIn>>) -> T) -> T {
        let Poll::Ready(answer) = self.poll(pin!(work(Rc::clone(&self.driver)))) else {
            panic!("an event waited for the rest of the site");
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

    /// Whether it was taken.
    pub fn handle(&mut self, input: Input) -> bool {
        self.event(async |driver| driver.handle(input).await).is_ok()
    }

    /// A visit, as from the tournament's page. None if it is gone, or could not be read.
    pub fn read<T>(&mut self, look: impl FnOnce(&Tournament) -> T) -> Option<T> {
        self.event(async |driver| driver.read(look).await).ok()?
    }

    /// As [`Self::read`], but it does not mend a dropped alarm.
    pub fn peek<T>(&mut self, look: impl FnOnce(&Tournament) -> T) -> Option<T> {
        self.event(async |driver| driver.peek(look).await).ok()?
    }

    /// As the stored row has it.
    pub fn view(&self) -> View {
        Tournament::wake(self.row.as_ref().unwrap(), Timing::default(), &[]).unwrap().view(self.now)
    }

    pub fn connect(&mut self, visitor: Visitor) -> Result<ConnectionId, ErrorCode> {
        let player =
            if let Visitor::Person(it) = &visitor { Some(it.who.player.clone()) } else { None };
        let admission = self.event(async |driver| driver.connect(visitor, ()).await);
        let socket = admission.map_err(|_| ErrorCode::Unavailable)?.map_err(|it| it.code)?;
        self.latest.extend(player.map(|player| (player, socket)));
        Ok(socket)
    }

    pub fn arrive(&mut self, player: &str) -> ConnectionId {
        self.connect(Visitor::Person(person(player))).unwrap()
    }

    pub fn send(&mut self, from: ConnectionId, frame: impl ToString) {
        self.event(async |driver| driver.frame(from, &frame.to_string()).await);
    }

    /// Gives the frame's one answer, having checked that a refusal changed nothing.
    pub fn ask_on(&mut self, from: ConnectionId, mut request: Value) -> Result<(), ErrorCode> {
        let (row, read) = (self.row.clone(), self.sockets[&from].inbox.len());
        request["id"] = 7.into();
        self.send(from, request);
        let answers = self.sockets[&from].inbox[read..].iter().filter_map(|it| match it {
            TournamentMessage::Done { id } => Some((Some(id), Ok(()))),
            TournamentMessage::Error(it) => Some((it.id.as_ref(), Err(it.code))),
            _ => None,
        });
        let [(id, outcome)] = answers.collect::<Vec<_>>()[..] else { panic!("not one answer") };
        assert_eq!(id, Some(&7.into()));
        let contest = |row: &Option<String>| {
            row.as_ref().unwrap().parse::<Value>().unwrap()["contest"].take()
        };
        assert!(outcome.is_ok() || contest(&row) == contest(&self.row), "a refusal changed it");
        outcome
    }

    pub fn ask(&mut self, player: &str, request: Value) -> Result<(), ErrorCode> {
        let open = self.latest.get(player).copied().filter(|id| self.sockets[id].is_open);
        let socket = open.unwrap_or_else(|| self.arrive(player));
        self.ask_on(socket, request)
    }

    pub fn join(&mut self, player: &str) -> Result<(), ErrorCode> {
        self.ask(player, json!({"type": "join"}))
    }

    pub fn withdraw(&mut self, player: &str) {
        self.ask(player, json!({"type": "withdraw"})).unwrap();
    }

    pub fn chat(&mut self, player: &str, text: &str) -> Result<(), ErrorCode> {
        self.ask(player, json!({"type": "chat", "text": text}))
    }

    pub fn correct(
        &mut self,
        duel: u32,
        winner: Option<&str>,
        drawn: bool,
    ) -> Result<(), ErrorCode> {
        self.ask("org", json!({"type": "correct", "duel": duel, "winner": winner, "drawn": drawn}))
    }

    /// The last that this socket was sent.
    pub fn seen_on(&self, socket: ConnectionId) -> View {
        let seen = |it: &_| {
            if let TournamentMessage::Tournament(it) = it { Some(it.clone()) } else { None }
        };
        *self.sockets[&socket].inbox.iter().rev().find_map(seen).unwrap()
    }

    pub fn seen_by(&self, player: &str) -> View {
        self.seen_on(self.latest[player])
    }

    /// The messages of one type that this socket was sent.
    pub fn sent(&self, socket: ConnectionId, kind: &str) -> Vec<Value> {
        let inbox = self.sockets[&socket].inbox.iter().map(|message| json!(message));
        inbox.filter(|message| message["type"] == kind).collect()
    }

    pub fn standing(&self, player: &str) -> TournamentStanding {
        self.view().standings.into_iter().find(|it| it.who.player == player).unwrap()
    }

    pub fn order(&self) -> Vec<String> {
        self.view().standings.into_iter().map(|it| it.who.player).collect()
    }

    pub fn live(&self) -> Vec<TournamentDuel> {
        self.view().duels.into_iter().filter(|duel| !duel.over).collect()
    }

    pub fn duel(&self, number: u32) -> TournamentDuel {
        self.view().duels.remove(number as usize - 1)
    }

    pub fn room_of(&self, duel: u32) -> usize {
        self.duel(duel).code.unwrap().parse().unwrap()
    }

    pub fn report(&mut self, room: usize) -> bool {
        let report = self.rooms[room].report.clone();
        self.handle(Input::Report(&report))
    }

    /// Plays a duel to its end. A winner takes `margin` chips from a loser.
    pub fn play(&mut self, duel: u32, won: [bool; 2], margin: u32) {
        let at = self.room_of(duel);
        let room = &mut self.rooms[at];
        room.report.round = 9;
        if won[0] != won[1] {
            room.report.chips = won.map(|won| if won { 30 + margin } else { 30 - margin });
        }
        room.finish(won, [false; 2]);
        self.report(at);
    }

    /// These sides never sit down.
    pub fn miss(&mut self, duel: u32, missed: [bool; 2]) {
        let at = self.room_of(duel);
        self.rooms[at].finish(missed.map(|missed| !missed), missed);
        self.report(at);
    }

    /// The lower name wins every duel that is being played.
    pub fn play_round(&mut self) {
        for TournamentDuel { number, players, .. } in self.live() {
            self.play(number, [players[0] < players[1], players[1] < players[0]], 10);
        }
    }

    pub fn play_out(&mut self) {
        self.play_round();
        while self.view().phase != TournamentPhase::Over {
            self.wait(GAP);
            self.play_round();
        }
    }

    /// The account changes, and the site tells the tournament.
    pub fn change_account(&mut self, player: &str, account: AccountState) {
        let (driver, player) = (Rc::clone(&self.driver), player.to_owned());
        self.accounts.insert(player.clone(), account);
        self.tasks.push(Box::pin(async move { _ = driver.follow_account(&player).await }));
        self.event(async |_| ());
    }

    pub fn drop_socket(&mut self, socket: ConnectionId) {
        self.sockets.get_mut(&socket).unwrap().is_open = false;
        self.handle(Input::Disconnect(socket));
    }

    /// The runtime waits for background work first.
    pub fn hibernate(&mut self) {
        self.finish_tasks();
        self.driver = Driver::new(StandIn::default());
    }

    /// Background work and every socket are lost, and no close event comes.
    pub fn restart(&mut self) {
        self.tasks.clear();
        self.hibernate();
        self.sockets.values_mut().for_each(|socket| socket.is_open = false);
    }

    /// Early and repeated rings are allowed.
    pub fn ring(&mut self) {
        self.alarm = None;
        let holds_tasks = mem::replace(&mut self.holds_tasks, true);
        if self.event(async |driver| driver.alarm().await).is_err() {
            self.alarm = Some(self.now + 2 * SECOND);
        }
        assert!(self.alarm.is_none_or(|at| at > self.now), "the alarm would ring in a loop");
        self.holds_tasks = holds_tasks;
        self.event(async |_| ());
    }

    /// Lets time pass. It hibernates before an alarm that ends ten quiet seconds.
    pub fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        while let Some(at) = self.alarm.filter(|&at| at <= until) {
            if at >= self.now + 10 * SECOND && self.tasks.is_empty() {
                self.hibernate();
            }
            self.now = self.now.max(at);
            self.ring();
        }
        self.now = until;
    }
}
