use games::{
    Seat,
    indian_poker::{Chips, Sight},
};

use crate::indian_poker::{
    counting,
    solver::{Deck, Player, RANKS},
};

/// What both players know when a round's cards are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The cards of each rank that the two may hold, weakest first.
    pub counts: [u8; RANKS],
    /// After the ante; the opener's first.
    pub stacks: [Chips; 2],
    /// The antes and any carried pot.
    pub pot: Chips,
    /// How many of the strongest ranks the ten penalty falls on; 0 without that rule.
    pub fined: usize,
}

/// How the betting stands when `to_act` has a decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bets {
    pub to_act: Player,
    pub own: Chips,
    pub rival: Chips,
}

impl Bets {
    /// The chips that level the bets; 0 before the opening bet.
    pub fn to_match(self) -> Chips {
        self.rival - self.own
    }

    /// The rival's decision once `to_act` has added `chips`, which must be more than a match.
    pub fn raised(self, chips: Chips) -> Self {
        Self { to_act: 1 - self.to_act, own: self.rival, rival: self.own + chips }
    }
}

impl Round {
    /// The round of `sight`, in which only these `seats` were dealt in.
    pub fn of(sight: &Sight, seats: [Seat; 2]) -> Self {
        let players = seats.map(|seat| sight.seats[seat]);
        Self {
            counts: counting::in_order(counting::dealt_from(sight), sight.ranking),
            stacks: players.map(|player| player.chips + player.bet),
            pot: sight.pot - players[0].bet - players[1].bet,
            fined: counting::fined(sight),
        }
    }

    pub fn deck(&self) -> Deck {
        Deck::new(self.counts, self.fined)
    }

    /// The highest total that either player may bet.
    pub fn limit(&self) -> Chips {
        self.stacks[0].min(self.stacks[1])
    }
}
