use accounts::{DAY, avatar, seats, session};
use futures_util::future::join_all;
use protocol::ErrorCode::*;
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
    let ban = async |id, days| players::ban(&site.visitor(), &site, id, days, || ()).await;
    seats::record(&site.db, 0, "0427", &bob.id).await.unwrap();
    assert_eq!(refused(ban(&bob.id, Some(0)).await), Some(Malformed));
    assert_eq!(refused(ban("nobody", None).await), Some(NotFound));

    let account = ban(&bob.id, Some(1)).await.unwrap();
    assert_eq!(account.banned_until, Some(site.visitor().now + DAY));
    assert_eq!(site.rooms_were_told(), [format!("close all of {} in [0427]", bob.id)]);
    assert_eq!(players::find(&site.visitor(), " ").await.unwrap(), [account]);
    site.pass(DAY - 1);
    assert!(is_out().await);
    site.pass(1);
    assert!(!is_out().await);

    ban(&bob.id, None).await.unwrap();
    site.pass(20 * DAY);
    assert!(is_out().await);
    assert_eq!(players::lift_ban(&site.visitor(), &bob.id).await.unwrap().banned_until, None);
    assert!(!is_out().await);
}

#[pollster::test]
async fn an_account_is_found_by_id_or_look_alike_and_its_name_and_picture_can_be_reset() {
    let site = Site::default();
    let (bob, cx) = (site.guest("Bob").await, &site.visitor());
    let picture = avatar::upload(cx, bob.me.clone(), PNG).await.unwrap().avatar;
    for typed in [" BOB ", &bob.id] {
        assert_eq!(players::find(cx, typed).await.unwrap()[0].player.avatar, picture);
    }
    assert_eq!(players::reset_picture(cx, &bob.id).await.unwrap().player.avatar, bob.me.avatar);
    assert!(site.db.rows("SELECT 1 FROM pictures").is_empty());
    assert_eq!(
        players::reset_nickname(cx, &site, &bob.id, || ()).await.unwrap().player.nickname,
        ""
    );
    assert_eq!(refused(session::require(&site.from(&bob)).await), Some(OnboardingNeeded));
    assert_eq!(site.rooms_were_told().len(), 1);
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
async fn a_ban_is_reported_as_made_even_if_its_sockets_cannot_be_closed() {
    let site = Site::default();
    let (bob, mut made) = (site.guest("bob").await, false);
    site.db.works_for.set(Some(2));
    assert!(players::ban(&site.visitor(), &site, &bob.id, None, || made = true).await.is_err());
    assert!(made);
}
