//! What the loop around the room does when the platform lets it down.

use protocol::{CloseCode, ErrorCode, GameKind, Settings};
use room::NewRoom;
use serde_json::{Value, json};

use crate::{
    platform::Effect,
    test_room::{SECOND, TestRoom, visitor},
};

const DAY: u64 = 24 * 3600 * SECOND;

fn new_room() -> NewRoom {
    NewRoom::new(Settings::defaults(GameKind::IndianPoker), None, Default::default())
}

#[test]
fn a_code_is_claimed_once_and_a_failed_claim_leaves_it_free() {
    let mut room = TestRoom::empty(0);
    assert_eq!(room.connect(visitor("ann")), Err(ErrorCode::UnknownRoom));
    room.failing.insert(Effect::Save);
    assert!(room.create(new_room()).is_err());
    assert_eq!((&room.row, room.alarm), (&None, None));
    assert!(room.create(new_room()).unwrap().is_some());
    room.hibernate();
    assert_eq!(room.create(new_room()), Ok(None));
}

#[test]
fn an_unreadable_room_shuts_its_sockets_stores_its_games_and_is_kept_for_a_day() {
    let (mut room, ann) = unreadable_with_a_game(|row| row["version"] = 99.into());
    assert_eq!(room.connect(visitor("cat")), Err(ErrorCode::Unavailable));
    room.wait(DAY);
    assert_eq!((room.closed_with(ann), room.history.len()), (Some(CloseCode::Expired), 1));
    assert!(room.row.is_some() && room.logged.iter().any(|it| it.starts_with("room_unreadable")));
    room.wait(60 * SECOND);
    assert_eq!((&room.row, room.is_deleted), (&None, true));
}

#[test]
fn a_game_that_cannot_be_read_is_kept_for_a_release_that_can_read_it() {
    let (mut room, _) =
        unreadable_with_a_game(|row| row["archive"]["waiting"][0]["cause"] = "later".into());
    room.wait(3 * DAY);
    assert_eq!((room.history.len(), room.is_deleted), (0, true), "its code is free");
    room.row = room.row.take().map(|row| row.replace("later", "leave"));
    room.wait(DAY);
    assert_eq!(room.history.len(), 1);
}

fn unreadable_with_a_game(damage: fn(&mut Value)) -> (TestRoom, u32) {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.failing.insert(Effect::Finished);
    room.send(bob, json!({"type": "leave"}));
    let mut row = serde_json::from_str(room.row.as_ref().unwrap()).unwrap();
    damage(&mut row);
    room.row = Some(row.to_string());
    room.hibernate();
    (room, ann)
}

#[test]
fn a_socket_that_cannot_be_accepted_still_replaces_the_older_one_and_counts_as_lost() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.failing.insert(Effect::Accept);
    assert_eq!(room.connect(visitor("ann")), Err(ErrorCode::Unavailable));
    assert_eq!(room.closed_with(ann), Some(CloseCode::Replaced));
    assert!(!room.table(bob).seats[0].connected);
}

#[test]
fn a_notice_that_fails_is_logged_and_holds_up_no_other() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.failing.insert(Effect::Finished);
    room.send(ann, json!({"type": "leave"}));
    assert_eq!(room.logged, ["room_notice: Finished failed"]);
    assert_eq!(Vec::from_iter(&room.on_record), ["id-bob"]);
    room.wait(5 * SECOND);
    assert_eq!(room.history.len(), 1);
}

#[test]
fn someone_who_returns_before_their_departure_is_passed_on_stays_on_record() {
    let mut room = TestRoom::new(json!({}));
    let [_, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.holds_tasks = true;
    room.send(bob, json!({"type": "leave"}));
    room.join("bob");
    room.tasks.reverse();
    room.finish_tasks();
    assert!(room.on_record.contains("id-bob"));
}

#[test]
fn an_alarm_that_could_not_be_set_is_set_by_the_next_event() {
    let mut room = TestRoom::new(json!({}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.failing.insert(Effect::SetAlarm);
    room.send(ann, json!({"type": "start"}));
    room.send(bob, json!({"type": "sync"}));
    assert_eq!(
        (&room.failed[..], room.alarm),
        (&[Effect::SetAlarm][..], Some(room.now + 20 * SECOND))
    );
}

#[test]
fn after_an_alarm_is_dropped_for_good_any_event_or_visit_restarts_the_clock() {
    let visits: [fn(&mut TestRoom); 4] = [
        |room| room.send(1, json!({"type": "sync"})),
        |room| _ = room.connect(visitor("cat")),
        |room| _ = room.read(|room| room.summary(None)),
        |room| _ = room.create(new_room()),
    ];
    for (visit, case) in visits.iter().flat_map(|visit| (0..4).map(move |case| (visit, case))) {
        let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
        room.drop_alarm(case % 2 == 0);
        if case < 2 {
            room.hibernate();
        }
        visit(&mut room);
        room.wait(0);
        let round = room.table(ann).round;
        room.time_out(ann);
        assert_eq!((round, room.table(ann).round), (1, 2), "case {case}");
    }
}

#[test]
fn a_forgotten_room_gives_up_its_code_when_the_code_is_next_drawn() {
    let mut room = TestRoom::new(json!({}));
    room.drop_alarm(true);
    room.restart();
    assert_eq!(room.create(new_room()), Ok(None));
    room.wait(0);
    assert!(room.create(new_room()).unwrap().is_some());
}
