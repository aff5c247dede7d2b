//! Players who act on whatever they last saw, over a network and a platform that misbehave.

use std::{collections::BTreeSet, mem};

use protocol::account::AccountState;
use protocol::{ConnectionId, GameKind, Phase, ServerMessage, SettingsRequest, duel::DuelOrders};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use room::{Input, Purpose, Visitor, purpose::in_person::InPerson};
use serde_json::{Value, json};

use super::{invariants::Auditor, whims::whim};
use crate::{
    platform::{Effect, Socket, account_of, deleted_account},
    test_room::{SECOND, TestRoom, duel_orders, visitor},
};

const NAMES: [&str; 8] = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"];
const MOST_STEPS: u64 = 20_000;
/// Time for the room to change its settings, and often to begin another game.
const STEPS_AFTER_THE_GAME: u64 = 80;

pub struct Run {
    pub games: Vec<tables::FinishedGame>,
    pub steps: u64,
    pub failed: Vec<Effect>,
    /// Every kind that a player was told of, and whether a live card reached its owner or a screen.
    pub events: BTreeSet<String>,
}

pub struct Simulation {
    room: TestRoom,
    auditor: Auditor,
    rng: StdRng,
    people: &'static [&'static str],
    invite: String,
    screen_key: u32,
    in_flight: Vec<(ConnectionId, Value)>,
}

impl Simulation {
    pub fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let game = GameKind::ALL[seed as usize % GameKind::ALL.len()];
        let (spec, mut settings) = (game.spec(), json!({"game": game}));
        for rule in spec.house_rules {
            settings["house_rules"][rule.name] = rng.random_bool(0.3).into();
        }
        if settings["house_rules"]["twists"] == true {
            settings["house_rules"]["holdem"] = false.into();
        }
        for number in spec.numbers {
            settings[number.name] = rng.random_range(*number.range.start()..=number.usual).into();
        }
        let seats =
            rng.random_range(spec.players.clone()).min(rng.random_range(spec.players.clone()));
        settings["listed"] = rng.random_bool(0.5).into();
        settings["max_players"] =
            rng.random_range(seats..=*spec.players.end()).min(seats + 1).into();
        settings["spectators"] = true.into();
        settings["chips"] = rng.random_range(10..40).into();
        settings["turn_seconds"] = rng.random_range(5..=40).into();

        let is_poker = game != GameKind::Blackjack;
        let is_in_person = is_poker && rng.random_bool(0.25);
        let is_a_duel = game == GameKind::IndianPoker && !is_in_person && rng.random_bool(0.3);
        let people = &NAMES[..match seats {
            _ if is_a_duel => 2,
            _ if is_in_person => seats,
            _ => seats - usize::from(seats > 1 && rng.random_bool(0.3)),
        }];
        if is_in_person || is_a_duel {
            (settings["listed"], settings["house_rules"]["bot_takes_over"]) =
                (false.into(), false.into());
        }
        let mut room = if is_a_duel {
            let asked: SettingsRequest = serde_json::from_value(settings).unwrap();
            TestRoom::duel(asked.try_into().unwrap(), rng.random_range(10..200), seed)
        } else if is_in_person {
            settings["in_person"] = true.into();
            settings["turn_seconds"] = (*[0, 0, 20].choose(&mut rng).unwrap()).into();
            TestRoom::seeded(settings, Purpose::InPerson(InPerson {}), seed)
        } else {
            TestRoom::seeded(settings, Purpose::default(), seed)
        };
        let sockets: Vec<_> = people.iter().map(|name| room.join(name)).collect();
        room.send(sockets[0], json!({"type": "add_bot", "level": "normal"}));
        room.send(sockets[0], json!({"type": "start"}));
        room.wait(if is_a_duel { 2 * SECOND } else { 0 });
        let invite = room.read(|room| room.invite().to_owned());
        room.holds_tasks = true;
        let mut auditor = Auditor::default();
        auditor.is_in_person = is_in_person;
        Self { auditor, room, rng, people, invite, screen_key: 0, in_flight: Vec::new() }
    }

    /// Plays until the game is in the site's history and the room is gone.
    pub fn run(mut self) -> Run {
        let (mut steps, mut steps_after) = (0, 0);
        self.auditor.check(&mut self.room);
        while steps_after < STEPS_AFTER_THE_GAME {
            steps_after += u64::from(!self.room.history.is_empty());
            self.under_faults(Self::step);
            self.auditor.check(&mut self.room);
            steps += 1;
            if self.rng.random_ratio(1, 200) {
                self.make_up();
            }
            assert!(steps < MOST_STEPS, "the game never ended");
        }
        self.make_up();
        self.wind_down();
        for game in &self.room.history {
            assert_eq!(games::deal::verify(&game.record).ok(), game.record.result);
        }
        assert!(self.room.is_deleted && self.room.listing.is_none(), "the site still has the room");
        let (games, failed) = (mem::take(&mut self.room.history), mem::take(&mut self.room.failed));
        let Auditor { mut events, own_cards, screened_cards, .. } = self.auditor;
        events.extend((own_cards > 0).then(|| "own_card".to_owned()));
        events.extend((screened_cards > 0).then(|| "screened_card".to_owned()));
        Run { games, steps, failed, events }
    }

    fn under_faults(&mut self, act: fn(&mut Self)) {
        let (rng, failed_before) = (&mut self.rng, self.room.failed.len());
        self.room.failing =
            Effect::EVERY.into_iter().filter(|it| rng.random_bool(chance(*it))).collect();
        self.room.loses_answers = rng.random_bool(0.5);
        act(self);
        self.room.failing.clear();
        self.auditor.alarm_is_owed |= self.room.failed[failed_before..].contains(&Effect::SetAlarm);
    }

    /// The faults stop, and the room is left to its alarm until it has made up every failed notice.
    fn make_up(&mut self) {
        (self.room.holds_tasks, self.room.history_is_down) = (false, false);
        self.visit();
        while let Some(socket) = self.room.broken.pop() {
            self.room.handle(Input::Disconnect(socket));
        }
        self.auditor.check(&mut self.room);
        for _ in 0..1000 {
            if self.room.read(|room| room.owed().is_empty()) {
                self.auditor.check_made_up(&mut self.room);
                self.room.holds_tasks = true;
                return;
            }
            self.room.now = self.room.now.max(self.room.alarm.unwrap());
            self.room.ring();
            self.auditor.check(&mut self.room);
        }
        panic!("a notice was never made up");
    }

    /// With an id, which exactly one answer must name unless the socket breaks.
    fn send(&mut self, socket: ConnectionId, mut message: Value) {
        let before = self.room.sockets[&socket].inbox.len();
        message["id"] = before.into();
        self.room.send(socket, message.clone());
        let Socket { inbox, open, .. } = &self.room.sockets[&socket];
        let ids = inbox[before..].iter().filter_map(|answer| match answer {
            ServerMessage::Done { id } => Some(Some(id.clone())),
            ServerMessage::Error(refusal) => Some(refusal.id.clone()),
            _ => None,
        });
        let named = ids.filter(|id| *id == Some(before.into())).count();
        assert!(named == 1 || named == 0 && !open, "{named} answers to {message}");
    }

    /// Everyone goes, and the room must delete itself.
    fn wind_down(&mut self) {
        self.room.restart();
        if self.rng.random_bool(0.2) {
            self.drop_the_alarm();
        }
        (self.room.holds_tasks, self.room.history_is_down) = (false, false);
        for _ in 0..100 {
            if self.room.row.is_none() {
                return;
            }
            if self.auditor.alarm_is_owed {
                self.visit();
                continue;
            }
            self.room.now = self.room.now.max(self.room.alarm.expect("a room always has an alarm"));
            self.under_faults(|it| it.room.ring());
        }
        panic!("the room was never deleted");
    }

    /// Only a turn's alarm, in mid-run: a room that was left until it was idle would end the run.
    fn drop_the_alarm(&mut self) {
        if self.room.alarm.is_some_and(|at| at < self.room.now + 60 * SECOND) {
            self.room.drop_alarm(self.rng.random_bool(0.5));
            self.auditor.alarm_is_owed = true;
        }
    }

    /// An event that meets no fault must put the alarm right.
    fn visit(&mut self) {
        self.room.failing.clear();
        self.room.handle(Input::Check(&[]));
        self.auditor.alarm_is_owed = false;
    }

    fn step(&mut self) {
        let open = self.room.open_sockets();
        let socket = open.choose(&mut self.rng).copied();
        match (self.rng.random_range(0..1000), socket) {
            (0..415, _) => self.take_a_turn(&open),
            (415..417, _) => self.link_a_screen(),
            (417..425, _) => self.open_a_screen(),
            (425..440, _) => self.ask_about_the_screen(&open),
            (440..495, Some(socket)) => self.follow_a_whim(socket),
            (495..500, _) => self.room.handle(Input::Keep(self.rng.random_bool(0.7))),
            (500..590, _) => self.advance_a_task(),
            (590..600, _) => self.visit(),
            (600..610, _) => {
                if let Some(socket) = self.room.broken.pop() {
                    self.room.handle(Input::Disconnect(socket));
                }
            }
            (610..620, Some(socket)) => self.join_the_call(socket),
            (620..700, _) => self.deliver_late(),
            (700..780, _) => self.pass_time(),
            (780..798, _) => self.room.ring(),
            (798..800, _) => self.drop_the_alarm(),
            (800..880, _) => self.connect(),
            (880..920, _) => {
                self.auditor.check_waking(&self.room);
                self.room.hibernate();
            }
            (920..925, _) => {
                self.auditor.check_waking(&self.room);
                self.room.restart();
            }
            (925..930, _) => self.room.history_is_down ^= true,
            (930..950, Some(socket)) => self.room.drop_socket(socket),
            (950..965, Some(socket)) => {
                self.room.sockets.get_mut(&socket).unwrap().heartbeat = Some(self.room.now);
            }
            (965..967, _) => self.change_an_account(),
            (967..980, Some(socket)) => self.send(socket, json!({"type": "chat", "text": "hm"})),
            (980..998, Some(socket)) => self.send(socket, json!({"type": "sync"})),
            (998.., Some(socket)) => self.send(socket, json!({"type": "leave"})),
            _ => self.connect(),
        }
    }

    /// Background work goes on in any order, between other events.
    fn advance_a_task(&mut self) {
        if !self.room.tasks.is_empty() {
            let at = self.rng.random_range(0..self.room.tasks.len());
            self.room.advance_task(at);
        }
    }

    /// A rename, a ban, or the end of either.
    fn change_an_account(&mut self) {
        let name = self.people.choose(&mut self.rng).unwrap();
        let account = match self.rng.random_range(0..8) {
            0 => deleted_account(),
            1..4 => AccountState { nickname: name.to_uppercase(), ..account_of(name) },
            _ => account_of(name),
        };
        self.room.change_account(name, account);
    }

    /// It meets no fault, so that the auditor knows which link stands.
    fn link_a_screen(&mut self) {
        self.visit();
        self.auditor.check(&mut self.room);
        let key = (self.screen_key + 1).to_string();
        let may_link = |name: &&&str| {
            self.room.read(|it| it.check_may_link_screen(&visitor(name).player).is_ok())
        };
        if let Some(host) = NAMES.iter().find(may_link) {
            self.room.link_screen(host, Some(&key));
        } else if self.room.read(|it| it.duel_report().is_some()) {
            self.room.handle(Input::Direct(&DuelOrders { screen: Some(key), ..duel_orders() }));
        } else {
            return;
        }
        self.screen_key += 1;
        self.auditor.may_have_agreed.clear();
    }

    fn open_a_screen(&mut self) {
        let is_stale = self.screen_key > 0 && self.rng.random_bool(0.1);
        let key = self.screen_key - u32::from(is_stale);
        let before = self.room.sockets.len();
        let _ = self.room.open_screen(&key.to_string());
        let opened = self.room.sockets.keys().skip(before);
        assert!(!is_stale || opened.len() == 0, "an old link was let in");
        self.auditor.screens.extend(opened);
    }

    /// Most say yes, or a full table would never agree.
    fn ask_about_the_screen(&mut self, open: &[ConnectionId]) {
        for &socket in open {
            let table = self.room.table(socket);
            let Some(player) = table.you.and_then(|you| table.seats[you].player.clone()) else {
                continue;
            };
            let agree = self.rng.random_bool(0.9);
            self.auditor.may_have_agreed.extend(agree.then(|| player.clone()));
            self.send(socket, json!({"type": "show_cards", "agree": agree}));
            self.auditor.check_secrecy(&self.room);
            let is_taken = |it: &ServerMessage| matches!(it, ServerMessage::Done { .. });
            let Socket { inbox, open, .. } = &self.room.sockets[&socket];
            if !agree && *open && inbox.last().is_some_and(is_taken) {
                self.auditor.may_have_agreed.remove(&player);
            }
        }
    }

    fn join_the_call(&mut self, socket: ConnectionId) {
        self.send(socket, json!({"type": "call_join", "ice": true}));
        for member in 1..=2 {
            self.send(socket, json!({"type": "call_agree", "member": member, "agree": true}));
        }
    }

    /// Half of them are the host's, since most messages are.
    fn follow_a_whim(&mut self, anyone: ConnectionId) {
        let is_host = |&socket: &ConnectionId| {
            let table = self.room.table(socket);
            table.you.is_some() && table.you == table.room.host
        };
        let host = self.room.open_sockets().into_iter().find(is_host);
        let socket = host.filter(|_| self.rng.random_bool(0.5)).unwrap_or(anyone);
        let message = whim(self.room.table(socket), &mut self.rng);
        self.send(socket, message);
    }

    /// A return, a second tab, a latecomer or a spectator.
    fn connect(&mut self) {
        let names = if self.rng.random_bool(0.1) { &NAMES } else { self.people };
        let name = names.choose(&mut self.rng).unwrap();
        let watcher = Visitor { watch: true, ..visitor("watcher") };
        let guest = Visitor { invite: Some(self.invite.clone()), ..visitor(name) };
        let comer = if self.rng.random_bool(0.1) { watcher } else { guest };
        let _ = self.room.connect(comer);
    }

    /// The alarm is often left unrung, so that the next input finds it late.
    fn pass_time(&mut self) {
        let most = if self.rng.random_bool(0.03) { 100 * SECOND } else { 5 * SECOND };
        self.room.now += self.rng.random_range(0..most);
        if self.room.alarm.is_some_and(|at| at <= self.room.now) && self.rng.random_bool(0.7) {
            self.room.ring();
        }
    }

    fn take_a_turn(&mut self, open: &[ConnectionId]) {
        let (room, auditor, rng) = (&self.room, &self.auditor, &mut self.rng);
        let choice = open.iter().find_map(|&socket| {
            let table = Some(room.table(socket)).filter(|table| table.phase == Phase::Playing)?;
            let mut action = auditor.referee_of(table)?.choose(table, rng)?;
            action["turn"] = table.turn.into();
            Some((socket, action))
        });
        let Some((socket, action)) = choice else { return self.pass_time() };
        let (lost_or_late, repeated) = (rng.random_bool(0.1), rng.random_bool(0.1));
        if repeated {
            self.in_flight.push((socket, action.clone()));
        }
        if !lost_or_late {
            self.send(socket, action);
        }
    }

    fn deliver_late(&mut self) {
        if self.in_flight.is_empty() {
            return;
        }
        let at = self.rng.random_range(0..self.in_flight.len());
        let (socket, action) = self.in_flight.swap_remove(at);
        let is_stale = action["turn"] != self.room.table(socket).turn;
        self.room.failing.clear();
        self.send(socket, action);
        let socket = &self.room.sockets[&socket];
        if is_stale && socket.open {
            let refused = |message: &ServerMessage| matches!(message, ServerMessage::Error(_));
            let answer = socket.inbox.iter().rfind(|m| !matches!(m, ServerMessage::Call(_)));
            assert!(answer.is_some_and(refused), "an action for an old turn was played");
        }
    }
}

/// How often an effect is set to fail, in one step. The rare ones need more to fail at all.
fn chance(effect: Effect) -> f64 {
    match effect {
        Effect::Send => 0.01,
        Effect::Save => 0.03,
        Effect::IceDue | Effect::Deleted => 0.5,
        _ => 0.1,
    }
}
