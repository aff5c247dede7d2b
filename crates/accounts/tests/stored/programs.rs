use accounts::{leaving, programs, session};
use futures_util::future::{join, join_all};
use protocol::ErrorCode::*;
use site::{Context, DAY, token::Token};
use testbed::{Player, Site, granted, refused};

async fn program_of<'a>(site: &'a Site, player: &Player) -> (String, Context<'a>) {
    let made = programs::make_token(&site.from(player), " 내 봇 ").await.unwrap();
    let token = Token::from_bearer(&format!("bearer  {}", made.token));
    (made.id, Context { token, ..site.visitor() })
}

#[pollster::test]
async fn a_token_is_stored_as_a_hash_and_lasts_a_year_however_it_is_used() {
    let site = Site::default();
    let pobi = site.member("pobi").await;
    let (id, program) = program_of(&site, &pobi).await;
    let secret = program.token.as_ref().unwrap().reveal();
    assert!(!format!("{:?}", site.db.rows("SELECT * FROM sessions")).contains(&secret[4..]));
    assert!(Token::parse(secret).is_none(), "it is no cookie");
    assert!(Token::from_bearer(&format!("Bearer {}", pobi.token.reveal())).is_none());
    let listed = programs::tokens(&site.from(&pobi)).await.unwrap();
    assert_eq!((listed.len(), &listed[0].id, &*listed[0].name), (1, &id, "내 봇"));

    let after = |days| Context { now: program.now + days * DAY, ..program.clone() };
    let found = session::require(&after(364)).await.unwrap();
    assert!(found.is_a_programs() && found.player.id == pobi.id);
    assert_eq!(session::renew(&after(364), &found).await, Ok(false));
    assert_eq!(refused(session::require(&after(365)).await), Some(NotSignedIn));
}

#[pollster::test]
async fn only_its_owner_revokes_a_token_and_their_rooms_are_told() {
    let site = Site::default();
    let (pobi, crong) = (site.member("pobi").await, site.member("crong").await);
    let ((id, revoked), (_, other)) =
        (program_of(&site, &pobi).await, program_of(&site, &pobi).await);
    site.seat("0427", &pobi.id).await;
    let by_another = programs::revoke_token(&site.from(&crong), &site, &id).await;
    assert_eq!(refused(by_another), Some(NotFound));
    programs::revoke_token(&site.from(&pobi), &site, &id).await.unwrap();
    assert_eq!(site.rooms_were_told(), [format!("tell 0427 of {}", pobi.id)]);
    assert_eq!(refused(session::require(&revoked).await), Some(NotSignedIn));
    for lives in [other, site.from(&pobi)] {
        assert_eq!(refused(session::require(&lives).await), None);
    }
}

#[pollster::test]
async fn tokens_outlive_a_members_sign_out_but_not_a_guests_and_pass_to_no_account() {
    let site = Site::default();
    let works = async |program: &Context<'_>| session::require(program).await.is_ok();
    let member = site.member("pobi").await;
    let (_, program) = program_of(&site, &member).await;
    leaving::sign_out(&site.from(&member), &site).await.unwrap();
    assert!(works(&program).await);
    let member = site.sign_in(&site.visitor(), "pobi").await;
    leaving::sign_out_everywhere(&site.from(&member), &site).await.unwrap();
    assert!(!works(&program).await);

    for (nickname, signs_in_as) in [("ann", None), ("bob", Some("pobi")), ("cat", Some("new"))] {
        let guest = site.guest(nickname).await;
        let (_, program) = program_of(&site, &guest).await;
        match signs_in_as {
            Some(subject) => drop(site.sign_in(&site.from(&guest), subject).await),
            None => leaving::sign_out(&site.from(&guest), &site).await.unwrap(),
        }
        assert!(!works(&program).await, "{nickname}");
    }
}

#[pollster::test]
async fn an_account_has_ten_tokens_with_short_plain_names() {
    let site = Site::default();
    let cx = site.from(&site.guest("pobi").await);
    for bad in ["가".repeat(41), "two\nlines".to_owned()] {
        assert_eq!(refused(programs::make_token(&cx, &bad).await), Some(Malformed));
    }
    assert_eq!(granted(join_all((0..12).map(|_| programs::make_token(&cx, ""))).await), 10);
    assert_eq!(refused(programs::make_token(&cx, &"가".repeat(40)).await), Some(TooManyTokens));
}

#[pollster::test]
async fn a_token_that_is_made_during_a_sign_in_or_sign_out_does_not_survive_it() {
    for (head_start, way) in (0..16).flat_map(|trips| ["pobi", "new", "out"].map(|it| (trips, it)))
    {
        let site = Site::default();
        site.member("pobi").await;
        let cx = &site.from(&site.guest("ann").await);
        let ending = async {
            match way {
                "out" => leaving::sign_out_everywhere(cx, &site).await.unwrap(),
                subject => drop(site.sign_in(cx, subject).await),
            }
        };
        let making = async {
            for _ in 0..head_start {
                site::check_database(cx.db).await.unwrap();
            }
            programs::make_token(cx, "").await
        };
        let _ = join(ending, making).await;
        let tokens = site.db.rows("SELECT 1 FROM sessions WHERE name NOT NULL");
        assert!(tokens.is_empty(), "{way}, after {head_start} trips");
    }
}
