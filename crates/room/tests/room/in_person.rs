//! A room round one table: whose card a phone is sent, and turns with no clock.

use protocol::{EndCause, ErrorCode, Event, Phase, RoomEvent, Settings, SettingsRequest};
use room::{Input, Visitor};
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom, visitor};

fn table_of_three(game: &str) -> (TestRoom, [u32; 3]) {
    let settings = json!({"in_person": true, "game": game, "max_players": 3, "spectators": true});
    TestRoom::playing(settings, ["ann", "bob", "cat"])
}

fn read(request: Value) -> Result<Settings, Option<String>> {
    let request: SettingsRequest = serde_json::from_value(request).unwrap();
    Settings::try_from(request).map_err(|refusal| refusal.field)
}

#[test]
fn a_phone_is_sent_its_own_card_and_no_other() {
    for game in ["indian-poker", "indian-poker-party"] {
        let (mut room, [ann, bob, cat]) = table_of_three(game);
        let at_rail = room.arrive("dan").unwrap();
        let watcher = room.connect(Visitor { watch: true, ..visitor("eve") }).unwrap();
        assert_eq!(room.shown(ann), [true, false, false]);
        assert_eq!(room.shown(bob), [false, true, false]);
        assert_eq!([room.shown(at_rail), room.shown(watcher)], [[false; 3]; 2]);
        assert!(room.table(watcher).room.in_person);

        let own: Vec<_> = [ann, bob, cat]
            .iter()
            .zip(0..)
            .map(|(&it, seat)| room.seats(it, "card")[seat].take())
            .collect();
        room.fold_until(ann, |table| table.round == 2);
        let events = json!(room.table(watcher).events);
        let reveal = events.as_array().unwrap().iter().find(|it| it["kind"] == "round_ended");
        assert_eq!(reveal.unwrap()["cards"], json!(own));
    }
}

#[test]
fn it_is_party_with_no_clock_unless_the_host_says_otherwise() {
    let plain = read(json!({"in_person": true})).unwrap();
    assert_eq!((json!(plain.game), plain.turn_seconds), (json!("indian-poker-party"), 0));
    assert_eq!(read(json!({"in_person": true, "turn_seconds": 30})).unwrap().turn_seconds, 30);
    for (field, request) in [
        ("turn_seconds", json!({"game": "indian-poker", "turn_seconds": 0})),
        ("turn_seconds", json!({"in_person": true, "turn_seconds": 3})),
        ("in_person", json!({"in_person": "yes"})),
        ("game", json!({"in_person": true, "game": "blackjack"})),
        ("listed", json!({"in_person": true, "listed": true})),
        ("bot", json!({"in_person": true, "bot": "easy"})),
        (
            "bot_takes_over",
            json!({"in_person": true, "game": "indian-poker", "house_rules": {"bot_takes_over": true}}),
        ),
    ] {
        assert_eq!(read(request), Err(Some(field.to_owned())));
    }
}

#[test]
fn no_room_changes_its_kind() {
    let mut ordinary = TestRoom::new(json!({}));
    let host = ordinary.join("ann");
    for change in [json!({"in_person": true}), json!({"turn_seconds": 0})] {
        let mut message = change;
        message["type"] = "settings".into();
        assert_eq!(ordinary.refused(host, message), ErrorCode::BadSetting);
    }

    let mut room = TestRoom::new(json!({"in_person": true}));
    let ann = room.join("ann");
    for (code, message) in [
        (ErrorCode::BadSetting, json!({"type": "settings", "in_person": false})),
        (ErrorCode::BadSetting, json!({"type": "settings", "listed": true})),
        (ErrorCode::BadSetting, json!({"type": "settings", "game": "blackjack"})),
        (ErrorCode::IllegalAction, json!({"type": "add_bot"})),
        (ErrorCode::IllegalAction, json!({"type": "call_join"})),
    ] {
        assert_eq!(room.refused(ann, message), code);
    }
    room.handle(Input::Keep(true));
    room.send(ann, json!({"type": "settings", "game": "indian-poker-party"}));
    let shown = &room.table(ann).room;
    assert_eq!((shown.in_person, shown.kept, shown.settings.turn_seconds), (true, false, 0));
    let invitation = room.read(|room| room.invitation(room.invite())).unwrap();
    assert!(invitation.in_person);
}

#[test]
fn a_turn_waits_until_someone_starts_a_countdown() {
    let (mut room, [ann, bob, _]) = table_of_three("indian-poker");
    room.wait(600 * SECOND);
    let table = room.table(bob);
    assert_eq!((table.clock, table.to_act), (None, Some(0)));
    let turn = table.turn;
    assert_eq!(room.refused(ann, json!({"type": "hurry", "turn": turn})), ErrorCode::IllegalAction);
    assert_eq!(room.refused(bob, json!({"type": "hurry", "turn": turn - 1})), ErrorCode::StaleTurn);

    room.act(bob, json!({"type": "hurry"}));
    assert!(room.was_told(ann, RoomEvent::Hurried { nickname: "ann".to_owned() }));
    room.wait(15 * SECOND);
    // Neither a second countdown nor another player's touch changes it.
    room.act(bob, json!({"type": "hurry"}));
    room.send(bob, json!({"type": "here"}));
    room.wait(5 * SECOND - 1);
    assert_eq!(room.table(bob).to_act, Some(0));
    room.wait(1);
    let table = room.table(bob);
    assert_eq!((table.clock, table.to_act), (None, Some(1)));
    assert!(
        matches!(&table.events[..], [Event::IndianPoker(it)] if json!(it)["timed_out"] == true)
    );
}

#[test]
fn a_touch_stops_the_countdown() {
    for touch in [json!({"type": "here"}), json!({"type": "preview", "chips": 1})] {
        let (mut room, [ann, bob, _]) = table_of_three("indian-poker-party");
        room.act(bob, json!({"type": "hurry"}));
        room.wait(19 * SECOND);
        room.act(ann, touch);
        room.wait(300 * SECOND);
        assert_eq!((room.table(bob).clock, room.table(bob).to_act), (None, Some(0)));
    }
}

#[test]
fn a_game_with_a_clock_takes_no_countdown() {
    let (mut room, [_, bob]) = TestRoom::playing(json!({"turn_seconds": 120}), ["ann", "bob"]);
    let hurry = json!({"type": "hurry", "turn": room.table(bob).turn});
    assert_eq!(room.refused(bob, hurry), ErrorCode::IllegalAction);
}

#[test]
fn a_forgotten_game_ends_and_is_marked_in_history() {
    let (mut room, [ann, ..]) = table_of_three("indian-poker");
    room.wait(1799 * SECOND);
    assert_eq!(room.table(ann).phase, Phase::Playing);
    room.wait(SECOND);
    let [game] = &room.history[..] else { panic!("{:?}", room.history) };
    assert_eq!((game.cause, game.in_person, game.rated), (EndCause::Abandoned, true, false));
}

#[test]
fn with_no_clock_a_locked_phone_keeps_its_seat_for_nine_minutes() {
    for (turn_seconds, grace) in [(0, 540), (120, 90)] {
        let settings = json!({"in_person": true, "turn_seconds": turn_seconds});
        let (mut room, [ann, bob]) = TestRoom::playing(settings, ["ann", "bob"]);
        room.drop_socket(bob);
        room.wait(grace * SECOND - 1);
        assert_eq!(room.table(ann).phase, Phase::Playing);
        room.wait(1);
        assert_eq!(room.table(ann).phase, Phase::Over);
    }
}
