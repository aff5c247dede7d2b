//! What happens to an account reaches the room.

use protocol::account::AccountState;
use protocol::{CloseCode, EndCause, Phase, ServerMessage, account::REMOVED_NAME};
use room::{Input, Visitor};
use serde_json::json;

use crate::{
    platform::{Effect, account_of, deleted_account},
    test_room::{SECOND, TestRoom, visitor},
};

/// Ann hosts a listed room, has played one game and has spoken.
fn evening() -> (TestRoom, [u32; 2]) {
    let settings = json!({"listed": true, "spectators": true, "max_players": 3});
    let (mut room, [ann, bob]) = TestRoom::playing(settings, ["ann", "bob"]);
    room.fold_until(bob, |table| table.phase == Phase::Over);
    room.send(ann, json!({"type": "chat", "text": "my secret"}));
    room.send(bob, json!({"type": "chat", "text": "hello"}));
    (room, [ann, bob])
}

fn latest_log(room: &TestRoom, socket: u32) -> String {
    let inbox = &room.sockets[&socket].inbox;
    json!(inbox.iter().rfind(|it| matches!(it, ServerMessage::Log { .. }))).to_string()
}

fn holds(room: &TestRoom, text: &str) -> bool {
    room.row.as_ref().unwrap().contains(text)
}

#[test]
fn a_deleted_player_leaves_no_name_or_word_wherever_they_were() {
    let ways: [fn(&mut TestRoom, u32, u32); 5] = [
        |_, _, _| {},
        |room, ann, _| room.send(ann, json!({"type": "start"})),
        |room, ann, _| room.send(ann, json!({"type": "leave"})),
        |room, ann, _| {
            room.send(ann, json!({"type": "leave"}));
            room.connect(Visitor { watch: true, ..visitor("ann") }).unwrap();
        },
        |room, ann, bob| {
            room.send(ann, json!({"type": "make_host", "member": 2}));
            room.send(bob, json!({"type": "remove", "member": 1}));
        },
    ];
    for (case, way) in ways.iter().enumerate() {
        let (mut room, [ann, bob]) = evening();
        way(&mut room, ann, bob);
        room.hibernate();
        room.change_account("ann", deleted_account());
        assert!(!holds(&room, "\"ann\"") && !holds(&room, "my secret"), "case {case}");
        assert_eq!(room.open_sockets(), [bob], "case {case}");
        let log = latest_log(&room, bob);
        assert!(log.contains("hello") && !log.contains("secret") && !log.contains("\"ann\""));
        assert_eq!(room.read(|room| room.summary(None)).host.as_deref(), Some("bob"));
    }
}

#[test]
fn someone_who_came_and_went_in_silence_is_taken_out_of_the_events() {
    let mut room = TestRoom::new(json!({}));
    let [_, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.send(bob, json!({"type": "leave"}));
    room.change_account("bob", deleted_account());
    assert!(holds(&room, "\"ann\"") && !holds(&room, "\"bob\""));
}

#[test]
fn an_expelled_player_is_not_waited_for() {
    let (mut room, [ann, bob]) = TestRoom::playing(json!({}), ["ann", "bob"]);
    room.change_account("ann", deleted_account());
    assert_eq!(room.closed_with(ann), Some(CloseCode::SignedOut));
    assert_eq!(room.table(bob).result.as_ref().unwrap().cause, EndCause::Leave);
}

#[test]
fn a_new_name_and_picture_show_at_once_and_cost_no_socket() {
    let (mut room, [ann, bob]) = evening();
    let renamed =
        AccountState { nickname: "anna".into(), avatar: "/new".into(), ..account_of("ann") };
    room.change_account("ann", renamed);
    assert_eq!(room.nicknames(bob), ["anna", "bob"]);
    assert_eq!(room.seats(bob, "avatar"), json!(["/new", "/face"]));
    assert!(!holds(&room, "\"ann\"") && holds(&room, "my secret"));
    assert_eq!(room.read(|room| room.summary(None)).host.as_deref(), Some("anna"));
    assert_eq!(room.closed_with(ann), None);
}

#[test]
fn a_reset_name_goes_but_the_seat_waits_and_a_new_name_is_one_player_s_alone() {
    let (mut room, _) = evening();
    let cat = room.join("cat");
    for name in ["ann", "bob"] {
        let nameless =
            AccountState { nickname: REMOVED_NAME.into(), sessions: vec![], ..account_of(name) };
        room.change_account(name, nameless);
    }
    assert_eq!(room.open_sockets(), [cat]);
    assert!(!latest_log(&room, cat).contains("\"bob\""));
    room.change_account("ann", AccountState { nickname: "anna".into(), ..account_of("ann") });
    assert_eq!(room.nicknames(cat), ["anna", REMOVED_NAME, "cat"]);
    let cat = room.join("cat");
    let joined = |name| {
        latest_log(&room, cat)
            .matches(&json!({"kind": "joined", "nickname": name}).to_string())
            .count()
    };
    assert_eq!([joined("anna"), joined(REMOVED_NAME)], [1, 1]);
}

#[test]
fn a_ban_that_was_sent_nowhere_is_found_by_the_room_itself() {
    for failure in [Effect::Entered, Effect::Account] {
        let mut room = TestRoom::new(json!({}));
        room.failing.insert(failure);
        let ann = room.join("ann");
        room.accounts.insert(visitor("ann").player, deleted_account());
        room.wait(4 * SECOND);
        assert_eq!(room.closed_with(ann), None);
        room.wait(SECOND);
        assert_eq!(room.closed_with(ann), Some(CloseCode::SignedOut));
        room.wait(5 * SECOND);
        assert!(room.alarm > Some(room.now + 60 * SECOND), "it has stopped asking");
    }
}

#[test]
fn news_that_cannot_be_read_is_asked_for_again_after_a_restart() {
    let (mut room, _) = evening();
    room.site_is_down = true;
    room.change_account("ann", deleted_account());
    assert!(holds(&room, "my secret"));
    room.site_is_down = false;
    room.restart();
    room.wait(5 * SECOND);
    assert!(!holds(&room, "my secret"));
}

#[test]
fn an_answer_from_before_a_new_session_does_not_close_its_socket() {
    let mut room = TestRoom::new(json!({}));
    room.join("ann");
    room.holds_tasks = true;
    room.change_account("ann", AccountState { sessions: vec![], ..account_of("ann") });
    room.advance_task(0);
    let again = room.connect(Visitor { session: "new".into(), ..visitor("ann") }).unwrap();
    room.advance_task(0);
    assert_eq!(room.open_sockets(), [again]);
}

#[test]
fn a_guest_s_seat_does_not_pass_to_an_account_that_the_host_removed() {
    let mut room = TestRoom::new(json!({}));
    let [ann, _] = ["ann", "bob"].map(|name| room.join(name));
    room.send(ann, json!({"type": "remove", "member": 2}));
    let guest = room.join("guest");
    room.handle(Input::HandOver { from: "id-guest", to: "id-bob" });
    assert_eq!(room.closed_with(guest), Some(CloseCode::SignedOut));
    assert_eq!(room.nicknames(ann), ["ann"]);
}

#[test]
fn a_slow_answer_does_not_bring_back_an_old_name() {
    let mut room = TestRoom::new(json!({}));
    let ann = room.join("ann");
    room.holds_tasks = true;
    for (task, nickname) in ["old", "new"].into_iter().enumerate() {
        room.change_account("ann", AccountState { nickname: nickname.into(), ..account_of("ann") });
        room.advance_task(task);
    }
    room.advance_task(1);
    room.finish_tasks();
    assert_eq!(room.nicknames(ann), ["new"]);
}

#[test]
fn a_guest_s_words_go_with_the_account_that_was_already_here() {
    let mut room = TestRoom::new(json!({"max_players": 3}));
    let [_, _, guest] = ["ann", "bob", "guest"].map(|name| room.join(name));
    room.send(guest, json!({"type": "chat", "text": "my secret"}));
    room.send(guest, json!({"type": "leave"}));
    room.handle(Input::HandOver { from: "id-guest", to: "id-bob" });
    room.change_account("bob", deleted_account());
    assert!(!holds(&room, "my secret") && !holds(&room, "\"guest\""));
}

#[test]
fn an_account_that_was_here_before_takes_all_that_the_guest_had_except_what_was_typed() {
    let (mut room, [ann, bob]) = evening();
    room.send(bob, json!({"type": "leave"}));
    let guest = room.join("guest");
    room.send(ann, json!({"type": "start"}));
    room.fold_until(ann, |table| table.phase == Phase::Over);
    room.send(guest, json!({"type": "chat", "text": "id-guest"}));
    let sessions = vec![visitor("guest").session];
    room.accounts.insert("id-bob".into(), AccountState { sessions, ..account_of("bob") });
    room.handle(Input::HandOver { from: "id-guest", to: "id-bob" });
    assert_eq!(room.row.as_ref().unwrap().matches("id-guest").count(), 1);
    let scores = &room.table(ann).room.evening;
    assert!(scores.len() == 2 && scores.iter().all(|score| score.games == 2), "{scores:?}");
    assert_eq!((room.nicknames(guest), room.closed_with(guest)), (vec!["ann", "bob"], None));
}

#[test]
fn a_room_holds_the_names_of_only_those_whom_it_could_show() {
    let mut room = TestRoom::new(json!({"max_players": 3}));
    let [ann, bob] = ["ann", "bob"].map(|name| room.join(name));
    room.send(bob, json!({"type": "chat", "text": "hello"}));
    room.send(bob, json!({"type": "leave"}));
    room.join("cat");
    room.send(ann, json!({"type": "remove", "member": 3}));
    for number in 0..40 {
        let passer = room.join(&format!("passer {number}"));
        room.send(passer, json!({"type": "leave"}));
    }
    assert!(holds(&room, "\"passer 39\"") && !holds(&room, "\"passer 9\""));
    let ann = room.join("ann");
    assert!(latest_log(&room, ann).contains("\"bob\""));
    assert_eq!(room.table(ann).room.barred[0].nickname, "cat");
}
