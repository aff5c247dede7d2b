use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

const SHOE: &str = "2H 7C 3D 8S KS 9C AC 8D";
const INPUT: &str = "pobi,jason\n10000\n20000\ny\nn\nn\n";

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn summary(&self) -> Value {
        assert_eq!(self.code, Some(0), "{}", self.err);
        serde_json::from_str(self.out.lines().last().unwrap()).unwrap()
    }
}

fn facecard(locale: &str, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_facecard"));
    command.args(args).env("LC_ALL", locale).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The game may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn play(shoe: &str, input: impl AsRef<[u8]>) -> Run {
    facecard("C", &["blackjack", "--json", "--shoe", shoe], input)
}

#[test]
fn every_case_comes_out_right() {
    let cases: Vec<&str> = include_str!("cases/blackjack.jsonl").lines().collect();
    assert_eq!(cases.len(), 49);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = play(case["shoe"].as_str().unwrap(), case["input"].as_str().unwrap());
        assert_eq!(run.summary(), case["expect"], "{}", case["name"]);
    }
}

#[test]
fn a_game_is_told_in_order_with_hints_and_no_colour_in_a_pipe() {
    let run = facecard("C", &["blackjack", "--hint", "--shoe", SHOE], INPUT);
    assert_eq!(run.out, include_str!("cases/blackjack-transcript.txt"));
}

#[test]
fn the_language_follows_the_locale_unless_it_is_given() {
    let says = |locale, lang: &[&str], text| {
        facecard(locale, &[&["blackjack", "--shoe", SHOE], lang].concat(), INPUT).out.contains(text)
    };
    assert!(says("ko_KR.UTF-8", &[], "딜러가 카드를 1장 더 받았습니다."));
    assert!(says("C", &["--lang", "ko"], "딜러: +10000"));
    assert!(says("ko_KR.UTF-8", &["--lang", "en"], "Dealer: +10000"));
    assert!(says("kok_IN", &[], "Dealer: +10000"));
}

#[test]
fn input_is_taken_as_people_type_it() {
    let expected = play(SHOE, INPUT).summary();
    for input in [
        " pobi , jason ,\n 10,000 \n20 000\nY\nNo\nN",
        "pobi，jason，\n１００００\n２０，０００\nｙ\nｎ\nｎ\n",
        "\u{FEFF}pobi,jason\r\n10000\r\n20000\r\nyes\r\nn\r\nn\r\n",
        "pobi、jason\r₩10,000\r20000원\rㅛ\rㅜ\rㅜ\r",
        "pobi,jason\n+10000\n20000.00\n네\n아니요\nstand\n",
    ] {
        let run = play(SHOE, input);
        assert_eq!(run.summary(), expected, "{input:?}");
        assert!(!run.out.contains("Try again"), "{input:?}");
    }
    assert_eq!(play(SHOE, INPUT.replace('\n', "\n\n \n")).summary(), expected);
    let utf16 = format!("\u{FEFF}{INPUT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(play(SHOE, Vec::into_boxed_slice(utf16)).summary(), expected);
    assert_eq!(play("2♥, 7c, 3♦, 8s\nK♠️ 9C AC 8D", INPUT).summary(), expected);
}

#[test]
fn a_mistake_is_named_and_the_question_asked_again() {
    let crowd = (0..41).map(|n| n.to_string()).collect::<Vec<_>>().join(",");
    let expected = play(SHOE, INPUT).summary();
    let mistakes: [(usize, &[u8], &str); 17] = [
        (0, b"", "cannot be empty"),
        (0, b"pobi,,jason", "cannot be empty"),
        (0, b"pobi, pobi", "pobi is repeated"),
        (0, b"\x1b[2Jpobi", "control character U+001B"),
        (0, b"\xB9\xCE\xBC\xF6", "not UTF-8"),
        (0, crowd.as_bytes(), "at most 40 can play, not 41"),
        (1, b"0", "cannot be zero"),
        (1, b"-5", "cannot be negative"),
        (1, b"1.5", "no fraction"),
        (1, b"10.000", "no fraction"),
        (1, b"1,5", "commas mark thousands"),
        (1, b"10000,20000", "one whole number"),
        (1, b"1000000001", "at most 1000000000"),
        (1, b"99999999999999999999999", "at most 1000000000"),
        (2, b"lots", "whole number from 1 to"),
        (3, b"maybe", "y (hit) or n (stand)"),
        (5, b"\x1b[A", "y (hit) or n (stand)"),
    ];
    for (before, mistake, cause) in mistakes {
        let mut lines: Vec<&[u8]> = INPUT.lines().map(str::as_bytes).collect();
        lines.insert(before, mistake);
        let run = play(SHOE, lines.join(&b'\n'));
        let said: Vec<&str> = run.out.lines().collect();
        let at = said.iter().position(|line| line.contains(cause)).expect(cause);
        assert_eq!(said[at - 1], said[at + 1], "{cause}");
        assert!(!run.out.contains('\x1b'));
        assert_eq!(run.summary(), expected, "{cause}");
    }
}

#[test]
fn a_game_that_cannot_go_on_exits_1_with_the_cause() {
    let (endless, huge) = ("\n".repeat(1001), "a".repeat(40_000));
    for (shoe, input, cause) in [
        (SHOE, "", "the input ended with no answer to: Who is playing?"),
        (SHOE, "pobi,jason\n1\n1\ny\n", "no answer to: Another card for pobi?"),
        (SHOE, &endless, "none of the last 1000 lines"),
        (SHOE, &huge, "at most 32768 bytes"),
        ("2H 7C 3D", INPUT, "more cards than the 3 listed"),
        ("2H 7C 3D 8S KS 9C AC", INPUT, "more cards than the 7 listed"),
        ("2H 1X", INPUT, "\"1X\" is not a card"),
        (" ", INPUT, "lists no cards"),
        ("AS AS AS AS AS", INPUT, "no AS left"),
    ] {
        let run = play(shoe, input);
        assert_eq!(run.code, Some(1), "{cause}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(facecard("C", &["blackjack", "--lang", "xx"], "").code, Some(1));
}

#[test]
fn a_shuffled_shoe_covers_forty_players_who_all_draw_until_bust() {
    let names = (0..40).map(|n| format!("p{n}")).collect::<Vec<_>>().join(",");
    let input = format!("{names}\n{}{}", "1,000,000,000\n".repeat(40), "y\n".repeat(208));
    let deal = || facecard("C", &["blackjack", "--json"], &input).summary();
    let summary = deal();
    let players = summary["players"].as_array().unwrap();
    assert_eq!(players.iter().filter(|player| player["total"].as_u64() >= Some(21)).count(), 40);
    assert_ne!(summary, deal());
}

#[test]
fn replay_reads_a_blackjack_record() {
    let replay = |moves: &[&str]| {
        let deck: Vec<&str> = SHOE.split(' ').collect();
        let record = json!({"game": "blackjack", "chips": [30, 30], "hands": 1, "deck": deck, "moves": moves});
        facecard("C", &["replay", "-", "--json"], record.to_string())
    };
    let outcome = replay(&["bet 1 20", "bet 0 10", "hit", "stand", "stand"]).summary();
    assert_eq!(outcome, json!({"chips": [40, 10], "pot": 0, "over": true, "winners": [0]}));
    let refused = replay(&["bet 0 10", "bet 1 20", "double"]);
    assert_eq!(refused.code, Some(1));
    assert!(refused.err.contains("move 3 is refused: this hand may not double"));
}

#[test]
fn a_short_line_is_answered_without_waiting_for_more_input() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_facecard"));
    command.args(["blackjack", "--lang", "en"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    // Shorter than a byte-order mark, and a line feed could yet follow.
    child.stdin.as_mut().unwrap().write_all(b"a\r").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (asked, question) = mpsc::channel();
    thread::spawn(move || asked.send(lines.nth(1)));
    let question = question.recv_timeout(Duration::from_secs(30));
    child.wait().unwrap();
    assert_eq!(question.unwrap().unwrap().unwrap(), "How much does a bet?");
}

#[test]
fn a_line_may_fill_its_limit_and_no_more_with_text_or_without() {
    let padded = |bytes: usize| " ".repeat(bytes - "pobi,jason".len()) + INPUT;
    assert_eq!(play(SHOE, padded(32_768)).summary(), play(SHOE, INPUT).summary());
    for input in [padded(32_769).into_bytes(), "가".repeat(11_000).into_bytes(), vec![0x80; 40_000]]
    {
        assert!(play(SHOE, input).err.contains("at most 32768 bytes"));
    }
}
