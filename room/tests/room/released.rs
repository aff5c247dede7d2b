//! Games and rooms as releases stored them, one a line, with what that release made of each.
//! Never edit these files. If a change of rules fails here, raise `games::record::VERSION` and keep
//! the old rule for the lower versions.

use games::record::ReplayError;
use protocol::ServerMessage;
use rand::{SeedableRng, rngs::StdRng};
use room::{FinishedGame, Input, Outgoing, Room, Timing, replay, review::review};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const GAMES: &str = include_str!("../fixtures/0.1.0/games.jsonl");
const ROOMS: &str = include_str!("../fixtures/0.1.0/rooms.jsonl");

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

fn games() -> impl Iterator<Item = StoredGame> {
    GAMES.lines().map(|line| serde_json::from_str(line).unwrap())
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
    for (line, stored) in (1..).zip(games()) {
        assert_eq!(course(&stored.game), stored.course, "line {line}");
        let record = stored.game.record;
        assert_eq!(games::deal::verify(&record).ok(), record.result, "line {line}");
    }
}

#[test]
fn every_stored_room_wakes_to_the_same_table_and_stores_all_that_it_held() {
    for (line, text) in (1..).zip(ROOMS.lines()) {
        let StoredRoom { row, open, table } = serde_json::from_str(text).unwrap();
        let mut room = Room::wake(&row.to_string(), Timing::default(), &open).unwrap();
        let stored_again = serde_json::from_str(&room.stored()).unwrap();
        assert!(holds_all_of(&stored_again, &row), "line {line}: {stored_again}");

        let sync = Input::Frame(open[0], r#"{"type":"sync"}"#);
        let sent = room.handle(0, &mut StdRng::seed_from_u64(0), sync).outgoing;
        let now = sent.iter().rev().find_map(|outgoing| match outgoing {
            Outgoing::Send(to, it @ ServerMessage::Table(_)) if *to == open[0] => Some(json!(it)),
            _ => None,
        });
        assert!(holds_all_of(now.as_ref().unwrap(), &table), "line {line}: {now:?}");
    }
}

#[test]
fn a_game_under_later_rules_is_never_replayed_under_these() {
    let mut game =
        games().map(|it| it.game).find(|it| review(it, 0, 0).unwrap().is_some()).unwrap();
    game.record.version = games::record::VERSION + 1;
    let refusal = Some(ReplayError::UnknownVersion(game.record.version));
    assert_eq!(replay::tables(&game, None, ..).err(), refusal);
    assert_eq!(replay::chips_by_round(&game).err(), refusal);
    assert_eq!(review(&game, 0, 0).err(), refusal);
}
