//! The raises of the round so far, summed up for the judge.

use games::indian_poker::{Chips, Move, Sight};

use super::{
    Read,
    betting::{Betting, SEATS},
    spot::STRENGTHS,
};

#[derive(Default)]
pub(super) struct Raising {
    /// Who has raised. The other fields leave the viewer out.
    pub by_seat: [bool; SEATS],
    pub count: usize,
    /// The size of the last raise.
    pub chips: Chips,
    pub pots: f32,
    /// How poor a raiser's hand must have looked to them whatever the viewer holds, from 0 to 1.
    pub rashest: f32,
    /// Nobody has done anything but go all in, which holds before anyone has moved.
    pub only_all_in: bool,
}

impl Raising {
    pub fn of(sight: &Sight, read: &Read) -> Self {
        let mut raising = Self { only_all_in: true, ..Self::default() };
        let mut betting = Betting::at_the_deal(sight);
        for &(seat, step) in &sight.round_moves {
            let (legal, after) = (betting.legal(seat), betting.after(seat, step));
            let chips = (after.pot - betting.pot).saturating_sub(legal.min);
            raising.by_seat[seat] |= chips > 0;
            raising.only_all_in &= seat == read.me || step == Move::Bet(legal.max);
            if seat != read.me && chips > 0 {
                let at_best = read.strengths(&betting, seat).into_iter().max().unwrap_or(0);
                raising.rashest = raising.rashest.max(1.0 - STRENGTHS[usize::from(at_best)].sqrt());
                raising.count += 1;
                raising.chips = chips;
                raising.pots = chips as f32 / (betting.pot + legal.min) as f32;
            }
            betting = after;
        }
        raising
    }
}
