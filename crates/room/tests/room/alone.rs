//! A room made to play a bot in.

use protocol::{BotLevel, ErrorCode, Phase};
use room::{Input, Purpose, Visitor, purpose::alone::Alone};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

fn alone() -> TestRoom {
    let purpose = Purpose::Alone(Alone { bot: Some(BotLevel::Easy) });
    TestRoom::seeded(json!({"game": "blackjack", "spectators": true}), purpose, 0)
}

#[test]
fn it_waits_for_its_player_and_then_starts_by_itself_with_the_bot() {
    let mut room = alone();
    room.wait(60 * SECOND);
    assert_eq!(room.connect(visitor("bob")), Err(ErrorCode::RoomLocked));
    let ann = room.join("ann");
    assert!(room.tables(ann).all(|table| table.room.alone && table.room.starting));
    let second_tab = room.join("ann");
    room.wait(2 * SECOND);
    assert_eq!(
        (room.table(second_tab).phase, room.table(second_tab).room.alone),
        (Phase::Playing, true)
    );
    assert_eq!(room.seats(second_tab, "bot"), json!([null, "easy"]));
}

#[test]
fn it_shows_as_an_ordinary_room_in_its_lobby_in_company_and_once_it_is_kept() {
    let ways: [fn(&mut TestRoom, u32); 3] = [
        |room, ann| {
            room.send(ann, json!({"type": "last_round"}));
            room.wait(300 * SECOND);
            room.send(ann, json!({"type": "settings", "chips": 50}));
            let ann = room.join("ann");
            room.wait(5 * SECOND);
            assert_eq!(room.table(ann).phase, Phase::Lobby, "only its first game starts by itself");
        },
        |room, _| _ = room.arrive("bob").unwrap(),
        |room, _| room.handle(Input::Keep(true)),
    ];
    for (case, way) in ways.iter().enumerate() {
        let mut room = alone();
        let ann = room.join("ann");
        room.wait(2 * SECOND);
        way(&mut room, ann);
        let ann = room.join("ann");
        assert!(!room.table(ann).room.alone, "case {case}");
    }
}

#[test]
fn only_its_creator_is_ever_alone_in_it_and_only_from_a_seat() {
    let mut room = alone();
    let ann = room.connect(Visitor { watch: true, ..visitor("ann") }).unwrap();
    room.send(ann, json!({"type": "sit"}));
    room.wait(2 * SECOND);
    let cat = room.connect(Visitor { watch: true, ..visitor("cat") }).unwrap();
    assert_eq!([ann, cat].map(|it| room.table(it).room.alone), [true, false]);
    let bob = room.arrive("bob").unwrap();
    room.send(ann, json!({"type": "leave"}));
    assert_eq!((room.table(bob).phase, room.table(bob).room.alone), (Phase::Playing, false));
}
