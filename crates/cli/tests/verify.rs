use std::{fs, path::Path, process::Command, thread};

use games::{
    blackjack::{self, Choice, Shoe},
    deal::{Deal, Seed},
    indian_poker::{self, full_deck},
    indian_poker_party as party,
};
use serde_json::{Value, json};

fn deal() -> Deal {
    Deal::new(Seed([1; 32]), vec![Some(Seed([2; 32])), None])
}

fn finished(game: &str, mut play: Value, result: games::Outcome) -> Value {
    let rest =
        json!({"game": game, "deal": deal(), "result": result, "players": ["Pobi", "Crong"]});
    play.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    play
}

fn poker() -> Value {
    let deck = deal().shuffled(0, full_deck());
    let (mut game, _) = indian_poker::Game::start(vec![30, 30], deck, Default::default()).unwrap();
    while let Some(legal) = game.legal() {
        game.play(indian_poker::Move::Bet(legal.min)).unwrap();
    }
    finished("indian-poker", json!(game.record()), game.outcome())
}

/// Long enough to need a second shoe.
fn blackjack() -> Value {
    let setup =
        blackjack::Setup { chips: vec![50, 50], hands: 20, house_rules: Default::default() };
    let (mut game, _) = blackjack::Game::start(setup, Shoe::shuffled(deal())).unwrap();
    while !game.is_over() {
        let step = match (0..2).find(|&seat| game.legal(seat).is_some()).unwrap() {
            _ if game.to_act().is_some() => blackjack::Move::Choose(Choice::Stand),
            seat => blackjack::Move::Bet(seat, 1),
        };
        game.play(step).unwrap();
    }
    assert!(game.record().shuffles.len() > 1);
    finished("blackjack", json!(game.record()), game.outcome())
}

/// Three shuffles, with a latecomer and someone who sits out.
fn party() -> Value {
    let setup = party::Setup { rounds: 35, chips: vec![10, 10], house_rules: Default::default() };
    let (mut game, _) = party::Game::start(setup, party::Deck::shuffled(deal())).unwrap();
    for step in ["join", "join", "out 0"] {
        game.play(step.parse().unwrap()).unwrap();
    }
    while let Some(legal) = game.sight(game.to_act()).legal {
        game.play(party::Move::Bet(legal.max)).unwrap();
    }
    assert_eq!(game.deck().shuffle_number(), 2);
    finished("indian-poker-party", json!(game.record()), game.outcome())
}

fn twisted_party() -> Value {
    let house_rules = party::HouseRules { twists: true, rising_ante: true, ..Default::default() };
    let setup = party::Setup { rounds: 21, chips: vec![10, 10], house_rules };
    let (mut game, _) = party::Game::start(setup, party::Deck::shuffled(deal())).unwrap();
    while let Some(legal) = game.sight(game.to_act()).legal {
        game.play(party::Move::Bet(legal.min)).unwrap();
    }
    finished("indian-poker-party", json!(game.record()), game.outcome())
}

/// What the command printed, or the cause that it gave for failing.
fn verify(record: &Value, flags: &[&str]) -> Result<String, String> {
    let name = thread::current().name().unwrap().to_owned();
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name + ".json");
    fs::write(&file, record.to_string()).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_facecard"));
    let output = command.arg("verify").arg(file).args(flags).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) if output.stdout.is_empty() => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

fn assert_refused(record: &Value, flags: &[&str], cause: &str) {
    let refusal = verify(record, flags).expect_err(cause);
    assert!(refusal.contains(cause), "{cause:?} is not in {refusal:?}");
}

#[test]
fn a_true_record_is_verified() {
    for record in [poker(), blackjack(), party()] {
        let report = verify(&record, &[]).unwrap();
        assert!(report.starts_with("Deal verified."), "{report}");
        assert!(report.contains("1 of 2 seats") && report.contains("Pobi: "), "{report}");
    }
}

#[test]
fn any_change_is_refused_with_its_cause() {
    for (record, illegal_move) in [(poker(), "bet 99"), (blackjack(), "bet 0 99")] {
        let cards = record["deck"].as_array().unwrap();
        let last = cards.len() - 1;
        for (place, changed, cause) in [
            ("/deal/server_seed", json!(Seed([3; 32])), "does not match the commitment"),
            ("/deal/commitment", json!(Seed([3; 32])), "does not match the commitment"),
            ("/deal/player_seeds/0", json!(Seed([3; 32])), "a card or a player's seed was changed"),
            ("/deal/player_seeds/0", Value::Null, "a card or a player's seed was changed"),
            ("/deal/player_seeds", json!([null]), "1 player seeds for 2 seats"),
            ("/deal/method", json!("facecard-deal-9"), "facecard-deal-9"),
            ("/deal", Value::Null, "no commitment"),
            ("/deck/0", cards[1].clone(), "card 1 of the deck"),
            (&format!("/deck/{last}"), cards[0].clone(), &format!("card {} of", last + 1)),
            ("/deck", json!(cards[..last]), &format!("the deck lists {last} cards")),
            ("/moves/0", json!(illegal_move), "move 1 is refused"),
            ("/result/chips/0", json!(500), "the recorded result is (chips [500, "),
            ("/result/winners", json!([]), "but the recorded result is"),
        ] {
            let mut forged = record.clone();
            *forged.pointer_mut(place).unwrap() = changed;
            assert_refused(&forged, &[], cause);
        }
    }
}

#[test]
fn a_legal_move_that_changes_the_result_is_refused() {
    let mut forged = blackjack();
    forged["moves"][0] = json!("bet 0 7");
    assert_refused(&forged, &[], "but the recorded result is");
}

#[test]
fn a_moved_reshuffle_is_refused() {
    let mut forged = blackjack();
    forged["shuffles"][1]["at"] = json!(usize::MAX);
    assert_refused(&forged, &[], "not reshuffled where the record says");
}

#[test]
fn the_record_is_held_to_the_commitment_and_seed_that_you_kept() {
    let (record, commitment) = (poker(), deal().commitment.to_string().to_uppercase());
    assert!(verify(&record, &["--commitment", &commitment, "--seed", &"02 ".repeat(32)]).is_ok());
    assert_refused(&record, &["--commitment", &"00".repeat(32)], "the record's commitment is");
    assert_refused(&record, &["--seed", &"03".repeat(32)], "your seed is not among");
    assert_refused(&record, &["--seed", "xyz"], "64 hex digits");
}

#[test]
fn a_party_card_that_was_changed_after_a_reshuffle_is_found() {
    let record = party();
    assert!(verify(&record, &[]).unwrap().contains("for a score of"));
    let mut swapped = record.clone();
    swapped["deck"].as_array_mut().unwrap().swap(90, 91);
    assert_refused(&swapped, &[], "card 91 of the deck");
    let mut longer = record;
    longer["deck"].as_array_mut().unwrap().push("AS".into());
    assert_refused(&longer, &[], "lists 105 cards, but this game has 104");
}

#[test]
fn a_shared_card_is_checked_like_any_other() {
    let mut record = twisted_party();
    assert!(verify(&record, &[]).is_ok());
    // Two rounds and the third's own cards come before it.
    record["deck"].as_array_mut().unwrap().swap(6, 7);
    assert_refused(&record, &[], "card 7");
}
