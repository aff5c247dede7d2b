use accounts::{
    former_ids, identity,
    oauth::{Attempt, Identity, Source, catalog, pending},
    session,
};
use futures_util::future::join;
use protocol::{ErrorCode::*, account::SignInFailure};
use site::seats;
use testbed::{Site, refused};

#[pollster::test]
async fn a_newcomer_is_offered_their_name_and_must_choose_one_before_playing() {
    let site = Site::default();
    let cx = &site.visitor();
    let (one_tab, another) = join(site.sign_in(cx, "pobi"), site.sign_in(cx, "pobi")).await;
    assert_eq!(one_tab.id, another.id);
    assert_eq!(refused(session::require(&site.from(&one_tab)).await), Some(OnboardingNeeded));

    let providers = catalog::NAMED.map(|named| named.with_client("id".into(), "secret".into()));
    let (provider, known) =
        identity::of_player(cx, &one_tab.id, providers.into()).await.unwrap().unwrap();
    assert_eq!((provider.id, known.suggested_nickname.as_deref()), ("github", Some("pobi")));
    assert!(identity::of_player(cx, &one_tab.id, Vec::new()).await.unwrap().is_none());
}

#[pollster::test]
async fn a_guest_who_signs_in_keeps_id_name_and_session_under_a_new_token() {
    let site = Site::default();
    let guest = site.guest("pobi").await;
    let member = site.sign_in(&site.from(&guest), "someone").await;
    assert_eq!((&member.id, &*member.me.nickname, member.me.guest), (&guest.id, "pobi", false));
    assert_eq!(session::require(&site.from(&member)).await.unwrap().id, guest.token.hash());
    assert_eq!(refused(session::require(&site.from(&guest)).await), Some(NotSignedIn));
}

#[pollster::test]
async fn a_guest_who_signs_in_to_an_older_account_brings_their_seat_and_leaves_only_their_id() {
    let site = Site::default();
    let (account, guest) = (site.member("member").await, site.guest("guest").await);
    site.seat("0427", &guest.id).await;
    assert_eq!(site.sign_in(&site.from(&guest), "member").await.me, account.me);
    assert_eq!(
        site.rooms_were_told(),
        [
            format!("hand {} to {} in 0427", guest.id, account.id),
            format!("tell 0427 of {}", account.id)
        ]
    );
    assert_eq!(seats::rooms_of(&site.db, &account.id).await.unwrap()[0].code, "0427");
    assert_eq!(site.db.everything().matches(&guest.id).count(), 1);
    let former = former_ids::of(&site.from(&account), &format!("nobody,{}", account.id)).await;
    assert_eq!(Vec::from_iter(former.unwrap()), [(account.id, vec![guest.id])]);
}

#[pollster::test]
async fn an_account_keeps_twenty_former_ids_and_a_hundred_players_can_be_asked_after() {
    let site = Site::default();
    let (account, mut guests) = (site.member("member").await, Vec::new());
    for _ in 0..21 {
        site.pass(1);
        let guest = site.guest("guest").await;
        site.sign_in(&site.from(&guest), "member").await;
        guests.push(guest.id);
    }
    let ask = async |times| {
        former_ids::of(&site.from(&account), &vec![&*account.id; times].join(",")).await
    };
    assert_eq!(ask(100).await.unwrap()[&account.id], guests[1..]);
    assert_eq!(refused(ask(101).await), Some(Malformed));
    assert_eq!(refused(former_ids::of(&site.visitor(), &account.id).await), Some(NotSignedIn));
}

#[pollster::test]
async fn an_account_stays_in_a_room_that_the_guest_had_left() {
    let site = Site::default();
    let (account, guest) = (site.member("member").await, site.guest("guest").await);
    for player in [&account, &guest] {
        site.seat("0427", &player.id).await;
    }
    seats::leave(&site.db, "0427", &guest.id).await.unwrap();
    site.sign_in(&site.from(&guest), "member").await;
    assert_eq!(seats::rooms_of(&site.db, &account.id).await.unwrap().len(), 1);
}

#[pollster::test]
async fn signing_in_as_someone_else_ends_the_first_session() {
    let site = Site::default();
    let first = site.member("first").await;
    site.seat("0427", &first.id).await;
    assert_ne!(site.sign_in(&site.from(&first), "second").await.id, first.id);
    assert_eq!(refused(session::require(&site.from(&first)).await), Some(NotSignedIn));
    assert_eq!(site.rooms_were_told().len(), 1);
}

#[pollster::test]
async fn a_ban_outlasts_signing_in() {
    let site = Site::default();
    let guest = site.guest("pobi").await;
    site.db.run_script("UPDATE players SET banned_until = 9e9");
    let member = site.sign_in(&site.from(&guest), "someone").await;
    assert_eq!(refused(session::require(&site.from(&member)).await), Some(Banned));
}

#[pollster::test]
async fn a_state_is_good_once_in_its_own_browser_for_a_quarter_of_an_hour() {
    let site = Site::default();
    let cx = &site.visitor();
    let provider = &catalog::NAMED[0].with_client("id".into(), "secret".into());
    let Source::Fixed(endpoints) = &provider.source else { panic!() };
    let (browser, other) = (&cx.new_token().unwrap(), &cx.new_token().unwrap());
    let endpoints = *endpoints.clone();
    let attempt = Attempt { provider, endpoints, redirect_uri: String::new(), state: "s", browser };
    pending::remember(cx, &attempt, "/r/0427").await.unwrap();

    let take = async |state, browser, id| pending::take(cx, state, browser, id).await.unwrap();
    assert!(take("t", browser, provider.id).await.is_none());
    assert!(take("s", other, provider.id).await.is_none());
    assert!(take("s", browser, "another").await.is_none());
    let begun = take("s", browser, provider.id).await.unwrap();
    assert!(take("s", browser, provider.id).await.is_none());

    let code = |after: u64, error| begun.code(cx.now + after, error, Some("c".into()));
    assert_eq!((&*begun.return_path, code(899, None)), ("/r/0427", Ok("c".into())));
    assert_eq!(code(900, None), Err(SignInFailure::Expired));
    assert_eq!(code(900, Some("access_denied")), Err(SignInFailure::Denied));
    assert_eq!(begun.code(cx.now, None, None), Err(SignInFailure::BadReply));
}

#[pollster::test]
async fn a_guest_who_signs_in_to_a_banned_account_is_refused_and_nothing_changes() {
    let site = Site::default();
    let (_, guest) = (site.member("member").await, site.guest("guest").await);
    let deleted = site.member("deleted").await;
    site.db.run_script(&format!("INSERT INTO blocks VALUES ('{}', '{}', 0)", guest.id, deleted.id));
    accounts::leaving::delete_account(&site.from(&deleted), &site).await.unwrap();
    site.db.run_script("UPDATE players SET banned_until = 9e9 WHERE NOT guest");
    let cx = &site.from(&guest);
    accounts::programs::make_token(cx, "").await.unwrap();
    let before = site.db.everything();
    for subject in ["member", "deleted"] {
        let who = Identity { subject: subject.into(), name: None, picture: None };
        assert_eq!(refused(identity::sign_in(cx, &site, "github", &who).await), Some(Banned));
    }
    assert_eq!(site.db.everything(), before);
}
