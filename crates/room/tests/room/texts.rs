//! A room's name and its forfeit, which are a host's own words.

use protocol::{ErrorCode, Phase, ServerMessage};
use room::{Notice, Room};
use serde_json::{Value, json};

use crate::{
    platform::deleted_account,
    test_room::{TestRoom, visitor},
};

fn texts(room: &TestRoom, viewer: u32) -> Value {
    let settings = json!(room.table(viewer).room.settings);
    json!([settings.get("name"), settings.get("forfeit")])
}

fn named() -> Value {
    json!({"name": "Friday", "forfeit": "Sing", "max_players": 3, "listed": true})
}

#[test]
fn they_are_tidied_as_chat_is_and_sent_only_when_set() {
    let mut room = TestRoom::new(json!({"name": " <b>금요일\u{202E}\n\"밤\" "}));
    let ann = room.join("ann");
    assert_eq!(texts(&room, ann), json!(["<b>금요일 \"밤\"", null]));
    room.send(ann, json!({"type": "settings", "name": "", "forfeit": "🎤".repeat(80)}));
    room.hibernate();
    room.send(ann, json!({"type": "settings", "game": "blackjack"}));
    assert_eq!(texts(&room, ann), json!([null, "🎤".repeat(80)]));
}

#[test]
fn a_bad_one_is_refused_by_name() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    for (field, most) in [("name", 40), ("forfeit", 80)] {
        for bad in [json!("가".repeat(most + 1)), json!(7), json!({})] {
            room.refused(ann, json!({"type": "settings", field: bad}));
            let Some(ServerMessage::Error(it)) = room.sockets[&ann].inbox.last() else { panic!() };
            assert_eq!(
                (it.code, it.field.as_deref(), it.max),
                (ErrorCode::BadSetting, Some(field), Some(most as u32))
            );
        }
    }
}

#[test]
fn a_new_name_disturbs_nothing_and_a_new_forfeit_waits_for_the_next_game() {
    let (mut room, [ann, bob]) = TestRoom::playing(named(), ["ann", "bob"]);
    let dance = json!({"type": "settings", "forfeit": "Dance"});
    assert_eq!(room.refused(ann, &dance), ErrorCode::GameUnderWay);
    room.send(ann, json!({"type": "settings", "name": "Saturday"}));
    assert_eq!(texts(&room, bob), json!(["Saturday", "Sing"]));

    room.fold_until(bob, |table| table.phase == Phase::Over);
    room.send(bob, json!({"type": "rematch"}));
    room.send(ann, json!({"type": "settings", "name": "Sunday", "forfeit": "Sing"}));
    assert_eq!(texts(&room, bob), json!(["Sunday", "Sing"]));
    assert!(room.table(bob).result.is_some());
    assert_eq!(room.seats(bob, "ready"), json!([false, true]));

    room.send(ann, dance);
    assert!(room.table(bob).result.is_none());
    assert_eq!(room.seats(bob, "ready"), json!([false, false]));
}

#[test]
fn the_main_page_and_someone_who_guesses_the_code_are_told_neither() {
    let mut room = TestRoom::new(named());
    let ann = room.join("ann");
    let told = |room: &mut TestRoom, asker: Option<&str>| {
        let asker = asker.map(|name| visitor(name).player);
        let settings = room.read(|room| room.summary(asker.as_deref())).settings;
        settings.name + &settings.forfeit
    };
    assert_eq!(told(&mut room, None), "");
    room.send(ann, json!({"type": "settings", "listed": false}));
    assert_eq!(told(&mut room, Some("eve")), "");
    assert_eq!(told(&mut room, Some("ann")), "FridaySing");
}

fn evidence(room: &mut TestRoom) -> Vec<String> {
    let texts = room.read(Room::evidence).texts;
    texts.iter().map(|it| format!("{}: {}", it.nickname, it.text)).collect()
}

/// Ann named the room and left, and Bob has set the forfeit.
fn of_two_hosts() -> (TestRoom, u32) {
    let mut room = TestRoom::new(json!({"name": "Friday"}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.send(ann, json!({"type": "leave"}));
    room.send(bob, json!({"type": "settings", "name": "Friday", "forfeit": "Sing"}));
    room.hibernate();
    (room, bob)
}

#[test]
fn a_report_quotes_the_last_three_of_each_with_who_wrote_them() {
    let (mut room, bob) = of_two_hosts();
    for forfeit in ["Dance", "Bow", "Wave", ""] {
        room.send(bob, json!({"type": "settings", "forfeit": forfeit}));
    }
    assert_eq!(evidence(&mut room), ["ann: Friday", "bob: Dance", "bob: Bow", "bob: Wave"]);
}

#[test]
fn each_goes_with_its_authors_account() {
    let (mut room, bob) = of_two_hosts();
    room.change_account("ann", deleted_account());
    assert_eq!(texts(&room, bob), json!([null, "Sing"]));
    assert!(!room.row.as_ref().unwrap().contains("Friday"));
}

#[test]
fn a_kept_room_follows_an_author_who_does_not_come() {
    let (mut room, _) = of_two_hosts();
    let mut room = TestRoom::reopened(room.read(Room::keepsake).room);
    let cat = room.join("cat");
    // Only the site's word that they have been here gives the room their names.
    assert_eq!(evidence(&mut room), ["ann: Friday", "bob: Sing"]);
    room.change_account("bob", deleted_account());
    assert_eq!(texts(&room, cat), json!(["Friday", null]));
}

#[test]
fn a_finished_game_is_stored_without_them() {
    let (mut room, [_, bob]) = TestRoom::playing(named(), ["ann", "bob"]);
    room.holds_tasks = true;
    room.fold_until(bob, |table| table.phase == Phase::Over);
    let owed = room.read(Room::owed);
    let Notice::Finished(game) = &owed[0].1 else { panic!() };
    assert_eq!((&*game.settings.name, &*game.settings.forfeit), ("", ""));
}

#[test]
fn a_kept_room_tells_the_site_when_a_text_has_gone_with_its_author() {
    let mut room = TestRoom::new(named());
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.handle(room::Input::Keep(true));
    room.send(ann, json!({"type": "leave"}));
    room.change_account("ann", deleted_account());
    let told = &room.keepsake.as_ref().unwrap().room;
    assert_eq!((&*told.settings.name, &*told.settings.forfeit, told.texts.len()), ("", "", 0));
}
