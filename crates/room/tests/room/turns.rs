use protocol::{BotLevel, EndCause, ErrorCode, GameTable, Phase, RoomEvent, ServerMessage};
use serde_json::json;

use crate::test_room::{SECOND, TestRoom};

fn heads_up() -> (TestRoom, [u32; 2]) {
    TestRoom::playing(json!({}), ["ann", "bob"])
}

#[test]
fn an_action_must_be_yours_legal_and_for_this_turn() {
    let (mut room, [ann, bob]) = heads_up();
    let turn = room.table(ann).turn;
    let bet = |turn, chips| json!({"type": "bet", "turn": turn, "chips": chips});
    assert_eq!(room.refused(bob, bet(turn, 1)), ErrorCode::NotYourTurn);
    assert_eq!(room.refused(ann, bet(turn, 0)), ErrorCode::IllegalAmount);
    assert_eq!(room.refused(ann, bet(turn, 30)), ErrorCode::IllegalAmount);
    assert_eq!(room.refused(ann, bet(turn + 1, 1)), ErrorCode::StaleTurn);
    assert_eq!(room.refused(ann, json!({"type": "hit", "turn": turn})), ErrorCode::IllegalAction);
    assert_eq!(room.refused(ann, json!({"type": "hint", "turn": turn})), ErrorCode::IllegalAction);

    room.send(ann, bet(turn, 2));
    assert_eq!(room.refused(ann, bet(turn, 2)), ErrorCode::StaleTurn);
    room.act(bob, json!({"type": "fold"}));
    assert_eq!(room.table(ann).to_act, Some(0));
    assert_eq!(room.refused(ann, bet(turn, 2)), ErrorCode::StaleTurn);
}

#[test]
fn a_turn_times_out_as_a_fold_and_the_next_leaves_time_for_the_reveal() {
    let (mut room, [ann, _]) = heads_up();
    room.wait(20 * SECOND - 1);
    assert_eq!(room.table(ann).round, 1);
    room.wait(1);
    let table = room.table(ann);
    assert_eq!((table.round, table.to_act), (2, Some(1)));
    assert_eq!(table.clock.unwrap().remaining_ms, 23_500);
}

#[test]
fn an_opener_who_skips_the_reveal_leaves_the_other_their_time_for_it() {
    let (mut room, [ann, bob]) = heads_up();
    room.act(ann, json!({"type": "fold"}));
    room.wait(SECOND);
    room.act(bob, json!({"type": "bet", "chips": 1}));
    let table = room.table(ann);
    assert_eq!((table.to_act, table.clock.unwrap().remaining_ms), (Some(0), 22_500));
}

#[test]
fn acting_just_before_the_deadline_does_not_shorten_the_next_turn() {
    let (mut room, [ann, bob]) = heads_up();
    room.wait(20 * SECOND - 1);
    room.act(ann, json!({"type": "bet", "chips": 1}));
    room.wait(20 * SECOND - 1);
    assert_eq!((room.table(bob).round, room.table(bob).to_act), (1, Some(1)));
}

#[test]
fn a_late_alarm_gives_no_extra_time() {
    let (mut room, [ann, _]) = heads_up();
    room.now += 21 * SECOND;
    room.act(ann, json!({"type": "bet", "chips": 5}));
    let table = room.table(ann);
    assert_eq!((table.round, table.seats[0].game.chips), (2, 28.into()));
}

#[test]
fn a_preview_reaches_the_others_and_writes_nothing() {
    let (mut room, [ann, bob]) = heads_up();
    let (turn, rows) = (room.table(ann).turn, room.rows_written);
    room.act(ann, json!({"type": "preview", "chips": 7}));
    let preview = ServerMessage::Preview { seat: 0, chips: 7, turn };
    assert_eq!(room.sockets[&bob].inbox.last(), Some(&preview));
    assert_eq!(room.rows_written, rows);
    let dial = |chips| json!({"type": "preview", "turn": turn, "chips": chips});
    assert_eq!(room.refused(bob, dial(1)), ErrorCode::NotYourTurn);
    assert_eq!(room.refused(ann, dial(999)), ErrorCode::IllegalAmount);
}

#[test]
fn leaving_ends_the_game_for_all_and_ranks_the_leaver_last() {
    let (mut room, [ann, bob, cat]) =
        TestRoom::playing(json!({"max_players": 3}), ["ann", "bob", "cat"]);
    room.act(ann, json!({"type": "fold"}));
    room.act(bob, json!({"type": "fold"}));
    room.send(cat, json!({"type": "leave"}));
    let result = room.table(ann).result.clone().unwrap();
    let places: Vec<_> = result.standings.iter().map(|s| (s.seat, s.place, s.chips)).collect();
    assert_eq!(places, [(0, 1, 29.into()), (1, 1, 29.into()), (2, 3, 32.into())]);
    let winners = vec!["ann".into(), "bob".into()];
    let over = RoomEvent::GameOver {
        cause: EndCause::Leave,
        winners,
        nickname: Some("cat".into()),
        draw: false,
    };
    assert!(room.was_told(bob, over));

    room.send(ann, json!({"type": "start"}));
    assert_eq!((room.table(bob).phase, room.nicknames(bob)), (Phase::Playing, vec!["ann", "bob"]));
}

#[test]
fn a_bot_pauses_and_then_plays() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    room.send(ann, json!({"type": "add_bot", "level": "easy"}));
    room.send(ann, json!({"type": "start"}));
    assert_eq!(room.table(ann).seats[1].bot, Some(BotLevel::Easy));
    room.act(ann, json!({"type": "bet", "chips": 1}));
    let turn = room.table(ann).turn;
    room.wait(699);
    assert_eq!(room.table(ann).turn, turn);
    room.wait(1301);
    assert_eq!(room.table(ann).turn, turn + 1);
}

#[test]
fn a_bot_takes_over_a_leavers_turn_until_the_last_person_goes() {
    let settings = json!({"max_players": 3, "listed": true});
    let (mut room, [ann, bob, cat]) = TestRoom::playing(settings, ["ann", "bob", "cat"]);
    room.send(ann, json!({"type": "leave"}));
    assert!(room.was_told(bob, RoomEvent::BotTookOver { nickname: "ann".into() }));
    room.wait(2 * SECOND);
    assert_eq!((room.table(bob).phase, room.table(bob).to_act), (Phase::Playing, Some(1)));
    room.send(bob, json!({"type": "leave"}));
    room.send(cat, json!({"type": "leave"}));
    assert_eq!(room.history[0].leavers, [0, 1, 2]);
}

#[test]
fn a_game_at_a_human_pace_writes_little_more_than_a_row_an_action() {
    let (mut room, sockets) = TestRoom::playing(json!({"chips": 200}), ["ann", "bob"]);
    let mut actions = 0;
    while let Some(seat) = room.table(sockets[0]).to_act {
        room.wait(3 * SECOND);
        let GameTable::IndianPoker(table) = &room.table(sockets[seat]).game else { panic!() };
        let chips = table.legal.unwrap().min;
        room.act(sockets[seat], json!({"type": "bet", "chips": chips}));
        actions += 1;
    }
    assert_eq!(actions, 40);
    assert!(room.rows_written <= 56, "{} rows", room.rows_written);
}
