//! A message with an `id` has exactly one answer, and a page that missed it can find out.

use protocol::{CloseCode, ErrorCode, ServerMessage};
use room::Visitor;
use serde_json::{Value, json};

use crate::{
    platform::Effect,
    test_room::{TestRoom, visitor},
};

#[test]
fn each_id_is_named_once_after_what_its_message_brought_about() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    let rows = room.rows_written;
    room.act(ann, json!({"type": "bet", "chips": 2, "id": 1}));
    assert_eq!(room.rows_written, rows + 1, "an action is one row");
    let last = &room.sockets[&ann].inbox[room.sockets[&ann].inbox.len() - 2..];
    assert!(matches!(last, [ServerMessage::Table(_), ServerMessage::Done { .. }]));

    room.act(ann, json!({"type": "fold", "id": -2.5}));
    room.send(ann, json!({"type": "dance", "id": 3}));
    room.send(ann, json!({"type": "sync", "id": "four"}));
    room.send(ann, json!({"type": "sync"}));
    room.failing.insert(Effect::Save);
    room.send(ann, json!({"type": "chat", "text": "hi", "id": 5}));
    room.send(ann, json!({"type": "leave", "id": 6}));
    let expected = json!([
        [1, null],
        [-2.5, "not_your_turn"],
        [3, "malformed"],
        [null, "malformed"],
        [5, "unavailable"],
        [6, null]
    ]);
    assert_eq!(
        (json!(room.answers(ann)), room.closed_with(ann)),
        (expected, Some(CloseCode::Left))
    );

    room.send(bob, json!({"type": "settings", "chips": 50, "id": 7}));
    assert_eq!(room.answers(bob), [json!([7, null])]);
}

#[test]
fn a_message_that_comes_too_fast_is_named_too() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    (0..81).for_each(|id| room.send(ann, json!({"type": "sync", "id": id})));
    let expected = (0..81).map(|id| json!([id, (id >= 60).then_some("too_fast")]));
    assert_eq!(
        (room.answers(ann), room.closed_with(ann)),
        (expected.collect(), Some(CloseCode::Flood))
    );
}

#[test]
fn a_move_that_was_saved_is_not_refused_because_its_alarm_failed() {
    let mut room = TestRoom::new(json!({}));
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.failing.insert(Effect::SetAlarm);
    room.send(ann, json!({"type": "start", "id": 1}));
    assert_eq!(
        (room.answers(ann), &room.failed[..]),
        (vec![json!([1, null])], &[Effect::SetAlarm][..])
    );
}

#[test]
fn a_new_connection_is_told_which_of_its_last_messages_were_taken() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    for id in [1, 2] {
        room.send(ann, json!({"type": "chat", "text": "hi", "id": id}));
    }
    room.act(ann, json!({"type": "bet", "chips": 1, "id": 3}));
    room.send(ann, json!({"type": "chat", "text": "", "id": 4}));
    room.send(bob, json!({"type": "chat", "text": "hi", "id": 5}));
    room.restart();
    let ann = room.join("ann");
    let log: Value = json!(room.sockets[&ann].inbox[1]);
    assert_eq!(log["done"], json!([2, 3]));
}

#[test]
fn a_page_that_comes_back_by_itself_replaces_only_its_own_socket() {
    let mut room = TestRoom::new(json!({"spectators": true, "max_players": 2}));
    room.join("cat");
    for name in ["ann", "watcher"] {
        let come = |room: &mut TestRoom, page: &str, resumes| {
            room.come(Visitor { page: page.into(), resumes, ..visitor(name) })
                .map_err(|refusal| refusal.code)
        };
        come(&mut room, "phone", false).unwrap();
        come(&mut room, "phone", true).unwrap();
        let laptop = come(&mut room, "laptop", false).unwrap();
        room.hibernate();
        assert_eq!(come(&mut room, "phone", true), Err(ErrorCode::OpenElsewhere));
        assert_eq!(room.closed_with(laptop), None);
        room.drop_socket(laptop);
        come(&mut room, "phone", true).unwrap();
    }
}
