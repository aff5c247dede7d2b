#![no_main]

use accounts::picture::{FROM_PROVIDER, STORED, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let relayed = check(bytes, FROM_PROVIDER);
    if let Ok(media_type) = check(bytes, STORED) {
        assert_eq!(relayed, Ok(media_type));
        assert!(match media_type {
            "image/png" => bytes.starts_with(b"\x89PNG"),
            "image/jpeg" => bytes.starts_with(b"\xFF\xD8\xFF"),
            _ => bytes.starts_with(b"RIFF") && bytes[8..].starts_with(b"WEBP"),
        });
    }
});
