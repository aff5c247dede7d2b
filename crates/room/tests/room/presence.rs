use protocol::{CloseCode, EndCause, ErrorCode, Phase, ServerMessage};
use room::{Input, Visitor};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

/// Turns long enough that none times out before the grace time ends.
fn slow_game() -> (TestRoom, [u32; 2]) {
    TestRoom::playing(json!({"turn_seconds": 120}), ["ann", "bob"])
}

#[test]
fn a_borrowed_nickname_gets_nobody_a_seat() {
    let (mut room, [_, bob]) = slow_game();
    room.drop_socket(bob);
    let impostor = Visitor { player: "id-eve".into(), ..visitor("bob") };
    assert_eq!(room.connect(impostor), Err(ErrorCode::GameUnderWay));
}

#[test]
fn a_second_tab_replaces_the_first_whose_close_and_frames_then_count_for_nothing() {
    let (mut room, [older, bob]) = slow_game();
    let newer = room.join("ann");
    assert_eq!(room.closed_with(older), Some(CloseCode::Replaced));
    room.send(older, json!({"type": "leave"}));
    room.drop_socket(older);
    assert!(room.tables(bob).all(|table| table.seats[0].connected));
    room.wait(100 * SECOND);
    assert_eq!((room.table(newer).phase, room.table(newer).you), (Phase::Playing, Some(0)));
}

#[test]
fn a_lost_connection_is_a_leave_after_exactly_the_grace_time() {
    let (mut room, [ann, bob]) = slow_game();
    room.drop_socket(bob);
    assert!(!room.table(ann).seats[1].connected);
    room.wait(90 * SECOND - 1);
    assert_eq!(room.table(ann).phase, Phase::Playing);
    room.wait(1);
    let result = room.table(ann).result.clone().unwrap();
    assert_eq!((result.cause, result.winners), (EndCause::Leave, vec![0]));

    let bob = room.join("bob");
    assert_eq!((room.table(bob).phase, room.table(bob).you), (Phase::Over, Some(1)));
    assert_eq!(room.table(bob).result.as_ref().unwrap().standings[1].seat, 1);
}

#[test]
fn coming_back_stops_the_grace_clock() {
    let (mut room, [ann, bob]) = slow_game();
    room.drop_socket(bob);
    room.wait(80 * SECOND);
    room.join("bob");
    room.wait(30 * SECOND);
    assert_eq!(room.table(ann).phase, Phase::Playing);
}

#[test]
fn a_restart_hides_no_lost_socket() {
    let (mut room, _) = slow_game();
    room.restart();
    let ann = room.join("ann");
    assert!(!room.table(ann).seats[1].connected);
}

#[test]
fn with_nobody_connected_the_game_ends_with_no_winner() {
    let (mut room, [ann, bob]) = slow_game();
    room.drop_socket(ann);
    room.wait(SECOND);
    room.drop_socket(bob);
    room.wait(89 * SECOND);
    let game = &room.history[0];
    assert_eq!(game.cause, EndCause::Abandoned);
    assert!(game.record.replay().unwrap().winners.is_empty());
}

#[test]
fn a_silent_socket_is_probed_then_closed_and_its_grace_clock_starts() {
    let (mut room, [ann, bob]) = slow_game();
    room.sockets.get_mut(&bob).unwrap().heartbeat = Some(room.now);
    room.wait(30 * SECOND);
    assert_eq!(room.sockets[&bob].inbox.last(), Some(&ServerMessage::Probe));
    room.wait(10 * SECOND);
    assert_eq!(room.closed_with(bob), Some(CloseCode::Silent));
    assert_eq!(room.closed_with(ann), None, "a client that never sent a heartbeat is left alone");
    room.wait(90 * SECOND);
    assert_eq!(room.table(ann).phase, Phase::Over);
}

#[test]
fn a_background_tab_that_answers_the_probe_stays() {
    let (mut room, [_, bob]) = slow_game();
    for _ in 0..4 {
        room.sockets.get_mut(&bob).unwrap().heartbeat = Some(room.now);
        room.wait(31 * SECOND);
    }
    assert_eq!(room.closed_with(bob), None);
}

#[test]
fn signing_out_closes_only_the_socket_of_that_session() {
    let (mut room, [ann, _]) = slow_game();
    room.handle(Input::SignOut { player: "id-ann", session: "another" });
    assert_eq!(room.closed_with(ann), None);
    room.handle(Input::SignOut { player: "id-ann", session: "session-ann" });
    assert_eq!(room.closed_with(ann), Some(CloseCode::SignedOut));
}

#[test]
fn an_idle_room_has_no_timer_but_its_expiry() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    assert_eq!(room.alarm, Some(room.now + 1800 * SECOND));
    room.wait(1000 * SECOND);
    room.send(ann, json!({"type": "chat", "text": "anyone?"}));
    room.wait(1800 * SECOND - 1);
    assert!(room.row.is_some());
    room.wait(1);
    assert_eq!((&room.row, room.closed_with(ann)), (&None, Some(CloseCode::Expired)));
}

#[test]
fn a_host_who_goes_silent_in_the_lobby_is_replaced_and_then_the_room_sleeps() {
    let mut room = TestRoom::new(json!({}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.sockets.get_mut(&ann).unwrap().heartbeat = Some(room.now);
    room.ring();
    room.wait(130 * SECOND);
    assert_eq!((room.nicknames(bob), room.table(bob).room.host), (vec!["bob"], Some(0)));
    assert_eq!(room.alarm, Some(room.now + 1800 * SECOND));
}

#[test]
fn the_site_can_find_whoever_has_a_socket_or_a_share_in_the_game() {
    let settings = json!({"game": "blackjack", "spectators": true});
    let (mut room, [ann, _]) = TestRoom::playing(settings, ["ann", "bob"]);
    let [_, second_tab] = ["cat", "cat"]
        .map(|name| room.connect(room::Visitor { watch: true, ..visitor(name) }).unwrap());
    room.send(ann, json!({"type": "leave"}));
    assert_eq!(Vec::from_iter(&room.on_record), ["id-ann", "id-bob", "id-cat"]);
    room.drop_socket(second_tab);
    assert!(!room.on_record.contains("id-cat"));
}
