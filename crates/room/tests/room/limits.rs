use protocol::{CloseCode, ErrorCode, MAX_FRAME_BYTES, Phase};
use room::Input;
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

#[test]
fn a_malformed_frame_is_refused_and_changes_nothing() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    let nested = format!(r#"{{"type":"chat","text":{}}}"#, "[".repeat(5000));
    for frame in [
        "",
        "null",
        "{",
        "{}",
        r#"["leave"]"#,
        r#"{"type":"dance"}"#,
        r#"{"type":"bet","chips":1}"#,
        r#"{"type":"bet","turn":1,"chips":-1}"#,
        r#"{"type":"bet","turn":1,"chips":1.5}"#,
        r#"{"type":"bet","turn":1,"chips":"1"}"#,
        r#"{"type":"bet","turn":1,"chips":1e99}"#,
        r#"{"type":"chat","text":"\ud800"}"#,
        r#"{"type":"seed","commitment":"00","seed":"zz"}"#,
        &nested,
    ] {
        assert_eq!(room.refused(ann, frame), ErrorCode::Malformed, "{frame}");
    }
}

#[test]
fn a_frame_one_byte_past_the_limit_closes_the_socket_but_keeps_the_seat() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    let padded = |length| format!("{:length$}", r#"{"type":"sync"}"#);
    room.handle(Input::Frame(ann, &padded(MAX_FRAME_BYTES)));
    assert_eq!(room.closed_with(ann), None);
    room.handle(Input::Frame(ann, &padded(MAX_FRAME_BYTES + 1)));
    assert_eq!(room.closed_with(ann), Some(CloseCode::TooLarge));
    assert_eq!((room.table(bob).phase, room.nicknames(bob)), (Phase::Playing, vec!["ann", "bob"]));
}

#[test]
fn a_flood_is_warned_and_then_cut_off() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    (0..60).for_each(|_| room.send(bob, json!({"type": "sync"})));
    for _ in 0..20 {
        assert_eq!(room.refused(bob, json!({"type": "sync"})), ErrorCode::TooFast);
    }
    room.send(bob, json!({"type": "sync"}));
    assert_eq!(room.closed_with(bob), Some(CloseCode::Flood));
    room.act(ann, json!({"type": "bet", "chips": 1}));
    assert_eq!(room.table(ann).to_act, Some(1));
}

#[test]
fn legal_actions_are_never_too_fast() {
    let (mut room, sockets) = TestRoom::playing(json!({"chips": 200}), ["ann", "bob"]);
    room.act(sockets[0], json!({"type": "bet", "chips": 1}));
    for raise in 1..190 {
        room.act(sockets[raise % 2], json!({"type": "bet", "chips": 2}));
    }
    assert_eq!(room.table(sockets[0]).pot, (2 + 1 + 189 * 2).into());
}

#[test]
fn reconnecting_in_a_loop_is_slowed_without_costing_the_open_socket() {
    let mut room = TestRoom::new(json!({}));
    let last = (0..30).map(|_| room.join("ann")).last().unwrap();
    assert_eq!(room.connect(visitor("ann")), Err(ErrorCode::TooFast));
    assert_eq!(room.closed_with(last), None);
    room.wait(SECOND);
    assert!(room.connect(visitor("ann")).is_ok());
}

#[test]
fn whoever_keeps_asking_for_the_table_is_cut_off_but_once_a_second_is_allowed() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    for tenth in 0..2000 {
        room.now += SECOND / 10;
        room.send(bob, json!({"type": "sync"}));
        if tenth % 10 == 0 {
            room.send(ann, json!({"type": "sync"}));
        }
    }
    assert_eq!([ann, bob].map(|it| room.closed_with(it)), [None, Some(CloseCode::Flood)]);
    assert!(room.tables(bob).count() < 140);
}

#[test]
fn someone_elses_sign_in_buys_no_more_chat() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "guest"]);
    let line = json!({"type": "chat", "text": "hi"});
    (0..10).for_each(|_| room.send(ann, line.clone()));
    room.handle(Input::HandOver { from: "id-guest", to: "id-bob" });
    assert_eq!(room.refused(ann, line), ErrorCode::TooFast);
}
