use std::collections::BTreeSet;

use protocol::ErrorCode::{SiteFull, TooFast, TooManyRooms};
use site::{
    Context, DAY, Policy, Result, open_rooms,
    rows::{self, Store},
    seats, tournaments,
};
use sql::Failure;
use testbed::{Site, refused};

async fn open(cx: &Context<'_>, organiser: &str) -> Result<String> {
    tournaments::open(cx, organiser, &cx.new_id()?, async |_, _| Ok(())).await
}

async fn round(cx: &Context<'_>, id: &str, duels: usize) -> Result<Vec<String>> {
    let objects: Vec<_> = (0..duels).map(|_| cx.new_id().unwrap()).collect();
    let (_, claimed) =
        tournaments::claim_for_duels(cx, &tournaments::code_of(id), &objects).await?;
    Ok(claimed.into_iter().flatten().map(|room| room.code).collect())
}

#[pollster::test]
async fn an_account_may_open_half_of_what_its_address_may_in_a_day() {
    let site = Site::with(Policy { tournaments_per_day: 3, ..Policy::default() });
    let cx = &site.visitor();
    let failing = async |_: &str, _: &_| Err(Failure::of("down"));
    assert!(tournaments::open(cx, "ann", "object", failing).await.is_err());
    let mut answers = Vec::new();
    for organiser in ["ann", "ann", "ann", "bob", "bob"] {
        answers.push(refused(open(cx, organiser).await));
    }
    assert_eq!(answers, [None, None, Some(TooFast), None, Some(TooFast)]);
    assert_eq!(site.db.rows("SELECT code FROM open_rooms").len(), 3);

    let elsewhere = &site.visitor_at("192.0.2.2");
    assert_eq!(refused(open(elsewhere, "ann").await), Some(TooFast));
    assert_eq!(refused(open(elsewhere, "bob").await), None);
    site.pass(DAY);
    assert_eq!(refused(open(&site.visitor(), "ann").await), None);
}

#[pollster::test]
async fn the_longest_night_gets_its_rooms_and_leaves_its_address_others() {
    let site = Site::default();
    let cx = &site.visitor();
    let id = open(cx, "ann").await.unwrap();
    let mut codes = BTreeSet::new();
    // Seven rounds, and a knockout in which every duel is played twice.
    for duels in [32, 32, 32, 32, 32, 32, 32, 16, 8, 4, 2] {
        codes.extend(round(&site.visitor_at(""), &id, duels).await.unwrap());
    }
    assert_eq!(codes.len(), 254);
    let maker = open_rooms::maker(cx.db, codes.first().unwrap()).await.unwrap();
    assert_eq!(maker.as_ref(), Some(&cx.client));
    assert!(open_rooms::claim(cx, "another", &["99999".into()]).await.unwrap().is_some());
    assert_eq!(refused(round(cx, &id, 245).await), Some(TooManyRooms));
}

#[pollster::test]
async fn a_full_site_opens_no_tournament_and_one_that_runs_goes_on_to_its_makers_overdraft() {
    let site =
        Site::with(Policy { rows_per_day: 1000, rows_per_client_day: 1000, ..Policy::default() });
    let cx = &site.visitor();
    let id = open(cx, "ann").await.unwrap();
    rows::count(cx, Store::Rooms, 1000).await.unwrap();
    assert_eq!(refused(open(&site.visitor_at("192.0.2.2"), "bob").await), Some(SiteFull));
    assert_eq!(round(cx, &id, 32).await.unwrap().len(), 32);
    rows::count(cx, Store::Rooms, 10_000).await.unwrap_err();
    assert_eq!(refused(round(cx, &id, 32).await), Some(TooFast));
}

#[pollster::test]
async fn a_tournament_is_not_among_a_players_rooms() {
    let site = Site::default();
    let (cx, ann) = (&site.visitor(), site.guest("ann").await);
    let code = tournaments::code_of(&open(cx, &ann.id).await.unwrap());
    seats::record(cx.db, cx.now, &code, &ann.id).await.unwrap();
    site.seat("0427", &ann.id).await;
    let codes =
        |found: Vec<open_rooms::Address>| found.into_iter().map(|it| it.code).collect::<Vec<_>>();
    assert_eq!(codes(seats::rooms_of(cx.db, &ann.id).await.unwrap()), ["0427"]);
    assert_eq!(codes(seats::tournaments_of(cx.db, &ann.id).await.unwrap()), [code]);
}
