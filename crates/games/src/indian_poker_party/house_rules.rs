use serde::{Deserialize, Serialize};

use crate::indian_poker::{ANTE, Chips, Order, Terms};

const LAST_ANTE: Chips = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "describe", derive(schemars::JsonSchema), schemars(inline))]
pub struct HouseRules {
    pub ten_penalty: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub holdem: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub twists: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rising_ante: bool,
}

impl HouseRules {
    /// For this `round`, counted from 1, of the `rounds` that the game began with.
    pub fn terms(self, round: u32, rounds: u32) -> Terms {
        let order = match round % 6 {
            _ if self.holdem => Order::Holdem,
            3 if self.twists => Order::Holdem,
            0 if self.twists => Order::Low,
            _ => Order::High,
        };
        let ante = match self.rising_ante {
            true if round == rounds => LAST_ANTE,
            true => ANTE + 3 * (round - 1) / rounds,
            false => ANTE,
        };
        Terms { order, ante }
    }
}
