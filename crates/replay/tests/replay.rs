//! Looking back at a finished game: when a leaver went, and one yardstick for each decision.

use games::record::{Play, Record};
use replay::{costs, review};
use serde_json::{Value, from_value, json};
use tables::FinishedGame;

const RELEASES: [&str; 2] = [
    include_str!("../../room/tests/fixtures/0.1.0/games.jsonl"),
    include_str!("../../room/tests/fixtures/0.1.1/games.jsonl"),
];

fn released() -> impl Iterator<Item = Value> {
    let lines = RELEASES.into_iter().flat_map(str::lines);
    lines.map(|line| line.parse::<Value>().unwrap()["game"].take())
}

/// The steps at which the second of three players, who left, is shown as gone.
fn gone_at(mut record: Value) -> Vec<usize> {
    record["players"] = json!(["ann", "bob", "cat"]);
    record["chips"] = json!([30, 30, 30]);
    let usual: FinishedGame = from_value(released().next().unwrap()).unwrap();
    let (players, record) = (vec![None; 3], from_value(record).unwrap());
    let game = FinishedGame { players, leavers: vec![1], record, ..usual };
    let tables = replay::tables(&game, None, ..).unwrap().0;
    assert!(tables.iter().all(|table| !table.seats[0].left));
    (0..tables.len()).filter(|&step| tables[step].seats[1].left).collect()
}

#[test]
fn a_leaver_is_gone_from_the_step_after_they_went() {
    let deck = ["2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S"];
    let blackjack = |moves: &[&str]| json!({"game": "blackjack", "deck": deck, "moves": moves});
    assert_eq!(gone_at(blackjack(&["bet 0 1", "leave 1", "end"])), [2, 3]);
    assert_eq!(gone_at(blackjack(&["out 1", "bet 0 1", "leave 1", "end"])), [3, 4]);
    let moves = ["bet 1", "leave 1"];
    assert_eq!(gone_at(json!({"game": "indian-poker", "deck": deck, "moves": moves})), [2]);

    let party = |moves: &[&str]| json!({"game": "indian-poker-party", "rounds": 5, "chips": [30, 30, 30], "deck": deck, "moves": moves});
    let so_far: Record = from_value(party(&["out 1", "bet 1"])).unwrap();
    let Play::IndianPokerParty(so_far) = so_far.play else { panic!() };
    let mut game = so_far.replay().unwrap();
    game.note_leaving(1);
    // As when the room wakes.
    let left = json!(game.record().replay().unwrap().record())["left"].take();
    let mut noted = party(&["out 1", "bet 1", "fold", "end"]);
    assert_eq!(gone_at(noted.clone()), [1, 2, 3, 4], "as 0.1.1 stored it");
    noted["left"] = left;
    assert_eq!(gone_at(noted), [3, 4]);
}

#[test]
fn every_release_wrote_the_version_of_each_record() {
    assert!(released().all(|game| game["record"]["version"].is_u64()));
}

#[test]
fn a_move_that_the_review_advises_is_never_listed_as_costly() {
    let (mut advised, mut costly) = (0, 0);
    for game in released().map(|game| from_value::<FinishedGame>(game).unwrap()) {
        for cost in costs(&game, 0, 0, 8).unwrap().into_iter().flat_map(|it| it.decisions) {
            let decision = review(&game, 0, cost.number).unwrap().unwrap().decision.unwrap();
            let is_advised = decision.bot.iter().any(|it| it.action == cost.played);
            assert!(!is_advised || cost.chips < 0.25, "{cost:?}, {:?}", decision.bot);
            advised += u32::from(is_advised);
            costly += u32::from(cost.chips >= 0.25);
        }
    }
    assert!(advised >= 10 && costly >= 10, "{advised} advised, {costly} costly");
}

#[test]
fn a_review_of_holdem_lists_unseen_cards_by_rank_and_compares_them_by_hand() {
    let record = json!({
        "game": "indian-poker", "players": ["ann", "bob"], "chips": [30, 30],
        "house_rules": {"holdem": true}, "deck": ["AS", "10S", "4S", "5H"], "moves": ["fold"],
    });
    let usual: FinishedGame = from_value(released().next().unwrap()).unwrap();
    let game =
        FinishedGame { players: vec![None; 2], record: from_value(record).unwrap(), ..usual };
    let decision = review(&game, 0, 0).unwrap().unwrap().decision.unwrap();
    assert_eq!(decision.unseen, [4, 4, 4, 3, 3, 4, 4, 4, 4, 3]);
    // A 3 or a 6 makes a straight, and a 4 or a 5 a pair.
    assert_eq!((decision.higher, decision.tie), (14.0 / 37.0, 3.0 / 37.0));
}
