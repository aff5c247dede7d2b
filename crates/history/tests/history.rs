//! On SQLite with the real migrations.

use accounts::{leaving, names};
use futures_util::future::join_all;
use protocol::{ErrorCode::*, GameKind, Phase, RoomSummary, Settings};
use site::{DAY, HOUR, open_rooms::Address};
use social::{moderation::players, rated_game, walkouts};
use tables::FinishedGame;
use testbed::{Player, Site, refused};

async fn played(site: &Site, winner: &Player, leaver: &Player) -> FinishedGame {
    let game = site.game(winner, leaver);
    history::store(&site.db, &game).await.unwrap();
    game
}

async fn two_guests() -> (Site, Player, Player) {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    (site, ann, bob)
}

async fn names_in(site: &Site, game: &FinishedGame) -> Vec<String> {
    history::load(&site.db, &game.id).await.unwrap().game.record.players
}

async fn tally(site: &Site, player: &Player) -> (u32, u32, Option<i32>) {
    let profile = history::profile(&site.db, &player.id).await.unwrap();
    (profile.games, profile.wins, profile.rating)
}

#[pollster::test]
async fn a_game_comes_back_as_it_was_played_but_without_its_rooms_code() {
    let (site, ann, bob) = two_guests().await;
    let game = played(&site, &ann, &bob).await;
    names::rename(&site.from(&ann), &site, ann.me.clone(), "anna").await.unwrap();
    let stored = history::load(&site.db, &game.id).await.unwrap();
    assert_eq!(stored.game, FinishedGame { code: String::new(), ..game });
    let seats = history::summary(&site.db, &stored.game.id).await.unwrap().seats;
    assert_eq!(
        seats.iter().map(|it| (it.won, it.left)).collect::<Vec<_>>(),
        [(true, false), (false, true)]
    );
    assert_eq!((tally(&site, &ann).await, tally(&site, &bob).await), ((1, 1, None), (1, 0, None)));
    assert_eq!(refused(history::load(&site.db, "nothing").await), Some(NotFound));
    assert_eq!(refused(history::profile(&site.db, "nobody").await), Some(NotFound));
}

#[pollster::test]
async fn a_game_is_stored_and_rated_once_wherever_the_database_goes_down() {
    for trips in 0..4 {
        let (site, ann, bob) = two_guests().await;
        let game = FinishedGame { rated: true, ..site.game(&ann, &bob) };
        site.db.works_for.set(Some(trips));
        assert_eq!(history::store(&site.db, &game).await.is_ok(), trips == 3);
        site.db.works_for.set(None);
        history::store(&site.db, &game).await.unwrap();
        assert_eq!(tally(&site, &ann).await, (1, 1, Some(1662)), "after {trips} trips");
    }
}

#[pollster::test]
async fn pages_neither_skip_nor_repeat_a_game_even_of_the_same_instant() {
    let (site, ann, bob) = two_guests().await;
    let mut stored = join_all((0..40).map(|_| played(&site, &ann, &bob))).await;
    let first = history::games_of(&site.from(&ann), &ann.id, None).await.unwrap();
    site.pass(1);
    played(&site, &ann, &bob).await;
    let second = history::games_of(&site.from(&ann), &ann.id, first.next.as_deref()).await.unwrap();
    assert_eq!((first.games.len(), &second.next), (20, &None));
    stored.sort_by(|a, b| b.id.cmp(&a.id));
    let listed = first.games.iter().chain(&second.games).map(|game| &game.id);
    assert!(listed.eq(stored.iter().map(|game| &game.id)));
    assert_eq!(
        refused(history::games_of(&site.from(&ann), &ann.id, Some("yesterday")).await),
        Some(Malformed)
    );
}

#[pollster::test]
async fn steps_show_one_seats_view_and_name_a_bad_parameter() {
    let (site, ann, bob) = two_guests().await;
    let stored = history::load(&site.db, &played(&site, &ann, &bob).await.id).await.unwrap();
    let steps = history::steps(&stored, Some("1"), Some("2"), None).unwrap();
    assert_eq!((steps.total, steps.tables.len(), steps.tables[0].you), (4, 2, Some(1)));
    assert_eq!(steps.tables[0].seats[0].avatar, Some(ann.me.avatar));
    for (seat, from) in [("2", "0"), ("-1", "0"), ("0", "4"), ("0", "x")] {
        assert_eq!(refused(history::steps(&stored, Some(seat), Some(from), None)), Some(Malformed));
    }
    let page = |count| history::steps(&stored, None, Some("1"), Some(count));
    assert_eq!(page("2").unwrap().tables.iter().map(|it| it.turn).collect::<Vec<_>>(), [2, 3]);
    assert_eq!(["0", "101", "x"].map(|count| refused(page(count))), [Some(Malformed); 3]);
}

#[pollster::test]
async fn a_game_under_later_rules_keeps_its_place_in_the_list_and_its_record() {
    let (site, ann, bob) = two_guests().await;
    let mut game = site.game(&ann, &bob);
    game.record.version = games::record::VERSION + 1;
    history::store(&site.db, &game).await.unwrap();
    let listed = history::games_of(&site.from(&ann), &ann.id, None).await.unwrap().games;
    assert!(listed[0].seats[0].won && listed[0].seats[0].chips_by_round.is_empty());
    assert_eq!(history::load(&site.db, &game.id).await.unwrap().game.record, game.record);
}

#[pollster::test]
async fn a_game_forgets_a_deleted_player_and_goes_with_the_last_of_them() {
    let (site, ann, bob) = two_guests().await;
    let (game, unfinished) = (played(&site, &ann, &bob).await, site.game(&ann, &bob));
    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    assert_eq!(names_in(&site, &game).await, ["ann", "(deleted account)"]);
    let stored = history::load(&site.db, &game.id).await.unwrap();
    let seats = history::steps(&stored, None, None, None).unwrap().tables.swap_remove(0).seats;
    assert_eq!(seats[1].avatar.as_deref(), Some("/deleted.svg"));
    assert!(!site.db.everything().contains("bob") && !site.db.everything().contains(&bob.id));

    leaving::delete_account(&site.from(&ann), &site).await.unwrap();
    history::store(&site.db, &unfinished).await.unwrap();
    assert!(site.db.rows("SELECT id FROM games").is_empty());
}

#[pollster::test]
async fn a_reset_nickname_leaves_old_games_and_the_one_in_play() {
    let (site, ann, bob) = two_guests().await;
    let (old, in_play) = (played(&site, &ann, &bob).await, site.game(&ann, &bob));
    players::reset_nickname(&site.visitor(), &site, &bob.id).await.unwrap();
    history::store(&site.db, &in_play).await.unwrap();
    for game in [old, in_play] {
        assert_eq!(names_in(&site, &game).await, ["ann", "(nickname removed)"]);
    }
}

#[pollster::test]
async fn a_guest_who_signs_in_brings_their_games_but_takes_no_second_seat_in_one() {
    let (site, guest, rival) = two_guests().await;
    let account = site.member("member").await;
    played(&site, &guest, &rival).await;
    played(&site, &guest, &account).await;
    site.sign_in(&site.from(&guest), "member").await;
    assert_eq!(tally(&site, &account).await, (2, 1, None));
}

#[pollster::test]
async fn only_a_games_players_review_it_and_not_while_they_play_people() {
    let (site, ann, bob) = two_guests().await;
    let (game, stranger) = (played(&site, &ann, &bob).await, site.guest("cat").await);
    site.seat("0427", &ann.id).await;
    let review = async |player: &Player, decision, people| {
        let room = async |address: &Address, _: &str| {
            let (code, settings) =
                (address.code.clone(), Settings::defaults(GameKind::IndianPoker));
            let (phase, players, host) = (Phase::Playing, 2, None);
            Ok(Some(RoomSummary {
                in_person: false,
                code,
                settings,
                phase,
                players,
                people,
                locked: false,
                host,
                seated: true,
            }))
        };
        let cx = &site.from(player);
        let costs = history::costs(cx, &game.id, decision, &room).await;
        let review = history::review(cx, &game.id, decision, &room).await;
        if let (Ok(costs), Ok(review)) = (&costs, &review) {
            assert_eq!((costs.total, costs.decisions.len()), (review.total, review.total));
        } else {
            assert_eq!(refused(costs), refused(review.clone()));
        }
        review
    };
    assert_eq!(review(&ann, None, 1).await.unwrap().total, 1);
    assert_eq!(refused(review(&ann, None, 2).await), Some(GameUnderWay));
    assert_eq!(refused(review(&ann, Some("1"), 1).await), Some(Malformed));
    assert_eq!(refused(review(&stranger, None, 1).await), Some(NotSeated));

    site.db.run_script("UPDATE rate_limits SET used = 600 WHERE key LIKE 'review:%'");
    assert_eq!(refused(review(&ann, None, 1).await), Some(TooFast));
    site.pass(HOUR);
    assert_eq!(refused(review(&ann, None, 1).await), None);
}

#[pollster::test]
async fn a_walkout_is_not_rated_and_each_further_one_doubles_the_wait_for_a_match() {
    let (site, ann, bob) = two_guests().await;
    let may_seek = async |player: &Player| {
        refused(walkouts::check_may_seek(&site.visitor(), &player.id).await).is_none()
    };
    for wait in [0, 60, 120] {
        let game = FinishedGame { rated: true, ..site.game_after(&[], &ann, &bob) };
        for _ in 0..2 {
            history::store(&site.db, &game).await.unwrap();
        }
        assert!(!history::summary(&site.db, &game.id).await.unwrap().rated);
        if wait > 0 {
            site.pass(wait - 1);
            assert!(may_seek(&ann).await && !may_seek(&bob).await);
            site.pass(1);
        }
        assert!(may_seek(&bob).await);
    }
    assert_eq!(tally(&site, &ann).await.2, None);

    site.pass(DAY);
    let one_bet = [(1, r#"{"type": "bet", "turn": 1, "chips": 2}"#)];
    for game in [site.game_after(&one_bet, &ann, &bob), site.game(&ann, &bob)] {
        history::store(&site.db, &FinishedGame { rated: true, ..game }).await.unwrap();
    }
    assert!(may_seek(&bob).await);
    assert_eq!(tally(&site, &ann).await.2, Some(1662));
}

#[pollster::test]
async fn a_draw_is_nobody_s_win() {
    let (site, ann, bob) = two_guests().await;
    let mut game = site.game(&ann, &bob);
    game.record.result.as_mut().unwrap().winners = vec![0, 1];
    history::store(&site.db, &game).await.unwrap();
    let summary = history::summary(&site.db, &game.id).await.unwrap();
    assert!(summary.draw && summary.seats.iter().all(|seat| !seat.won));
    assert_eq!(tally(&site, &ann).await, (1, 0, None));
}

#[pollster::test]
async fn a_list_reads_no_record_and_an_older_game_is_summarised_once() {
    let (site, ann, bob) = two_guests().await;
    let games = join_all((0..5).map(|_| played(&site, &ann, &bob))).await;
    leaving::delete_account(&site.from(&bob), &site).await.unwrap();
    let list = async || history::games_of(&site.from(&ann), &ann.id, None).await.unwrap().games;
    let expected = list().await;
    let names = expected[0].seats.iter().map(|seat| (seat.player.as_ref(), &*seat.nickname));
    assert!(names.eq([(Some(&ann.id), "ann"), (None, "(deleted account)")]));
    assert_eq!(refused(history::games_of(&site.visitor(), &ann.id, None).await), Some(NotSignedIn));

    site.db.run_script("UPDATE games SET summary = NULL, packed_summary = NULL");
    history::summarise_old_games(&site.db).await.unwrap();
    assert_eq!(site.db.rows("SELECT 1 FROM games WHERE summary IS NULL").len(), 3);
    site.db.run_script(&format!("UPDATE games SET summary = '{{}}' WHERE id = '{}'", games[0].id));
    assert_eq!(list().await, expected);

    site.db.run_script("UPDATE games SET packed_data = NULL");
    site.db.works_for.set(Some(1));
    assert_eq!(list().await, expected);
}

#[pollster::test]
async fn one_trip_tells_whether_the_sweep_has_work() {
    let (site, ann, bob) = two_guests().await;
    played(&site, &ann, &bob).await;
    let untold =
        format!("INSERT INTO untold (player_id, changes, changed_at) VALUES ('{}', 1, 1)", ann.id);
    for work in ["UPDATE rate_limits SET resets_at = 1", &untold, "UPDATE games SET summary = NULL"]
    {
        site.db.run_script(work);
        assert_eq!(sweep::has_work(&site.visitor()).await, Ok(true), "{work}");
        sweep::if_due(&site.visitor(), &site).await.unwrap();
        history::summarise_old_games(&site.db).await.unwrap();
        assert_eq!(sweep::has_work(&site.visitor()).await, Ok(false), "{work}");
    }
}

#[pollster::test]
async fn an_older_game_that_cannot_be_read_holds_up_no_other() {
    let (site, ann, bob) = two_guests().await;
    join_all((0..3).map(|_| played(&site, &ann, &bob))).await;
    site.db.run_script("UPDATE games SET summary = NULL, packed_summary = NULL, format = iif(rowid = 3, format, 99)");
    for _ in 0..2 {
        history::summarise_old_games(&site.db).await.unwrap();
    }
    assert!(site.db.rows("SELECT 1 FROM games WHERE summary IS NULL").is_empty());
    assert_eq!(history::games_of(&site.from(&ann), &ann.id, None).await.unwrap().games.len(), 1);
}

#[pollster::test]
async fn a_game_that_an_earlier_release_stored_opens_whole() {
    let (site, ann, bob) = two_guests().await;
    let game = played(&site, &ann, &bob).await;
    let open = async || {
        let whole = history::load(&site.db, &game.id).await.unwrap().game;
        (whole, history::summary(&site.db, &game.id).await.unwrap())
    };
    let expected = open().await;
    let mut anonymous =
        FinishedGame { players: vec![Some(String::new()); 2], ..expected.0.clone() };
    anonymous.record.players.fill(String::new());
    for summary in [format!("'{}'", protocol::to_json(&expected.1)), "NULL".to_owned()] {
        site.db.run_script(&format!(
            "UPDATE games SET format = 1, data = '{}', summary = {summary},
                packed_data = NULL, packed_summary = NULL",
            protocol::to_json(&anonymous)
        ));
        assert_eq!(open().await, expected);
    }
}

#[pollster::test]
async fn a_profile_counts_each_game_once_however_late_or_often_it_is_stored() {
    let (site, ann, bob) = two_guests().await;
    let late = site.game(&ann, &bob);
    for count in 1..=45 {
        site.pass(u64::from(count % 3 == 0));
        let game = played(&site, &bob, &ann).await;
        history::store(&site.db, &game).await.unwrap();
        assert_eq!(tally(&site, &bob).await, (count, count, None));
    }
    for _ in 0..2 {
        history::store(&site.db, &late).await.unwrap();
    }
    assert_eq!(
        (tally(&site, &ann).await, tally(&site, &bob).await),
        ((46, 1, None), (46, 45, None))
    );
}

#[pollster::test]
async fn five_games_of_one_pair_are_rated_in_a_day_even_if_more_were_begun() {
    let (site, ann, bob) = two_guests().await;
    let cat = site.guest("cat").await;
    let may_count = async |first: &Player, second: &Player| {
        let now = site.visitor().now * 1000;
        rated_game::may_count(&site.db, [&first.id, &second.id], now).await.unwrap()
    };
    played(&site, &ann, &bob).await;
    for game in 1..=7 {
        assert_eq!(may_count(&ann, &bob).await, game <= 5);
        let game = FinishedGame { rated: true, ..site.game(&ann, &bob) };
        history::store(&site.db, &game).await.unwrap();
    }
    assert_eq!(site.db.rows("SELECT 1 FROM rating_changes").len(), 2 * 5);
    site.pass(DAY - 1);
    assert!(may_count(&ann, &cat).await && !may_count(&bob, &ann).await);
    site.pass(1);
    assert!(may_count(&bob, &ann).await);
}
