//! A tournament's duel: its seats, its banks, and what the tournament is told.

use protocol::{
    CloseCode, ConnectionId, ErrorCode, GameKind, Phase, Refusal, RoomEvent, ServerMessage,
    Settings,
    call::Consent,
    duel::{DuelEnd, DuelOrders},
};
use room::{Input, Visitor};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom, duel_orders, visitor};

fn waiting(bank_seconds: u32) -> TestRoom {
    TestRoom::duel(Settings::defaults(GameKind::IndianPoker), bank_seconds, 1)
}

fn playing(bank_seconds: u32) -> (TestRoom, [ConnectionId; 2]) {
    let mut room = waiting(bank_seconds);
    let [bob, ann] = ["bob", "ann"].map(|name| room.arrive(name).unwrap());
    room.wait(2 * SECOND);
    (room, [ann, bob])
}

/// Who won, and who missed it.
fn ending(room: &TestRoom) -> Option<([bool; 2], [bool; 2])> {
    room.duel_reports.last()?.end.as_ref().map(|DuelEnd { won, missed, .. }| (*won, *missed))
}

fn banks(room: &TestRoom, id: ConnectionId) -> Vec<u32> {
    room.table(id).duel.clone().unwrap().banks_ms
}

fn put_out(room: &mut TestRoom, out: [bool; 2]) {
    room.handle(Input::Direct(&DuelOrders { out, ..duel_orders() }));
}

#[test]
fn it_starts_by_itself_with_the_opener_first_whoever_came_first() {
    let (room, [ann, _]) = playing(180);
    let table = room.table(ann);
    assert_eq!(room.nicknames(ann), ["ann", "bob"]);
    assert_eq!((table.phase, table.to_act, table.room.host), (Phase::Playing, Some(0), None));
    assert!(!table.room.rated);
}

#[test]
fn anyone_else_only_watches_even_with_the_invite_and_a_free_seat() {
    let mut room = waiting(180);
    let cat = room.arrive("cat").unwrap();
    assert_eq!((room.table(cat).member, room.table(cat).room.can_sit), (None, false));
    assert_eq!(room.refused(cat, json!({"type": "sit"})), ErrorCode::RoomFull);
    (1..100).for_each(|it| _ = room.join(&format!("fan{it}")));
    assert_eq!(room.connect(visitor("late")), Err(ErrorCode::NoSpectators));
    let spent = Some(Box::new(Refusal::new(ErrorCode::TooFast, "No rows are left.")));
    let ann = room.connect(Visitor { ration: spent, ..visitor("ann") }).unwrap();
    assert_eq!(room.table(ann).you, Some(0));
}

#[test]
fn it_has_no_host_pause_settings_bot_or_rematch() {
    let (mut room, [ann, bob]) = playing(180);
    assert_eq!(room.refused(ann, json!({"type": "pause", "paused": true})), ErrorCode::NotHost);
    room.fold_until(ann, |table| table.phase == Phase::Over);
    for player in [ann, bob] {
        for kind in ["start", "add_bot", "settings"] {
            assert_eq!(room.refused(player, json!({"type": kind})), ErrorCode::NotHost);
        }
        for kind in ["ready", "rematch"] {
            assert_eq!(room.refused(player, json!({"type": kind})), ErrorCode::IllegalAction);
        }
    }
}

#[test]
fn its_invite_is_no_yes_to_a_call() {
    let (mut room, [ann, bob]) = playing(180);
    [ann, bob].into_iter().for_each(|it| room.send(it, json!({"type": "call_join"})));
    let Some(ServerMessage::Call(call)) = room.sockets[&ann].inbox.last() else { panic!() };
    assert_eq!(call.peers[0].consent, Consent::Asked);
}

#[test]
fn whoever_has_not_come_in_a_minute_loses() {
    for (comers, won) in [(&["bob"][..], [false, true]), (&[], [false, false])] {
        let mut room = waiting(180);
        comers.iter().for_each(|name| _ = room.join(name));
        room.wait(60 * SECOND - 1);
        assert_eq!(ending(&room), None);
        room.wait(1);
        assert_eq!(ending(&room), Some((won, won.map(|won| !won))));
        let late = room.arrive("ann").unwrap();
        room.wait(10 * SECOND);
        assert_eq!((room.table(late).you, room.table(late).phase), (None, Phase::Lobby));
    }
}

#[test]
fn the_rival_of_an_early_leaver_must_still_come() {
    for comes in [true, false] {
        let mut room = waiting(180);
        let ann = room.join("ann");
        room.send(ann, json!({"type": "leave"}));
        let back = room.join("ann");
        assert_eq!(room.table(back).you, None);
        room.wait(30 * SECOND);
        assert_eq!(ending(&room), None);
        comes.then(|| room.join("bob"));
        room.wait(if comes { 2 } else { 30 } * SECOND);
        assert_eq!(ending(&room), Some(([false, comes], [false, !comes])));
    }
}

#[test]
fn a_leaver_loses_however_many_chips_they_have() {
    let (mut room, [ann, bob]) = playing(180);
    room.fold(ann);
    assert_eq!((room.duel_reports.last().unwrap().chips, ending(&room)), ([29, 31], None));
    room.send(bob, json!({"type": "leave"}));
    assert_eq!(ending(&room), Some(([true, false], [false; 2])));
    let end = room.duel_reports.last().unwrap().end.clone().unwrap();
    assert_eq!(end.game.as_ref(), Some(&room.history[0].id));
}

#[test]
fn those_who_are_put_out_lose_and_a_decided_duel_stays_decided() {
    for (out, won) in [([true, false], [false, true]), ([true, true], [false, false])] {
        let (mut room, [ann, _]) = playing(180);
        put_out(&mut room, out);
        assert_eq!(room.closed_with(ann), Some(CloseCode::Left));
        put_out(&mut room, [false, true]);
        assert_eq!(ending(&room), Some((won, [false; 2])));
    }
}

#[test]
fn the_end_is_told_until_it_is_heard() {
    let (mut room, [ann, _]) = playing(180);
    room.site_is_down = true;
    room.send(ann, json!({"type": "leave"}));
    room.restart();
    room.wait(3600 * SECOND);
    assert_eq!(ending(&room), None);
    room.site_is_down = false;
    room.wait(600 * SECOND);
    assert_eq!(ending(&room), Some(([false, true], [false; 2])));
}

#[test]
fn a_bank_runs_on_its_own_turns_and_then_they_are_short() {
    let (mut room, [ann, bob]) = playing(30);
    let clock = |room: &TestRoom| room.table(ann).clock.unwrap().remaining_ms;
    room.wait(19 * SECOND);
    room.send(bob, json!({"type": "sync"}));
    assert_eq!(banks(&room, bob), [11_000, 30_000]);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    assert_eq!(clock(&room), 20_000);
    room.wait(SECOND);
    room.act(bob, json!({"type": "bet", "chips": 2}));
    assert_eq!((banks(&room, ann), clock(&room)), (vec![11_000, 29_000], 16_000));
    room.wait(12 * SECOND);
    room.act(ann, json!({"type": "bet", "chips": 2}));
    room.act(bob, json!({"type": "bet", "chips": 2}));
    assert_eq!((banks(&room, ann), clock(&room)), (vec![0, 29_000], 5_000));

    // The reveal is watched at nobody's cost.
    room.act(ann, json!({"type": "fold"}));
    assert_eq!((room.table(ann).to_act, clock(&room)), (Some(1), 23_500));
    room.wait(4_500);
    room.act(bob, json!({"type": "bet", "chips": 1}));
    assert_eq!((banks(&room, ann), clock(&room)), (vec![0, 28_000], 5_000));
}

#[test]
fn at_three_banks_the_round_in_play_is_the_last() {
    let (mut room, [ann, _]) = playing(10);
    room.wait(30 * SECOND - 1);
    assert!(!room.table(ann).last_round);
    room.wait(1);
    let round = room.table(ann).round;
    assert!(room.table(ann).last_round && room.was_told(ann, RoomEvent::LastRound));
    room.fold(ann);
    assert_eq!((room.table(ann).phase, room.table(ann).round), (Phase::Over, round));
    let record = &room.history[0].record;
    assert!(json!(record)["moves"].as_array().unwrap().contains(&json!("last")));
    assert_eq!(games::deal::verify(record).ok(), record.result);
}

#[test]
fn the_screen_follows_the_orders_and_is_not_live_for_the_organisers_own_duel() {
    let (mut room, [ann, _]) = playing(180);
    let mut orders = DuelOrders { screen: Some("one".to_owned()), ..duel_orders() };
    room.handle(Input::Direct(&orders));
    let screen = room.open_screen("one").unwrap();
    room.send(ann, json!({"type": "show_cards", "agree": true}));
    room.handle(Input::Direct(&orders));
    assert_eq!(room.table(screen).room.screen.as_ref().unwrap().agreed, [0]);

    (orders.screen, orders.organiser) = (Some("two".to_owned()), visitor("bob").player);
    room.handle(Input::Direct(&orders));
    assert_eq!(room.closed_with(screen), Some(CloseCode::Removed));
    // An order that is older than the organiser's sign-in must not make a stranger of them.
    room.handle(Input::HandOver { from: "id-bob", to: "id-robert" });
    room.handle(Input::Direct(&orders));
    let yes = json!({"type": "show_cards", "agree": true});
    assert_eq!(room.refused(ann, yes), ErrorCode::IllegalAction);
}

#[test]
fn a_guest_who_signs_in_before_sitting_down_keeps_their_seat() {
    let mut room = waiting(180);
    let players = ["ann", "robert"].map(|name| visitor(name).player);
    room.handle(Input::Direct(&DuelOrders { players, ..duel_orders() }));
    let [old, new] = ["bob", "robert"].map(|name| room.join(name));
    assert_eq!((room.table(old).you, room.table(new).you), (None, Some(0)));
}

#[test]
fn the_main_page_leads_back_to_it_only_until_it_is_decided() {
    let (mut room, [_, bob]) = playing(180);
    assert!(room.read(|room| room.summary(Some("id-ann"))).seated);
    room.send(bob, json!({"type": "leave"}));
    assert!(!room.read(|room| room.summary(Some("id-ann"))).seated);
}
