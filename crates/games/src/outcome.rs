use serde::{Deserialize, Serialize};

use crate::{Money, Seat};

/// How a game stands, in the terms that every game shares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema))]
pub struct Outcome {
    pub chips: Vec<Money>,
    /// Every chip that is in no stack.
    pub pot: Money,
    pub over: bool,
    /// Empty until the game is over, and after a game that everyone abandoned.
    pub winners: Vec<Seat>,
}

impl Outcome {
    /// A win that every player shares is nobody's.
    pub fn is_draw(&self) -> bool {
        self.chips.len() > 1 && self.winners.len() == self.chips.len()
    }

    /// Whether the game counts as one of this seat's wins.
    pub fn is_won_by(&self, seat: Seat) -> bool {
        self.winners.contains(&seat) && !self.is_draw()
    }

    /// The seats with the most chips, passing over leavers, who rank last.
    pub fn leaders(chips: &[Money], stayed: impl Fn(Seat) -> bool) -> Vec<Seat> {
        let seats = (0..chips.len()).filter(|&seat| stayed(seat));
        let most = seats.clone().map(|seat| chips[seat]).max();
        seats.filter(|&seat| Some(chips[seat]) == most).collect()
    }
}
