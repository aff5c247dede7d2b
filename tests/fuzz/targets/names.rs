//! Online nicknames and console names. One that is taken is safe to show, and is taken again as is.
#![no_main]

use accounts::Nickname;
use games::blackjack::{Name, Names};

fn is_safe(name: &str) -> bool {
    !name.is_empty() && !name.contains(|c: char| c.is_control() || c == '\u{202E}')
}

libfuzzer_sys::fuzz_target!(|typed: &str| {
    for nickname in Nickname::parse(typed).into_iter().chain(Nickname::suggest(typed)) {
        assert!(is_safe(nickname.as_str()));
        assert!(!nickname.spelling_key().is_empty() && !nickname.shape_key().is_empty());
        assert_eq!(Nickname::parse(nickname.as_str()), Ok(nickname));
    }
    if let Ok(name) = Name::new(typed) {
        assert!(is_safe(name.as_str()));
        assert_eq!(Name::new(name.as_str()).as_ref(), Ok(&name));
        assert!(Names::new(vec![name.clone(), name]).is_err());
    }
});
