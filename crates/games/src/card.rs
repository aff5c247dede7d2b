use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    pub const ALL: [Self; 13] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    /// 1 for an ace, up to 13 for a king.
    pub const fn number(self) -> u8 {
        self as u8
    }

    pub const fn symbol(self) -> &'static str {
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][self as usize - 1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub const fn letter(self) -> &'static str {
        ["S", "H", "D", "C"][self as usize]
    }
}

/// Written rank then suit: `AS`, `10D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "describe",
    derive(ts_rs::TS, schemars::JsonSchema),
    ts(type = "string"),
    schemars(with = "String")
)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// One 52-card deck in the order that every shuffle starts from: `AS` to `KS`, then H, D, C.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Self { rank, suit }))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rank.symbol())?;
        f.write_str(self.suit.letter())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a card: write the rank, then S, H, D or C, such as AS or 10D")]
pub struct ParseCardError(pub String);

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let card = text.trim();
            let (rank, suit) = card.split_at_checked(card.len().checked_sub(1)?)?;
            Some(Self {
                rank: Rank::ALL.into_iter().find(|r| r.symbol().eq_ignore_ascii_case(rank))?,
                suit: Suit::ALL.into_iter().find(|s| s.letter().eq_ignore_ascii_case(suit))?,
            })
        };
        parse().ok_or_else(|| ParseCardError(text.to_owned()))
    }
}

/// Every action writes some eighty cards, and `fmt` would take as long as the rest of the row.
impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        macro_rules! names {
            ($($rank:literal)*) => {
                [$([concat!($rank, "S"), concat!($rank, "H"), concat!($rank, "D"), concat!($rank, "C")]),*]
            };
        }
        const NAMES: [[&str; 4]; 13] = names!("A" 2 3 4 5 6 7 8 9 10 "J" "Q" "K");
        serializer.serialize_str(NAMES[usize::from(self.rank.number()) - 1][self.suit as usize])
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_in_either_case() {
        assert_eq!(Card::all().count(), 52);
        for card in Card::all() {
            assert_eq!(card.to_string().parse(), Ok(card));
            assert_eq!(serde_json::json!(card), card.to_string());
            assert_eq!(card.to_string().to_lowercase().parse(), Ok(card));
        }
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "S", "1S", "11H", "AX", "A♠", "10", "ASS"] {
            assert!(text.parse::<Card>().is_err(), "{text}");
        }
    }
}
