//! The big screen: who may open it, and when it is sent live cards and cameras.

use protocol::{
    CloseCode, ConnectionId, ErrorCode, ServerMessage, call::CallView, ladder::Character,
    screen::ScreenView,
};
use room::{Purpose, Visitor, purpose::quick_match::QuickMatch};
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom, visitor};

fn with_screen(settings: Value) -> (TestRoom, [ConnectionId; 3]) {
    let (mut room, [ann, bob]) = TestRoom::playing(settings, ["ann", "bob"]);
    room.link_screen("ann", Some("key"));
    let screen = room.open_screen("key").unwrap();
    (room, [ann, bob, screen])
}

fn agree(room: &mut TestRoom, players: &[ConnectionId], agree: bool) {
    players.iter().for_each(|&it| room.send(it, json!({"type": "show_cards", "agree": agree})));
}

fn view(room: &TestRoom, id: ConnectionId) -> ScreenView {
    room.table(id).room.screen.clone().unwrap()
}

fn call(room: &TestRoom, id: ConnectionId) -> &CallView {
    let mut inbox = room.sockets[&id].inbox.iter().rev();
    inbox.find_map(|it| if let ServerMessage::Call(call) = it { Some(call) } else { None }).unwrap()
}

#[test]
fn live_cards_take_everyones_yes_and_anyones_no_ends_them() {
    for in_person in [false, true] {
        let (mut room, [ann, bob, screen]) = with_screen(json!({"in_person": in_person}));
        agree(&mut room, &[ann], true);
        assert_eq!(room.shown(screen), [false, false]);
        agree(&mut room, &[bob], true);
        assert_eq!(room.shown(screen), [true, true]);
        assert_eq!(room.shown(ann), [in_person, !in_person]);
        assert!([ann, bob, screen].iter().all(|&it| view(&room, it).live));
        agree(&mut room, &[ann], false);
        assert_eq!((room.shown(screen), view(&room, bob).agreed), (vec![false, false], vec![1]));
    }
}

#[test]
fn nothing_is_live_while_a_player_cannot_see_that_it_is() {
    let (mut room, [ann, bob, screen]) = with_screen(json!({}));
    agree(&mut room, &[ann, bob], true);
    room.drop_socket(bob);
    assert_eq!(room.shown(screen), [false, false]);
    room.join("bob");
    assert_eq!(room.shown(screen), [true, true]);
}

#[test]
fn a_newcomer_and_a_returning_leaver_are_asked() {
    let (mut room, [ann, bob, screen]) = with_screen(json!({"game": "indian-poker-party"}));
    agree(&mut room, &[ann, bob], true);
    let cat = room.arrive("cat").unwrap();
    assert_eq!(room.shown(screen), [false; 3]);
    agree(&mut room, &[cat], true);
    room.fold_until(ann, |table| table.round == 2);
    assert_eq!(room.shown(screen), [true; 3]);
    room.send(cat, json!({"type": "leave"}));
    assert_eq!(room.shown(screen), [true, true, false]);
    room.arrive("cat").unwrap();
    assert_eq!(room.shown(screen), [false; 3]);
}

#[test]
fn a_new_link_ends_the_old_one_and_every_yes() {
    let (mut room, [ann, bob, old]) = with_screen(json!({}));
    agree(&mut room, &[ann, bob], true);
    room.link_screen("bob", Some("not the host's"));
    assert_eq!(room.open_screen("not the host's"), Err(ErrorCode::UnknownScreen));
    room.link_screen("ann", Some("new"));
    assert_eq!(room.closed_with(old), Some(CloseCode::Removed));
    assert_eq!(room.open_screen("key"), Err(ErrorCode::UnknownScreen));
    let new = room.open_screen("new").unwrap();
    assert_eq!((room.shown(new), view(&room, ann).watching), (vec![false, false], 1));
    room.link_screen("ann", None);
    assert_eq!(
        (room.closed_with(new), &room.table(ann).room.screen),
        (Some(CloseCode::Removed), &None)
    );
    assert_eq!(
        room.refused(ann, json!({"type": "show_cards", "agree": true})),
        ErrorCode::UnknownScreen
    );
}

#[test]
fn nothing_live_is_offered_with_a_bot_on_the_ladder_or_in_a_rated_game() {
    let mut with_bot = TestRoom::new(json!({"max_players": 3}));
    let [ann, bob] = ["ann", "bob"].map(|name| with_bot.join(name));
    with_bot.link_screen("ann", Some("key"));
    agree(&mut with_bot, &[ann, bob], true);
    with_bot.send(ann, json!({"type": "add_bot"}));
    with_bot.send(ann, json!({"type": "start"}));

    let ladder = TestRoom::challenging(Character::ALL[0], 0, 1);
    let players = ["ann", "bob"].map(|name| visitor(name).player).into();
    let mut rated =
        TestRoom::seeded(json!({}), Purpose::QuickMatch(QuickMatch { players, rated: true }), 1);
    rated.join("ann");
    rated.join("bob");

    for mut room in [with_bot, ladder, rated] {
        let ann = room.join("ann");
        room.wait(2 * SECOND);
        room.link_screen("ann", Some("key"));
        let screen = room.open_screen("key").unwrap();
        let member = view(&room, ann).member;
        assert_eq!(
            room.refused(ann, json!({"type": "show_cards", "agree": true})),
            ErrorCode::IllegalAction
        );
        assert_eq!(room.refused(screen, json!({"type": "call_join"})), ErrorCode::IllegalAction);
        room.refused(ann, json!({"type": "call_agree", "member": member, "agree": true}));
        assert!(room.table(screen).round > 0 && !view(&room, ann).offered);
        assert!(!room.shown(screen).contains(&true));
    }
}

#[test]
fn a_screen_sees_the_dial_but_not_the_chat_and_can_do_nothing() {
    let (mut room, [ann, _, screen]) = with_screen(json!({}));
    room.send(ann, json!({"type": "chat", "text": "between us"}));
    room.act(ann, json!({"type": "preview", "chips": 2}));
    let types = room.sockets[&screen].inbox.iter().map(|it| json!(it)["type"].take());
    assert_eq!(types.collect::<Value>(), json!(["table", "preview"]));
    for message in [
        json!({"type": "chat", "text": "hi"}),
        json!({"type": "sit"}),
        json!({"type": "show_cards", "agree": true}),
        json!({"type": "call_join", "camera": true}),
        json!({"type": "fold", "turn": 1}),
    ] {
        assert_eq!(room.refused(screen, message), ErrorCode::NotSeated);
    }
}

#[test]
fn the_host_can_keep_the_code_from_the_screen() {
    let (mut room, [ann, bob, screen]) = with_screen(json!({}));
    let trusted = room.table(ann).room.invite.clone();
    let shown = &room.table(screen).room;
    assert!(shown.code == "0427" && !shown.invite.is_empty() && shown.invite != trusted);
    assert_eq!(room.refused(bob, json!({"type": "hide_code", "hidden": true})), ErrorCode::NotHost);
    room.send(ann, json!({"type": "hide_code", "hidden": true}));
    let (shown, own) = (&room.table(screen).room, &room.table(ann).room);
    assert_eq!((&*shown.code, &*shown.invite), ("", ""));
    assert_eq!((own.code_hidden, &*own.code), (true, "0427"));
}

#[test]
fn screens_and_spectators_share_one_limit() {
    let (mut room, _) = with_screen(json!({"spectators": true}));
    let mut watch = |name: String| room.connect(Visitor { watch: true, ..visitor(&name) });
    (1..50).for_each(|it| _ = watch(format!("fan{it}")).unwrap());
    assert_eq!(watch("late".to_owned()), Err(ErrorCode::NoSpectators));
    assert_eq!(room.open_screen("key"), Err(ErrorCode::NoSpectators));
}

#[test]
fn a_silent_screen_is_dropped_and_no_screen_keeps_a_room_open() {
    let (mut room, [ann, bob, silent]) = with_screen(json!({"turn_seconds": 120}));
    room.sockets.get_mut(&silent).unwrap().heartbeat = Some(room.now);
    room.wait(70 * SECOND);
    assert_eq!((room.closed_with(silent), view(&room, ann).watching), (Some(CloseCode::Silent), 0));
    let screen = room.open_screen("key").unwrap();
    [ann, bob].into_iter().for_each(|it| room.send(it, json!({"type": "leave"})));
    assert!(room.is_emptied);
    room.wait(1801 * SECOND);
    assert_eq!(room.closed_with(screen), Some(CloseCode::Expired));
}

#[test]
fn a_camera_goes_on_the_screen_by_its_owners_own_yes() {
    let (mut room, [ann, bob, screen]) = with_screen(json!({}));
    [ann, bob]
        .into_iter()
        .for_each(|it| room.send(it, json!({"type": "call_join", "camera": true})));
    room.send(screen, json!({"type": "call_join"}));
    let linked = |room: &TestRoom, screen| -> Vec<bool> {
        call(room, screen).peers.iter().map(|peer| peer.link.is_some()).collect()
    };
    assert_eq!(linked(&room, screen), [false, false]);
    let member = view(&room, ann).member;
    room.send(bob, json!({"type": "call_agree", "member": member, "agree": true}));
    assert_eq!(linked(&room, screen), [false, true]);
    let to_ann =
        json!({"type": "signal", "member": room.table(ann).member, "candidate": {"candidate": ""}});
    assert_eq!(room.refused(screen, to_ann), ErrorCode::CallNotAgreed);

    room.drop_socket(screen);
    let again = room.open_screen("key").unwrap();
    room.send(again, json!({"type": "call_join"}));
    assert_eq!(linked(&room, again), [false, true]);

    room.link_screen("ann", Some("new"));
    let another = room.open_screen("new").unwrap();
    room.send(another, json!({"type": "call_join"}));
    assert_eq!(linked(&room, another), [false, false]);
}
