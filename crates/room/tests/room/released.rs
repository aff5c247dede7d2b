//! Games and rooms as releases stored them, one a line, with what that release made of each.
//! Never edit these files. If a change of rules fails here, raise `games::record::VERSION` and keep
//! the old rule for the lower versions.

use std::{fs, path::Path};

use games::record::ReplayError;
use protocol::{ServerMessage, ladder::Character};
use rand::{SeedableRng, rngs::StdRng};
use room::{FinishedGame, Input, Outgoing, Room, Timing, replay, review::review};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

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
    /// What the first open socket was sent for a `sync` at time 0, when no clock is due.
    table: Value,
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

fn table_on_waking(row: &Value, open: &[u32]) -> Value {
    let mut room = Room::wake(&row.to_string(), Timing::default(), open).unwrap();
    let sync = Input::Frame(open[0], r#"{"type":"sync"}"#);
    let sent = room.handle(0, &mut StdRng::seed_from_u64(0), sync).outgoing;
    let table = sent.iter().rev().find_map(|outgoing| match outgoing {
        Outgoing::Send(to, it @ ServerMessage::Table(_)) if *to == open[0] => Some(json!(it)),
        _ => None,
    });
    table.unwrap()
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
fn every_stored_room_wakes_to_the_same_table_and_stores_all_that_it_held() {
    for (line, StoredRoom { row, open, table }) in lines("rooms.jsonl") {
        let room = Room::wake(&row.to_string(), Timing::default(), &open).unwrap();
        let stored_again = serde_json::from_str(&room.stored()).unwrap();
        assert!(holds_all_of(&stored_again, &row), "{line}: {stored_again}");

        let now = table_on_waking(&row, &open);
        assert!(holds_all_of(&now, &table), "{line}: {now}");
    }
}

#[test]
fn a_game_under_later_rules_is_never_replayed_under_these() {
    let mut games = lines::<StoredGame>("games.jsonl").into_iter().map(|(_, it)| it.game);
    let mut game = games.find(|it| review(it, 0, 0).unwrap().is_some()).unwrap();
    game.record.version = games::record::VERSION + 1;
    let refusal = Some(ReplayError::UnknownVersion(game.record.version));
    assert_eq!(replay::tables(&game, None, ..).err(), refusal);
    assert_eq!(replay::chips_by_round(&game).err(), refusal);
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
        json!({"table": table_on_waking(&row, &open), "row": row, "open": open})
    };
    write("rooms.jsonl", rooms.into_iter().map(describe).collect());
}
