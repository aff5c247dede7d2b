use protocol::{ErrorCode, Phase};
use room::{Purpose, purpose::quick_match::QuickMatch};
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom};

fn pause(paused: bool) -> Value {
    json!({"type": "pause", "paused": paused})
}

#[test]
fn a_pause_stops_the_turn_and_the_grace_time_and_gives_back_what_was_left() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    assert_eq!(room.refused(bob, pause(true)), ErrorCode::NotHost);
    room.wait(5 * SECOND);
    room.drop_socket(bob);
    room.send(ann, pause(true));
    room.wait(500 * SECOND);
    room.send(ann, json!({"type": "sync"}));
    let table = room.table(ann);
    assert!(table.paused && table.phase == Phase::Playing);
    assert_eq!(
        (table.clock.unwrap().remaining_ms, table.hold.unwrap().remaining_ms),
        (15_000, 100_000)
    );

    room.send(ann, pause(false));
    room.wait(15 * SECOND - 1);
    assert_eq!((room.table(ann).round, room.table(ann).paused), (1, false));
    room.wait(1);
    assert_eq!(room.table(ann).round, 2);
}

#[test]
fn a_pause_ends_by_itself_after_ten_minutes_however_often_it_is_asked_for() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    for _ in 0..2 {
        room.send(ann, pause(true));
        assert!(room.table(ann).paused);
        room.wait(300 * SECOND);
    }
    assert_eq!((room.table(ann).hold, room.table(ann).clock.unwrap().remaining_ms), (None, 20_000));
}

#[test]
fn a_move_during_a_pause_starts_no_clock_and_a_bot_waits_too() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    assert_eq!(room.refused(ann, pause(true)), ErrorCode::NoGameInPlay);
    for message in [json!({"type": "add_bot"}), json!({"type": "start"}), pause(true)] {
        room.send(ann, message);
    }
    room.wait(60 * SECOND);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    let turn = room.table(ann).turn;
    room.wait(60 * SECOND);
    room.send(ann, pause(false));
    assert_eq!((room.table(ann).turn, room.table(ann).clock.unwrap().remaining_ms), (turn, 20_000));
    room.wait(2 * SECOND);
    assert!(room.table(ann).turn > turn);
}

#[test]
fn a_rated_game_has_no_pause() {
    let matched = QuickMatch { players: vec!["id-ann".into(), "id-bob".into()], rated: true };
    let mut room = TestRoom::seeded(json!({}), Purpose::QuickMatch(matched), 0);
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.wait(2 * SECOND);
    assert_eq!(room.refused(ann, pause(true)), ErrorCode::IllegalAction);
}

#[test]
fn a_host_whose_phone_dies_in_a_pause_loses_the_role_and_keeps_the_seat() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.send(ann, pause(true));
    room.drop_socket(ann);
    room.wait(90 * SECOND);
    room.send(bob, pause(false));
    assert_eq!((room.table(bob).phase, room.table(bob).paused), (Phase::Playing, false));
}
