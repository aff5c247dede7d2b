use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

fn replay(record: &[u8], flags: &[&str]) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_facecard"))
        .args(["replay", "-"])
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(record).unwrap();
    child.wait_with_output().unwrap()
}

fn refusal(record: &[u8]) -> String {
    let output = replay(record, &["--json"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

fn sample(changes: Value) -> Vec<u8> {
    let mut record = json!({
        "game": "indian-poker", "chips": [30, 30], "deck": ["7S", "3H"], "moves": ["bet 2", "bet 2"]
    });
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    record.to_string().into_bytes()
}

#[test]
fn every_indian_poker_case_comes_out_right() {
    check_cases(include_str!("cases/indian-poker.jsonl"), 77);
}

#[test]
fn every_party_case_comes_out_right() {
    check_cases(include_str!("cases/party.jsonl"), 49);
}

#[test]
fn every_case_of_holdem_twists_and_the_rising_ante_comes_out_right() {
    check_cases(include_str!("cases/twists.jsonl"), 54);
}

fn check_cases(file: &str, count: usize) {
    let cases: Vec<&str> = file.lines().collect();
    assert_eq!(cases.len(), count);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let record = case["record"].to_string().into_bytes();
        if let Some(number) = case["expect"].get("refused_move") {
            let cause = refusal(&record);
            assert!(cause.contains(&format!("move {number} ")), "{}: {cause}", case["name"]);
        } else {
            let printed = replay(&record, &["--json"]).stdout;
            let outcome: Value = serde_json::from_slice(&printed).unwrap();
            assert_eq!(outcome, case["expect"], "{}", case["name"]);
        }
    }
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (changes, cause) in [
        (json!({"moves": ["bet 2", "check"]}), "move 2 is refused: \"check\" is not a move"),
        (json!({"moves": ["leave 2"]}), "move 1 is refused: nobody is playing in seat 2"),
        (json!({"deck": ["7S", "7S"]}), "7S is in the deck twice"),
        (json!({"deck": ["7S", "KS"]}), "KS is not in the deck"),
        (json!({"deck": ["7S", "3X"]}), "\"3X\" is not a card"),
        (json!({"deck": ["7S"]}), "fewer cards than one round takes"),
        (json!({"chips": [30]}), "2 to 8 players, not 1"),
        (json!({"chips": [30, 0]}), "chips, not 0"),
        (json!({"game": "chess"}), "unknown variant `chess`"),
        (json!({"house_rules": {"jokers": true}}), "unknown field `jokers`"),
        (json!({"version": 99}), "version 99"),
    ] {
        let printed = refusal(&sample(changes));
        assert!(printed.contains(cause), "{printed}");
    }
    assert!(refusal(b"").contains("cannot be read"));
    assert!(refusal(b"\xC3\x28").contains("not UTF-8"));
}

#[test]
fn a_record_with_no_version_has_todays_rules_and_any_other_its_own() {
    let mut lost = json!({
        "game": "blackjack", "chips": [10], "hands": 1, "deck": ["10S", "10H", "7S", "9H", "9S"],
        "moves": ["bet 0 4", "stand"]
    });
    let outcome = |record: &Value| -> Value {
        serde_json::from_slice(&replay(record.to_string().as_bytes(), &["--json"]).stdout).unwrap()
    };
    assert_eq!(outcome(&lost), json!({"chips": [6], "pot": 0, "over": true, "winners": []}));
    lost["version"] = json!(1);
    assert_eq!(outcome(&lost)["winners"], json!([0]));
}

#[test]
fn a_record_saved_on_windows_reads_the_same() {
    let plain = sample(json!({}));
    let marked = [b"\xEF\xBB\xBF", &plain[..], b"\r\n"].concat();
    let utf16: Vec<u8> =
        [0xFF, 0xFE].into_iter().chain(plain.iter().flat_map(|&b| [b, 0])).collect();
    for record in [plain, marked, utf16] {
        let printed = replay(&record, &[]).stdout;
        assert_eq!(printed, b"Seat 0: 33\nSeat 1: 27\nThe game is over. Seat 0 wins.\n");
    }
}

#[test]
fn control_characters_in_a_record_never_reach_the_terminal() {
    let named = replay(&sample(json!({"players": ["\u{1b}[2J", "민수"]})), &[]).stdout;
    assert!(String::from_utf8(named).unwrap().starts_with("\u{FFFD}[2J: 33\n민수: 27"));
    assert!(!refusal(&sample(json!({"game": "\u{1b}[2J"}))).contains('\u{1b}'));
}
