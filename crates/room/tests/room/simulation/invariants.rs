//! What must hold after every step.

use std::collections::{BTreeMap, BTreeSet};

use games::Card;
use protocol::{
    Award, ConnectionId, EndCause, EveningScore, Event, GameKind, GameTable, Phase, RoomEvent,
    SeatView, ServerMessage, Table, Turn,
};
use rand::{SeedableRng, rngs::StdRng};
use room::{Input, Outgoing, Room, Timing, purpose::kept::Keepsake};
use serde::Deserialize;
use serde_json::{Value, json};
use tables::FinishedGame;

use super::games::{Eyes, Referee, chips_on, referee};
use crate::test_room::{ALARM_RETRY, TestRoom};

#[derive(Default)]
pub struct Auditor {
    /// By commitment.
    games: BTreeMap<String, Followed>,
    pub events: BTreeSet<String>,
    /// Setting the alarm failed, and no event has gone through whole since.
    pub alarm_is_owed: bool,
    /// The room was made so. No frame's word is taken for these three.
    pub is_in_person: bool,
    pub screens: BTreeSet<ConnectionId>,
    /// The players who have said yes to the present link, and have not since been told that their no was taken.
    pub may_have_agreed: BTreeSet<String>,
    /// How many live cards were sent with eyes other than the usual.
    pub own_cards: usize,
    pub screened_cards: usize,
    followed: String,
    /// The games that have been followed to their end, by id.
    finished: BTreeSet<String>,
    sockets: BTreeMap<ConnectionId, Audited>,
    latest_turn: Turn,
    /// When the turn in play or a hold runs out, as a player was told it.
    deadline: Option<u64>,
}

struct Followed {
    referee: Box<dyn Referee>,
    server_seed: String,
    moves: Vec<String>,
}

#[derive(Default)]
struct Audited {
    frames: usize,
    /// Where the latest table is among those frames.
    table: Option<usize>,
}

#[derive(Deserialize)]
struct Row {
    sitting: Option<Sitting>,
    archive: Archive,
}

#[derive(Deserialize)]
struct Archive {
    waiting: Vec<Waiting>,
}

#[derive(Deserialize)]
struct Waiting {
    id: String,
}

#[derive(Deserialize)]
struct Sitting {
    id: String,
    game: Moves,
    deal: Seeds,
}

#[derive(Deserialize)]
struct Seeds {
    commitment: String,
    server_seed: String,
}

#[derive(Deserialize)]
struct Moves {
    game: GameKind,
    moves: Vec<String>,
}

impl Auditor {
    /// None in the lobby.
    pub fn referee_of(&self, table: &Table) -> Option<&dyn Referee> {
        Some(&*self.games[&table.commitment?.to_string()].referee)
    }

    /// One step can play a game's last moves, clear it from the table and hand it to history.
    fn follow(&mut self, row: &str, history: &[FinishedGame]) {
        let Row { sitting, archive } = serde_json::from_str(row).unwrap();
        let whole = || serde_json::from_str::<Value>(row).unwrap();
        for game in history {
            self.follow_to_the_end(&game.id, || json!(game.record));
        }
        for (at, game) in archive.waiting.iter().enumerate() {
            self.follow_to_the_end(&game.id, || whole()["archive"]["waiting"][at]["record"].take());
        }
        if let Some(sitting) = sitting.filter(|it| !self.finished.contains(&it.id)) {
            self.follow_game(sitting, || whole()["sitting"].take());
        }
    }

    fn follow_to_the_end(&mut self, id: &str, record: impl FnOnce() -> Value) {
        if self.finished.insert(id.to_owned()) {
            let record = record();
            let sitting = json!({"id": id, "game": record, "deal": record["deal"]});
            self.follow_game(Sitting::deserialize(&sitting).unwrap(), || sitting.clone());
        }
    }

    fn follow_game(&mut self, Sitting { game, deal, .. }: Sitting, whole: impl FnOnce() -> Value) {
        // A finished game drops the moves of those who were never dealt in, so it is followed anew.
        if self.games.get(&deal.commitment).is_some_and(|it| !game.moves.starts_with(&it.moves)) {
            self.games.remove(&deal.commitment);
        }
        let followed = self.games.entry(deal.commitment).or_insert_with(|| {
            let mut sitting = whole();
            sitting["game"]["moves"] = json!([]);
            let referee = referee(game.game, &sitting);
            Followed { referee, server_seed: deal.server_seed, moves: Vec::new() }
        });
        followed.referee.follow(&game.moves);
        followed.moves = game.moves;
    }

    pub fn check(&mut self, room: &mut TestRoom) {
        let held = room.in_memory();
        assert!(held.is_none() || held == room.row, "a change was not saved");
        self.check_secrecy(room);
        if !self.alarm_is_owed {
            let alarm = room.alarm.expect("a room always has an alarm");
            // While every player is cut off, the turn waits for them.
            let has_a_player =
                room.open_sockets().into_iter().any(|id| room.table(id).you.is_some());
            if let Some(deadline) = self.deadline.filter(|_| has_a_player) {
                assert!(alarm <= deadline.max(room.now + ALARM_RETRY), "the turn has no alarm");
            }
        }
    }

    pub fn check_secrecy(&mut self, room: &TestRoom) {
        let row = room.row.as_ref().unwrap();
        if *row != self.followed {
            self.follow(row, &room.history);
            self.followed.clone_from(row);
        }
        self.check_frames(room);
    }

    fn check_frames(&mut self, room: &TestRoom) {
        let turn_before = self.latest_turn;
        let mut noted: &[Event] = &[];
        for (&id, socket) in &room.sockets {
            if self.sockets.get(&id).is_some_and(|it| it.frames == socket.inbox.len()) {
                continue;
            }
            let mut audited = self.sockets.remove(&id).unwrap_or_default();
            let table_at = |at: Option<usize>| match &socket.inbox[at?] {
                ServerMessage::Table(table) => Some(&**table),
                _ => None,
            };
            for (at, message) in socket.inbox.iter().enumerate().skip(audited.frames) {
                if let ServerMessage::Table(table) = message {
                    assert!(table.turn >= turn_before || audited.frames == 0, "a turn was undone");
                    check_nobody_is_held_up(table);
                    check_awards(table);
                    // Most sockets are sent the same ones.
                    if table.events != *noted {
                        let kinds = table.events.iter().map(|it| json!(it)["kind"].take());
                        self.events.extend(kinds.map(|kind| kind.as_str().unwrap().to_owned()));
                        noted = &table.events;
                    }
                    if let Some(due) = self
                        .referee_of(table)
                        .and_then(|it| it.chips_due(table_at(audited.table), table))
                    {
                        assert_eq!(chips_on(table), due, "chips appeared or vanished");
                    }
                    self.latest_turn = self.latest_turn.max(table.turn);
                    // A socket that has closed may have missed a hold.
                    if socket.open {
                        let due = table
                            .hold
                            .map(|it| it.remaining_ms)
                            .or(table.clock.map(|it| it.remaining_ms));
                        self.deadline = due.map(|ms| room.now + u64::from(ms));
                    }
                    audited.table = Some(at);
                }
                self.check_secrets(id, table_at(audited.table).unwrap(), message);
            }
            audited.frames = socket.inbox.len();
            self.sockets.insert(id, audited);
        }
    }

    /// The stored row must give everyone the game that they were last told.
    pub fn check_waking(&self, room: &TestRoom) {
        let open = room.open_sockets();
        let mut woken = Room::wake(room.row.as_ref().unwrap(), Timing::default(), &open).unwrap();
        for socket in open {
            // At time 0 no clock is due, so nothing moves.
            let sync = Input::Frame(socket, r#"{"type":"sync"}"#);
            let sent = woken.handle(0, &mut StdRng::seed_from_u64(0), sync).outgoing;
            let table = sent.iter().rev().find_map(|outgoing| match outgoing {
                Outgoing::Send(to, ServerMessage::Table(table)) if *to == socket => Some(table),
                _ => None,
            });
            let game = |table: &Table| {
                let seats: Vec<_> = table.seats.iter().map(|seat| seat.game.clone()).collect();
                (table.turn, table.you, table.to_act, table.pot, table.game.clone(), seats)
            };
            let (woken, told) = (table.unwrap(), room.table(socket));
            // Waking finds a player's broken socket, and that rightly covers a screen's cards.
            let connected = |it: &Table| it.seats.iter().filter(|seat| seat.connected).count();
            if !self.screens.contains(&socket) || connected(woken) == connected(told) {
                assert_eq!(game(woken), game(told), "waking lost something");
            }
        }
    }

    /// Once the room owes nothing, the site must know it as it is, whatever failed on the way.
    pub fn check_made_up(&self, room: &mut TestRoom) {
        let row: Value = serde_json::from_str(room.row.as_ref().unwrap()).unwrap();
        let (summary, keepsake, duel) =
            room.read(|it| (it.summary(None), it.keepsake(), it.duel_report()));
        let list = |name: &str| row[name].as_array().cloned().unwrap_or_default();
        let is_playing = summary.phase == Phase::Playing;
        let members = [list("seats"), list("rail"), list("spectators")].concat();
        let here = members.iter().filter(|it| is_playing || it["left"] != true);
        let here: BTreeSet<_> =
            here.filter_map(|it| Some(it["who"].as_str()?.to_owned())).collect();
        assert_eq!(room.on_record, here, "who is here");
        assert_eq!(
            room.is_emptied,
            !is_playing && room.open_sockets().iter().all(|it| self.screens.contains(it)),
            "whether it is emptied"
        );
        assert_eq!(room.listing, Some(summary).filter(|it| it.settings.listed), "its listing");
        let stored = room.history.iter().map(|game| game.id.clone()).collect();
        assert_eq!(self.finished, stored, "its games");
        let told = room.duel_reports.iter().filter_map(|it| it.end.clone());
        let mut told: Vec<_> = told.collect();
        told.dedup();
        assert_eq!(told, Vec::from_iter(duel.and_then(|it| it.end)), "its duel's one end");
        assert!(row["call_began"] != true || !room.call_news.is_empty(), "its call");
        if row["purpose"]["kept"].is_object() {
            let told = room.keepsake.as_ref().unwrap();
            let bars =
                |it: &Keepsake| Vec::from_iter(it.room.barred.iter().map(|it| it.player.clone()));
            assert_eq!(
                (bars(told), told.room.settings.clone()),
                (bars(&keepsake), keepsake.room.settings)
            );
            let is_told = |score: &EveningScore| {
                told.scores.iter().any(|it| (&it.player, it.games) == (&score.player, score.games))
            };
            assert!(keepsake.scores.iter().all(is_told), "its standings");
        }
    }

    fn eyes_of(&self, socket: ConnectionId, table: &Table) -> Eyes {
        let agrees = |seat: &SeatView| {
            let is_willing =
                seat.player.as_ref().is_some_and(|it| self.may_have_agreed.contains(it));
            seat.bot.is_none() && (seat.left || is_willing && seat.connected)
        };
        if self.screens.contains(&socket) && table.seats.iter().all(agrees) {
            Eyes::All
        } else if self.is_in_person {
            Eyes::Own
        } else {
            Eyes::Others
        }
    }

    fn check_secrets(&mut self, socket: ConnectionId, table: &Table, message: &ServerMessage) {
        if table.phase != Phase::Playing {
            return;
        }
        let Followed { referee, server_seed, .. } =
            &self.games[&table.commitment.unwrap().to_string()];
        let text = serde_json::to_string(message).unwrap();
        assert!(!text.contains(server_seed), "the seed was sent");
        let eyes = self.eyes_of(socket, table);
        for card in cards_in(&text) {
            assert!(referee.may_see(eyes, table, message, card), "{card} was sent: {text}");
            let is_unusual =
                eyes != Eyes::Others && !referee.may_see(Eyes::Others, table, message, card);
            let count =
                if eyes == Eyes::Own { &mut self.own_cards } else { &mut self.screened_cards };
            *count += usize::from(is_unusual);
        }
    }
}

fn check_nobody_is_held_up(table: &Table) {
    if let (Some(seat), None) = (table.to_act, table.hold) {
        let seat = &table.seats[seat];
        assert!(!seat.absent && (!seat.left || seat.bot.is_some()), "the game waits for nobody");
    }
    let waits = table.room.rail.iter().any(|it| it.connected && it.wants_seat);
    let seated = table.seats.iter().filter(|seat| !seat.left).count() as u32;
    // A leaver may return to their seat after someone has taken their place.
    let is_a_later_round = table.round > 0 && table.room.settings.game.spec().drop_in;
    let most = table.room.settings.max_players;
    let has_just_begun = table.events.contains(&Event::Room(RoomEvent::GameStarted));
    assert!(seated <= most || is_a_later_round && !has_just_begun, "too many are seated");
    let has_a_free_seat = table.phase != Phase::Playing && seated < table.room.settings.max_players;
    // A leaver's last table is sent before their seat is given away.
    let is_leaving = table.you.is_some_and(|you| table.seats[you].left);
    // So is a result that nobody seated is left to see.
    let is_deserted = table.seats.iter().all(|seat| seat.left || seat.player.is_none());
    assert!(
        !(waits && has_a_free_seat) || is_leaving || is_deserted,
        "someone was left at the rail"
    );
}

fn check_awards(table: &Table) {
    let Some(result) = &table.result else { return };
    let is_a_whole_party =
        matches!(table.game, GameTable::IndianPokerParty(_)) && result.cause == EndCause::PlayedOut;
    let is_real =
        |it: &Award| it.seat < result.standings.len() && (1..=table.round).contains(&it.round);
    assert!((usize::from(is_a_whole_party)..=3).contains(&result.awards.len()), "{result:?}");
    assert!(result.awards.iter().all(is_real), "{result:?}");
}

/// The strings in some JSON that are cards. Each ends in a capital, which few others do.
fn cards_in(json: &str) -> impl Iterator<Item = &str> {
    let pairs = json.as_bytes().windows(2).enumerate();
    let ends = pairs.filter(|(_, pair)| pair[0].is_ascii_uppercase() && pair[1] == b'"');
    ends.filter_map(|(at, _)| json[..=at].rsplit('"').next())
        .filter(|it| it.parse::<Card>().is_ok())
}
