use accounts::{
    oauth::{Attempt, Endpoints, Provider, catalog, return_path},
    picture,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use site::token::Token;
use url::Url;

const ISSUER: &str = "https://id.example";

fn url(text: &str) -> Url {
    Url::parse(text).unwrap()
}

fn club() -> Provider {
    catalog::openid("Club".into(), url(ISSUER), "us".into(), "secret".into())
}

fn discovered(token_endpoint: &str) -> Option<Endpoints> {
    let document = json!({
        "issuer": ISSUER,
        "authorization_endpoint": "https://id.example/auth",
        "token_endpoint": token_endpoint,
    });
    Endpoints::discovered(&url(ISSUER), &document)
}

/// Who is signed in by an ID token that is sound but for `change`, at time 1000.
fn subject_with(change: Value) -> Option<String> {
    let attempt = Attempt {
        provider: &club(),
        endpoints: discovered("https://id.example/token").unwrap(),
        redirect_uri: String::new(),
        state: "state",
        browser: &Token::new([1; 32]),
    };
    let sent = attempt.authorize_url();
    let (_, nonce) = sent.query_pairs().find(|(name, _)| name == "nonce").unwrap();
    let mut claims = json!({ "iss": ISSUER, "aud": "us", "sub": "7", "exp": 1060, "nonce": nonce });
    claims.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    let id_token = format!("e30.{}.", URL_SAFE_NO_PAD.encode(claims.to_string()));
    let grant = attempt.read_grant(&json!({ "access_token": "a", "id_token": id_token }), 1000);
    Some(attempt.identify(grant.ok()?, None).ok()?.subject)
}

#[test]
fn an_id_token_must_be_from_the_issuer_for_us_and_for_now() {
    assert_eq!(subject_with(json!({})).as_deref(), Some("7"));
    assert_eq!(subject_with(json!({ "aud": ["them", "us"], "azp": "us" })).as_deref(), Some("7"));
    for change in [
        json!({ "iss": "https://id.example.net" }),
        json!({ "aud": "them" }),
        json!({ "aud": ["them", "us"], "azp": "them" }),
        json!({ "exp": 800 }),
        json!({ "nonce": "of another attempt" }),
        json!({ "nonce": null }),
        json!({ "sub": "" }),
    ] {
        assert_eq!(subject_with(change.clone()), None, "{change}");
    }
}

#[test]
fn the_secret_never_travels_in_the_clear() {
    assert!(discovered("https://id.example/token").unwrap().basic_auth);
    assert_eq!(discovered("http://id.example/token"), None);
}

#[test]
fn accounts_belong_to_an_issuer_rather_than_to_the_setting() {
    let other = catalog::openid("Club".into(), url("https://b.example"), "us".into(), "s".into());
    assert_ne!(club().realm(), other.realm());
}

#[test]
fn only_a_providers_own_pictures_are_fetched() {
    let kakao = catalog::NAMED[0].with_client("us".into(), "secret".into());
    assert!(kakao.own_picture("https://k.kakaocdn.net/a.jpg").is_some());
    for address in [
        "http://k.kakaocdn.net/a.jpg",
        "https://notkakaocdn.net/a.jpg",
        "https://kakaocdn.net.example/a.jpg",
        "https://kakaocdn.net@example.com/a.jpg",
        "https://192.0.2.1/a.jpg",
    ] {
        assert_eq!(kakao.own_picture(address), None, "{address}");
    }
}

#[test]
fn a_return_path_keeps_its_query_and_stays_on_a_page() {
    let site = url("https://cards.example/api/auth/github");
    assert_eq!(return_path(&site, "/r/0427?invite=a&b=포"), "/r/0427?invite=a&b=%ED%8F%AC");
    for asked in
        ["", "//b.example", "/\t/b.example", "/.//b.example", "/x/../api/me", "javascript:1"]
    {
        assert_eq!(return_path(&site, asked), "/", "{asked}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn no_return_path_leaves_the_site(asked in r"/(/|\\|\.|\.\.|%2e|%2f|\t|\r\n|@|:|\?|#|b\.example){0,6}") {
        let site = url("https://cards.example");
        let path = return_path(&site, &asked);
        prop_assert!(path.bytes().all(|byte| byte.is_ascii_graphic()));
        prop_assert_eq!(site.join(&path).unwrap().origin(), site.origin());
    }

    #[test]
    fn no_file_makes_the_picture_check_panic(
        start in prop::sample::select(vec![
            &b"\xFF\xD8\xFF"[..], b"\x89PNG\r\n\x1A\n", b"RIFF\0\0\0\0WEBPVP8 ",
            b"RIFF\0\0\0\0WEBPVP8L", b"RIFF\0\0\0\0WEBPVP8X", b"<svg",
        ]),
        rest in prop::collection::vec(prop_oneof![Just(0), Just(0xFF), any::<u8>()], 0..40),
    ) {
        if let Ok(media_type) = picture::check(&[start, &rest].concat(), picture::STORED) {
            prop_assert!(start != b"<svg" && media_type.starts_with("image/"));
        }
    }
}
