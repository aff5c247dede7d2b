use accounts::{daily, data, leaving};
use futures_util::future::join;
use protocol::{
    ErrorCode::*,
    daily::{DayPlayed, DaysPlayed},
};
use site::{
    DAY, HOUR, Policy,
    rows::{self, Store},
};
use testbed::{Player, Site, refused};

/// The testbed's clock starts on this day, at 08:00 UTC.
const TODAY: u32 = 15;

fn played(days: &[(u32, u8)]) -> DaysPlayed {
    let day = |&(day, right)| (day, DayPlayed { right, travelled: day == 9 });
    DaysPlayed { days: days.iter().map(day).collect() }
}

async fn add(site: &Site, player: &Player, days: &[(u32, u8)]) -> DaysPlayed {
    daily::add(&site.from(player), played(days)).await.unwrap()
}

fn rows_written(site: &Site) -> u64 {
    site.db.rows("SELECT total_changes() AS rows")[0]["rows"].as_u64().unwrap()
}

#[pollster::test]
async fn two_devices_days_are_joined_and_a_day_keeps_its_first_result() {
    let site = Site::default();
    let ann = &site.member("ann").await;
    assert_eq!(add(&site, ann, &[]).await, played(&[]));
    join(add(&site, ann, &[(7, 1), (9, 2)]), add(&site, ann, &[(10, 3)])).await;
    let all = add(&site, ann, &[(10, 31), (11, 4)]).await;
    assert_eq!(all, played(&[(7, 1), (9, 2), (10, 3), (11, 4)]));
}

#[pollster::test]
async fn a_day_writes_one_row_however_often_it_is_sent_and_so_does_a_backlog() {
    let site = Site::with(Policy { rows_per_client_day: 100, ..Policy::default() });
    let ann = &site.member("ann").await;
    site.db.loses_answers.set(true);
    let before = rows_written(&site);
    add(&site, ann, &Vec::from_iter((1..=TODAY).map(|day| (day, 0)))).await;
    assert_eq!(rows_written(&site), before + 1);
    for later in 1..=3 {
        site.pass(DAY);
        for right in [0, 0, 31] {
            add(&site, ann, &[(TODAY + later, right), (TODAY, right)]).await;
            add(&site, ann, &[]).await;
        }
        assert_eq!(rows_written(&site), before + 1 + u64::from(later));
    }

    rows::count(&site.from(ann), Store::Database, 100).await.unwrap();
    assert_eq!(refused(daily::add(&site.from(ann), played(&[(1, 0)])).await), Some(TooFast));
    assert_eq!(add(&site, ann, &[]).await.days.len(), 18);
}

#[pollster::test]
async fn a_day_is_taken_once_it_has_begun_somewhere_and_nonsense_is_refused() {
    let site = Site::default();
    let ann = &site.member("ann").await;
    let days = [(TODAY, 0), (TODAY + 1, 0), (u32::MAX, 0)];
    site.pass(2 * HOUR - 1);
    assert_eq!(add(&site, ann, &days).await, played(&days[..1]));
    site.pass(1);
    assert_eq!(add(&site, ann, &days).await, played(&days[..2]));
    for bad in [(0, 0), (1, 32)] {
        assert_eq!(refused(daily::add(&site.from(ann), played(&[bad])).await), Some(Malformed));
    }
    assert_eq!(refused(daily::add(&site.visitor(), played(&[])).await), Some(NotSignedIn));
}

#[pollster::test]
async fn a_guests_days_join_the_accounts_are_in_its_download_and_go_with_it() {
    let site = Site::default();
    let (first, second) = (&site.guest("first").await, &site.guest("second").await);
    add(&site, first, &[(1, 1), (2, 2)]).await;
    add(&site, second, &[(2, 31), (3, 3)]).await;
    site.sign_in(&site.from(first), "ann").await;
    let ann = &site.sign_in(&site.from(second), "ann").await;
    assert_eq!(add(&site, ann, &[]).await, played(&[(1, 1), (2, 2), (3, 3)]));

    let data = data::download(&site.from(ann)).await.unwrap();
    assert_eq!(data["daily"].as_array().unwrap().len(), 3);
    leaving::delete_account(&site.from(ann), &site).await.unwrap();
    assert!(site.db.rows("SELECT * FROM daily").is_empty());
}
