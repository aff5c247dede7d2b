use std::collections::BTreeSet;

use accounts::session;
use futures_util::future::join_all;
use protocol::{CreatedRoom, ErrorCode::*};
use site::{
    Context, DAY, Error, Policy, Rooms,
    open_rooms::{self, Address},
    seats,
};
use testbed::{Site, granted, refused};

pub async fn open(site: &Site, cx: &Context<'_>) -> site::Result<CreatedRoom> {
    session::open_room(cx, site, async |_, _| Ok(Some(String::new()))).await
}

async fn find(site: &Site, code: &str) -> Option<Address> {
    open_rooms::find(&site.db, code).await.unwrap()
}

#[pollster::test]
async fn making_a_room_is_one_trip_and_finding_it_is_another() {
    let site = Site::default();
    let cx = &site.from(&site.guest("pobi").await);
    site.db.works_for.set(Some(2));
    let code = open(&site, cx).await.unwrap().code;
    let address = session::require_for_room(cx, &code).await.unwrap().room;
    assert!(address.is_some_and(|it| it.code == code && it.object.is_some()));
}

#[pollster::test]
async fn racing_requests_share_no_code_and_pass_no_limit() {
    let site =
        Site::with(Policy { open_rooms_per_client: 2, rooms_per_hour: 3, ..Policy::default() });
    let cx = &site.from(&site.guest("pobi").await);
    assert_eq!(granted(join_all((0..3).map(|_| open(&site, cx))).await), 2);
    assert_eq!(refused(open(&site, cx).await), Some(TooManyRooms));
    site.db.run_script("DELETE FROM open_rooms");
    assert_eq!(
        [refused(open(&site, cx).await), refused(open(&site, cx).await)],
        [None, Some(TooFast)]
    );

    let codes = ["0001", "0002"].map(str::to_owned);
    let claim = async |client: &str| {
        let object = site.new_object().unwrap();
        open_rooms::claim(&site.visitor_at(client), &object, &codes)
            .await
            .unwrap()
            .map(|it| it.code)
    };
    let claimed = BTreeSet::from_iter(join_all(["a", "b", "c"].map(claim)).await);
    assert_eq!(claimed, [None, Some("0001".into()), Some("0002".into())].into());
}

#[pollster::test]
async fn neither_an_emptied_room_nor_a_refused_attempt_counts_but_codes_cannot_be_hoarded() {
    let site =
        Site::with(Policy { open_rooms_per_client: 1, rooms_per_hour: 3, ..Policy::default() });
    let pobi = site.guest("pobi").await;
    for _ in 0..3 {
        let cx = &site.from(&pobi);
        let locked =
            session::open_room(cx, &site, async |_, _| Err(Error::new(CharacterLocked, "")));
        assert_eq!(refused(locked.await), Some(CharacterLocked));
        let room = find(&site, &open(&site, cx).await.unwrap().code).await.unwrap();
        assert!(open(&site, cx).await.is_err());
        open_rooms::note_emptied(&site.db, &room, true).await.unwrap();
    }
    site.pass(DAY / 2);
    assert_eq!(refused(open(&site, &site.from(&pobi)).await), Some(TooManyRooms));
}

#[pollster::test]
async fn a_claim_that_runs_twice_takes_one_code() {
    let (site, codes) = (Site::default(), ["0001", "0002"].map(str::to_owned));
    for _ in 0..2 {
        let claimed = open_rooms::claim(&site.visitor(), "object", &codes).await.unwrap();
        assert_eq!(claimed.unwrap().code, "0001");
    }
    assert_eq!(find(&site, "0002").await, None);
}

#[pollster::test]
async fn a_room_that_is_not_made_holds_no_code() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    let cx = &site.from(&pobi);
    let failed = session::open_room(cx, &site, async |_, _| Err(Error::new(CharacterLocked, "")));
    assert_eq!(refused(failed.await), Some(CharacterLocked));
    assert_eq!(refused(open(&site, &site.visitor()).await), Some(NotSignedIn));
    site.db.run_script("UPDATE players SET banned_until = 9e9");
    assert_eq!(refused(open(&site, cx).await), Some(Banned));
    assert!(site.db.rows("SELECT 1 FROM open_rooms").is_empty());
}

#[pollster::test]
async fn only_its_own_room_frees_a_code_and_an_empty_object_does_once_it_is_not_new() {
    let site = Site::default();
    site.seat("0427", "pobi").await;
    let address = find(&site, "0427").await.unwrap();
    let earlier = Address { object: Some("another".into()), ..address.clone() };
    open_rooms::forget(&site.db, &earlier).await.unwrap();
    site.pass(59);
    open_rooms::forget_if_stale(&site.visitor(), &address).await.unwrap();
    assert_eq!(seats::rooms_of(&site.db, "pobi").await.unwrap(), std::slice::from_ref(&address));
    site.pass(1);
    open_rooms::forget_if_stale(&site.visitor(), &address).await.unwrap();
    assert!(!site.db.everything().contains("0427"));
}

#[pollster::test]
async fn after_a_day_a_room_is_visited_and_counts_against_nobody_but_is_still_found() {
    let site = Site::with(Policy { open_rooms_per_client: 1, ..Policy::default() });
    let pobi = site.guest("pobi").await;
    let code = open(&site, &site.from(&pobi)).await.unwrap().code;
    site.pass(DAY);
    assert_eq!(refused(open(&site, &site.from(&pobi)).await), None);
    sweep::if_due(&site.visitor(), &site).await.unwrap();
    assert_eq!(site.rooms_were_told(), [format!("visit {code}")]);
    assert!(find(&site, &code).await.is_some());
}
