//! Party and Blackjack go on while people come and go.

use protocol::{EndCause, ErrorCode, Phase, RoomEvent, SoloResult};
use room::Visitor;
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom, visitor};

pub fn party() -> Value {
    json!({"game": "indian-poker-party", "rounds": 8})
}

fn blackjack() -> Value {
    json!({"game": "blackjack", "hands": 50, "chips": 200})
}

/// Bets a chip and stands, letting anyone else run out of time.
fn play_hand(room: &mut TestRoom, socket: u32) {
    let round = room.table(socket).round;
    room.act(socket, json!({"type": "bet", "chips": 1}));
    while room.table(socket).round == round && room.table(socket).phase == Phase::Playing {
        if room.table(socket).to_act == room.table(socket).you {
            room.act(socket, json!({"type": "stand"}));
        } else {
            room.time_out(socket);
        }
    }
}

#[test]
fn two_timeouts_in_a_row_sit_a_player_out_before_the_next_deal() {
    let (mut room, [ann, bob, _]) = TestRoom::playing(party(), ["ann", "bob", "cat"]);
    let miss_a_turn = |room: &mut TestRoom| {
        room.fold_until(ann, |table| table.to_act == Some(1));
        room.time_out(ann);
    };
    miss_a_turn(&mut room);
    room.fold_until(ann, |table| table.to_act == Some(1));
    room.fold(ann);
    miss_a_turn(&mut room);
    assert_eq!(room.seats(ann, "sitting_out"), json!([false, false, false]), "not in a row");
    let round = room.table(ann).round;
    miss_a_turn(&mut room);
    assert!(room.was_told(ann, RoomEvent::SittingOut { nickname: "bob".into(), absent: true }));
    room.fold_until(ann, |table| table.round > round + 1);
    assert_eq!(room.seats(ann, "dealt_in"), json!([true, false, true]));
    assert_eq!(room.seats(bob, "card"), json!([null, null, null]));

    room.send(bob, json!({"type": "sit_out", "out": false}));
    assert_eq!(room.seats(bob, "card"), json!([null, null, null]));
    room.fold(ann);
    assert_eq!(room.seats(ann, "dealt_in"), json!([true, true, true]));
}

#[test]
fn a_dead_phone_costs_the_others_one_turn_and_keeps_its_seat_and_score() {
    let (mut room, [ann, bob, _]) = TestRoom::playing(party(), ["ann", "bob", "cat"]);
    room.drop_socket(bob);
    room.fold(ann);
    room.time_out(ann);
    assert_eq!(room.seats(ann, "absent"), json!([false, true, false]));
    for _ in 0..5 {
        room.wait(19 * SECOND);
        room.fold(ann);
    }
    let bob = room.join("bob");
    assert_eq!((room.table(bob).you, &room.seats(bob, "score")[1]), (Some(1), &json!(-1)));
    assert_eq!(room.seats(ann, "sitting_out"), json!([false, false, false]));
    room.fold_until(ann, |table| table.phase == Phase::Over);
    assert_eq!((room.history[0].cause, room.table(ann).round), (EndCause::PlayedOut, 8));
    let steps = replay::tables(&room.history[0], None, ..).unwrap().0;
    assert!(steps.iter().any(|table| table.seats[1].sitting_out));
}

#[test]
fn with_one_present_the_clock_stops_until_another_comes() {
    let (mut room, [ann, bob]) = TestRoom::playing(party(), ["ann", "bob"]);
    room.drop_socket(ann);
    room.time_out(bob);
    let (clock, turn) = (room.table(bob).clock, room.table(bob).turn);
    assert_eq!(room.table(bob).hold.unwrap().remaining_ms, 90_000);
    assert!(!room.table(bob).paused);
    room.wait(89 * SECOND);
    room.arrive("cat").unwrap();
    let table = room.table(bob);
    assert_eq!((table.hold, table.clock, table.turn), (None, clock, turn));
    room.act(bob, json!({"type": "bet", "chips": 1}));
    assert_eq!(room.seats(bob, "dealt_in"), json!([false, true, true]), "ann folded at once");
}

#[test]
fn a_game_that_nobody_comes_back_to_ends_by_score_and_frees_the_absent_seats() {
    let (mut room, [ann, bob]) = TestRoom::playing(party(), ["ann", "bob"]);
    room.fold(ann);
    room.act(bob, json!({"type": "bet", "chips": 1}));
    room.fold(ann);
    room.drop_socket(bob);
    room.time_out(ann);
    room.wait(90 * SECOND - 1);
    assert_eq!(room.table(ann).phase, Phase::Playing);
    room.wait(1);
    let result = room.table(ann).result.clone().unwrap();
    assert_eq!((result.cause, result.winners), (EndCause::Leave, vec![1]));
    assert_eq!(room.seats(ann, "left"), json!([false, true]));
}

#[test]
fn a_leaver_folds_in_turn_keeps_their_score_and_may_come_back() {
    let (mut room, [ann, bob, cat]) = TestRoom::playing(party(), ["ann", "bob", "cat"]);
    room.send(bob, json!({"type": "leave"}));
    assert_eq!(room.seats(ann, "folded"), json!([false, false, false]));
    room.act(ann, json!({"type": "bet", "chips": 1}));
    assert_eq!(room.table(ann).to_act, Some(2));
    room.fold(ann);
    let bob = room.join("bob");
    assert_eq!((room.table(bob).you, &room.seats(bob, "score")[1]), (Some(1), &json!(-1)));

    room.send(ann, json!({"type": "last_round"}));
    room.send(ann, json!({"type": "leave"}));
    room.fold_until(cat, |table| table.phase == Phase::Over);
    let standings = room.table(cat).result.clone().unwrap().standings;
    let places: Vec<_> = standings.iter().map(|it| (it.seat, it.place, it.forfeited)).collect();
    assert_eq!(places, [(0, 1, false), (2, 2, false), (1, 3, false)]);
}

#[test]
fn sitting_out_by_choice_starts_with_the_next_deal_and_two_must_stay() {
    let (mut room, [ann, bob, _]) = TestRoom::playing(party(), ["ann", "bob", "cat"]);
    let out = json!({"type": "sit_out", "out": true});
    assert!(room.table(bob).room.can_sit_out);
    room.send(ann, out.clone());
    assert!(!room.table(bob).room.can_sit_out);
    assert_eq!(room.refused(bob, &out), ErrorCode::NotEnoughPlayers);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    room.fold_until(ann, |table| table.round == 2);
    let ann = room.join("ann");
    assert_eq!(room.seats(ann, "sitting_out"), json!([true, false, false]), "a reload keeps it");
    assert_eq!(room.table(ann).to_act, Some(1));

    let (mut classic, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    assert_eq!(classic.refused(ann, out), ErrorCode::IllegalAction);
    assert_eq!(classic.refused(ann, json!({"type": "last_round"})), ErrorCode::IllegalAction);
}

#[test]
fn breaks_are_counted_so_that_a_record_stays_small() {
    let (mut room, [ann, ..]) = TestRoom::playing(party(), ["ann", "bob", "cat"]);
    for out in [true, false].repeat(30) {
        room.wait(100);
        room.send(ann, json!({"type": "sit_out", "out": out}));
    }
    assert_eq!(room.refused(ann, json!({"type": "sit_out", "out": true})), ErrorCode::TooFast);
}

#[test]
fn an_action_in_party_writes_one_row() {
    let (mut room, [ann, ..]) = TestRoom::playing(party(), ["ann", "bob", "cat", "dan"]);
    let rows = room.rows_written;
    (0..20).for_each(|_| room.fold(ann));
    assert_eq!(room.rows_written - rows, 20);
}

#[test]
fn a_blackjack_player_who_never_bets_is_waited_for_twice_and_a_bet_brings_them_back() {
    let (mut room, [ann, bob]) = TestRoom::playing(blackjack(), ["ann", "bob"]);
    play_hand(&mut room, ann);
    assert_eq!(room.seats(ann, "bet_due"), json!([true, true]));
    play_hand(&mut room, ann);
    assert_eq!(room.seats(ann, "bet_due"), json!([true, false]));
    let now = room.now;
    play_hand(&mut room, ann);
    assert_eq!((room.now, room.table(ann).round), (now, 4));

    assert_eq!(json!(room.table(bob).game)["legal"]["actions"], json!(["bet"]));
    room.act(bob, json!({"type": "bet", "chips": 3}));
    assert_eq!(room.seats(ann, "sitting_out"), json!([false, false]));
    assert_eq!(room.seats(ann, "bet"), json!([0, 3]));
}

#[test]
fn a_blackjack_seat_outlasts_the_grace_time_and_the_hosts_role_goes_and_returns() {
    let (mut room, [ann, bob]) = TestRoom::playing(blackjack(), ["ann", "bob"]);
    room.drop_socket(ann);
    for _ in 0..9 {
        play_hand(&mut room, bob);
        room.wait(10 * SECOND);
    }
    assert_eq!((room.table(bob).room.host, room.table(bob).seats[0].left), (Some(1), false));
    let ann = room.join("ann");
    assert_eq!((room.table(ann).you, room.table(ann).room.host), (Some(0), Some(0)));
    assert_eq!(room.seats(ann, "bet_due"), json!([true, true]));
}

#[test]
fn bots_wait_for_an_absent_person_and_stop_for_one_with_no_chips() {
    let with_a_bot = || {
        let mut room = TestRoom::new(blackjack());
        let ann = room.join("ann");
        room.send(ann, json!({"type": "add_bot"}));
        room.send(ann, json!({"type": "start"}));
        (room, ann)
    };
    let (mut room, ann) = with_a_bot();
    room.wait(1000 * SECOND);
    assert!(room.table(ann).round <= 3 && room.history[0].cause == EndCause::Leave);

    let (mut room, ann) = with_a_bot();
    lose_everything(&mut room, ann);
    assert!(room.table(ann).round < 10, "the bot played on alone");
    assert_eq!((room.history[0].cause, room.history[0].record.version), (EndCause::PlayedOut, 2));
    assert_eq!(room.table(ann).result.as_ref().unwrap().winners, [1]);
}

fn lose_everything(room: &mut TestRoom, socket: u32) {
    while room.table(socket).phase == Phase::Playing {
        match json!(room.table(socket).game)["legal"].take() {
            Value::Null => room.wait(SECOND),
            legal if legal["max"].is_null() => room.act(socket, json!({"type": "hit"})),
            legal => room.act(socket, json!({"type": "bet", "chips": legal["max"]})),
        }
    }
}

#[test]
fn alone_at_blackjack_an_empty_stack_is_a_loss_and_an_untouched_one_a_draw() {
    let (mut room, [ann]) = TestRoom::playing(blackjack(), ["ann"]);
    room.hibernate();
    lose_everything(&mut room, ann);
    let result = room.table(ann).result.clone().unwrap();
    assert_eq!((result.solo, result.winners), (Some(SoloResult::Lost), vec![]));
    assert_eq!(room.table(ann).room.evening[0].wins, 0);
    assert!(games::deal::verify(&room.history[0].record).unwrap().winners.is_empty());

    room.send(ann, json!({"type": "rematch"}));
    room.send(ann, json!({"type": "last_round"}));
    assert!(room.table(ann).last_round);
    room.time_out(ann);
    assert_eq!(room.table(ann).result.as_ref().unwrap().solo, Some(SoloResult::Drawn));
}

#[test]
fn leaving_a_party_of_two_loses_the_round_in_play_and_no_more() {
    let (mut room, [ann, bob]) = TestRoom::playing(party(), ["ann", "bob"]);
    for (socket, chips) in [(ann, 1), (bob, 20), (ann, 24)] {
        room.act(socket, json!({"type": "bet", "chips": chips}));
    }
    room.send(bob, json!({"type": "leave"}));
    room.hibernate();
    room.act(ann, json!({"type": "bet", "chips": 1}));
    assert_eq!((room.table(ann).round, room.table(ann).to_act), (2, Some(1)));
    room.send(ann, json!({"type": "last_round"}));
    assert_eq!((room.table(ann).phase, room.seats(ann, "score")), (Phase::Over, json!([21, -21])));
}

#[test]
fn a_kept_seat_is_reached_through_a_lock_and_from_watching_but_not_past_a_bar() {
    let mut settings = party();
    settings["spectators"] = true.into();
    let (mut room, [ann, bob, _]) = TestRoom::playing(settings, ["ann", "bob", "cat"]);
    room.send(bob, json!({"type": "leave"}));
    let bob = room.connect(Visitor { watch: true, ..visitor("bob") }).unwrap();
    room.send(bob, json!({"type": "sit"}));
    assert_eq!(room.table(bob).you, Some(1));
    room.send(bob, json!({"type": "leave"}));
    room.send(ann, json!({"type": "lock", "locked": true}));
    let mut returns = 0;
    while let Ok(bob) = room.connect(visitor("bob")) {
        room.send(ann, json!({"type": "remove", "member": room.table(bob).member}));
        assert_eq!(room.connect(visitor("bob")), Err(ErrorCode::Removed));
        room.send(ann, json!({"type": "lift_bar", "player": "id-bob"}));
        returns += 1;
        assert!(returns < 30, "the record grows without limit");
    }
    assert_eq!(returns, 28);
}

#[test]
fn the_last_who_can_bet_may_not_sit_out() {
    let (mut room, [ann, bob]) = TestRoom::playing(blackjack(), ["ann", "bob"]);
    while room.table(ann).seats[1].game.chips.whole() > 0 || room.table(ann).to_act.is_some() {
        let legal = |socket| json!(room.table(socket).game)["legal"].clone();
        let (socket, action) = match (legal(ann), legal(bob)) {
            (_, bobs) if bobs["max"].is_u64() && !legal(ann)["max"].is_u64() => {
                (bob, json!({"type": "bet", "chips": bobs["max"]}))
            }
            (anns, _) if anns["max"].is_u64() => (ann, json!({"type": "bet", "chips": 1})),
            (Value::Null, _) => (bob, json!({"type": "hit"})),
            _ => (ann, json!({"type": "stand"})),
        };
        room.act(socket, action);
    }
    let out = json!({"type": "sit_out", "out": true});
    assert_eq!(room.refused(ann, out), ErrorCode::NotEnoughPlayers);
}
