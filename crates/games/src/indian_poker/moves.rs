use std::{fmt, str::FromStr};

use super::Chips;
use crate::{Seat, text_form::serde_as_text};

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline, with = "String"))]
pub enum Move {
    /// The chips that this move adds.
    Bet(Chips),
    Fold,
    Timeout,
    Leave(Seat),
    /// Nobody is left connected, so nobody wins.
    Abandon,
    /// The round in play is the last, and a tie in it is split.
    Last,
}

impl Move {
    /// Whether it belongs to the seat whose turn it is.
    pub fn takes_the_turn(self) -> bool {
        matches!(self, Self::Bet(_) | Self::Fold | Self::Timeout)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(chips) => write!(f, "bet {chips}"),
            Self::Fold => f.write_str("fold"),
            Self::Timeout => f.write_str("timeout"),
            Self::Leave(seat) => write!(f, "leave {seat}"),
            Self::Abandon => f.write_str("abandon"),
            Self::Last => f.write_str("last"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a move: write \"bet CHIPS\", \"fold\", \"timeout\", \"leave SEAT\", \"abandon\" or \"last\""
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
            ["leave", seat] => seat.parse().ok().map(Self::Leave),
            ["abandon"] => Some(Self::Abandon),
            ["last"] => Some(Self::Last),
            _ => None,
        };
        parsed.ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

serde_as_text!(Move);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_back() {
        use Move::*;
        for step in [Bet(12), Fold, Timeout, Leave(3), Abandon, Last] {
            assert_eq!(step.to_string().parse(), Ok(step));
        }
        assert_eq!(" Bet  2 ".parse(), Ok(Move::Bet(2)));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "bet", "bet -1", "bet 1.5", "bet 99999999999", "fold 1", "check"] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
