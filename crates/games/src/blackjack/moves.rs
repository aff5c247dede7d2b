use std::{fmt, str::FromStr};

use crate::{Seat, text_form::serde_as_text};

/// What a player does with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Hit,
    Stand,
    Double,
    Split,
}

impl Choice {
    pub const ALL: [Self; 4] = [Self::Hit, Self::Stand, Self::Double, Self::Split];

    pub const fn word(self) -> &'static str {
        ["hit", "stand", "double", "split"][self as usize]
    }

    /// Whether it puts up the hand's bet a second time.
    pub const fn costs_a_bet(self) -> bool {
        matches!(self, Self::Double | Self::Split)
    }
}

/// One step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline, with = "String"))]
pub enum Move {
    /// All bet at once, so a bet names its seat.
    Bet(Seat, u32),
    /// Belongs to the hand whose turn it is.
    Choose(Choice),
    /// Whoever has not bet sits the hand out; or the hand whose turn it is stands.
    Timeout,
    Leave(Seat),
    /// Nobody is left connected, so nobody wins.
    Abandon,
    /// Nobody waits for this seat's bets any more. It may still bet, which brings it back in.
    Out(Seat),
    In(Seat),
    /// A newcomer takes the next seat, with the stack that seat 0 began with.
    Join,
    /// The hand in play is the last.
    Last,
    /// The game stops here, and most chips wins. Open hands stand.
    End,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bet(seat, chips) => write!(f, "bet {seat} {chips}"),
            Self::Choose(choice) => f.write_str(choice.word()),
            Self::Timeout => f.write_str("timeout"),
            Self::Leave(seat) => write!(f, "leave {seat}"),
            Self::Abandon => f.write_str("abandon"),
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
    "{0:?} is not a move: write \"bet SEAT CHIPS\", \"hit\", \"stand\", \"double\", \"split\", \
     \"timeout\", \"leave SEAT\", \"abandon\", \"out SEAT\", \"in SEAT\", \"join\", \"last\" or \"end\""
)]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lowercase = text.to_ascii_lowercase();
        let parse = || match lowercase.split_whitespace().collect::<Vec<_>>()[..] {
            ["bet", seat, chips] => Some(Self::Bet(seat.parse().ok()?, chips.parse().ok()?)),
            ["timeout"] => Some(Self::Timeout),
            ["leave", seat] => seat.parse().ok().map(Self::Leave),
            ["abandon"] => Some(Self::Abandon),
            ["out", seat] => seat.parse().ok().map(Self::Out),
            ["in", seat] => seat.parse().ok().map(Self::In),
            ["join"] => Some(Self::Join),
            ["last"] => Some(Self::Last),
            ["end"] => Some(Self::End),
            [word] => Choice::ALL.into_iter().find(|c| c.word() == word).map(Self::Choose),
            _ => None,
        };
        parse().ok_or_else(|| ParseMoveError(text.to_owned()))
    }
}

serde_as_text!(Move);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_read_back() {
        let others = [Move::Bet(6, 12), Move::Timeout, Move::Leave(3), Move::Abandon];
        let seating = [Move::Out(1), Move::In(2), Move::Join, Move::Last, Move::End];
        for step in Choice::ALL.map(Move::Choose).into_iter().chain(others).chain(seating) {
            assert_eq!(step.to_string().parse(), Ok(step));
        }
        assert_eq!(" Bet 0  2 ".parse(), Ok(Move::Bet(0, 2)));
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "bet 5", "bet 0 -1", "bet 0 1.5", "hit 1", "fold"] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
