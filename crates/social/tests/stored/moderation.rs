use accounts::{avatar, session};
use futures_util::future::join_all;
use protocol::ErrorCode::*;
use site::DAY;
use social::{
    admin_token::AdminToken,
    moderation::{self, players},
};
use testbed::{PNG, Site, refused};

#[pollster::test]
async fn a_ban_closes_every_socket_and_lasts_its_days_or_until_it_is_lifted() {
    let site = Site::default();
    let bob = site.guest("bob").await;
    let is_out = async || refused(session::require(&site.from(&bob)).await) == Some(Banned);
    let ban = async |id, days| players::ban(&site.visitor(), &site, id, days).await;
    site.seat("0427", &bob.id).await;
    assert_eq!(refused(ban(&bob.id, Some(0)).await), Some(Malformed));
    assert_eq!(refused(ban("nobody", None).await), Some(NotFound));

    let account = ban(&bob.id, Some(1)).await.unwrap();
    assert_eq!(account.banned_until, Some(site.visitor().now + DAY));
    assert_eq!(site.rooms_were_told(), [format!("tell 0427 of {}", bob.id)]);
    assert_eq!(players::find(&site.visitor(), " ").await.unwrap(), [account]);
    site.pass(DAY - 1);
    assert!(is_out().await);
    site.pass(1);
    assert!(!is_out().await);

    ban(&bob.id, None).await.unwrap();
    site.pass(20 * DAY);
    assert!(is_out().await);
    assert_eq!(
        players::lift_ban(&site.visitor(), &site, &bob.id).await.unwrap().banned_until,
        None
    );
    assert!(!is_out().await);
}

#[pollster::test]
async fn an_account_is_found_by_id_or_look_alike_and_its_name_and_picture_can_be_reset() {
    let site = Site::default();
    let (bob, cx) = (site.guest("Bob").await, &site.visitor());
    let picture = avatar::upload(cx, &site, bob.me.clone(), PNG).await.unwrap().avatar;
    for typed in [" BOB ", &bob.id] {
        assert_eq!(players::find(cx, typed).await.unwrap()[0].player.avatar, picture);
    }
    site.seat("0427", &bob.id).await;
    assert_eq!(
        players::reset_picture(cx, &site, &bob.id).await.unwrap().player.avatar,
        bob.me.avatar
    );
    assert!(site.db.rows("SELECT 1 FROM pictures").is_empty());
    assert_eq!(players::reset_nickname(cx, &site, &bob.id).await.unwrap().player.nickname, "");
    assert_eq!(refused(session::require(&site.from(&bob)).await), Some(OnboardingNeeded));
    assert_eq!(site.rooms_were_told().len(), 2);
}

#[pollster::test]
async fn the_right_token_costs_nothing_and_racing_guesses_get_twenty_tries() {
    let (site, secret) = (Site::default(), "s".repeat(24));
    let (token, right) = (AdminToken::new(&secret).unwrap(), format!("Bearer {secret}"));
    let ask = async |client, header| {
        refused(moderation::admit(&site.visitor_at(client), &token, header).await)
    };
    for _ in 0..25 {
        assert_eq!(ask("a", &right).await, None);
    }
    let guesses = join_all((0..30).map(|_| ask("a", "Bearer guess"))).await;
    assert_eq!(guesses, [vec![Some(WrongToken); 20], vec![Some(TooFast); 10]].concat());
    assert_eq!((ask("a", &right).await, ask("b", &right).await), (Some(TooFast), None));
}

#[pollster::test]
async fn a_shorter_ban_does_not_cut_a_longer_one() {
    let site = Site::default();
    let (bob, cx) = (site.guest("bob").await, &site.visitor());
    for (days, ends_in) in [(7, 7), (1, 7), (30, 30)] {
        let account = players::ban(cx, &site, &bob.id, Some(days)).await.unwrap();
        assert_eq!(account.banned_until, Some(cx.now + ends_in * DAY));
    }
}

#[pollster::test]
async fn part_of_a_name_finds_it_and_a_whole_match_comes_first() {
    let site = Site::default();
    for name in ["Big Bob", "bob", "100%", "포비왕"] {
        site.guest(name).await;
    }
    let cases: [(&str, &[&str]); 5] = [
        ("BOB", &["bob", "Big Bob"]),
        ("g b", &["Big Bob"]),
        ("비", &["포비왕"]),
        ("%", &["100%"]),
        ("_", &[]),
    ];
    for (typed, names) in cases {
        let found = players::find(&site.visitor(), typed).await.unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|it| &it.player.nickname)), names);
    }
}

#[pollster::test]
async fn someone_long_unseen_is_found_by_id_or_by_the_start_of_their_name() {
    let site = Site::default();
    let bob = site.guest("Big Bob").await;
    site.db.run_script(
        "WITH RECURSIVE n (id) AS (SELECT 1 UNION SELECT id + 1 FROM n WHERE id < 200)
        INSERT INTO players (id, guest, created_at, seen_at) SELECT id, 1, 0, 9e9 FROM n",
    );
    for (typed, found) in [(&*bob.id, 1), ("big bob", 1), ("BIG", 1), ("Bob", 0)] {
        assert_eq!(players::find(&site.visitor(), typed).await.unwrap().len(), found, "{typed}");
    }
}
