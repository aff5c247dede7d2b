//! The facts that decide one move of a duel. The page words them.
//!
//! A chance is a whole percentage, in which a tie counts as half a win.

use games::{
    Card,
    indian_poker::{Chips, HoldemHand, Order},
};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Reason {
    pub order: Order,
    /// Your rival's.
    pub card: Card,
    /// What it makes with the shared cards.
    pub hand: Option<HoldemHand>,
    /// How many cards yours could be, and how many of them beat your rival's or tie with it.
    pub unseen: u8,
    pub better: u8,
    pub equal: u8,
    /// Your chance by that count.
    pub counted: u8,
    /// Your chance once a sound rival's bets are read. Null where they change little.
    pub read: Option<u8>,
    pub point: Point,
}

/// What settles it, given your chance. `chips` is what a bet adds, to a `pot` that does not hold it yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Point {
    /// Matching `needs` less of a chance than you have.
    Cheap { chips: Chips, pot: Chips, needs: u8 },
    /// It needs more. Under the ten penalty, `fined` of the unseen cards would bring that on a fold.
    Dear { chips: Chips, pot: Chips, needs: u8, fined: Option<u8> },
    /// It needs so nearly your chance that a fold is as good.
    Close { chips: Chips, pot: Chips, needs: u8 },
    /// Opening with one chip is better than a fold.
    WorthAChip { pot: Chips },
    /// It is worse.
    NotWorthAChip,
    /// They come to the same.
    Marginal,
    /// A fold would do, but `fined` of the unseen cards would bring a penalty of `chips`.
    Penalty { fined: u8, chips: Chips },
    /// You are likely to win, so bet this much.
    Ahead { chips: Chips },
    /// Your rival `folds` often enough to this bet. It would cost them a `penalty`, if that is not 0.
    Bluff { chips: Chips, folds: u8, penalty: Chips },
    /// When your rival stays in against this bet, your chance is only `if_met`.
    TooMuch { chips: Chips, if_met: u8 },
    /// You are ahead, and your rival `folds` too often to this bet.
    ScaresOff { chips: Chips, folds: u8 },
    /// Folding to the end wins the game.
    GameWon,
    /// It is the last round, and a fold loses the game.
    LastChance,
}
