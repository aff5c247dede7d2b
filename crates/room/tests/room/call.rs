use protocol::{
    ConnectionId, ServerMessage,
    call::{CallFailure, Consent},
};
use room::{Notice, Visitor};
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom, visitor};

fn come_to_call(room: &mut TestRoom, invite: &str, name: &str) -> ConnectionId {
    let socket = room.connect(Visitor { invite: Some(invite.into()), ..visitor(name) }).unwrap();
    room.send(socket, json!({"type": "call_join", "camera": true}));
    socket
}

#[test]
fn a_signal_writes_no_row_even_after_hibernation() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    for (socket, other) in [(ann, 1), (bob, 0)] {
        let member = room.table(socket).seats[other].member;
        room.send(socket, json!({"type": "call_join", "ice": true}));
        room.send(socket, json!({"type": "call_agree", "member": member, "agree": true}));
    }
    let rows = room.rows_written;
    for _ in 0..2 {
        room.send(ann, json!({"type": "signal", "member": 2, "candidate": {"candidate": ""}}));
        room.hibernate();
    }
    let inbox = room.sockets[&bob].inbox.iter();
    assert_eq!(inbox.filter(|message| matches!(message, ServerMessage::Signal(_))).count(), 2);
    assert_eq!(room.rows_written, rows);
}

#[test]
fn notes_write_no_row_and_leave_the_message_rate_alone() {
    let mut room = TestRoom::new(json!({}));
    let invite = room.read(|room| room.invite().to_owned());
    let [ann, bob] = ["ann", "bob"].map(|name| come_to_call(&mut room, &invite, name));
    let member = room.table(ann).seats[1].member;
    room.hibernate();
    let rows = room.rows_written;
    let notes = json!({"type": "call_notes", "notes": [{"member": member, "link": 2}]});
    for (message, times) in [(notes, 40), (json!({"type": "sync"}), 55)] {
        for _ in 0..times {
            room.send(ann, message.clone());
        }
    }
    let inbox = |socket| room.sockets[&socket].inbox.iter();
    assert_eq!(inbox(bob).filter(|it| matches!(it, ServerMessage::CallNote(_))).count(), 40);
    assert!(!inbox(ann).any(|it| matches!(it, ServerMessage::Error(_))));
    assert_eq!(room.rows_written, rows);
}

#[test]
fn a_caller_lost_in_a_restart_is_out_of_the_call() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.send(ann, json!({"type": "call_join", "camera": true}));
    room.restart();
    let bob = room.join("bob");
    let names_a_peer = |message: &ServerMessage| match message {
        ServerMessage::Call(call) => !call.peers.is_empty(),
        _ => false,
    };
    assert!(!room.sockets[&bob].inbox.iter().any(names_a_peer));

    let ann = room.join("ann");
    room.send(ann, json!({"type": "call_join", "camera": true}));
    assert!(room.sockets[&bob].inbox.iter().any(names_a_peer));
}

#[test]
fn a_no_outlasts_either_player_leaving_and_coming_back() {
    let mut room = TestRoom::new(json!({}));
    let invite = room.read(|room| room.invite().to_owned());
    let peer_of = |room: &TestRoom, socket: ConnectionId| {
        let mut newest_first = room.sockets[&socket].inbox.iter().rev();
        newest_first.find_map(|message| match message {
            ServerMessage::Call(call) => Some((call.peers[0].member, call.peers[0].consent)),
            _ => None,
        })
    };
    let answer = |room: &mut TestRoom, socket, agree: bool| {
        let (member, _) = peer_of(room, socket).unwrap();
        room.send(socket, json!({"type": "call_agree", "member": member, "agree": agree}));
    };
    let come_back = |room: &mut TestRoom, socket, name| {
        room.send(socket, json!({"type": "leave"}));
        room.hibernate();
        come_to_call(room, &invite, name)
    };

    let [ann, bob] = ["ann", "bob"].map(|name| come_to_call(&mut room, &invite, name));
    answer(&mut room, ann, false);
    let bob = come_back(&mut room, bob, "bob");
    assert_eq!(peer_of(&room, ann).unwrap().1, Consent::Declined);
    let ann = come_back(&mut room, ann, "ann");
    assert_eq!(peer_of(&room, ann).unwrap().1, Consent::Declined);

    answer(&mut room, ann, true);
    come_back(&mut room, bob, "bob");
    assert_eq!(peer_of(&room, ann).unwrap().1, Consent::Agreed);
}

#[test]
fn a_room_lasts_as_long_as_its_call() {
    const HOUR: u64 = 3600 * SECOND;
    let mut room = TestRoom::new(json!({}));
    let invite = room.read(|room| room.invite().to_owned());
    let [ann, bob] = ["ann", "bob"].map(|name| come_to_call(&mut room, &invite, name));
    room.wait(2 * HOUR);
    assert_eq!(room.open_sockets(), [ann, bob]);

    room.send(bob, json!({"type": "call_leave"}));
    room.wait(HOUR);
    assert_eq!(room.row, None);
}

#[test]
fn a_call_is_counted_once_until_everyone_has_left_it() {
    let mut room = TestRoom::new(json!({}));
    let invite = room.read(|room| room.invite().to_owned());
    let ann = come_to_call(&mut room, &invite, "ann");
    assert_eq!(room.call_news, [], "one person is no call");
    let bob = come_to_call(&mut room, &invite, "bob");
    room.drop_socket(bob);
    room.hibernate();
    let bob = come_to_call(&mut room, &invite, "bob");
    assert_eq!(room.call_news, [Notice::CallBegan(room.now)]);
    for said in ["call_leave", "call_join"] {
        room.wait(1);
        [ann, bob].into_iter().for_each(|socket| room.send(socket, json!({"type": said})));
    }
    assert_eq!(room.call_news.len(), 2);
}

#[test]
fn a_failure_is_passed_on_once_and_only_for_a_link_that_stands() {
    let mut room = TestRoom::new(json!({}));
    let invite = room.read(|room| room.invite().to_owned());
    let [ann, bob] = ["ann", "bob"].map(|name| come_to_call(&mut room, &invite, name));
    let rows = room.rows_written;
    for (from, seat, link, cause) in [
        (ann, 1, 9, "dropped"),
        (ann, 0, 2, "dropped"),
        (ann, 1, 2, "no_relay"),
        (bob, 0, 2, "no_route"),
    ] {
        let member = room.table(ann).seats[seat].member;
        room.send(
            from,
            json!({"type": "call_failed", "member": member, "link": link, "cause": cause}),
        );
    }
    assert_eq!(room.call_news[1..], [Notice::CallFailed(CallFailure::NoRelay)]);
    assert_eq!(room.rows_written, rows);
}

#[test]
fn each_caller_has_a_budget_of_signals_that_refills_and_is_apart_from_their_others() {
    let mut room = TestRoom::new(json!({}));
    let invite = room.read(|room| room.invite().to_owned());
    let [ann, bob] = ["ann", "bob"].map(|name| come_to_call(&mut room, &invite, name));
    // Whatever names a link that is gone is paid for and dropped.
    let offer = json!({"type": "signal", "member": 2, "link": 9, "description": {"type": "offer", "sdp": ""}});
    let candidate =
        json!({"type": "signal", "member": 2, "link": 9, "candidate": {"candidate": ""}});
    let notes = json!({"type": "call_notes", "notes": []});
    let taken = |room: &mut TestRoom, from, message: &Value| {
        let before = room.answers(from).len();
        (0..1000).position(|_| {
            room.send(from, message.clone());
            room.answers(from).len() > before
        })
    };
    let unrouted = json!({"type": "signal", "member": 9, "candidate": {"candidate": ""}});
    (0..100).for_each(|_| room.send(ann, unrouted.clone()));
    assert_eq!(taken(&mut room, ann, &candidate), Some(320));
    assert_eq!(taken(&mut room, ann, &notes), Some(40));
    assert_eq!(taken(&mut room, bob, &offer), Some(42));
    room.now += SECOND;
    assert_eq!([&candidate, &notes].map(|it| taken(&mut room, ann, it)), [Some(10), Some(5)]);
}

#[test]
fn ice_servers_come_to_a_caller_who_asked_once_there_is_someone_to_call() {
    let mut room = TestRoom::new(json!({}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.arrive(name).unwrap());
    let grants = |room: &TestRoom, socket| {
        let inbox = room.sockets[&socket].inbox.iter();
        inbox.filter(|it| matches!(it, ServerMessage::IceServers(_))).count()
    };
    room.send(ann, json!({"type": "call_join", "ice": true}));
    assert_eq!(grants(&room, ann), 0);
    room.send(bob, json!({"type": "call_join"}));
    assert_eq!([grants(&room, ann), grants(&room, bob)], [1, 0]);
}
