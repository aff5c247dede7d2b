use accounts::{avatar, leaving, names, session};
use futures_util::future::{join, join_all};
use protocol::{
    ErrorCode::{self, *},
    account::Me,
};
use site::{DAY, Policy, seats};
use testbed::{PNG, Site, granted, refused};

async fn claim(site: &Site, name: &str) -> Option<ErrorCode> {
    let said = names::check(&site.visitor(), name).await.unwrap().map(|refusal| refusal.code);
    assert_eq!(refused(names::sign_in_guest(&site.visitor(), name).await), said, "{name}");
    said
}

#[pollster::test]
async fn look_alikes_are_taken_but_their_holder_may_respell() {
    let site = Site::default();
    let pobi = site.guest("Pobi").await;
    for name in ["pobi", "роbi", "ｐｏｂｉ", "B0T 1"] {
        assert_eq!(claim(&site, name).await, Some(NameTaken));
    }
    assert_eq!(claim(&site, "\u{3164}\u{3164}").await, Some(NameCharacters));
    assert_eq!(names::check(&site.from(&pobi), "POBI").await, Ok(None));
    names::rename(&site.from(&pobi), &site, pobi.me.clone(), "POBI").await.unwrap();
    assert_eq!(session::require(&site.from(&pobi)).await.unwrap().player.nickname, "POBI");
}

#[pollster::test]
async fn whoever_wants_a_taken_name_is_offered_one_that_they_can_have() {
    let site = Site::default();
    let offer = async |name: &str| names::offer(&site.visitor(), name).await.unwrap().unwrap();
    // The Cyrillic letters make it a look-alike of `Pobi2`.
    site.guest("роbi2").await;
    assert_eq!(offer(" Pobi ").await, "Pobi3");
    assert_eq!(offer("민수").await, "민수2");
    assert_eq!(offer(&"한".repeat(16)).await, "한".repeat(15) + "2");
    assert_eq!(refused(names::offer(&site.visitor(), "p").await), Some(NameLength));
    for bot in ["Bot 1", "봇 1", "Poppy Bot", "뽀삐봇"] {
        assert_eq!(names::offer(&site.visitor(), bot).await, Ok(None), "{bot}");
    }
    for wanted in ["민수", &"👨‍👩‍👧".repeat(16)] {
        for _ in 0..12 {
            assert_eq!(claim(&site, &offer(wanted).await).await, None);
        }
    }
}

#[pollster::test]
async fn of_many_who_claim_a_name_at_once_one_gets_it_and_the_rest_lose_nothing() {
    let site = Site::default();
    let (ann, cx) = (site.guest("ann").await, &site.visitor());
    let guests = join_all(["pobi", "POBI"].map(|name| names::sign_in_guest(cx, name)));
    let (guests, renamed) = join(guests, names::rename(cx, &site, ann.me.clone(), "Pobi")).await;
    assert_eq!((granted(guests), refused(renamed)), (1, Some(NameTaken)));
    assert_eq!(site.db.rows("SELECT 1 FROM sessions").len(), 2);
    assert_eq!(session::require(&site.from(&ann)).await.unwrap().player.nickname, "ann");
}

#[pollster::test]
async fn a_guests_name_is_freed_after_seven_days_away_and_an_accounts_never() {
    let site = Site::default();
    let (absent, playing) = (site.guest("absent").await, site.guest("playing").await);
    site.member("member").await;
    site.pass(7 * DAY);
    assert_eq!(claim(&site, "absent").await, Some(NameTaken));
    seats::record(&site.db, site.visitor().now, "0427", &playing.id).await.unwrap();
    site.pass(1);
    assert_eq!(claim(&site, "absent").await, None);
    assert_eq!(refused(session::require(&site.from(&absent)).await), Some(OnboardingNeeded));
    assert_eq!(claim(&site, "playing").await, Some(NameTaken));
    site.pass(1000 * DAY);
    assert_eq!(claim(&site, "member").await, Some(NameTaken));
}

#[pollster::test]
async fn a_guest_who_signs_out_frees_the_name_at_once() {
    let site = Site::default();
    leaving::sign_out(&site.from(&site.guest("pobi").await), &site).await.unwrap();
    assert_eq!(claim(&site, "pobi").await, None);
}

#[pollster::test]
async fn a_site_that_takes_no_guests_shuts_out_those_it_had() {
    let mut site = Site::default();
    let (guest, member) = (site.guest("guest").await, site.member("member").await);
    site.policy = Policy { allow_guests: false, ..Policy::default() };
    assert_eq!(refused(names::sign_in_guest(&site.visitor(), "pobi").await), Some(GuestsOff));
    assert_eq!(refused(session::require(&site.from(&guest)).await), Some(NotSignedIn));
    assert_eq!(refused(session::require(&site.from(&member)).await), None);
}

#[pollster::test]
async fn a_new_picture_has_a_new_address_and_the_old_one_is_gone() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    let cx = &site.from(&pobi);
    let upload =
        async |bytes| avatar::upload(cx, &site, pobi.me.clone(), bytes).await.map(|me| me.avatar);
    let load = async |address: &str| {
        let id = address.strip_prefix("/api/pictures/").unwrap();
        avatar::load(cx.db, id).await.unwrap().map(|it| (it.media_type, it.bytes))
    };
    let (first, second) = (upload(PNG).await.unwrap(), upload(PNG).await.unwrap());
    assert_eq!(refused(upload(b"<svg/>").await), Some(BadPicture));
    assert_eq!(session::require(cx).await.unwrap().player.avatar, second);
    assert_eq!(
        (load(&first).await, load(&second).await),
        (None, Some(("image/png".into(), PNG.into())))
    );

    avatar::remove(cx, &site, Me { avatar: second.clone(), ..pobi.me.clone() }).await.unwrap();
    assert_eq!(session::require(cx).await.unwrap().player.avatar, pobi.me.avatar);
    assert_eq!(load(&second).await, None);
}

#[pollster::test]
async fn a_picked_face_is_kept_and_takes_the_place_of_an_upload() {
    let site = Site::default();
    let pobi = site.guest("pobi").await;
    let cx = &site.from(&pobi);
    let stored = async || session::require(cx).await.unwrap().player.avatar;
    assert_eq!(stored().await, pobi.me.avatar);
    let upload = avatar::upload(cx, &site, pobi.me.clone(), PNG).await.unwrap().avatar;

    let picked = avatar::pick_face(cx, &site, pobi.me.clone(), 65_535).await.unwrap().avatar;
    assert_eq!([picked, stored().await], ["/api/faces/face-65535.svg"; 2]);
    let id = upload.strip_prefix("/api/pictures/").unwrap();
    assert!(avatar::load(cx.db, id).await.unwrap().is_none());
}
