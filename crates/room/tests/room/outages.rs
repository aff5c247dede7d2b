//! A player pays for their own absence, and never for the site's.

use protocol::account::AccountState;
use protocol::{EndCause, ErrorCode, Phase, Refusal};
use room::{Input, Purpose, Visitor, purpose::quick_match::QuickMatch};
use serde_json::json;

use crate::{
    platform::{Effect, account_of},
    test_room::{SECOND, TestRoom, visitor},
};

fn clock(room: &TestRoom, socket: u32) -> u64 {
    room.table(socket).clock.unwrap().remaining_ms.into()
}

#[test]
fn after_a_restart_the_turn_and_the_grace_time_start_again_however_the_room_is_woken() {
    for (down, time_to_return) in [(15, 5), (300, 30), (7200, 60)] {
        for alarm_comes_first in [true, false] {
            let (mut room, [_, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
            room.drop_socket(bob);
            room.restart();
            room.now += down * SECOND;
            if alarm_comes_first {
                room.ring();
            }
            let ann = room.join("ann");
            assert_eq!(
                (room.table(ann).turn, clock(&room, ann)),
                (1, (20 + time_to_return) * SECOND)
            );
            room.wait(90 * SECOND - 1);
            assert_eq!(room.table(ann).phase, Phase::Playing);
            room.wait(1);
            assert_eq!(room.table(ann).result.as_ref().unwrap().winners, [0]);
        }
    }
}

#[test]
fn an_outage_is_noticed_even_if_nobody_was_connected() {
    let (mut room, sockets) = TestRoom::playing(json!({}), ["ann", "bob"]);
    sockets.into_iter().for_each(|socket| room.drop_socket(socket));
    room.restart();
    room.now += 600 * SECOND;
    let ann = room.join("ann");
    assert_eq!((room.table(ann).phase, room.table(ann).turn), (Phase::Playing, 1));
}

#[test]
fn a_turn_waits_while_all_are_cut_off_together_but_the_game_does_not_wait_for_ever() {
    for game in ["indian-poker", "indian-poker-party", "blackjack"] {
        let (mut room, sockets) = TestRoom::playing(json!({"game": game}), ["ann", "bob"]);
        sockets.into_iter().for_each(|socket| room.drop_socket(socket));
        room.wait(80 * SECOND);
        let bob = room.join("bob");
        assert_eq!((room.table(bob).turn, clock(&room, bob)), (1, 28 * SECOND), "{game}");
        room.drop_socket(bob);
        room.wait(300 * SECOND);
        assert_eq!(room.history.len(), 1, "{game}");
    }
}

#[test]
fn a_frozen_machine_costs_no_turn_but_alarms_that_never_ring_cannot_stall_one() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    for round in [1, 2] {
        room.now += 35 * SECOND;
        room.send(ann, json!({"type": "sync"}));
        assert_eq!(room.table(ann).round, round);
    }
}

#[test]
fn a_match_and_a_game_that_waits_for_players_both_wait_again() {
    let players = ["ann", "bob"].map(|name| visitor(name).player).into();
    let mut room =
        TestRoom::seeded(json!({}), Purpose::QuickMatch(QuickMatch { players, rated: true }), 0);
    room.join("ann");
    room.restart();
    room.now += 60 * SECOND;
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.wait(2 * SECOND);
    assert!(room.table(ann).room.rated);

    let (mut room, [_, bob]) =
        TestRoom::playing(json!({"game": "indian-poker-party"}), ["ann", "bob"]);
    room.send(bob, json!({"type": "leave"}));
    room.restart();
    room.now += 600 * SECOND;
    let ann = room.join("ann");
    assert_eq!(room.table(ann).hold.unwrap().remaining_ms, 90_000);
}

#[test]
fn a_move_that_could_not_be_saved_does_not_cost_the_turn() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.wait(19 * SECOND);
    room.failing.insert(Effect::Save);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    room.now += SECOND;
    room.ring();
    assert_eq!((room.table(ann).turn, clock(&room, ann)), (1, 25 * SECOND));
}

#[test]
fn no_way_of_losing_a_socket_buys_a_player_time() {
    for with_a_bot in [false, true] {
        let mut room = TestRoom::new(json!({}));
        let mut ann = room.join("ann");
        match with_a_bot {
            true => room.send(ann, json!({"type": "add_bot"})),
            false => drop(room.join("bob")),
        }
        room.send(ann, json!({"type": "start"}));
        for left in [15, 10] {
            room.wait(5 * SECOND);
            room.hibernate();
            room.drop_socket(ann);
            room.hibernate();
            ann = room.join("ann");
            assert_eq!(clock(&room, ann), left * SECOND);
        }
    }
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.sockets.get_mut(&ann).unwrap().open = false;
    room.hibernate();
    room.wait(20 * SECOND);
    assert_eq!(room.table(2).round, 2, "it vanished with no close event, beside a live one");
}

#[test]
fn a_player_is_known_by_their_key_until_their_session_ends() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.come(Visitor { key: "key".into(), ..visitor("ann") });
    room.join("bob");
    room.drop_socket(ann.unwrap());
    room.hibernate();
    let known = |room: &mut TestRoom, key| room.read(|it| it.visitor_with(key)).map(|it| it.player);
    assert_eq!(
        ["key", "other", ""].map(|key| known(&mut room, key)),
        [Some("id-ann".into()), None, None]
    );
    room.change_account("ann", AccountState { sessions: Vec::new(), ..account_of("ann") });
    assert_eq!(known(&mut room, "key"), None);
}

#[test]
fn past_a_limit_only_moves_are_taken_until_the_game_ends_and_the_next_is_refused() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({"spectators": true}), ["ann", "bob"]);
    let until = room.now / SECOND + 600;
    let refusal = Refusal { until: Some(until), ..Refusal::new(ErrorCode::TooFast, "spent") };
    let rationed = |name| Visitor { ration: Some(refusal.clone().into()), ..visitor(name) };
    room.handle(Input::Ration(&[ann], &refusal));
    room.hibernate();
    for message in [json!({"type": "chat", "text": "hi"}), json!({"type": "pause", "paused": true})]
    {
        assert_eq!(room.refused(ann, message), ErrorCode::TooFast);
    }
    room.send(bob, json!({"type": "chat", "text": "hi", "id": 1}));
    assert_eq!(room.answers(bob), [json!([1, null])]);
    assert_eq!(room.come(rationed("cat")), Err(refusal.clone()));

    let ann = room.come(rationed("ann")).unwrap();
    room.fold_until(bob, |table| table.phase == Phase::Over);
    assert_eq!(room.table(ann).result.as_ref().unwrap().cause, EndCause::PlayedOut);
    for kind in ["start", "rematch", "ready"] {
        assert_eq!(room.refused(ann, json!({"type": kind})), ErrorCode::TooFast);
    }
    room.wait(600 * SECOND);
    room.send(ann, json!({"type": "start"}));
    assert_eq!(room.table(ann).phase, Phase::Playing);
}

#[test]
fn a_turn_begins_only_after_every_reveal_that_is_queued_but_haste_cannot_pile_time_up() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    let mut extra = Vec::new();
    for _ in 0..5 {
        room.wait(SECOND / 2);
        room.fold(ann);
        extra.push(clock(&room, ann) - 20 * SECOND);
    }
    assert_eq!(extra, [3_500, 6_500, 9_500, 10_500, 10_500]);
}
