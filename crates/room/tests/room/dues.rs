//! What a room owes the site is kept until it is taken.

use protocol::ErrorCode;
use room::{Input, purpose::kept::Keepsake};
use serde_json::{Value, json};

use crate::{
    platform::Effect,
    test_room::{SECOND, TestRoom, visitor},
};

const HOUR: u64 = 3600 * SECOND;

fn kept(settings: Value) -> (TestRoom, u32) {
    let mut room = TestRoom::new(settings);
    let ann = room.join("ann");
    room.handle(Input::Keep(true));
    (room, ann)
}

fn barred(keepsake: &Option<Keepsake>) -> Vec<&str> {
    keepsake.iter().flat_map(|it| &it.room.barred).map(|bar| &*bar.player).collect()
}

#[test]
fn a_room_stays_open_until_the_site_knows_of_its_bars() {
    let (mut room, ann) = kept(json!({}));
    room.join("bob");
    room.site_is_down = true;
    room.send(ann, json!({"type": "remove", "member": 2}));
    room.send(ann, json!({"type": "leave"}));
    room.restart();
    room.wait(5 * HOUR);
    assert_eq!(room.arrive("bob"), Err(ErrorCode::Removed));
    room.site_is_down = false;
    room.wait(HOUR);
    assert_eq!((barred(&room.keepsake), &room.row, room.is_deleted), (vec!["id-bob"], &None, true));
}

#[test]
fn a_room_that_expires_in_an_outage_takes_nobody_and_frees_its_code_last() {
    let mut room = TestRoom::new(json!({"listed": true}));
    room.join("ann");
    room.site_is_down = true;
    room.wait(HOUR);
    assert_eq!(room.connect(visitor("bob")), Err(ErrorCode::UnknownRoom));
    assert!(room.row.is_some() && room.listing.is_some());
    assert!(!room.failed.contains(&Effect::Deleted));
    room.restart();
    room.site_is_down = false;
    room.wait(HOUR);
    assert_eq!((&room.row, &room.listing, room.is_deleted), (&None, &None, true));
}

#[test]
fn what_a_killed_runtime_had_yet_to_send_is_sent_when_the_room_wakes() {
    let (mut room, ann) = kept(json!({}));
    room.holds_tasks = true;
    let bob = room.join("bob");
    room.send(ann, json!({"type": "start"}));
    room.send(bob, json!({"type": "leave"}));
    room.restart();
    room.holds_tasks = false;
    room.wait(5 * SECOND);
    assert_eq!((room.history.len(), room.keepsake.as_ref().unwrap().scores.len()), (1, 2));
    assert!(room.is_emptied);
}

#[test]
fn only_the_owner_lifts_the_owners_bars_for_longer_than_the_evening() {
    let (mut room, ann) = kept(json!({"max_players": 8}));
    let [_, _, cat, _] = ["bob", "eve", "cat", "dan"].map(|name| room.join(name));
    for member in [2, 3] {
        room.send(ann, json!({"type": "remove", "member": member}));
    }
    room.send(ann, json!({"type": "lift_bar", "player": "id-eve"}));
    room.send(ann, json!({"type": "leave"}));
    room.send(cat, json!({"type": "remove", "member": 5}));
    assert_eq!(barred(&room.keepsake), ["id-bob", "id-dan"]);
    for player in ["id-bob", "id-dan"] {
        room.send(cat, json!({"type": "lift_bar", "player": player}));
    }
    assert!(room.arrive("bob").is_ok());
    assert_eq!(barred(&room.keepsake), ["id-bob"]);

    let kept = room.keepsake.take().unwrap().room;
    let mut room = TestRoom::reopened(kept);
    let cat = room.arrive("cat").unwrap();
    room.send(cat, json!({"type": "lift_bar", "player": "id-bob"}));
    assert!(room.arrive("bob").is_ok());
    assert_eq!(barred(&room.keepsake), ["id-bob"]);
}

#[test]
fn fifty_members_each_keep_their_whole_evening_while_a_table_shows_thirty() {
    let (mut room, ann) = kept(json!({}));
    for member in (1..50).chain(1..50) {
        room.wait(SECOND);
        let rival = room.arrive(&format!("p{member}")).unwrap();
        room.send(ann, json!({"type": "start"}));
        room.send(rival, json!({"type": "leave"}));
    }
    let games: Vec<_> = room.keepsake.iter().flat_map(|it| &it.scores).map(|it| it.games).collect();
    assert_eq!(games, [&[98][..], &[2; 49]].concat());
    assert_eq!(room.table(ann).room.evening.len(), 30);
}
