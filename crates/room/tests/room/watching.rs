use protocol::{CloseCode, ErrorCode, Holding, Phase, RoomEvent, Table};
use room::{Input, Visitor};
use serde_json::json;

use crate::test_room::{TestRoom, visitor};

fn watcher(name: &str) -> Visitor {
    Visitor { watch: true, ..visitor(name) }
}

fn cards_showing(table: &Table) -> usize {
    let holdings = table.seats.iter().map(|seat| &seat.game.holding);
    holdings
        .filter(|held| matches!(held, Holding::IndianPoker(seat) if seat.card.is_some()))
        .count()
}

#[test]
fn a_spectator_sees_no_card_and_cannot_play() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({"spectators": true}), ["ann", "bob"]);
    let cat = room.join("cat");
    assert_eq!((room.table(cat).you, cards_showing(room.table(cat))), (None, 0));
    assert_eq!((room.table(ann).room.watching, cards_showing(room.table(ann))), (1, 1));
    assert_eq!(room.refused(cat, json!({"type": "fold", "turn": 1})), ErrorCode::NotSeated);
    assert_eq!(room.refused(cat, json!({"type": "sit"})), ErrorCode::GameUnderWay);
}

#[test]
fn a_player_who_asks_to_watch_gets_their_own_seat() {
    let (mut room, _) = TestRoom::playing(json!({"spectators": true}), ["ann", "bob"]);
    let second_tab = room.connect(watcher("ann")).unwrap();
    assert_eq!(room.table(second_tab).you, Some(0));
}

#[test]
fn a_spectator_takes_a_free_seat_between_games() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({"spectators": true}), ["ann", "bob"]);
    let cat = room.join("cat");
    room.send(bob, json!({"type": "leave"}));
    room.send(cat, json!({"type": "sit"}));
    assert_eq!((room.table(cat).you, room.table(cat).phase), (Some(2), Phase::Over));
    assert_eq!(
        (room.nicknames(ann), room.table(ann).room.watching),
        (vec!["ann", "bob", "cat"], 0)
    );
}

#[test]
fn watching_needs_the_hosts_leave_and_a_free_place() {
    assert_eq!(TestRoom::new(json!({})).connect(watcher("cat")), Err(ErrorCode::NoSpectators));
    let mut room = TestRoom::new(json!({"spectators": true}));
    for number in 0..50 {
        room.connect(watcher(&number.to_string())).unwrap();
    }
    assert_eq!(room.connect(watcher("cat")), Err(ErrorCode::NoSpectators));
    assert!(room.connect(watcher("7")).is_ok(), "a reload is no newcomer");
}

fn removal(name: &str) -> serde_json::Value {
    json!({"type": "remove_spectator", "player": visitor(name).player})
}

#[test]
fn the_host_alone_removes_a_spectator_in_mid_game() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({"spectators": true}), ["ann", "bob"]);
    let cat = room.join("cat");
    let named = |socket| json!(room.table(socket).room.spectators);
    assert_eq!(named(ann), json!([{"player": "id-cat", "nickname": "cat"}]));
    assert_eq!([named(bob), named(cat)], [json!([]), json!([])]);
    assert_eq!(room.refused(bob, removal("cat")), ErrorCode::NotHost);
    assert_eq!(room.refused(ann, removal("bob")), ErrorCode::NoSuchPlayer);

    room.send(ann, removal("cat"));
    assert_eq!(room.closed_with(cat), Some(CloseCode::Removed));
    assert!(room.was_told(bob, RoomEvent::Removed { nickname: "cat".to_owned() }));
    assert_eq!((room.table(bob).phase, room.table(bob).room.watching), (Phase::Playing, 0));
    assert!(!room.on_record.contains(&visitor("cat").player));
    room.hibernate();
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::Removed));

    let guest = room.join("guest");
    room.handle(Input::HandOver { from: "id-guest", to: "id-cat" });
    assert_eq!(room.closed_with(guest), Some(CloseCode::SignedOut), "signing in is no shelter");
}

#[test]
fn going_away_first_saves_nobody_from_removal() {
    let settings = json!({"spectators": true, "house_rules": {"bot_takes_over": true}});
    let (mut room, [ann, bob]) = TestRoom::playing(settings, ["ann", "bob"]);
    let cat = room.join("cat");
    room.send(cat, json!({"type": "chat", "text": "boo"}));
    room.drop_socket(cat);
    room.send(bob, json!({"type": "leave"}));
    for name in ["cat", "bob"] {
        room.send(ann, removal(name));
        assert_eq!(room.connect(visitor(name)), Err(ErrorCode::Removed));
    }
}

#[test]
fn a_lock_lets_its_spectators_back_in_but_only_to_watch() {
    let mut room = TestRoom::new(json!({"spectators": true}));
    let ann = room.join("ann");
    room.connect(watcher("cat")).unwrap();
    room.send(ann, json!({"type": "lock", "locked": true}));
    room.restart();

    assert_eq!(room.connect(watcher("dan")), Err(ErrorCode::RoomLocked));
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::RoomLocked));
    let cat = room.connect(watcher("cat")).unwrap();
    assert_eq!(room.refused(cat, json!({"type": "sit"})), ErrorCode::RoomLocked);
}
