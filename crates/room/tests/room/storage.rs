use protocol::Phase;
use room::{Room, Timing, UnreadableRoom};
use serde_json::{Value, json};

use crate::{
    platform::Effect,
    test_room::{SECOND, TestRoom},
};

#[test]
fn a_failed_save_tells_nobody_and_the_action_can_be_sent_again() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.failing.insert(Effect::Save);
    room.act(ann, json!({"type": "bet", "chips": 9}));
    assert_eq!(room.table(bob).pot, 2.into());
    room.act(ann, json!({"type": "bet", "chips": 3}));
    assert_eq!(room.table(bob).pot, 5.into());
}

#[test]
fn a_finished_game_outlasts_an_outage_a_restart_and_the_rooms_idle_time() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.history_is_down = true;
    room.send(ann, json!({"type": "leave"}));
    room.restart();
    room.wait(7200 * SECOND);
    assert!(room.history.is_empty() && room.row.is_some());
    room.history_is_down = false;
    room.wait(7200 * SECOND);
    assert_eq!((room.history.len(), &room.row), (1, &None));
}

#[test]
fn a_finished_game_steps_through_the_tables_that_its_player_saw() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.act(ann, json!({"type": "bet", "chips": 2}));
    room.act(bob, json!({"type": "fold"}));
    room.send(bob, json!({"type": "leave"}));

    let game = &room.history[0];
    let essence = |table: &protocol::Table| {
        let seats: Vec<_> = table.seats.iter().map(|seat| seat.game.clone()).collect();
        (table.phase, table.game.clone(), seats)
    };
    let live: Vec<_> = room.tables(ann).filter(|t| t.phase != Phase::Lobby).map(essence).collect();
    assert_eq!(
        replay::tables(game, Some(0), ..).unwrap().0.iter().map(essence).collect::<Vec<_>>(),
        live
    );
    let (part, steps) = replay::tables(game, Some(0), 1..3).unwrap();
    assert_eq!((part.iter().map(essence).collect(), steps), (live[1..3].to_vec(), live.len()));
    let chips = serde_json::to_value(replay::by_round(game).unwrap().chips).unwrap();
    assert_eq!(chips, json!([[30, 30], [31, 29], [31, 29]]));
}

#[test]
fn a_damaged_or_newer_row_is_refused_without_quoting_it() {
    let (room, _) = TestRoom::playing(json!({}), ["ann", "bob"]);
    let row = room.row.clone().unwrap();
    let refusal = |change: fn(&mut Value)| {
        let mut state = serde_json::from_str(&row).unwrap();
        change(&mut state);
        Room::wake(&state.to_string(), Timing::default(), &[]).err().unwrap()
    };
    assert_eq!(refusal(|state| state["version"] = json!(99)), UnreadableRoom::Version(99));
    assert_eq!(refusal(|state| state["seats"] = json!([])), UnreadableRoom::Inconsistent);
    let illegal = refusal(|state| state["sitting"] = json!({"game": "7S"}));
    assert!(matches!(illegal, UnreadableRoom::Damaged(_)));
    let later_rules = refusal(|state| state["sitting"]["game"]["version"] = json!(99));
    assert!(matches!(later_rules, UnreadableRoom::Damaged(_)));
    assert!(Room::wake(&row[..row.len() / 2], Timing::default(), &[]).is_err());
}
