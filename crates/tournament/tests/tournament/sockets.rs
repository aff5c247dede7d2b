//! Who may connect, what they are sent, and what that costs.

use protocol::{CloseCode, ErrorCode::*, Refusal};
use serde_json::json;
use tournament::{Input, Person, Visitor};

use crate::night::{FIRST_WINS, GAP, MINUTE, Night, SECOND, person};

#[test]
fn a_person_has_up_to_four_sockets_and_each_is_told_their_duel() {
    let mut night = Night::open(json!({}), 4, 0);
    let sockets = [night.latest["p0"], night.arrive("p0"), night.arrive("p0"), night.arrive("p0")];
    night.hibernate();
    night.ask("org", json!({"type": "start"})).unwrap();
    let duel = night.seen_on(sockets[0]).your_duel;
    assert!(duel.is_some() && sockets.iter().all(|&it| night.seen_on(it).your_duel == duel));
    assert_eq!(night.seen_by("org").your_duel, None);
    night.arrive("p0");
    let closed: Vec<_> = sockets.iter().filter_map(|it| night.sockets[it].closed_with).collect();
    assert_eq!(closed, [CloseCode::Replaced]);
}

#[test]
fn watchers_and_screens_are_limited_and_never_keep_out_a_player() {
    let mut night = Night::open(json!({}), 4, 0);
    let watchers: Vec<_> = (0..128).map(|number| night.arrive(&format!("w{number}"))).collect();
    let more = Visitor::Person(person("more"));
    assert_eq!(night.connect(more.clone()), Err(NoSpectators));
    night.arrive("p0");
    night.sockets.get_mut(&watchers[0]).unwrap().heartbeat = Some(night.now - 3 * MINUTE);
    assert!(night.connect(more).is_ok());
    assert_eq!(night.sockets[&watchers[0]].closed_with, Some(CloseCode::Silent));

    night.handle(Input::Screen(Some("key")));
    let screens: Vec<_> = (0..9).map(|_| night.connect(Visitor::Screen("key".into()))).collect();
    assert_eq!((screens[7].is_ok(), screens[8]), (true, Err(NoSpectators)));
}

#[test]
fn a_stream_of_visitors_does_not_grow_the_row_without_end() {
    let mut night = Night::open(json!({}), 4, 0);
    for number in 0..450 {
        let socket = night.arrive(&format!("w{number}"));
        night.drop_socket(socket);
    }
    assert!(night.on_record.len() < 100 && night.row.as_ref().unwrap().len() < 20_000);
    assert_eq!(night.standing("p0").who.nickname, "P0");
}

#[test]
fn a_screen_only_watches_and_is_sent_no_chat() {
    let mut night = Night::open(json!({}), 4, 0);
    night.handle(Input::Screen(Some("key")));
    let screen = night.connect(Visitor::Screen("key".into())).unwrap();
    night.hibernate();
    night.chat("p0", "hello").unwrap();
    for request in
        [json!({"type": "join"}), json!({"type": "start"}), json!({"type": "chat", "text": "hi"})]
    {
        assert_eq!(night.ask_on(screen, request), Err(NotSeated));
    }
    night.ask_on(screen, json!({"type": "sync"})).unwrap();
    let counts = ["tournament", "chat", "log"].map(|kind| night.sent(screen, kind).len());
    assert_eq!((counts, night.seen_on(screen).you), ([2, 0, 0], None));
}

#[test]
fn chat_is_tidied_limited_and_kept_for_newcomers_and_reports() {
    let mut night = Night::open(json!({"name": "Friday"}), 4, 0);
    assert_eq!([night.chat("p0", " "), night.chat("p0", &"x".repeat(999))], [Err(ChatLength); 2]);
    let said: Vec<_> = (0..11).map(|_| night.chat("p0", "a\nb")).collect();
    assert_eq!((said[9], said[10]), (Ok(()), Err(TooFast)));
    assert_eq!(night.sent(night.latest["p1"], "chat")[0]["text"], "a b");
    for number in 0..45 {
        night.wait(SECOND);
        night.chat("p1", &number.to_string()).unwrap();
    }
    night.restart();
    let newcomer = night.arrive("new");
    let log = night.sent(newcomer, "log").remove(0);
    assert_eq!(
        (log["lines"].as_array().unwrap().len(), &log["lines"][49]["nickname"]),
        (50, &json!("P1"))
    );
    let evidence = night.read(|it| it.evidence()).unwrap();
    assert_eq!(
        (evidence.chat.len(), &*evidence.texts[0].text, &*evidence.texts[0].player),
        (50, "Friday", "org")
    );
}

#[test]
fn bad_frames_are_refused_and_floods_are_cut_off() {
    let mut night = Night::open(json!({}), 4, 0);
    assert_eq!(night.ask("p0", json!({"type": "bet"})), Err(Malformed));
    let [large, fast] = ["p0", "p1"].map(|player| night.latest[player]);
    night.send(large, "x".repeat(protocol::MAX_FRAME_BYTES + 1));
    (0..100).for_each(|_| night.send(fast, json!({"type": "ping"})));
    let closes = [large, fast].map(|it| night.sockets[&it].closed_with);
    assert_eq!(closes, [Some(CloseCode::TooLarge), Some(CloseCode::Flood)]);
    night.send(fast, json!({"type": "withdraw"}));
    assert_eq!(night.order().len(), 4);
}

#[test]
fn someone_blocked_or_rationed_may_watch_but_neither_join_nor_chat() {
    let mut night = Night::open(json!({}), 4, 0);
    night.connect(Visitor::Person(Person { is_blocked: true, ..person("foe") })).unwrap();
    let spent = Refusal { until: Some(night.now / 1000 + 60), ..Refusal::new(SiteFull, "") };
    let sockets = [night.arrive("poor"), night.latest["p0"]];
    night.handle(Input::Ration(&sockets, &spent));
    night.hibernate();
    assert!(!night.seen_by("foe").entry_open && night.seen_by("poor").entry_open);
    assert_eq!([night.join("foe"), night.chat("foe", "hi")], [Err(RoomLocked); 2]);
    assert_eq!([night.join("poor"), night.chat("p0", "hi")], [Err(SiteFull); 2]);
    night.withdraw("p0");
    night.wait(MINUTE);
    assert_eq!(night.join("poor"), Ok(()));
}

#[test]
fn a_score_costs_no_row_and_spares_those_who_are_busy() {
    let mut night = Night::started(2, 0, 4);
    let rows = night.rows_written;
    for (round, chips) in [(2, [35, 25]), (1, [31, 29]), (2, [35, 25])] {
        (night.rooms[0].report.round, night.rooms[0].report.chips) = (round, chips);
        night.report(0);
    }
    let score = [json!({"type": "duel_score", "duel": 1, "round": 2, "chips": [35, 25]})];
    let [own, busy] = [1, 2].map(|duel| night.latest[&night.duel(duel).players[0]]);
    let newcomer = night.arrive("org");
    assert!([own, newcomer].iter().all(|&it| night.sent(it, "duel_score") == score));
    assert_eq!((night.sent(busy, "duel_score").len(), night.rows_written), (0, rows));
    night.play(2, FIRST_WINS, 10);
    assert_eq!(night.sent(busy, "duel_score"), score);
}

#[test]
fn coming_back_costs_no_row_and_a_line_of_chat_one() {
    let mut night = Night::started(2, 0, 4);
    let rows = night.rows_written;
    night.drop_socket(night.latest["p0"]);
    night.restart();
    night.arrive("p0");
    assert_eq!(night.rows_written, rows);
    night.chat("p0", "back").unwrap();
    assert_eq!(night.rows_written, rows + 1);
}

#[test]
fn a_round_of_64_is_told_in_one_frame_each_and_a_rush_of_results_in_a_few() {
    let mut night = Night::started(3, 4, 64);
    night.wait(10 * SECOND);
    let frames = |night: &Night| night.sent(night.latest["p0"], "tournament").len();
    let before = frames(&night);
    night.play_round();
    assert!(night.seen_by("p63").your_duel.is_none(), "their own result is never held back");
    night.wait(SECOND);
    let after_results = frames(&night);
    assert!(after_results - before <= 6);
    assert_eq!(night.seen_by("p0").standings, night.view().standings);
    night.wait(GAP);
    assert!(night.seen_by("p0").your_duel.is_some());
    assert!(frames(&night) - after_results <= 2);
}

#[test]
fn the_longest_night_of_64_writes_few_rows() {
    let mut night = Night::started(7, 16, 64);
    night.play_out();
    let row = night.row.as_ref().unwrap().len();
    night.wait(60 * MINUTE);
    println!("{} rows, and a last row of {row} bytes", night.rows_written);
    assert!(night.rows_written < 600 && row < 100_000);
}
