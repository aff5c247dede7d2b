//! Who is host, what the host may change, and starting without them.

use protocol::{CloseCode, ErrorCode, GameKind, Phase, RoomEvent, ServerMessage};
use room::Visitor;
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, visitor};

fn lobby() -> (TestRoom, [u32; 3]) {
    let mut room = TestRoom::new(json!({"max_players": 4}));
    let sockets = ["ann", "bob", "cat"].map(|name| room.join(name));
    (room, sockets)
}

fn host(room: &TestRoom, viewer: u32) -> &str {
    room.nicknames(viewer)[room.table(viewer).room.host.unwrap()]
}

#[test]
fn the_creator_is_host_again_after_minutes_away_even_through_their_own_lock() {
    let (mut room, [ann, bob, _]) = lobby();
    room.send(ann, json!({"type": "lock", "locked": true}));
    room.drop_socket(ann);
    room.wait(180 * SECOND);
    assert_eq!(host(&room, bob), "bob");
    assert_eq!(room.connect(visitor("dan")), Err(ErrorCode::RoomLocked));
    room.join("ann");
    assert_eq!(host(&room, bob), "ann");
    assert!(room.was_told(bob, RoomEvent::NewHost { nickname: "ann".into() }));
}

#[test]
fn a_role_that_was_handed_over_stays_until_its_holder_goes_and_then_returns() {
    let (mut room, [ann, bob, cat]) = lobby();
    let to_cat = json!({"type": "make_host", "member": room.table(cat).member});
    assert_eq!(room.refused(bob, &to_cat), ErrorCode::NotHost);
    assert_eq!(
        room.refused(ann, json!({"type": "make_host", "member": 9})),
        ErrorCode::NoSuchPlayer
    );
    room.send(ann, to_cat);
    room.send(ann, json!({"type": "leave"}));
    room.join("ann");
    assert_eq!(host(&room, bob), "cat");
    room.send(cat, json!({"type": "leave"}));
    assert_eq!(host(&room, bob), "ann");
}

#[test]
fn when_the_others_are_ready_the_game_starts_once_the_host_has_been_idle_for_30_s() {
    let (mut room, [ann, bob, cat]) = lobby();
    room.send(bob, json!({"type": "ready"}));
    room.wait(20 * SECOND);
    assert_eq!(
        (room.seats(ann, "ready"), room.table(ann).room.starts_in_ms),
        (json!([false, true, false]), None)
    );
    room.send(cat, json!({"type": "ready"}));
    assert_eq!(room.table(ann).room.starts_in_ms, Some(15_000), "a whole countdown");
    for message in
        [json!({"type": "chat", "text": "one moment"}), json!({"type": "ready", "ready": false})]
    {
        room.wait(9 * SECOND);
        room.send(ann, message);
        assert_eq!(room.table(bob).room.starts_in_ms, Some(30_000));
    }
    room.wait(30 * SECOND - 1);
    room.send(ann, json!({"type": "sync"}));
    assert_eq!(room.table(bob).phase, Phase::Lobby);
    room.wait(1);
    assert_eq!(
        (room.table(bob).phase, room.seats(bob, "ready")),
        (Phase::Playing, json!([false, false, false]))
    );
    assert_eq!(room.refused(bob, json!({"type": "ready"})), ErrorCode::GameUnderWay);

    room.fold_until(bob, |table| table.phase == Phase::Over);
    [bob, cat].into_iter().for_each(|socket| room.send(socket, json!({"type": "ready"})));
    room.wait(30 * SECOND);
    assert_eq!(room.table(bob).phase, Phase::Playing);
}

#[test]
fn ready_never_starts_a_game_of_classic_that_an_absent_host_would_lose() {
    let (mut room, [ann, bob, cat]) = lobby();
    room.drop_socket(ann);
    [bob, cat].into_iter().for_each(|socket| room.send(socket, json!({"type": "ready"})));
    room.wait(119 * SECOND);
    assert_eq!(room.table(bob).phase, Phase::Playing);
    assert_eq!(room.nicknames(bob), ["bob", "cat"]);
}

#[test]
fn settings_change_what_they_name_and_the_link_and_chat_carry_on() {
    let (mut room, [ann, bob, _]) = lobby();
    let invite = room.table(ann).room.invite.clone();
    room.send(bob, json!({"type": "chat", "text": "faster?"}));
    room.send(bob, json!({"type": "ready"}));
    room.send(ann, json!({"type": "settings", "house_rules": {"knockout": true}}));
    room.send(
        ann,
        json!({"type": "settings", "turn_seconds": 10, "house_rules": {"ten_penalty": true}}),
    );
    let settings = room.table(bob).room.settings.clone();
    assert!(settings.house_rules.knockout && settings.house_rules.ten_penalty);
    assert_eq!(
        (settings.turn_seconds, settings.max_players, room.table(bob).seats[1].ready),
        (10, 4, false)
    );

    let rows = room.rows_written;
    room.send(ann, json!({"type": "settings", "turn_seconds": 10}));
    assert_eq!(room.rows_written, rows);

    room.send(ann, json!({"type": "settings", "game": "indian-poker-party"}));
    let settings = room.table(bob).room.settings.clone();
    assert_eq!((settings.rounds, settings.max_players, settings.turn_seconds), (15, 8, 10));
    assert!(settings.house_rules.ten_penalty && !settings.house_rules.knockout);
    room.send(ann, json!({"type": "settings", "game": "indian-poker"}));
    assert_eq!(room.table(bob).room.settings.max_players, 3);
    assert!(json!(room.table(bob).room.settings).get("rounds").is_none());

    let bob = room.connect(Visitor { invite: Some(invite), ..visitor("bob") }).unwrap();
    assert!(json!(room.sockets[&bob].inbox.last()).to_string().contains("faster?"));
}

#[test]
fn settings_that_cannot_be_are_refused_by_name() {
    let mut room = TestRoom::new(json!({"max_players": 8}));
    let [ann, bob, ..] = ["ann", "b", "c", "d", "e", "f", "g", "h"].map(|name| room.join(name));
    for (mut change, field) in [
        (json!({"max_players": 7}), "max_players"),
        (json!({"game": "blackjack"}), "game"),
        (json!({"game": "chess"}), "game"),
        (json!({"turn_seconds": "ten"}), "turn_seconds"),
        (json!({"game": "indian-poker-party", "rounds": 4}), "rounds"),
        (json!({"game": "indian-poker-party", "house_rules": {"knockout": true}}), "knockout"),
    ] {
        change["type"] = "settings".into();
        assert_eq!(room.refused(bob, &change), ErrorCode::NotHost);
        assert_eq!(room.refused(ann, &change), ErrorCode::BadSetting);
        assert_eq!(json!(room.sockets[&ann].inbox.last())["field"], field);
    }
    room.send(ann, json!({"type": "start"}));
    assert_eq!(
        room.refused(ann, json!({"type": "settings", "chips": 50})),
        ErrorCode::GameUnderWay
    );
}

#[test]
fn a_room_of_another_game_ignores_rounds_as_it_always_has() {
    let mut room = TestRoom::new(json!({"game": "blackjack", "rounds": "many"}));
    let ann = room.join("ann");
    assert_eq!(room.table(ann).room.settings, protocol::Settings::defaults(GameKind::Blackjack));
}

#[test]
fn turning_spectators_off_sends_them_out_with_the_reason() {
    let mut room = TestRoom::new(json!({"spectators": true}));
    let ann = room.join("ann");
    let cat = room.connect(Visitor { watch: true, ..visitor("cat") }).unwrap();
    room.send(ann, json!({"type": "settings", "spectators": false}));
    let Some(ServerMessage::Error(why)) = room.sockets[&cat].inbox.last() else { panic!() };
    assert_eq!(
        (why.code, room.closed_with(cat)),
        (ErrorCode::NoSpectators, Some(CloseCode::Refused))
    );
}

#[test]
fn a_creator_who_comes_back_to_a_full_room_has_a_seat_and_the_role_between_games() {
    for is_playing in [false, true] {
        let mut room = TestRoom::new(json!({}));
        let ann = room.arrive("ann").unwrap();
        room.drop_socket(ann);
        room.wait(180 * SECOND);
        let [bob, ..] = ["bob", "cat", "dan"].map(|name| room.arrive(name).unwrap());
        if is_playing {
            room.send(bob, json!({"type": "start"}));
        }
        let ann = room.arrive("ann").unwrap();
        room.fold_until(bob, |table| table.phase != Phase::Playing);
        let table = room.table(ann);
        let rail: Vec<_> =
            table.room.rail.iter().map(|it| (&*it.nickname, it.wants_seat)).collect();
        assert_eq!((host(&room, ann), rail), ("ann", vec![("cat", true), ("dan", true)]));
    }
}

#[test]
fn a_creator_is_seated_at_once_where_returning_leavers_have_overfilled_the_table() {
    let mut room = TestRoom::new(json!({"game": "indian-poker-party", "max_players": 2}));
    let ann = room.arrive("ann").unwrap();
    room.drop_socket(ann);
    room.wait(180 * SECOND);
    let [bob, cat] = ["bob", "cat"].map(|name| room.arrive(name).unwrap());
    room.send(bob, json!({"type": "start"}));
    room.send(cat, json!({"type": "leave"}));
    for name in ["dan", "eve"] {
        let newcomer = room.arrive(name).unwrap();
        room.send(newcomer, json!({"type": "leave"}));
    }
    let [.., ann] = ["fay", "cat", "dan", "eve", "ann"].map(|name| room.arrive(name).unwrap());
    assert_eq!(room.table(ann).seats.iter().filter(|seat| !seat.left).count(), 5);
    room.fold_until(bob, |table| table.phase != Phase::Playing);
    let first_result = room.sockets[&ann].inbox.iter().find_map(|message| match message {
        ServerMessage::Table(table) if table.phase == Phase::Over => Some(table),
        _ => None,
    });
    assert_eq!(first_result.map(|table| (table.you, table.room.host)), Some((Some(5), Some(5))));
}

#[test]
fn a_stand_in_cannot_give_the_creators_role_away() {
    let (mut room, [ann, bob, cat]) = lobby();
    room.drop_socket(ann);
    room.wait(90 * SECOND);
    room.send(bob, json!({"type": "make_host", "member": room.table(cat).member}));
    assert_eq!(host(&room, bob), "cat");
    room.join("ann");
    assert_eq!(host(&room, bob), "ann");
}

#[test]
fn a_rematch_of_classic_waits_for_one_who_asked_and_then_lost_their_connection() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.fold_until(ann, |table| table.phase == Phase::Over);
    room.send(ann, json!({"type": "ready"}));
    room.drop_socket(ann);
    room.send(bob, json!({"type": "ready"}));
    assert_eq!(room.table(bob).phase, Phase::Over);
    room.join("ann");
    assert_eq!(room.table(bob).phase, Phase::Playing);
}

#[test]
fn a_host_who_has_long_been_silent_still_gets_a_countdown() {
    let (mut room, [ann, bob, cat]) = lobby();
    room.send(bob, json!({"type": "ready"}));
    room.wait(60 * SECOND);
    room.send(cat, json!({"type": "ready"}));
    room.wait(14 * SECOND);
    room.send(ann, json!({"type": "ready", "ready": false}));
    assert_eq!(room.table(bob).room.starts_in_ms, Some(30_000));
}

#[test]
fn someone_who_is_away_cannot_be_made_host() {
    let (mut room, [ann, bob, _]) = lobby();
    room.drop_socket(bob);
    let give = json!({"type": "make_host", "member": 2});
    assert_eq!(room.refused(ann, give), ErrorCode::NoSuchPlayer);
}

#[test]
fn ready_and_rematch_are_one_wish_and_only_a_group_starts_without_its_host() {
    for said in ["ready", "rematch"] {
        let (mut room, [ann, bob]) = TestRoom::playing(json!({"max_players": 3}), ["ann", "bob"]);
        room.fold_until(ann, |table| table.phase == Phase::Over);
        room.send(bob, json!({"type": said}));
        room.wait(60 * SECOND);
        let seat = &room.table(ann).seats[1];
        assert!(seat.ready && seat.wants_rematch && room.table(ann).phase == Phase::Over);
        let cat = room.join("cat");
        room.send(cat, json!({"type": said}));
        room.wait(15 * SECOND);
        assert_eq!(room.table(ann).phase, Phase::Playing, "{said}");
    }
}

#[test]
fn a_ready_guest_who_is_left_alone_with_a_bot_is_not_dealt_in() {
    let mut room = TestRoom::new(json!({"max_players": 3}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.send(ann, json!({"type": "add_bot"}));
    room.send(bob, json!({"type": "ready"}));
    room.send(ann, json!({"type": "leave"}));
    room.wait(60 * SECOND);
    assert_eq!(room.table(bob).phase, Phase::Lobby);
}

#[test]
fn the_next_game_comes_with_the_house_rules_that_were_planned() {
    let settings = json!({"house_rules": {"holdem": true, "ten_penalty": true}});
    let (mut room, [ann, bob]) = TestRoom::playing(settings, ["ann", "bob"]);
    let plan =
        |rules| json!({"type": "next_game", "game": "indian-poker-party", "house_rules": rules});
    assert_eq!(room.refused(ann, plan(json!({"twists": true}))), ErrorCode::BadSetting);
    room.send(ann, plan(json!({"twists": true, "holdem": false})));
    room.fold_until(bob, |table| table.phase == Phase::Over);
    room.wait(20 * SECOND);
    let rules = room.table(bob).room.settings.house_rules;
    assert_eq!((rules.twists, rules.holdem, rules.ten_penalty), (true, false, true));
}
