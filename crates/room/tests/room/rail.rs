use protocol::{CloseCode, ErrorCode, Phase, RoomEvent, ServerMessage};
use room::Visitor;
use serde_json::json;

use crate::{
    absence::party,
    test_room::{SECOND, TestRoom, visitor},
};

fn duel() -> (TestRoom, [u32; 2]) {
    let mut room = TestRoom::new(json!({"turn_seconds": 120}));
    let sockets = ["ann", "bob"].map(|name| room.arrive(name).unwrap());
    room.send(sockets[0], json!({"type": "start"}));
    (room, sockets)
}

fn rail(room: &TestRoom, viewer: u32) -> Vec<&str> {
    room.table(viewer).room.rail.iter().map(|it| it.nickname.as_str()).collect()
}

#[test]
fn the_rail_takes_the_link_and_an_unlocked_room() {
    let (mut room, _) = duel();
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::GameUnderWay));
    for n in 0..10 {
        room.arrive(&format!("friend {n}")).unwrap();
    }
    assert_eq!(room.arrive("cat"), Err(ErrorCode::GameUnderWay));

    let (mut room, [ann, _]) = duel();
    room.send(ann, json!({"type": "lock", "locked": true}));
    assert_eq!(room.arrive("cat"), Err(ErrorCode::RoomLocked));
}

#[test]
fn a_latecomer_sees_no_card_chats_calls_and_is_seated_as_the_same_member() {
    let (mut room, [ann, bob]) = duel();
    let cat = room.arrive("cat").unwrap();
    assert!(room.was_told(ann, RoomEvent::AtRail { nickname: "cat".into() }));
    assert_eq!((room.table(cat).you, room.seats(cat, "card")), (None, json!([null, null])));
    assert_eq!(room.refused(cat, json!({"type": "fold", "turn": 1})), ErrorCode::NotSeated);
    room.send(cat, json!({"type": "chat", "text": "hi"}));
    assert!(matches!(room.sockets[&ann].inbox.last(), Some(ServerMessage::Chat(_))));

    let member = room.table(cat).member.unwrap();
    for socket in [ann, cat] {
        room.send(socket, json!({"type": "call_join", "camera": true}));
    }
    room.send(cat, json!({"type": "signal", "member": 1, "candidate": {"candidate": ""}}));
    let Some(ServerMessage::Signal(signal)) = room.sockets[&ann].inbox.last() else { panic!() };
    assert_eq!(signal.member, member);

    let calls = |room: &TestRoom| {
        room.sockets[&cat].inbox.iter().filter(|it| matches!(it, ServerMessage::Call(_))).count()
    };
    let before = calls(&room);
    room.send(bob, json!({"type": "leave"}));
    let table = room.table(cat);
    assert_eq!((table.phase, table.you, table.member), (Phase::Over, Some(2), Some(member)));
    assert_eq!(calls(&room), before, "the call changed");
}

#[test]
fn seats_go_in_order_to_those_who_are_connected() {
    let (mut room, [ann, _]) = duel();
    let [cat, _, _] = ["cat", "dan", "eve"].map(|name| room.arrive(name).unwrap());
    room.drop_socket(cat);
    room.send(ann, json!({"type": "add_seat"}));
    assert_eq!(rail(&room, ann), ["cat", "dan", "eve"], "Classic seats nobody in mid-game");
    room.fold_until(ann, |table| table.phase == Phase::Over);
    assert_eq!(
        (room.nicknames(ann), rail(&room, ann)),
        (vec!["ann", "bob", "dan"], vec!["cat", "eve"])
    );
    room.wait(90 * SECOND);
    assert_eq!(rail(&room, ann), ["eve"]);
    assert!(!room.on_record.contains("id-cat"));
    room.send(ann, json!({"type": "settings", "game": "indian-poker-party"}));
    assert_eq!(room.nicknames(ann), ["ann", "bob", "dan", "eve"]);
}

#[test]
fn party_deals_a_latecomer_in_next_round_and_the_host_can_add_a_seat_for_them() {
    let mut settings = party();
    settings["max_players"] = 2.into();
    let (mut room, [ann, _]) = TestRoom::playing(settings, ["ann", "bob"]);
    let cat = room.arrive("cat").unwrap();
    assert_eq!(room.table(cat).you, None);
    room.send(ann, json!({"type": "add_seat"}));
    assert_eq!(
        (room.table(cat).you, room.seats(cat, "card")),
        (Some(2), json!([null, null, null]))
    );
    room.hibernate();
    room.fold(ann);
    assert_eq!(room.seats(cat, "dealt_in"), json!([true, true, true]));
    room.fold_until(ann, |table| table.phase == Phase::Over);

    let game = &room.history[0];
    assert_eq!(games::deal::verify(&game.record).ok(), game.record.result);
    let steps = replay::tables(game, Some(2), ..).unwrap().0;
    assert_eq!([steps[0].you, steps[1].you], [None, Some(2)]);
    assert!(!steps[1].seats[2].sitting_out);
    let scores = replay::by_round(game).unwrap().scores.unwrap();
    assert_eq!((scores.len(), json!(scores[8])), (9, room.seats(ann, "score")));
}

#[test]
fn a_game_has_eight_seats_with_its_leavers() {
    let (mut room, sockets) =
        TestRoom::playing(party(), ["ann", "b", "c", "d", "e", "f", "g", "h"]);
    room.send(sockets[7], json!({"type": "leave"}));
    let late = room.arrive("late").unwrap();
    assert_eq!(room.table(late).you, None);
    assert_eq!(room.refused(sockets[0], json!({"type": "add_seat"})), ErrorCode::BadSetting);
}

#[test]
fn blackjack_seats_a_latecomer_between_hands() {
    let (mut room, [ann]) = TestRoom::playing(json!({"game": "blackjack"}), ["ann"]);
    let bob = room.join("bob");
    assert_eq!(room.seats(bob, "bet_due"), json!([true, true]));
    room.send(bob, json!({"type": "leave"}));
    room.arrive("bob").unwrap();
    assert_eq!(rail(&room, ann), ["bob"], "a leaver waits for the next game");
}

#[test]
fn standing_someone_up_frees_their_seat_and_bars_nobody() {
    let mut room = TestRoom::new(json!({}));
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|name| room.arrive(name).unwrap());
    room.send(ann, json!({"type": "stand_up", "member": room.table(bob).member}));
    assert_eq!((room.nicknames(ann), rail(&room, ann)), (vec!["ann", "cat"], vec!["bob"]));
    room.send(cat, json!({"type": "leave"}));
    let bob = room.arrive("bob").unwrap();
    assert!(room.table(bob).you.is_none() && room.table(bob).room.can_sit);
    room.send(bob, json!({"type": "sit"}));
    assert_eq!(room.nicknames(ann), ["ann", "bob"]);
}

#[test]
fn the_host_bars_someone_at_the_rail_and_lifts_the_bar() {
    let (mut room, [ann, bob]) = duel();
    let cat = room.arrive("cat").unwrap();
    room.send(ann, json!({"type": "remove", "member": room.table(cat).member}));
    assert_eq!(
        (room.closed_with(cat), room.arrive("cat")),
        (Some(CloseCode::Removed), Err(ErrorCode::Removed))
    );
    assert_eq!(
        json!(room.table(ann).room.barred),
        json!([{"player": "id-cat", "nickname": "cat"}])
    );
    assert!(room.table(bob).room.barred.is_empty());

    let lift = json!({"type": "lift_bar", "player": "id-cat"});
    assert_eq!(room.refused(bob, &lift), ErrorCode::NotHost);
    room.send(ann, lift.clone());
    assert_eq!(room.refused(ann, lift), ErrorCode::NoSuchPlayer);
    assert!(room.arrive("cat").is_ok());
}

#[test]
fn a_spectator_in_a_locked_room_is_offered_no_seat() {
    let mut room = TestRoom::new(json!({"spectators": true}));
    let ann = room.join("ann");
    let cat = room.connect(Visitor { watch: true, ..visitor("cat") }).unwrap();
    assert!(room.table(cat).room.can_sit);
    room.send(ann, json!({"type": "lock", "locked": true}));
    assert!(!room.table(cat).room.can_sit);
}

#[test]
fn a_link_tells_its_holder_the_game_the_host_and_whether_they_would_get_in() {
    let (mut room, [ann, _]) = duel();
    let ask = |room: &mut TestRoom| json!(room.read(|it| it.invitation(it.invite())));
    assert_eq!(ask(&mut room), json!({"game": "indian-poker", "host": "ann", "refusal": null}));
    room.send(ann, json!({"type": "lock", "locked": true}));
    assert_eq!(ask(&mut room)["refusal"]["code"], "room_locked");
    assert_eq!(room.read(|it| it.invitation("guess")), None);
}

#[test]
fn a_blackjack_latecomer_has_a_whole_turn_to_bet_and_waits_once_the_last_hand_is_dealt() {
    let settings = json!({"game": "blackjack", "hands": 1});
    let (mut room, [ann]) = TestRoom::playing(settings, ["ann"]);
    room.wait(19 * SECOND);
    let bob = room.arrive("bob").unwrap();
    assert_eq!(room.table(bob).clock.unwrap().remaining_ms, 20_000);
    [ann, bob].into_iter().for_each(|socket| room.act(socket, json!({"type": "bet", "chips": 1})));
    room.arrive("cat").unwrap();
    assert_eq!((room.table(ann).phase, rail(&room, ann)), (Phase::Playing, vec!["cat"]));
}

#[test]
fn standing_people_up_does_not_let_more_than_twelve_in() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    for n in 0..11 {
        let friend = room.arrive(&format!("friend {n}")).unwrap();
        room.send(ann, json!({"type": "stand_up", "member": room.table(friend).member}));
    }
    assert_eq!(room.arrive("late"), Err(ErrorCode::RoomFull));
}

#[test]
fn a_game_that_everyone_dropped_from_is_told_with_its_own_seats() {
    let (mut room, sockets) = duel();
    let cat = room.arrive("cat").unwrap();
    sockets.into_iter().for_each(|socket| room.drop_socket(socket));
    room.wait(90 * SECOND);
    let ending = room.tables(cat).find(|it| json!(it.events).to_string().contains("round_ended"));
    assert_eq!((ending.unwrap().seats.len(), room.nicknames(cat)), (2, vec!["cat"]));
}
