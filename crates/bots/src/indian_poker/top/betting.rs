//! A round's betting without its cards, small enough to copy at every step of a search.

use games::{
    Seat,
    indian_poker::{Chips, Legal, Move, PLAYERS, Sight},
};

pub(super) const SEATS: usize = *PLAYERS.end();

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Betting {
    /// What each seat has yet to bet.
    pub chips: [Chips; SEATS],
    pub bets: [Chips; SEATS],
    /// Dealt in, and has not folded.
    pub live: [bool; SEATS],
    /// With the bets.
    pub pot: Chips,
    pub highest: Chips,
}

impl Betting {
    /// The round of `sight` as it was dealt.
    pub fn at_the_deal(sight: &Sight) -> Self {
        let mut dealt = Self { pot: sight.pot, ..Self::default() };
        for (seat, player) in sight.seats.iter().enumerate() {
            dealt.chips[seat] = player.chips + player.bet;
            dealt.live[seat] = !player.knocked_out;
            dealt.pot -= player.bet;
        }
        dealt
    }

    pub fn live(&self) -> impl Iterator<Item = Seat> {
        (0..SEATS).filter(|&seat| self.live[seat])
    }

    pub fn legal(&self, seat: Seat) -> Legal {
        let limit = self.live().map(|seat| self.chips[seat] + self.bets[seat]).min().unwrap_or(0);
        Legal { min: self.least(seat), max: limit - self.bets[seat] }
    }

    /// The fewest chips that keep `seat` in.
    pub fn least(&self, seat: Seat) -> Chips {
        (self.highest - self.bets[seat]).max(1)
    }

    /// The bet that raises by `pots` times the pot, or as near to that as is legal.
    pub fn raise(&self, legal: Legal, pots: f32) -> Chips {
        let by = (pots * (self.pot + legal.min) as f32) as Chips;
        legal.min.saturating_add(by.max(1)).min(legal.max)
    }

    pub fn after(mut self, seat: Seat, step: Move) -> Self {
        if let Move::Bet(chips) = step {
            self.chips[seat] -= chips;
            self.bets[seat] += chips;
            self.pot += chips;
            self.highest = self.bets[seat];
        } else {
            self.live[seat] = false;
        }
        self
    }

    /// Whose turn follows that of `seat`, unless the betting has closed.
    pub fn next(&self, seat: Seat) -> Option<Seat> {
        let next = (1..SEATS).map(|step| (seat + step) % SEATS).find(|&seat| self.live[seat])?;
        let level = self.highest > 0 && self.bets[next] == self.highest;
        (!level && self.live().nth(1).is_some()).then_some(next)
    }
}
