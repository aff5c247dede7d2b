//! Names, sessions, bans and a guest's sign-in.

use protocol::{
    CloseCode,
    account::{AccountState, DELETED_NAME},
    tournament::EntrantStatus,
};
use serde_json::json;
use tournament::{Input, Part, Person, Visitor};

use crate::{
    night::{FIRST_WINS, MINUTE, Night, person},
    platform::{Effect, account_of},
};

pub fn deleted() -> AccountState {
    let (nickname, avatar) = (DELETED_NAME.to_owned(), String::new());
    AccountState { nickname, avatar, is_expelled: true, sessions: Vec::new() }
}

fn hand_over(night: &mut Night, from: &str, to: &str) {
    night.handle(Input::HandOver { from, to });
}

#[test]
fn the_site_is_told_who_takes_part_even_after_an_outage() {
    let mut night = Night::open(json!({}), 2, 0);
    night.down.insert(Effect::Presence);
    night.arrive("watcher");
    night.withdraw("p1");
    night.wait(MINUTE);
    night.down.clear();
    night.wait(MINUTE);
    let parts = Vec::from_iter(night.on_record.values().copied());
    assert_eq!(parts, [Part::Entrant, Part::Entrant, Part::Visitor, Part::Visitor]);
}

#[test]
fn a_new_name_reaches_the_standings_and_the_chat() {
    let mut night = Night::started(2, 0, 4);
    night.chat("p0", "hi").unwrap();
    night.change_account("p0", AccountState { nickname: "Zed".into(), ..account_of("p0") });
    assert!(night.seen_by("p1").standings.iter().any(|it| it.who.nickname == "Zed"));
    assert_eq!(night.sent(night.latest["p1"], "log")[1]["lines"][0]["nickname"], "Zed");
}

#[test]
fn signing_out_closes_only_that_sessions_sockets() {
    let mut night = Night::started(2, 0, 4);
    let (phone, sessions) = (night.latest["p0"], account_of("p0").sessions.split_off(1));
    let laptop = Person { session: sessions[0].clone(), ..person("p0") };
    let laptop = night.connect(Visitor::Person(laptop)).unwrap();
    night.change_account("p0", AccountState { sessions, ..account_of("p0") });
    let closes = [phone, laptop].map(|it| night.sockets[&it].closed_with);
    assert_eq!(closes, [Some(CloseCode::SignedOut), None]);
    assert_eq!(night.standing("p0").status, EntrantStatus::Playing);
}

#[test]
fn a_deleted_player_loses_their_duel_their_name_and_their_words() {
    let mut night = Night::started(2, 0, 4);
    let players = night.duel(1).players;
    night.chat(&players[0], "rude").unwrap();
    night.failing.insert(Effect::Account);
    night.change_account(&players[0], deleted());
    assert_eq!(night.duel(1).winner.as_ref(), Some(&players[1]));
    assert_eq!(night.standing(&players[0]).status, EntrantStatus::Removed);
    assert_eq!(night.sockets[&night.latest[&players[0]]].closed_with, Some(CloseCode::SignedOut));
    assert_eq!(night.sent(night.latest["org"], "log").last().unwrap()["lines"], json!([]));
    let row = night.row.as_ref().unwrap();
    assert!(!row.contains("rude") && !row.contains(&players[0].to_uppercase()));
}

#[test]
fn a_deleted_organiser_takes_the_name_and_the_screen_but_not_the_night() {
    let mut night = Night::started(2, 0, 4);
    night.handle(Input::Screen(Some("key")));
    let screen = night.connect(Visitor::Screen("key".into())).unwrap();
    night.change_account("org", deleted());
    let seen = night.seen_by("p0");
    assert_eq!((&*seen.rules.name, &*seen.organiser.nickname), ("", DELETED_NAME));
    assert!(!night.sockets[&screen].is_open && !night.row.as_ref().unwrap().contains("Friday"));
    night.play_out();
    assert!(night.view().champion.is_some());
}

#[test]
fn one_that_has_not_started_goes_with_its_organiser() {
    let mut night = Night::open(json!({}), 4, 0);
    night.change_account("org", deleted());
    assert_eq!((&night.row, night.is_deleted), (&None, true));
    assert_eq!(night.sockets[&night.latest["p0"]].closed_with, Some(CloseCode::Expired));
}

#[test]
fn a_guest_who_signs_in_keeps_their_points_their_duel_their_words_and_their_office() {
    let mut night = Night::started(2, 0, 4);
    let [winner, playing] = [1, 2].map(|number| night.duel(number).players.remove(0));
    night.play(1, FIRST_WINS, 10);
    night.chat(&winner, "gg").unwrap();
    let duel = night.seen_by(&playing).your_duel;
    for (from, to) in [(&*winner, "ann"), (&playing, "bob"), ("org", "cat")] {
        hand_over(&mut night, from, to);
        night.arrive(to);
        assert!(!night.row.as_ref().unwrap().contains(&format!("\"{from}\"")));
    }
    assert_eq!((night.standing("ann").points, &*night.standing("ann").who.nickname), (1.0, "ANN"));
    assert_eq!(night.read(|it| it.evidence().chat.remove(0).player).unwrap(), "ann");
    assert_eq!(night.seen_by("bob").your_duel, duel);
    let orders = &night.rooms[1].ticket.orders;
    assert_eq!((&*orders.players[0], &*orders.organiser), ("bob", "cat"));
    assert_eq!(night.ask("cat", json!({"type": "hold", "held": true})), Ok(()));
}

#[test]
fn someone_who_had_entered_twice_keeps_the_better_entry() {
    let mut night = Night::open(json!({}), 4, 0);
    hand_over(&mut night, "p0", "p3");
    assert_eq!(night.order(), ["p3", "p1", "p2"]);

    for guest_wins in [true, false] {
        let mut night = Night::started(2, 0, 4);
        let players = night.duel(1).players;
        night.play(1, [guest_wins, !guest_wins], 10);
        hand_over(&mut night, &players[0], &players[1]);
        let [left, kept] = [0, 1].map(|side| night.standing(&players[side]));
        assert_eq!((kept.points, kept.status), (1.0, EntrantStatus::Playing));
        assert_eq!((&*left.who.nickname, left.status), (DELETED_NAME, EntrantStatus::Withdrawn));
    }
}

#[test]
fn a_removal_follows_a_guest_into_their_account() {
    let mut night = Night::started(2, 0, 4);
    night.ask("org", json!({"type": "remove", "player": "p0"})).unwrap();
    hand_over(&mut night, "p0", "p1");
    assert_eq!(night.standing("p1").status, EntrantStatus::Removed);
}

#[test]
fn a_champion_who_signs_in_afterwards_is_stored_under_their_account() {
    let mut night = Night::started(0, 0, 4);
    night.play_out();
    hand_over(&mut night, "p0", "ann");
    assert_eq!(night.finished.as_ref().unwrap().champion.as_deref(), Some("ann"));
}
