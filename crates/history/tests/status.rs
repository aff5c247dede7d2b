//! The operator's figures, here because finished games feed them.

use protocol::site::Status;
use site::{
    DAY, Policy, days,
    failures::{self, Unsaved},
    limits,
    rows::{self, Store},
    seats,
};
use testbed::Site;

async fn status(site: &Site, in_hall: &[String]) -> Status {
    social::moderation::status(&site.visitor(), in_hall, Vec::new(), Vec::new()).await.unwrap()
}

#[pollster::test]
async fn games_and_calls_count_once_on_their_own_day() {
    let site = Site::default();
    let (ann, bob) = (site.guest("ann").await, site.guest("bob").await);
    history::store(&site.db, &site.game(&ann, &bob)).await.unwrap();
    site.pass(2 * DAY);
    let games = [site.game(&ann, &bob), site.game(&ann, &bob)];
    for game in games.iter().chain(&games) {
        history::store(&site.db, game).await.unwrap();
    }
    for _ in 0..2 {
        days::count_call(&site.visitor(), "a call").await.unwrap();
    }

    let now = status(&site, &[]).await;
    assert_eq!((now.games_today, now.calls_today, now.days.len()), (2, 1, 30));
    assert_eq!(now.days[27..].iter().map(|day| day.games).collect::<Vec<_>>(), [1, 0, 2]);
    assert_eq!(now.days[29].starts_at, site.visitor().now / DAY * DAY);
    assert_eq!((now.rows_are_counted, now.rows_today), (false, 89), "two games of three moves");
}

#[pollster::test]
async fn someone_in_two_places_is_online_once() {
    let site = Site::default();
    for (code, player) in [("0001", "ann"), ("0002", "ann"), ("0002", "bob"), ("0002", "gone")] {
        site.seat(code, player).await;
    }
    seats::leave(&site.db, "0002", "gone").await.unwrap();
    let now = status(&site, &["bob", "cat", "cat"].map(String::from)).await;
    assert_eq!((now.players_online, now.open_rooms), (3, 2));
    assert!(!now.has_more_rooms);

    site.db.run_script(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 1999)
        INSERT INTO open_rooms (code, client, created_at) SELECT 'x' || i, '', 1 FROM n",
    );
    let now = status(&site, &[]).await;
    assert_eq!((now.players_online, now.open_rooms, now.has_more_rooms), (2, 2000, true));
}

#[pollster::test]
async fn each_allowance_warns_at_its_half_while_rooms_still_open() {
    let site =
        Site::with(Policy { rows_per_day: 1000, relay_grants_per_day: 4, ..Policy::default() });
    let cx = &site.visitor();
    for (rows, warnings) in [(480, [false; 3]), (20, [true, false, true])] {
        rows::count(cx, Store::Rooms, rows).await.unwrap();
        limits::take_relay_grant(cx, "ann", 9).await.unwrap();
        let allowances = status(&site, &[]).await.allowances;
        assert_eq!(allowances.iter().map(|it| it.warning).collect::<Vec<_>>(), warnings);
    }
    assert_eq!(status(&site, &[]).await.rows_today, 506);
    assert_eq!(rows::check_site(cx).await, Ok(()));
}

#[pollster::test]
async fn a_storm_of_failures_is_a_few_rows_a_minute_and_is_kept_for_a_week() {
    let site = Site::default();
    let (mut unsaved, now) = (Unsaved::default(), site.visitor().now);
    assert!(!unsaved.is_due(now));
    for cause in 0..100 {
        unsaved.note("failure", "disk full", now + 1);
        unsaved.note("room_frame", &cause.to_string().repeat(300), now);
    }
    assert!(unsaved.is_due(now));
    failures::save(&site.visitor(), &unsaved.take(now)).await.unwrap();
    unsaved.note("failure", "disk full", now + 2);
    assert!(!unsaved.is_due(now + 59) && unsaved.is_due(now + 60));
    failures::save(&site.visitor(), &unsaved.take(now + 60)).await.unwrap();

    let shown = status(&site, &[]).await.failures;
    assert_eq!((shown.len(), shown[0].times, shown[0].last_at), (10, 101, now + 2));
    assert_eq!(shown[1].cause.len(), 200);
    site.pass(7 * DAY);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(status(&site, &[]).await.failures, []);
}
