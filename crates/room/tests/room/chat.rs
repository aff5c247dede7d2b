use protocol::{ErrorCode, Event, LogEntry, ServerMessage};
use room::Input;
use serde_json::{Value, json};

use crate::test_room::{SECOND, TestRoom};

fn say(text: &str) -> Value {
    json!({"type": "chat", "text": text})
}

fn remembered_chat(room: &mut TestRoom, name: &str) -> Vec<String> {
    let socket = room.arrive(name).unwrap();
    chat_sent_to(room, socket)
}

fn chat_sent_to(room: &TestRoom, socket: u32) -> Vec<String> {
    let log = room.sockets[&socket].inbox.iter().find_map(|message| match message {
        ServerMessage::Log { entries, .. } => Some(entries),
        _ => None,
    });
    let lines = log.unwrap().iter().filter_map(|entry| match entry {
        LogEntry::Chat(line) => Some(line.text.clone()),
        LogEntry::Event(_) => None,
    });
    lines.collect()
}

#[test]
fn chat_keeps_what_was_typed_but_not_what_would_drive_a_screen() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    for text in ["  안녕 <b>👨‍👩‍👧</b> ", "one\r\ntwo\u{1b}[2J\u{202E}!"] {
        room.send(ann, say(text));
    }
    room.restart();
    assert_eq!(remembered_chat(&mut room, "bob"), ["안녕 <b>👨‍👩‍👧</b>", "one two[2J!"]);
}

#[test]
fn chat_is_limited_in_characters_rather_than_bytes() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    for text in ["", " \n ", &"가".repeat(301)] {
        assert_eq!(room.refused(ann, say(text)), ErrorCode::ChatLength);
    }
    room.send(ann, say(&"가".repeat(300)));
    assert_eq!(remembered_chat(&mut room, "ann"), ["가".repeat(300)]);
}

#[test]
fn reconnecting_buys_no_more_chat() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    (0..10).for_each(|_| room.send(ann, say("hi")));
    let ann = room.join("ann");
    assert_eq!(room.refused(ann, say("hi")), ErrorCode::TooFast);
    assert_eq!(room.refused(ann, json!({"type": "react", "reaction": "wow"})), ErrorCode::TooFast);
    room.wait(SECOND);
    room.send(ann, say("again"));
    assert_eq!(remembered_chat(&mut room, "ann").len(), 11);
}

#[test]
fn only_recent_chat_is_kept_and_a_long_game_does_not_push_it_out() {
    let (mut room, [ann, _]) = TestRoom::playing(json!({"turn_seconds": 5}), ["ann", "bob"]);
    for number in 0..60 {
        room.send(ann, say(&number.to_string()));
        room.wait(SECOND);
    }
    room.wait(200 * SECOND);
    let chat = remembered_chat(&mut room, "ann");
    assert_eq!((chat.len(), chat.last().unwrap().as_str()), (50, "59"));
}

#[test]
fn a_speaker_cannot_shake_off_what_a_report_would_quote() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    room.send(ann, say("rude words"));
    for turn in 0..55 {
        room.send(ann, json!({"type": "lock", "locked": turn % 2 == 0}));
    }
    room.handle(Input::HandOver { from: "id-ann", to: "id-anna" });
    let chat = room.read(room::Room::evidence).chat;
    let lines: Vec<_> = chat.iter().map(|line| (&*line.player, &*line.text)).collect();
    assert_eq!(lines, [("id-anna", "rude words")]);
}

#[test]
fn a_returning_player_is_shown_the_latest_events_as_they_were_told() {
    let is_play =
        |entry: &LogEntry| matches!(entry, LogEntry::Event(e) if !matches!(e, Event::Room(_)));
    for game in ["indian-poker", "blackjack"] {
        let mut room = TestRoom::new(json!({"game": game, "max_players": 5, "turn_seconds": 5}));
        let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
        (0..3).for_each(|_| room.send(ann, json!({"type": "add_bot"})));
        room.send(ann, json!({"type": "start"}));
        for step in 0..40 {
            room.wait(4 * SECOND);
            if step % 3 == 0 {
                room.send(ann, say("hm"));
            }
            let told = room.sockets[&ann].inbox.iter().flat_map(|message| match message {
                ServerMessage::Table(table) => {
                    table.events.iter().cloned().map(LogEntry::Event).collect()
                }
                ServerMessage::Chat(line) => vec![LogEntry::Chat(line.clone())],
                _ => vec![],
            });
            let mut expected: Vec<_> = told.collect();
            while expected.iter().filter(|entry| is_play(entry)).count() > 24 {
                expected.remove(expected.iter().position(is_play).unwrap());
            }
            let bob = room.join("bob");
            let log = ServerMessage::Log { entries: expected, done: Vec::new(), way_back: None };
            assert_eq!(room.sockets[&bob].inbox[1], log, "{game}, step {step}");
        }
    }
}

#[test]
fn someone_who_came_by_the_code_reads_from_their_arrival_on_however_they_return() {
    let mut room = TestRoom::new(json!({"max_players": 3}));
    let ann = room.join("ann");
    let speak = |room: &mut TestRoom, text: &str, times| {
        for _ in 0..times {
            room.wait(1000);
            room.send(ann, say(text));
        }
    };
    speak(&mut room, "before", 50);
    let eve = room.join("eve");
    assert_eq!(chat_sent_to(&room, eve), [""; 0]);
    speak(&mut room, "after", 2);
    let invite = Some(room.table(eve).room.invite.clone());
    room.send(eve, json!({"type": "leave"}));
    room.hibernate();
    let eve = room.connect(room::Visitor { invite, ..crate::test_room::visitor("eve") }).unwrap();
    assert_eq!(chat_sent_to(&room, eve), ["after"; 2]);
    assert_eq!(remembered_chat(&mut room, "bob").len(), 50, "a friend with the link reads it all");
}
