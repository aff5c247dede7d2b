//! A duel's room, when it works and when it does not; and the stored row.

use driver::Machine;
use protocol::{CloseCode, ErrorCode, tournament::TournamentPhase};
use serde_json::{Value, json};
use tournament::{Input, Timing, Tournament, Visitor};

use crate::{
    night::{FIRST_WINS, GAP, MINUTE, Night, SECOND, person},
    platform::Effect,
};

#[test]
fn a_result_counts_once_and_one_from_elsewhere_not_at_all() {
    let mut night = Night::started(2, 0, 4);
    night.rooms[0].finish(FIRST_WINS, [false; 2]);
    let mut report = night.rooms[0].report.clone();
    report.tournament = "another".into();
    night.handle(Input::Report(&report));
    assert!(!night.duel(1).over);
    night.report(0);
    let (once, rows) = (night.view(), night.rows_written);
    night.report(0);
    assert_eq!((night.view(), night.rows_written), (once, rows));
}

#[test]
fn a_lost_result_is_fetched_and_a_room_that_speaks_is_left_alone() {
    let mut night = Night::started(2, 0, 4);
    night.rooms[0].finish(FIRST_WINS, [false; 2]);
    night.wait(70 * SECOND);
    night.rooms[1].report.round = 1;
    night.report(1);
    night.wait(5 * SECOND);
    assert_eq!((night.duel(1).over, night.duel(2).over, night.directions), (true, false, 1));
}

#[test]
fn a_slow_duel_keeps_its_room_through_any_number_of_sleeps() {
    let mut night = Night::started(2, 0, 4);
    night.wait(30 * MINUTE);
    assert_eq!((night.live().len(), night.rooms.len()), (2, 2));
    night.wait(12 * MINUTE);
    assert!(night.duel(1).drawn, "but not for ever");
}

#[test]
fn a_room_whose_making_seemed_to_fail_counts_for_nothing() {
    let mut night = Night::open(json!({}), 4, 0);
    night.failing.insert(Effect::Open);
    night.loses_answers = true;
    night.ask("org", json!({"type": "start"})).unwrap();
    night.wait(20 * SECOND);
    assert_eq!((night.rooms.len(), night.room_of(1)), (4, 2));
    night.rooms[0].finish([false; 2], [true; 2]);
    night.report(0);
    assert!(!night.duel(1).over);
}

#[test]
fn one_room_that_cannot_be_made_holds_up_no_other() {
    let mut night = Night::open(json!({}), 4, 0);
    night.failing.insert(Effect::OneRoom);
    night.ask("org", json!({"type": "start"})).unwrap();
    let seated = |night: &Night| {
        (0..4).filter(|n| night.seen_by(&format!("p{n}")).your_duel.is_some()).count()
    };
    assert_eq!(seated(&night), 2);
    night.wait(2 * SECOND);
    assert_eq!(seated(&night), 4);
}

#[test]
fn with_no_rooms_to_be_had_every_duel_is_drawn_and_the_best_placed_is_champion() {
    for effect in [Effect::Open, Effect::OneRoom, Effect::Direct] {
        let mut night = Night::open(json!({"swiss_rounds": 1, "cut": 2}), 4, 0);
        night.down.insert(effect);
        night.ask("org", json!({"type": "start"})).unwrap();
        let leader = night.order().remove(0);
        night.wait(35 * MINUTE);
        let view = night.view();
        assert_eq!((view.champion, view.duels.len()), (Some(leader), 3), "{effect:?}");
        assert!(view.duels.iter().all(|duel| duel.drawn));
    }
}

#[test]
fn a_duel_whose_room_has_vanished_begins_again_in_another() {
    let mut night = Night::started(2, 0, 4);
    let player = night.duel(1).players.remove(0);
    night.rooms[0].has_vanished = true;
    night.wait(75 * SECOND);
    assert_eq!(night.seen_by(&player).your_duel.unwrap().invite, "invite-2");
}

#[test]
fn a_leaver_loses_even_if_their_room_cannot_be_told() {
    let mut night = Night::started(2, 0, 4);
    let players = night.duel(1).players;
    night.down.insert(Effect::Direct);
    night.withdraw(&players[0]);
    night.join(&players[0]).unwrap();
    assert_eq!(night.seen_by(&players[0]).your_duel, None);
    night.wait(30 * SECOND);
    assert_eq!(night.duel(1).winner.as_ref(), Some(&players[1]));
}

#[test]
fn each_duel_has_its_own_screen_key_and_a_new_link_ends_the_old_ones() {
    let mut night = Night::started(2, 0, 4);
    let open = |night: &mut Night, key: &str| night.connect(Visitor::Screen(key.into()));
    let secrets = |night: &Night, screen| {
        let secrets: Vec<_> = night.seen_on(screen).duels.into_iter().map(|it| it.screen).collect();
        let key =
            |at: usize| Some(format!("{at}:{}", night.rooms[at].ticket.orders.screen.as_ref()?));
        assert!(secrets.iter().zip(0..).all(|(secret, at)| secret.is_none() || *secret == key(at)));
        secrets.into_iter().flatten().map(|secret| secret[2..].to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(open(&mut night, ""), Err(ErrorCode::UnknownScreen));
    night.handle(Input::Screen(Some("old")));
    let old = open(&mut night, "old").unwrap();
    let old_keys = secrets(&night, old);
    assert!(old_keys[0].len() == 24 && old_keys[0] != old_keys[1]);
    assert!(night.seen_by("org").duels.iter().all(|duel| duel.screen.is_none()));

    night.failing.insert(Effect::Direct);
    night.handle(Input::Screen(Some("new")));
    assert_eq!(night.sockets[&old].closed_with, Some(CloseCode::Removed));
    assert_eq!(open(&mut night, "old"), Err(ErrorCode::UnknownScreen));
    let new = open(&mut night, "new").unwrap();
    assert_eq!(secrets(&night, new).len(), 1, "one room has yet to hear");
    night.wait(4 * SECOND);
    assert_eq!(secrets(&night, new).iter().filter(|key| !old_keys.contains(key)).count(), 2);
    night.handle(Input::Screen(None));
    assert!(night.rooms.iter().all(|room| room.ticket.orders.screen.is_none()));
}

#[test]
fn a_finished_tournament_is_kept_until_the_site_has_taken_it() {
    let mut night = Night::started(1, 0, 4);
    night.down.insert(Effect::Finished);
    night.play_out();
    night.wait(180 * MINUTE);
    assert!(night.row.is_some() && !night.is_deleted);
    assert_eq!(night.connect(Visitor::Person(person("p0"))), Err(ErrorCode::NotFound));
    night.down.clear();
    night.wait(10 * MINUTE);
    assert_eq!(
        (night.finished.as_ref().map(|it| it.phase), &night.row),
        (Some(TournamentPhase::Over), &None)
    );
}

#[test]
fn a_row_of_another_version_or_a_damaged_one_is_refused_and_given_up_after_a_day() {
    let damages: [fn(&mut Value); 4] = [
        |row| row["version"] = 2.into(),
        |row| row["contest"]["duels"][0]["sides"][0] = 9.into(),
        |row| row["venues"][0]["duel"] = 9.into(),
        |row| row["rules"] = "secret".into(),
    ];
    for damage in damages {
        let mut night = Night::started(2, 0, 4);
        let mut row = night.row.as_ref().unwrap().parse().unwrap();
        damage(&mut row);
        let cause = Tournament::wake(&row.to_string(), Timing::default(), &[]).err().unwrap();
        assert!(!cause.contains("secret"));
        night.row = Some(row.to_string());
        night.hibernate();
        night.wait(25 * 60 * MINUTE);
        assert_eq!((&night.row, night.is_deleted), (&None, true), "{cause}");
    }
}

#[test]
fn an_unreadable_row_that_still_owes_its_result_is_never_deleted() {
    let mut night = Night::started(1, 0, 4);
    night.down.insert(Effect::Finished);
    night.play_out();
    night.row = night.row.take().map(|row| row.replace(r#""version":1"#, r#""version":2"#));
    night.hibernate();
    night.wait(72 * 60 * MINUTE);
    assert!(night.row.is_some());
}

#[test]
fn a_row_of_version_1_is_played_to_its_end() {
    let mut night = Night::started(2, 2, 5);
    night.row = Some(include_str!("../fixtures/version-1.json").into());
    night.restart();
    assert_eq!(night.read(|it| it.evidence().chat.len()), Some(1));
    night.play_round();
    night.wait(GAP);
    night.play_out();
    assert!(night.view().champion.is_some());
}

#[test]
fn a_visit_restarts_the_clock_of_one_that_has_closed_and_still_owes_its_result() {
    let mut night = Night::started(1, 0, 4);
    night.down.insert(Effect::Finished);
    night.play_out();
    night.wait(70 * MINUTE);
    night.now = night.alarm.take().unwrap() + 2 * MINUTE;
    night.down.clear();
    assert_eq!(night.read(|_| ()), None);
    night.wait(SECOND);
    assert!(night.finished.is_some() && night.row.is_none());
}
