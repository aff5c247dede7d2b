//! What the rivals' habits and this round's bets say, both of them and of the viewer's own card.

use std::array;

use games::{Seat, indian_poker::Sight};

use super::{
    Habits,
    betting::{Betting, SEATS},
    kinds::{ByKind, KINDS, by_kind},
    spot::{Deed, strength},
    tally::{Forecast, Traits},
};
use crate::indian_poker::{
    counting,
    solver::{ByRank, RANKS},
};

/// The chance, before any move, that all the rivals are of one kind: friends who egg each other on,
/// or bots of one level.
const ALIKE: f64 = 0.75;
/// How likely such a table is to have changed its ways together, beside having kept to them.
const TURNS: f64 = 0.04;
/// At such a table, what one rival's move counts for in forecasting another's.
const BORROWED: f32 = 0.6;
/// Keeps a long exchange of bets from rounding a likelihood down to nothing.
const FAINTEST: f32 = 1e-12;

pub struct Read {
    pub(super) me: Seat,
    pub(super) betting: Betting,
    /// The chance that the viewer holds each rank.
    pub(super) own: ByRank,
    /// By seat. The viewer's is not known.
    pub(super) ranks: [usize; SEATS],
    /// By seat, for the rivals who were dealt in.
    pub(super) forecasts: Vec<Option<Forecast>>,
    /// The mean chance that a rival has no habit worth playing against.
    pub(super) sound: f32,
    /// How good a hand looks: by its seat, the rank that it must beat, and the viewer's rank.
    strengths: [[[u8; RANKS]; RANKS]; SEATS],
}

/// How well one rival's moves fit, by the viewer's rank and the rival's kind.
type Fit = [ByKind; RANKS];

impl Read {
    /// For a viewer who was dealt in.
    pub fn new(sight: &Sight, habits: &Habits) -> Self {
        let unseen = counting::maybe_own(sight);
        let mut read = Self {
            me: sight.viewer.unwrap_or_default(),
            betting: Betting::at_the_deal(sight),
            own: ByRank::from_fn(|rank| unseen[rank].into()),
            ranks: [0; SEATS],
            forecasts: vec![None; SEATS],
            sound: 0.0,
            strengths: [[[0; RANKS]; RANKS]; SEATS],
        };
        let mut fits: Vec<(Seat, Fit)> = Vec::new();
        for seat in 0..sight.seats.len() {
            let Some(rank) = counting::rank_of(sight, seat) else { continue };
            read.ranks[seat] = rank;
            read.strengths[seat] = strengths(unseen, read.ranks[seat]);
            fits.push((seat, [[1.0; KINDS.len()]; RANKS]));
        }
        for &(seat, step) in &sight.round_moves {
            if let Some((_, fit)) = fits.iter_mut().find(|(rival, _)| *rival == seat) {
                let deed = Deed::new(&read.betting, seat, step);
                let strengths = read.strengths(&read.betting, seat);
                update(fit, |rank| habits.seats[seat].chance_of(deed, strengths[rank].into()));
            }
            read.betting = read.betting.after(seat, step);
        }
        read.weigh(&fits, habits);
        read
    }

    /// The rivals' mean.
    pub fn traits(&self) -> Traits {
        Traits::mean(self.forecasts.iter().flatten())
    }

    /// How good its hand looks to `seat`, for each rank that the viewer may hold.
    pub(super) fn strengths(&self, betting: &Betting, seat: Seat) -> [u8; RANKS] {
        let others = betting.live().filter(|&other| other != seat && other != self.me);
        let on_show = others.map(|other| self.ranks[other]).max().unwrap_or(0);
        let by_rank_to_beat = &self.strengths[seat];
        if !betting.live[self.me] {
            return by_rank_to_beat[on_show];
        }
        array::from_fn(|own| by_rank_to_beat[on_show.max(own)][own])
    }

    /// Bayes' rule, over the viewer's rank and the rivals' kinds together.
    fn weigh(&mut self, fits: &[(Seat, Fit)], habits: &Habits) {
        let all_priors: f32 = KINDS.iter().map(|kind| kind.prior).sum();
        let priors = by_kind(|kind| KINDS[kind].prior / all_priors).map(f64::from);
        let mut kinds = [[0.0; KINDS.len()]; SEATS];
        let (mut own, mut all_alike) = ([0.0; RANKS], 0.0);
        let earlier = |seat: Seat, kind: usize| f64::from(habits.seats[seat].fit[kind]);
        let together: [f64; KINDS.len()] =
            array::from_fn(|kind| fits.iter().map(|&(seat, _)| earlier(seat, kind)).product());
        let turned = TURNS * together.iter().copied().fold(0.0, f64::max);
        for rank in 0..RANKS {
            let cards = f64::from(self.own[rank]);
            let (mut alike, mut apart) = (
                array::from_fn::<_, { KINDS.len() }, _>(|kind| {
                    priors[kind] * (together[kind] + turned) * cards * ALIKE
                }),
                cards * (1.0 - ALIKE),
            );
            let mut any_kind = [0.0; SEATS];
            for (seat, fit) in fits {
                for (kind, &fit) in fit[rank].iter().enumerate() {
                    alike[kind] *= f64::from(fit);
                    any_kind[*seat] += priors[kind] * earlier(*seat, kind) * f64::from(fit);
                }
                apart *= any_kind[*seat];
            }
            let together: f64 = alike.iter().sum();
            (own[rank], all_alike) = (apart + together, all_alike + together);
            for (seat, fit) in fits {
                let others = apart / any_kind[*seat];
                for (kind, &fit) in fit[rank].iter().enumerate() {
                    kinds[*seat][kind] +=
                        alike[kind] + others * priors[kind] * earlier(*seat, kind) * f64::from(fit);
                }
            }
        }
        let total: f64 = own.iter().sum();
        self.own = ByRank::from_fn(|rank| (own[rank] / total) as f32);
        for &(seat, _) in fits {
            let kinds = by_kind(|kind| (kinds[seat][kind] / total) as f32);
            let sound = KINDS.iter().zip(kinds).filter(|(kind, _)| kind.sound);
            self.sound += sound.map(|(_, chance)| chance).sum::<f32>() / fits.len() as f32;
            let mut tally = habits.seats[seat].clone();
            for &(other, _) in fits.iter().filter(|(other, _)| *other != seat) {
                tally.borrow(&habits.seats[other], BORROWED * (all_alike / total) as f32);
            }
            self.forecasts[seat] = Some(tally.forecast(&kinds));
        }
    }
}

fn update(fit: &mut Fit, chance_by_rank: impl Fn(usize) -> ByKind) {
    let mut best = 0.0;
    for (rank, fit) in fit.iter_mut().enumerate() {
        for (fit, chance) in fit.iter_mut().zip(chance_by_rank(rank)) {
            *fit *= chance;
            best = if *fit > best { *fit } else { best };
        }
    }
    fit.as_flattened_mut().iter_mut().for_each(|fit| *fit = *fit / best + FAINTEST);
}

/// For a rival who holds `held`: they have seen the viewer's card, and not their own.
fn strengths(unseen: [u8; RANKS], held: usize) -> [[u8; RANKS]; RANKS] {
    let mut by_rank_to_beat = [[0; RANKS]; RANKS];
    let cards = f32::from(unseen.iter().sum::<u8>());
    for own in (0..RANKS).filter(|&own| unseen[own] > 0) {
        let mut higher = cards;
        for (to_beat, strengths) in by_rank_to_beat.iter_mut().enumerate() {
            let ties = unseen[to_beat] + u8::from(to_beat == held) - u8::from(to_beat == own);
            higher -= f32::from(ties);
            strengths[own] = strength((higher + f32::from(ties) / 2.0) / cards) as u8;
        }
    }
    by_rank_to_beat
}
