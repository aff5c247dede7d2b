use crate::Money;

/// A whole number of chips, from 1 to [`Bet::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BetError {
    #[error("a bet cannot be zero")]
    Zero,
    #[error("a bet may be at most {}", Bet::MOST)]
    TooLarge,
}

impl Bet {
    /// Low enough that any game's winnings stay exact as JSON numbers.
    pub const MOST: u32 = 1_000_000_000;

    pub const fn new(chips: u32) -> Result<Self, BetError> {
        match chips {
            0 => Err(BetError::Zero),
            1..=Self::MOST => Ok(Self(chips)),
            _ => Err(BetError::TooLarge),
        }
    }

    pub const fn chips(self) -> u32 {
        self.0
    }
}

impl From<Bet> for Money {
    fn from(bet: Bet) -> Self {
        bet.0.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bet_runs_from_one_to_the_limit() {
        assert_eq!(Bet::new(1).map(Bet::chips), Ok(1));
        assert_eq!(Bet::new(Bet::MOST).map(Bet::chips), Ok(Bet::MOST));
        assert_eq!(Bet::new(0), Err(BetError::Zero));
        assert_eq!(Bet::new(Bet::MOST + 1), Err(BetError::TooLarge));
    }
}
