use protocol::site::{Need, SettingInForce};
use settings::{Vars, survey};

fn survey_of(pairs: &str) -> (Vec<SettingInForce>, Vec<Need>) {
    let pairs: Vec<_> = pairs.split_whitespace().filter_map(|pair| pair.split_once('=')).collect();
    let look_up = |name: &str| pairs.iter().find(|it| it.0 == name).map(|it| it.1.to_owned());
    survey(Vars::new(&look_up), &"http://localhost".parse().unwrap()).unwrap()
}

#[test]
fn the_local_issuer_is_no_provider_for_a_public_site() {
    let (_, missing) = survey_of("LOCAL_ISSUER=http://127.0.0.1:1");
    assert_eq!(missing, [Need::Relay, Need::Provider, Need::Contact]);
}

#[test]
fn it_shows_values_and_defaults_but_no_secret() {
    let (settings, missing) = survey_of(
        "CODE_DIGITS=5 SITE_CONTACT=a@b.example TURN_URLS=turn:a.example TURN_SECRET=hush
        ADMIN_TOKEN=hush-hush-hush-hush-hush-hush KAKAO_CLIENT_ID=hush KAKAO_CLIENT_SECRET=hush
        CLOUDFLARE_TURN_KEY_ID=hush CLOUDFLARE_TURN_API_TOKEN=hush
        SITE_LOGO=https://hush:hush@a.example/logo.png?key=hush",
    );
    assert_eq!(missing, []);
    assert!(!format!("{settings:?}").contains("hush"));
    let of = |name| {
        let found = settings.iter().find(|it| it.name == name).unwrap();
        (found.value.as_deref(), found.set)
    };
    assert_eq!(of("CODE_DIGITS"), (Some("5"), true));
    assert_eq!(of("TURN_URLS"), (Some("turn:a.example"), true));
    assert_eq!(of("GRACE_SECONDS"), (Some("90"), false));
    assert_eq!(of("TURN_SECRET"), (None, true));
    assert_eq!(of("SITE_NAME"), (None, false));
}
