use settings::{SiteSettings, Vars, providers};

/// `NAME=value` pairs, apart by spaces. Gives the providers' ids, or the complaint.
fn read(pairs: &str, site: &str) -> Result<(SiteSettings, Vec<&'static str>), String> {
    let pairs: Vec<_> = pairs.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    let look_up =
        |name: &str| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
    let vars = Vars::new(&look_up);
    let settings = SiteSettings::read(vars).map_err(|bad| bad.to_string())?;
    let found = providers(vars, &site.parse().unwrap(), settings.policy.allow_guests);
    Ok((settings, found.map_err(|bad| bad.to_string())?.iter().map(|it| it.id).collect()))
}

#[test]
fn an_empty_setting_is_unset_and_spaces_around_one_do_not_count() {
    let (settings, providers) =
        read("CODE_DIGITS= GRACE_SECONDS=\t5\r ALLOW_GUESTS=TRUE", "https://cards.example")
            .unwrap();
    assert_eq!(
        (settings.policy.code_digits, settings.timing.grace, settings.timing.idle),
        (4, 5000, 1_800_000)
    );
    assert!(providers.is_empty() && settings.admin_token.is_none() && settings.ice.relay.is_none());
}

#[test]
fn a_wrong_or_half_set_setting_is_named_and_its_value_is_not() {
    for (pairs, complaint) in [
        ("CODE_DIGITS=hush", "CODE_DIGITS must be a whole number from 4 to 9"),
        ("GUESTS_PER_HOUR=0", "GUESTS_PER_HOUR must be a whole number from 1 to"),
        ("ALLOW_GUESTS=hush", "ALLOW_GUESTS must be true or false"),
        ("ALLOW_GUESTS=false", "ALLOW_GUESTS must be true while no provider"),
        ("PUBLIC_URL=hush.example", "PUBLIC_URL must be an address"),
        ("PUBLIC_URL=https://cards.example/hush", "PUBLIC_URL must have no path"),
        ("ADMIN_TOKEN=hush", "ADMIN_TOKEN must be 24 or more"),
        ("KAKAO_CLIENT_SECRET=hush", "KAKAO_CLIENT_ID must be set when KAKAO_CLIENT_SECRET is"),
        ("OIDC_ISSUER=https://hush.example", "OIDC_CLIENT_ID must be set"),
        (
            "OIDC_ISSUER=http://hush.example OIDC_CLIENT_ID=a OIDC_CLIENT_SECRET=b",
            "OIDC_ISSUER must start with https://",
        ),
        ("LOCAL_ISSUER=http://hush.example", "LOCAL_ISSUER must be a loopback address"),
        ("STUN_URLS=stun://hush", "STUN_URLS must list addresses like stun:host:3478"),
        ("TURN_URLS=turn://hush TURN_SECRET=a", "TURN_URLS must list addresses"),
        ("TURN_URLS=turn:hush:3478", "TURN_SECRET must be set"),
        ("CLOUDFLARE_TURN_API_TOKEN=hush", "CLOUDFLARE_TURN_KEY_ID must be set"),
    ] {
        let said = read(pairs, "https://cards.example").err().unwrap_or_default();
        assert!(said.starts_with(&format!("The setting {complaint}")), "{pairs}: {said}");
        assert!(!said.contains("hush"), "{said}");
    }
}

#[test]
fn the_local_issuer_exists_only_for_a_site_on_loopback() {
    let pairs = "LOCAL_ISSUER=http://127.0.0.1:1 GITHUB_CLIENT_ID=a GITHUB_CLIENT_SECRET=b";
    assert_eq!(read(pairs, "http://localhost:8787").unwrap().1, ["github", "local"]);
    assert_eq!(read(pairs, "https://cards.example").unwrap().1, ["github"]);
}
