use accounts::{avatar, client, cookie::Cookie, face, token::Token};

#[test]
fn an_ipv6_network_is_one_client() {
    let key = |address| client::key(Some(address));
    assert_eq!(key("2001:db8:1:2:aaaa::1"), key("2001:DB8:1:2:bbbb::2"));
    assert_ne!(key("2001:db8:1:2::1"), key("2001:db8:1:3::1"));
    assert_eq!(key("::ffff:192.0.2.7"), key("192.0.2.7"));
    assert_ne!(key("::ffff:192.0.2.7"), key("::ffff:192.0.2.8"));
    assert_eq!(key("not an address"), client::key(None));
}

#[test]
fn a_cookie_is_found_among_others() {
    let header = "x_facecard_session=no; flag; facecard_session=plain;__Host-facecard_session=safe";
    assert_eq!(Cookie::session(false).read(header), Some("plain"));
    assert_eq!(Cookie::session(true).read(header), Some("safe"));
    assert_eq!(Cookie::session(true).read("facecard_session=planted"), None);
}

#[test]
fn a_cookie_is_secure_on_https() {
    assert_eq!(
        Cookie::session(true).set("t", 60),
        "__Host-facecard_session=t; Path=/; Max-Age=60; HttpOnly; SameSite=Lax; Secure"
    );
    assert!(!Cookie::session(false).set("t", 60).contains("Secure"));
}

#[test]
fn a_token_is_read_back_and_its_hash_is_another_token() {
    let token = Token::new([7; 32]);
    assert_eq!(Token::parse(token.reveal()).unwrap().hash(), token.hash());
    assert_ne!(Token::parse(&token.hash()).unwrap().hash(), token.hash());
    assert!(Token::parse("07").is_none());
}

#[test]
fn every_player_has_a_face() {
    let faces = (0..100).map(|id| {
        let address = face::address(&id.to_string());
        face::draw(address.strip_prefix("/api/faces/").unwrap()).unwrap()
    });
    assert!(faces.collect::<std::collections::HashSet<_>>().len() > 70);
    for unknown in ["288.svg", "face-65536.svg", "face-.svg", "face-7"] {
        assert_eq!(face::draw(unknown), None, "{unknown}");
    }
}

#[test]
fn nearly_every_table_of_seven_has_seven_faces_that_differ_in_much() {
    let face = |player: usize| {
        let address = avatar::default_address(&player.to_string());
        face::draw(address.strip_prefix("/api/faces/").unwrap()).unwrap()
    };
    // What tells faces apart from across a room: the backdrop, the colours, the skin and the hair.
    let lines = [1, 2, 6, 12];
    let twins = |a: &String, b: &String| {
        lines.iter().filter(|&&line| a.lines().nth(line) != b.lines().nth(line)).count() < 2
    };
    let has_twins = |table: &usize| {
        let faces: Vec<_> = (0..7).map(|seat| face(table * 7 + seat)).collect();
        (0..7).any(|seat| faces[..seat].iter().any(|other| twins(other, &faces[seat])))
    };
    let tables_with_twins = (0..1000).filter(has_twins).count();
    assert!(tables_with_twins < 50, "{tables_with_twins} of 1,000");
}
