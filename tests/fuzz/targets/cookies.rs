//! What a request's headers and path carry: cookies, tokens, addresses and picture names.
#![no_main]

use accounts::{cookie::Cookie, face};
use site::{client, token::Token};

libfuzzer_sys::fuzz_target!(|header: &str| {
    for cookie in [Cookie::session(true), Cookie::session(false), Cookie::sign_in(true)] {
        let Some(value) = cookie.read(header) else { continue };
        assert!(!value.contains(';'));
        if let Some(token) = Token::parse(value) {
            assert!(value.len() == 64 && value.bytes().all(|byte| byte.is_ascii_hexdigit()));
            assert_eq!(cookie.read(&cookie.set(token.reveal(), 1)), Some(value));
        }
    }
    assert!(client::key(Some(header)).len() <= 42);
    if let Some(picture) = face::draw(header) {
        assert!(picture.starts_with("<svg") && !picture.contains("script"));
    }
});
