use serde_json::{from_value, json};

/// Of a Party for three. Each round is its cards and its moves, and the last is made the last.
fn awards(house_rules: &[&str], rounds: &[(&str, &str)]) -> String {
    let deck: Vec<_> = rounds.iter().flat_map(|round| round.0.split(' ')).collect();
    let mut moves: Vec<_> = rounds.iter().flat_map(|round| round.1.split(", ")).collect();
    moves.insert(moves.len() - 1, "last");
    let house_rules: serde_json::Map<_, _> =
        house_rules.iter().map(|rule| (rule.to_string(), json!(true))).collect();
    let record = json!({"game": "indian-poker-party", "rounds": 9, "chips": [30, 30, 30], "house_rules": house_rules, "deck": deck, "moves": moves});
    let record: games::record::Record = from_value(record).unwrap();
    assert!(record.replay().unwrap().over);
    let told = tables::awards(&record).into_iter();
    told.map(|it| format!("{:?} {} {}", it.award, it.seat, it.round)).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_game_with_nothing_else_to_tell_has_its_biggest_pot() {
    let rounds = [("9S 2S 3S", "bet 2, bet 2, bet 2"), ("4S 8S 5S", "bet 1, bet 1, bet 1")];
    assert_eq!(awards(&[], &rounds), "Pot 0 1");
}

#[test]
fn the_best_bluff_is_the_widest_gap_and_the_best_fold_the_best_card() {
    let rounds = [
        ("7S 10S 3S", "bet 2, fold, fold"),
        ("2S 4S 9S", "bet 2, fold, fold"),
        ("5H 6H 8H", "bet 3, bet 3, bet 3"),
    ];
    assert_eq!(awards(&[], &rounds), "Bluff 0 2, Fold 1 1, Pot 2 3");
}

#[test]
fn a_timeout_a_walkover_and_an_empty_chair_are_no_bluff() {
    for moves in ["bet 2, timeout, timeout", "bet 2, out 1, fold, timeout"] {
        assert_eq!(awards(&[], &[("2S 10S 9S", moves)]), "Pot 0 1");
    }
    assert_eq!(awards(&[], &[("10S 9S 2S", "fold, fold")]), "Fold 0 1, Pot 2 1");
}

#[test]
fn cards_are_judged_by_the_rounds_own_order() {
    assert_eq!(awards(&["holdem"], &[("2S 10S 9S 2H 6H", "bet 2, fold, fold")]), "Pot 0 1");
    assert_eq!(
        awards(&["holdem"], &[("10S 2S 9S 2H 6H", "bet 2, fold, fold")]),
        "Bluff 0 1, Fold 1 1, Pot 0 1"
    );
}

#[test]
fn the_best_guesser_was_right_most_often_and_a_comeback_starts_from_last_place() {
    let rounds = [
        ("2S 3S 9S", "fold, guess 0 2, bet 15, bet 15"),
        ("4H 9H 5H", "bet 2, fold, guess 0 4, bet 2"),
        ("2D 9D 8D", "bet 12, bet 12, fold"),
    ];
    assert_eq!(awards(&[], &rounds[..2]), "Guesser 0 2, Pot 2 1");
    assert_eq!(awards(&[], &rounds), "Guesser 0 2, Comeback 1 1, Pot 2 1");
}

#[test]
fn a_pot_that_was_split_counts_as_one_share_of_it() {
    let rounds = [("2S 9S 3S", "bet 3, bet 3, bet 3"), ("5S 4S 5H", "bet 4, bet 4, bet 4")];
    assert_eq!(awards(&[], &rounds), "Pot 1 1");
}
