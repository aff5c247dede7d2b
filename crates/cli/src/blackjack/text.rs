use std::env;

use super::{console::Stop, english, korean, typed::Mistake};

/// Everything that the console says.
#[derive(Clone, Copy)]
pub enum Text<'a> {
    AskNames,
    AskBet(&'a str),
    AskChoice(&'a str),
    HintHit,
    HintStand,
    Dealer,
    DealerDrew(usize),
    Hard(u8),
    Soft(u8),
    Bust(u8),
    Natural,
    Profit,
    Mistake(&'a Mistake),
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    #[value(alias = "english")]
    En,
    #[value(aliases = ["korean", "kr", "한국어"])]
    Ko,
}

impl Language {
    /// By the POSIX variables in their order of precedence, or else the system's own setting.
    pub fn from_locale() -> Self {
        let set = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default().to_lowercase();
        if locale.split(['_', '-', '.', '@']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub fn word(self, text: Text) -> String {
        match self {
            Self::En => english::word(text),
            Self::Ko => korean::word(text),
        }
    }

    pub fn stop(self, stop: &Stop) -> String {
        match self {
            Self::En => english::stop(stop),
            Self::Ko => korean::stop(stop),
        }
    }
}
