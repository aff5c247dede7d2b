//! Twists, the rising ante, guesses and awards, as a room plays them.

use protocol::{ErrorCode, Phase, Settings, SettingsRequest};
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom};

fn party(house_rules: Value) -> (TestRoom, [u32; 3]) {
    let settings = json!({"game": "indian-poker-party", "rounds": 7, "house_rules": house_rules});
    TestRoom::playing(settings, ["ann", "bob", "cat"])
}

fn guess(rank: u32) -> Value {
    json!({"type": "guess", "rank": rank})
}

#[test]
fn each_round_is_played_on_the_terms_that_the_one_before_announced() {
    let (mut room, [ann, ..]) = party(json!({"twists": true, "rising_ante": true}));
    let (mut announced, mut played) = (json!({"order": "high", "ante": 1}), Vec::new());
    for round in 1..=7 {
        room.fold_until(ann, |table| table.round == round);
        let table = json!(room.table(ann));
        assert_eq!(json!({"order": table["order"], "ante": table["ante"]}), announced);
        let shared = table["shared"].as_array().unwrap().len();
        played.push(format!("{} {} {shared}", table["order"].as_str().unwrap(), table["ante"]));
        announced = table["next"].clone();
    }
    let expected = "high 1 0, high 1 0, holdem 1 2, high 2 0, high 2 0, low 3 0, high 5 0";
    assert_eq!((played.join(", "), announced), (expected.to_owned(), Value::Null));
}

#[test]
fn holdem_and_twists_are_refused_together_by_both_their_names() {
    let asked =
        json!({"game": "indian-poker-party", "house_rules": {"holdem": true, "twists": true}});
    let refusal =
        Settings::try_from(serde_json::from_value::<SettingsRequest>(asked).unwrap()).unwrap_err();
    assert_eq!(
        (refusal.code, &*refusal.message),
        (ErrorCode::BadSetting, "twists and holdem exclude each other.")
    );
}

#[test]
fn whoever_has_folded_guesses_once_in_view_of_all_and_the_turn_goes_on_as_it_was() {
    let (mut room, [ann, bob, cat]) = party(json!({}));
    assert_eq!(room.refused(ann, guess(7)), ErrorCode::IllegalAction);
    room.fold(ann);
    for rank in [0, 11] {
        assert_eq!(room.refused(ann, guess(rank)), ErrorCode::IllegalAmount);
    }
    let turn = room.table(bob).turn;
    room.wait(5 * SECOND);
    room.send(ann, guess(7));
    assert_eq!(room.refused(ann, guess(8)), ErrorCode::IllegalAction);
    room.hibernate();
    room.send(cat, json!({"type": "sync"}));
    let table = room.table(cat);
    assert_eq!((table.turn, table.clock.unwrap().remaining_ms), (turn, 15_000));
    assert_eq!(
        (room.seats(cat, "guess"), &room.seats(ann, "card")[0]),
        (json!([7, null, null]), &Value::Null)
    );

    room.fold(ann);
    assert_eq!(room.seats(cat, "guess"), json!([null, null, null]));
    room.fold_until(ann, |table| table.phase == Phase::Over);
    assert_eq!(json!(room.history[0].record)["moves"][1], "guess 0 7");
    assert!(!room.table(ann).result.as_ref().unwrap().awards.is_empty());
}

#[test]
fn no_other_game_takes_a_guess() {
    for game in ["indian-poker", "blackjack"] {
        let settings = json!({"game": game, "max_players": 3});
        let (mut room, [ann, ..]) = TestRoom::playing(settings, ["ann", "bob", "cat"]);
        room.act(ann, json!({"type": "fold"}));
        assert_eq!(room.refused(ann, guess(7)), ErrorCode::IllegalAction);
    }
}

#[test]
fn a_bot_that_has_folded_guesses_too() {
    let mut room = TestRoom::new(json!({"game": "indian-poker-party", "turn_seconds": 120}));
    let ann = room.join("ann");
    (0..4).for_each(|_| room.send(ann, json!({"type": "add_bot"})));
    room.send(ann, json!({"type": "start"}));
    room.act(ann, json!({"type": "bet", "chips": 20}));
    room.wait(20 * SECOND);
    let folds_and_guesses = |table: &protocol::Table| {
        let seats = json!(table.seats).as_array().unwrap().clone();
        assert!(seats.iter().all(|seat| seat["folded"] == seat["guess"].is_u64()));
        seats.iter().any(|seat| seat["folded"] == true)
    };
    assert!(room.tables(ann).filter(|table| folds_and_guesses(table)).count() > 0);
}
