//! Games and rooms as releases stored them, one a line, with what that release made of each.
//! Never edit these files. If a change of rules fails here, raise `games::record::VERSION` and keep
//! the old rule for the lower versions.

use std::{fs, path::Path};

use games::record::ReplayError;
use protocol::ladder::Character;
use rand::{SeedableRng, rngs::StdRng};
use replay::review;
use room::{Input, Outgoing, Room, Timing, Visitor};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tables::FinishedGame;

use crate::{simulation::Simulation, test_room::TestRoom};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

#[derive(Deserialize)]
struct StoredGame {
    game: FinishedGame,
    course: String,
}

#[derive(Deserialize)]
struct StoredRoom {
    row: Value,
    open: Vec<u32>,
    /// What the first open socket was sent for a `sync`.
    table: Value,
}

/// From the middle of a simulated evening, with spectators, a rail, bars and leavers.
#[derive(Deserialize)]
struct BusyRoom {
    row: Value,
    open: Vec<u32>,
    /// By open socket.
    tables: Value,
    /// What `reader` was shown of the chat on coming back.
    log: Value,
    reader: String,
    keepsake: Value,
}

/// From this file of every release, with where each is.
fn lines<T: DeserializeOwned>(file: &str) -> Vec<(String, T)> {
    let mut all = Vec::new();
    for release in fs::read_dir(FIXTURES).unwrap() {
        let path = release.unwrap().path().join(file);
        for (number, text) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            all.push((format!("{}:{number}", path.display()), serde_json::from_str(text).unwrap()));
        }
    }
    all
}

fn wake(row: &Value, open: &[u32]) -> Room {
    Room::wake(&row.to_string(), Timing::default(), open).unwrap()
}

/// The last message of this type that `input` brings its sender, at time 0, when no clock is due.
fn answer(mut room: Room, input: Input, kind: &str) -> Value {
    let sender = if let Input::Frame(from, _) = input { Some(from) } else { None };
    let sent = room.handle(0, &mut StdRng::seed_from_u64(0), input).outgoing;
    let mut own = sent.iter().filter_map(|outgoing| match outgoing {
        Outgoing::Send(to, message) if sender.is_none_or(|it| it == *to) => Some(json!(message)),
        _ => None,
    });
    own.rfind(|message| message["type"] == kind).unwrap_or_default()
}

fn table_of(room: Room, socket: u32) -> Value {
    answer(room, Input::Frame(socket, r#"{"type":"sync"}"#), "table")
}

/// The row as this release writes it.
fn rewritten(row: &Value, open: &[u32]) -> Value {
    wake(row, open).stored().parse().unwrap()
}

/// Sums up what a player saw at every step, leaving out whatever a later release may add to a table.
fn course(game: &FinishedGame) -> String {
    let mut digest = Sha256::new();
    for table in replay::tables(game, Some(0), ..).unwrap().0 {
        let stacks: Vec<_> = table.seats.iter().map(|it| (it.game.chips, it.game.bet)).collect();
        let kinds: Vec<_> = table.events.iter().map(|event| json!(event)["kind"].take()).collect();
        let cards_left = json!(table.game)["cards_left"].take();
        digest.update(
            json!([table.round, table.to_act, table.pot, stacks, kinds, cards_left]).to_string(),
        );
    }
    hex::encode(digest.finalize())
}

/// A later release may add fields.
fn holds_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds_all_of(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(a, b)| holds_all_of(a, b))
        }
        _ => now == then,
    }
}

#[test]
fn every_stored_game_takes_the_course_that_it_took_and_still_verifies() {
    for (line, stored) in lines::<StoredGame>("games.jsonl") {
        assert_eq!(course(&stored.game), stored.course, "{line}");
        let record = stored.game.record;
        assert_eq!(games::deal::verify(&record).ok(), record.result, "{line}");
    }
}

#[test]
fn every_stored_room_wakes_to_the_same_table_and_again_once_it_is_saved() {
    for (line, StoredRoom { row, open, table }) in lines("rooms.jsonl") {
        for row in [rewritten(&row, &open), row] {
            let now = table_of(wake(&row, &open), open[0]);
            assert!(holds_all_of(&now, &table), "{line}: {now}");
        }
    }
}

#[test]
fn a_busy_room_of_the_last_release_loses_nobody_no_line_and_nothing_that_it_owed() {
    for (line, text) in (1..).zip(include_str!("../fixtures/0.1.1/busy-rooms.jsonl").lines()) {
        let old: BusyRoom = serde_json::from_str(text).unwrap();
        let row = rewritten(&old.row, &old.open);
        let room = || wake(&row, &old.open);
        let tables = old.open.iter().map(|&socket| table_of(room(), socket)).collect();
        assert!(holds_all_of(&tables, &old.tables), "{line}: {tables}");

        let seats = old.row["members"].as_array().unwrap();
        let seat = seats.iter().find(|seat| seat["player"] == old.reader).unwrap();
        let nickname = seat["nickname"].as_str().unwrap().to_owned();
        let reader = Visitor { player: old.reader, nickname, ..Visitor::default() };
        let log = &answer(room(), Input::Connect(reader), "log")["entries"];
        assert!(holds_all_of(log, &old.log), "{line}: {log}");

        assert!(holds_all_of(&json!(room().keepsake()), &old.keepsake), "{line}");
        let count = |path| old.row.pointer(path).map_or(0, |it| it.as_array().unwrap().len());
        let owed = count("/archive/waiting") + count("/register/unchecked");
        assert_eq!(room().owed().len(), owed, "{line}");
        for kept in ["call", "declined", "creator", "host", "next_seed", "key_holders", "locked_in"]
        {
            assert_eq!(row[kept], old.row[kept], "{line}: {kept}");
        }
    }
}

#[test]
fn a_game_under_later_rules_is_never_replayed_under_these() {
    let mut games = lines::<StoredGame>("games.jsonl").into_iter().map(|(_, it)| it.game);
    let mut game = games.find(|it| review(it, 0, 0).unwrap().is_some()).unwrap();
    game.record.version = games::record::VERSION + 1;
    let refusal = Some(ReplayError::UnknownVersion(game.record.version));
    assert_eq!(replay::tables(&game, None, ..).err(), refusal);
    assert_eq!(replay::by_round(&game).err(), refusal);
    assert_eq!(review(&game, 0, 0).err(), refusal);
}

#[test]
#[ignore = "scripts/fixtures runs it"]
fn store_this_release() {
    let folder = Path::new(FIXTURES).join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).expect("a release's fixtures are written once");
    let write = |file, lines: Vec<Value>| {
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        fs::write(folder.join(file), text).unwrap();
    };
    let games = (0..60).flat_map(|seed| Simulation::new(seed).run().games);
    write("games.jsonl", games.map(|it| json!({"course": course(&it), "game": it})).collect());

    let mut rooms = vec![TestRoom::challenging(Character::Tori, 2, 0)];
    rooms[0].join("ann");
    for game in ["indian-poker", "indian-poker-party", "blackjack"] {
        let (mut room, [ann, bob]) = TestRoom::playing(json!({"game": game}), ["ann", "bob"]);
        room.time_out(ann);
        room.send(bob, json!({"type": "chat", "text": "안녕"}));
        room.send(bob, json!({"type": "call_join", "camera": true}));
        room.send(ann, json!({"type": "pause", "paused": true}));
        rooms.push(room);
    }
    let describe = |mut room: TestRoom| {
        let (row, open) = (room.read(Room::stored).parse().unwrap(), room.open_sockets());
        json!({"table": table_of(wake(&row, &open), open[0]), "row": row, "open": open})
    };
    write("rooms.jsonl", rooms.into_iter().map(describe).collect());
}
