use accounts::{avatar, cookie::Cookie, face};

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
