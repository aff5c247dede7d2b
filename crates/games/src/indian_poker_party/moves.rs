use std::{fmt, str::FromStr};

use crate::{
    Rank, Seat,
    indian_poker::{Chips, RANKS},
    text_form::serde_as_text,
};

/// One step of a game. `Bet`, `Fold` and `Timeout` belong to the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline, with = "String"))]
pub enum Move {
    /// The chips that this move adds.
    Bet(Chips),
    Fold,
    Timeout,
    /// A seat that has folded names its own rank.
    Guess(Seat, Rank),
    /// The seat sits out from the next deal.
    Out(Seat),
    /// The seat comes back from the next deal.
    In(Seat),
    /// A newcomer takes the next seat, from the next deal.
    Join,
    /// The round in play is the last.
    Last,
    /// Too few are left to play: the round is void, and the highest score wins.
    End,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(chips) => write!(f, "bet {chips}"),
            Self::Fold => f.write_str("fold"),
            Self::Timeout => f.write_str("timeout"),
            Self::Guess(seat, rank) => write!(f, "guess {seat} {}", rank.number()),
            Self::Out(seat) => write!(f, "out {seat}"),
            Self::In(seat) => write!(f, "in {seat}"),
            Self::Join => f.write_str("join"),
            Self::Last => f.write_str("last"),
            Self::End => f.write_str("end"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move: write \"bet CHIPS\", \"fold\", \"timeout\", \"out SEAT\", \"in SEAT\", \
     \"guess SEAT RANK\", \"join\", \"last\" or \"end\""
)]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lowercase = text.to_ascii_lowercase();
        let parsed = match lowercase.split_whitespace().collect::<Vec<_>>()[..] {
            ["bet", chips] => chips.parse().ok().map(Self::Bet),
            ["fold"] => Some(Self::Fold),
            ["timeout"] => Some(Self::Timeout),
            ["guess", seat, rank] => {
                let is_named = |it: &Rank| {
                    it.symbol().eq_ignore_ascii_case(rank) || rank.parse() == Ok(it.number())
                };
                seat.parse()
                    .ok()
                    .zip(RANKS.into_iter().find(is_named))
                    .map(|(seat, rank)| Self::Guess(seat, rank))
            }
            ["out", seat] => seat.parse().ok().map(Self::Out),
            ["in", seat] => seat.parse().ok().map(Self::In),
            ["join"] => Some(Self::Join),
            ["last"] => Some(Self::Last),
            ["end"] => Some(Self::End),
            _ => None,
        };
        parsed.ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

serde_as_text!(Move);
