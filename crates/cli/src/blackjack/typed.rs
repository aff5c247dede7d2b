//! Reads names, bets, answers and shoes as people type them.

use games::blackjack::{Bet, BetError, Choice, Name, NameError, Names, Shoe, ShoeError};
use unicode_normalization::UnicodeNormalization;

/// Why a line cannot be used, so that its question is asked again.
#[derive(Debug, PartialEq, Eq)]
pub enum Mistake {
    NotText,
    Name(NameError),
    Bet(BetError),
    NegativeBet,
    FractionalBet,
    /// As in `1,5` or `10 20`, which could mean several things.
    BadGrouping,
    NotANumber,
    UnknownAnswer,
}

const COMMAS: [char; 5] = [',', '，', '、', '﹐', '､'];

// The letters are what the keys of y, yes, n and no give while the Korean keyboard is on.
const HITS: [&str; 10] = ["y", "yes", "h", "hit", "ㅛ", "ㅛㄷㄴ", "예", "네", "응", "히트"];
const STANDS: [&str; 10] =
    ["n", "no", "s", "stand", "ㅜ", "ㅜㅐ", "아니", "아니오", "아니요", "스탠드"];

pub fn names(line: &str) -> Result<Names, Mistake> {
    let line = line.trim();
    let names = line.strip_suffix(COMMAS).unwrap_or(line).split(COMMAS).map(Name::new);
    names.collect::<Result<_, _>>().and_then(Names::new).map_err(Mistake::Name)
}

pub fn bet(line: &str) -> Result<Bet, Mistake> {
    let text = plain(line);
    let text = text.trim_start_matches(['$', '₩']).trim_end_matches('원').trim();
    let unsigned = text.strip_prefix(['-', '−', '–']);
    let number = unsigned.or(text.strip_prefix('+')).unwrap_or(text).trim_start();
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let groups: Vec<&str> = whole.split([',', ' ', '_', '\'']).collect();
    let digits = groups.concat();
    let all_digits = digits.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
    if !all_digits || digits.len() + fraction.len() == 0 {
        return Err(Mistake::NotANumber);
    }
    if unsigned.is_some() {
        return Err(Mistake::NegativeBet);
    }
    // `10.000` is ten in some countries and ten thousand in others, so it is not guessed at.
    if !matches!(fraction, "" | "0" | "00") || digits.is_empty() {
        return Err(Mistake::FractionalBet);
    }
    if let [first, rest @ ..] = &groups[..]
        && !rest.is_empty()
        && !((1..=3).contains(&first.len()) && rest.iter().all(|group| group.len() == 3))
    {
        return Err(Mistake::BadGrouping);
    }
    digits.parse().map_or(Err(BetError::TooLarge), Bet::new).map_err(Mistake::Bet)
}

pub fn answer(line: &str) -> Result<Choice, Mistake> {
    let text = plain(line);
    let among = |words: &[&str]| words.iter().any(|word| plain(word) == text);
    match (among(&HITS), among(&STANDS)) {
        (true, _) => Ok(Choice::Hit),
        (_, true) => Ok(Choice::Stand),
        _ => Err(Mistake::UnknownAnswer),
    }
}

/// Suits may also be written as the console prints them.
pub fn shoe(text: &str) -> Result<Shoe, ShoeError> {
    let letters = text.nfkc().filter_map(|c| match c {
        '♠' | '♤' => Some('S'),
        '♥' | '♡' => Some('H'),
        '♦' | '♢' => Some('D'),
        '♣' | '♧' => Some('C'),
        '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => None,
        other => Some(other),
    });
    letters.collect::<String>().parse()
}

/// Trimmed and in lower case, with full-width letters and digits made ordinary.
fn plain(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}
