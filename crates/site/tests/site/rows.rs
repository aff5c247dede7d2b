use accounts::{names, session};
use protocol::{ErrorCode::*, Refusal};
use site::{
    Context, DAY, Error, Policy,
    limits::{self, Limit},
    rows::{self, Meter, Store},
};
use sql::Failure;
use testbed::{Site, refused};

use crate::open_rooms::open;

#[test]
fn tallies_that_are_lost_early_still_count_every_row_on_average() {
    for (writes, rows) in [(1, 1), (3, 2), (7, 45), (1000, 1)] {
        let counted = |chance| {
            let meter = Meter::default();
            let write = |_| {
                meter.wrote(rows);
                meter.take_due("a", || chance)
            };
            (0..writes).filter_map(write).sum::<u32>()
        };
        assert_eq!((0..100).map(counted).sum::<u32>(), 100 * writes * rows);
        assert!((0..100).all(|chance| counted(chance).abs_diff(writes * rows) < 20));
    }
}

#[pollster::test]
async fn a_client_that_has_spent_its_day_writes_nothing_until_midnight_and_others_go_on() {
    let site = Site::with(Policy { rows_per_client_day: 100, ..Policy::default() });
    let pobi = site.guest("pobi").await;
    let cx = &site.from(&pobi);
    assert_eq!(rows::count(cx, Store::Rooms, 60).await, Ok(None));
    let refusal = rows::count(cx, Store::Database, 40).await.unwrap().unwrap();
    let wait = DAY - cx.now % DAY;
    assert!(refusal.message.contains("100 rows a day"));
    assert_eq!(refusal.until, Some(cx.now + wait));
    let caller = session::require_for_room(cx, "0427").await.unwrap();
    assert_eq!((caller.ration.as_ref(), caller.may_guess), (Some(&refusal), false));

    let before = site.db.everything();
    let refusals = [
        open(&site, cx).await.err(),
        names::sign_in_guest(cx, "crong").await.err(),
        names::rename(cx, &site, pobi.me.clone(), "crong").await.err(),
        Limit::WrongCodes.check(cx).await.err(),
        rows::check(cx).await.err(),
        Some(limits::turned_away(cx, Some(&pobi.id), Refusal::new(UnknownRoom, "")).await),
    ];
    assert_eq!(refusals.to_vec(), vec![Some(Error::TooFast(refusal, wait)); 6]);
    assert_eq!(site.db.everything(), before);
    assert_eq!(refused(session::require(cx).await), None, "they can still read");

    assert!(rows::count(cx, Store::Rooms, 9_980).await.is_ok(), "they may finish their games");
    assert_eq!(refused(rows::count(cx, Store::Rooms, 20).await), Some(TooFast));
    assert_eq!(refused(session::require_for_room(cx, "0427").await), Some(TooFast));

    let elsewhere = &Context { client: "192.0.2.2".into(), ..cx.clone() };
    assert_eq!(refused(open(&site, elsewhere).await), None);
    site.pass(wait);
    assert_eq!(rows::count(&site.from(&pobi), Store::Rooms, 60).await, Ok(None));
}

#[pollster::test]
async fn near_the_end_of_either_allowance_no_room_opens_but_open_ones_are_joined() {
    for store in [Store::Rooms, Store::Database] {
        let site = Site::with(Policy { rows_per_day: 1000, ..Policy::default() });
        let pobi = site.guest("pobi").await;
        let cx = &site.from(&pobi);
        rows::count(&site.visitor_at(""), store, 780).await.unwrap();
        let code = open(&site, cx).await.unwrap().code;
        rows::count(cx, store, 20).await.unwrap();
        assert_eq!(refused(open(&site, cx).await), Some(SiteFull));
        assert!(session::require_for_room(cx, &code).await.unwrap().room.is_some());
        site.pass(DAY);
        assert_eq!(refused(open(&site, &site.from(&pobi)).await), None);
    }
}

#[pollster::test]
async fn health_fails_for_as_long_as_a_new_room_cannot_write_and_a_success_stands() {
    let site = Site::default();
    let (cx, full) = (&site.visitor(), Err(Failure::of("the disk is full")));
    for _ in 0..2 {
        assert_eq!(site::check_writes(cx, async { full.clone() }).await, full);
    }
    assert_eq!(site::check_writes(cx, async { Ok(()) }).await, Ok(()));
    assert_eq!(site::check_writes(cx, async { panic!("probed again") }).await, Ok(()));
}

#[test]
fn a_clients_small_writes_add_up_across_requests_and_apart_from_anothers() {
    let meter = Meter::default();
    let mut counted = [0, 0];
    for _ in 0..100 {
        let requests = [("a", 3), ("b", 1)].map(|(client, rows)| {
            let request = meter.branch();
            request.wrote(rows);
            (client, request)
        });
        for (counted, (client, request)) in counted.iter_mut().zip(requests) {
            *counted += request.take_due(client, || 7).unwrap_or(0);
        }
    }
    assert_eq!(counted, [300, 100]);
}
