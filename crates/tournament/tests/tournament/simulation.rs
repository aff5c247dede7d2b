//! Whole tournaments under every fault that the rooms, the network and the platform can deal.
//!
//! `GAMES` sets how many are played and `FIRST_SEED` where they start.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    panic::catch_unwind,
};

use driver::Millis;
use protocol::{
    ConnectionId,
    duel::DuelReport,
    tournament::{
        CUTS, EntrantStatus, Tournament as View, TournamentDuel, TournamentMessage, TournamentPhase,
    },
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;
use tournament::{Input, Visitor};

use crate::{
    accounts::deleted,
    night::{MINUTE, Night, SECOND, person},
    platform::Effect,
};

/// Every round of the longest tournament, with every room lost in turn, takes far less.
const LONGEST: Millis = 8 * 60 * MINUTE;

struct Simulation {
    night: Night,
    rng: StdRng,
    /// Everyone who may come, by their present id.
    people: Vec<String>,
    organiser: String,
    /// Nobody ever sits down to a duel.
    is_deserted: bool,
    /// Reports on their way.
    mail: Vec<DuelReport>,
    /// The stored tournament after the last step.
    known: View,
    /// The last that each socket was sent.
    seen: BTreeMap<ConnectionId, View>,
    /// The room that each duel's players were last sent to.
    sent_to: BTreeMap<u32, usize>,
    reached: BTreeSet<&'static str>,
}

const TO_REACH: [&str; 7] =
    ["bye", "called off", "champion", "corrected", "no champion", "replay", "second room"];

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let players = rng.random_range(4..=if seed.is_multiple_of(20) { 64 } else { 12 });
        let rules = json!({"swiss_rounds": rng.random_range(0..=7), "cut": CUTS.choose(&mut rng)});
        let mut night = Night::open(rules, players, seed);
        night.ask("org", json!({"type": "start"})).unwrap();
        let people = (0..players + 3).map(|number| format!("p{number}")).collect();
        let (known, organiser) = (night.view(), "org".to_owned());
        let (mail, seen, sent_to, reached) = Default::default();
        let is_deserted = seed % 20 == 1;
        Self { night, rng, people, organiser, is_deserted, mail, known, seen, sent_to, reached }
    }

    fn run(mut self) -> Self {
        self.check();
        self.night.holds_tasks = true;
        for _ in 0..self.rng.random_range(0..400) {
            if self.known.phase == TournamentPhase::Over && self.rng.random_ratio(1, 20) {
                break;
            }
            self.misbehave();
            self.check();
        }
        // Some faults never end. The organiser does nothing more.
        self.night.failing.clear();
        self.night.down.retain(|it| [Effect::Open, Effect::OneRoom, Effect::Direct].contains(it));
        self.night.holds_tasks = false;
        self.night.finish_tasks();
        self.night.read(|_| ());
        self.check();
        let until = self.night.now + LONGEST;
        while self.known.phase != TournamentPhase::Over {
            assert!(self.night.now < until && self.night.alarm.is_some(), "it is stuck");
            (0..self.night.rooms.len()).for_each(|at| self.play_in(at));
            for report in mem::take(&mut self.mail) {
                self.night.handle(Input::Report(&report));
            }
            self.check();
            self.night.wait(20 * SECOND);
            self.check();
        }
        self.check_the_end();
        self
    }

    fn misbehave(&mut self) {
        let (night, rng) = (&mut self.night, &mut self.rng);
        match rng.random_range(0..100) {
            0..25 => {
                for _ in 0..night.tasks.len().min(rng.random_range(1..12)) * 2 {
                    if !night.tasks.is_empty() {
                        night.advance_task(rng.random_range(0..night.tasks.len()));
                    }
                }
            }
            25..40 => {
                let live = self.known.duels.iter().filter_map(|it| it.code.as_ref()?.parse().ok());
                let any = (!night.rooms.is_empty()).then(|| rng.random_range(0..night.rooms.len()));
                live.chain(any).collect::<Vec<_>>().into_iter().for_each(|at| self.play_in(at));
            }
            40..55 => {
                for report in mem::take(&mut self.mail) {
                    // Lost, late, repeated, or simply delivered.
                    let fate = rng.random_range(0..10);
                    if fate > 1 {
                        night.handle(Input::Report(&report));
                    }
                    self.mail.extend(Some(report).filter(|_| matches!(fate, 1 | 2)));
                }
            }
            55..70 => night.wait(*[1, 5, 16, 16, 80].choose(rng).unwrap() * SECOND),
            70..82 => self.act(),
            82..90 => _ = night.failing.insert(*Effect::EVERY.choose(rng).unwrap()),
            90 => night.down = Effect::EVERY[5..].choose(rng).copied().into_iter().collect(),
            91 | 92 => night.down.clear(),
            93 => night.loses_answers = rng.random(),
            // The alarm comes due, and the runtime's two minutes of retries all fail.
            94 => night.now = night.alarm.take().unwrap_or_default().max(night.now) + 2 * MINUTE,
            95 => night.ring(),
            96 | 97 => night.hibernate(),
            98 => night.restart(),
            _ => night.rooms.iter_mut().rev().take(2).for_each(|room| room.has_vanished = true),
        }
    }

    /// One more round in a room, or its end.
    fn play_in(&mut self, at: usize) {
        let (now, room, rng) = (self.night.now, &mut self.night.rooms[at], &mut self.rng);
        if room.report.end.is_some() || room.has_vanished {
            return;
        }
        if self.is_deserted || room.report.round == 0 && rng.random_ratio(1, 6) {
            let missed = [self.is_deserted || rng.random_ratio(2, 3), true];
            room.finish(missed.map(|missed| !missed), missed);
        } else {
            let chips = rng.random_range(27..=33);
            (room.report.round, room.report.chips) = (room.report.round + 1, [chips, 60 - chips]);
            if rng.random() || now > room.opened_at + 5 * MINUTE {
                room.finish([chips >= 30, chips <= 30], [false; 2]);
            }
        }
        self.mail.push(room.report.clone());
    }

    fn act(&mut self) {
        let (night, rng) = (&mut self.night, &mut self.rng);
        let at = rng.random_range(0..self.people.len());
        let player = self.people[at].clone();
        let duel = self.known.duels.iter().rev().nth(rng.random_range(0..3));
        let winner = duel.and_then(|duel| duel.players.get(rng.random_range(0..3)));
        let (by, request) = match rng.random_range(0..20) {
            0..5 => (&player, json!({"type": "join"})),
            5..8 => (&player, json!({"type": "withdraw"})),
            8 | 9 => (&player, json!({"type": "chat", "text": "hi"})),
            10 => (&self.organiser, json!({"type": "hold", "held": rng.random::<bool>()})),
            11 => (&self.organiser, json!({"type": "close_entry", "closed": rng.random::<bool>()})),
            12 => (&self.organiser, json!({"type": "remove", "player": player})),
            13..16 => {
                let (duel, drawn) = (duel.map(|it| it.number), winner.is_none() && rng.random());
                (
                    &self.organiser,
                    json!({"type": "correct", "duel": duel, "winner": winner, "drawn": drawn}),
                )
            }
            16 => return night.change_account(&player, deleted()),
            17 => {
                let accounts = [format!("{player}+"), self.people.choose(rng).unwrap().clone()];
                let to = accounts.choose(rng).unwrap();
                if night.handle(Input::HandOver { from: &player, to }) {
                    self.people
                        .iter_mut()
                        .filter(|it| **it == player)
                        .for_each(|it| it.clone_from(to));
                }
                return;
            }
            _ => {
                let key = rng.random_range(0..3).to_string();
                night.handle(Input::Screen(Some(&key)));
                _ = night.connect(Visitor::Screen(key));
                return;
            }
        };
        let open = night.latest.get(by).copied().filter(|it| night.sockets[it].is_open);
        if let Some(socket) = open.or_else(|| night.connect(Visitor::Person(person(by))).ok()) {
            night.send(socket, request);
        }
    }

    fn check(&mut self) {
        self.read_inboxes();
        if self.night.row.is_none() {
            return;
        }
        let (now, view) = (self.night.now, self.night.view());
        let in_memory = self.night.peek(|it| it.view(now));
        assert!(in_memory.is_none_or(|it| it == view), "a change was not saved");

        let result = |it: &TournamentDuel| {
            let side = it.players.iter().position(|player| Some(player) == it.winner.as_ref());
            (it.round, it.over, side, it.drawn, it.game.clone())
        };
        assert!(view.duels.len() >= self.known.duels.len());
        for (old, new) in self.known.duels.iter().zip(&view.duels).filter(|(old, _)| old.over) {
            assert!(result(old) == result(new) || new.corrected, "a result changed");
        }
        for duel in &view.duels {
            if let Some(room) = duel.code.as_ref().map(|code| code.parse().unwrap()) {
                let earlier = self.sent_to.insert(duel.number, room);
                self.reached.extend(earlier.is_some_and(|it| it != room).then_some("second room"));
            }
        }
        self.check_results(&view);
        self.known = view;
    }

    fn read_inboxes(&mut self) {
        let mut inboxes = Vec::new();
        for (&id, socket) in &mut self.night.sockets {
            inboxes.extend(socket.inbox.drain(..).map(|message| (id, message)));
        }
        for (id, message) in inboxes {
            let TournamentMessage::Tournament(view) = message else { continue };
            assert!(view.you.is_none() || view.duels.iter().all(|it| it.screen.is_none()));
            if let Some(room) = &view.your_duel {
                let duel = view.duels.iter().find(|it| it.code.as_ref() == Some(&room.code));
                assert!(
                    duel.unwrap().players.contains(view.you.as_ref().unwrap()),
                    "an invite leaked"
                );
            }
            self.seen.insert(id, *view);
        }
    }

    /// Each result is its own room's, and the points are those of the results.
    fn check_results(&mut self, view: &View) {
        let mut points = BTreeMap::<&String, f32>::new();
        let mut has_played = BTreeSet::new();
        for duel in &view.duels {
            let is_swiss = duel.round <= view.plan.swiss_rounds;
            for player in &duel.players {
                let is_first = has_played.insert((duel.round, player));
                assert!(is_first || !is_swiss, "{player} plays twice in a round");
                self.reached.extend((!is_first).then_some("replay"));
                let worth = if duel.winner.as_ref() == Some(player) {
                    1.0
                } else {
                    0.5 * f32::from(duel.drawn)
                };
                *points.entry(player).or_default() += if is_swiss { worth } else { 0.0 };
            }
            if let Some(game) = &duel.game {
                let rooms = &self.night.rooms;
                let has_it = |at: &usize| {
                    rooms[*at].report.end.as_ref().is_some_and(|it| it.game.as_ref() == Some(game))
                };
                let at = (0..rooms.len()).find(has_it).unwrap();
                assert_eq!(rooms[at].ticket.number / 100, duel.number, "another duel's result");
                assert!(
                    self.sent_to.get(&duel.number).is_none_or(|&it| it <= at),
                    "a dead room's result"
                );
                let won = [0, 1]
                    .map(|side| duel.drawn || duel.winner.as_ref() == Some(&duel.players[side]));
                assert!(
                    duel.corrected
                        || !is_swiss
                        || rooms[at].report.end.as_ref().unwrap().won == won
                );
            }
            let kinds = [
                ("bye", duel.players.len() == 1),
                ("corrected", duel.corrected),
                ("called off", duel.drawn && duel.game.is_none() && !duel.corrected),
            ];
            self.reached.extend(kinds.iter().filter(|(_, is)| *is).map(|(kind, _)| kind));
        }
        let mut listed = BTreeSet::new();
        for standing in &view.standings {
            assert!(listed.insert(&standing.who.player), "someone has two places");
            assert_eq!(standing.points, points.remove(&standing.who.player).unwrap_or_default());
        }
        assert!(points.is_empty(), "someone has played and has no place");
    }

    fn check_the_end(&mut self) {
        if self.night.row.is_some() {
            self.night.wait(11 * MINUTE);
            self.check();
        }
        let view = View { correctable: false, ..self.known.clone() };
        for (id, _) in self.night.sockets.iter().filter(|(_, socket)| socket.is_open) {
            assert_eq!(
                View { you: None, ..self.seen[id].clone() },
                view,
                "a socket was left behind"
            );
        }
        assert!(view.duels.iter().all(|duel| duel.over));
        let left = view.standings.iter().filter(|it| it.status == EntrantStatus::Playing);
        let left: Vec<_> = left.map(|it| &it.who.player).collect();
        assert_eq!(view.champion.as_ref(), left.first().copied());
        assert!(view.plan.knockout_players == 0 || left.len() <= 1, "two are left");
        assert!(view.champion.as_ref().is_none_or(|it| *it == view.standings[0].who.player));
        self.reached.insert(if view.champion.is_some() { "champion" } else { "no champion" });

        self.night
            .failing
            .insert(*[Effect::Delete, Effect::Deleted].choose(&mut self.rng).unwrap());
        self.night.wait(70 * MINUTE);
        assert!(self.night.row.is_none() && self.night.is_deleted, "it was never deleted");
        let stored = self.night.finished.as_ref().expect("it was never stored");
        let places =
            |it: &View| Vec::from_iter(it.standings.iter().map(|it| it.who.player.clone()));
        assert_eq!(
            (&stored.duels, &stored.champion, places(stored)),
            (&view.duels, &view.champion, places(&view))
        );
    }
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

#[test]
fn every_tournament_ends_with_each_result_counted_once() {
    let (first, count) = (setting("FIRST_SEED", 0), setting("GAMES", 10));
    let (mut duels, mut failed, mut reached) = (0, BTreeSet::new(), BTreeSet::new());
    for seed in first..first + count {
        let Ok(mut run) = catch_unwind(|| Simulation::new(seed).run()) else {
            panic!("failed with GAMES=1 FIRST_SEED={seed}");
        };
        duels += run.known.duels.len();
        failed.append(&mut run.night.failed);
        reached.append(&mut run.reached);
    }
    println!("{count} tournaments, {duels} duels");
    if count >= 300 {
        assert_eq!(Vec::from_iter(failed), Effect::EVERY, "an effect never failed");
        assert_eq!(Vec::from_iter(reached), TO_REACH, "something never happened");
    }
}
