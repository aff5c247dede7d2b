//! Plays out the rest of the round after each move, with the rivals keeping to their habits.

use std::array;

use games::{
    Seat,
    indian_poker::{Legal, Move, Sight, TEN_PENALTY},
};

use super::{
    Goal, Outlook, Read,
    betting::{Betting, SEATS},
    draws::Imaginings,
    network::Network,
    spot::{SIZES, Sizes, price, spot},
};
use crate::indian_poker::{
    Mix, counting,
    solver::{ByRank, RANKS},
};

/// The raises that the bot considers, in pots. The last is all in.
const RAISES: [f32; 5] = [0.5, 1.0, 2.0, 4.0, f32::MAX];
/// After this many imagined raises, the next is played as all in. That bounds the search.
const SIZED_RAISES: usize = 3;
/// A chip's worth, as a chance of winning. It keeps the play sensible once the game is decided.
const CHIP: f32 = 1e-4;
/// Moves that come this close to the best are mixed in, so that a bet says less about the cards.
const CLOSE: f32 = 0.001;

struct Search<'a> {
    read: &'a Read,
    outlook: Outlook<'a>,
    /// The ten penalty falls on this rank and those above it.
    fined_from: usize,
    /// Of a pot that a tie carries on.
    pot_share: f32,
}

/// One way that the round may have gone.
#[derive(Clone, Copy)]
struct Line {
    betting: Betting,
    /// The chance that the bot holds each rank.
    own: ByRank,
    imaginings: Imaginings,
    /// How many seats the turn has moved on, which names the next draw.
    passed: usize,
    raises: usize,
    /// Once an all-in stands for a long exchange of raises, the price of each of them.
    felt_price: Option<usize>,
}

/// The best moves against rivals who play as `read` expects, with `network` valuing what follows.
pub fn best_reply(network: &Network, sight: &Sight, read: &Read, goal: &Goal) -> Mix {
    let outlook = Outlook::new(network, sight, goal, read.traits());
    let pot_share = 1.0 / sight.seats.iter().filter(|seat| !seat.knocked_out).count() as f32;
    let search = Search { read, outlook, fined_from: RANKS - counting::fined(sight), pot_share };
    let (betting, own) = (read.betting, read.own);
    let line =
        Line { betting, own, imaginings: Imaginings::ALL, passed: 0, raises: 0, felt_price: None };
    let legal = betting.legal(read.me);
    let mut moves = vec![Move::Fold, Move::Bet(legal.min)];
    moves.extend(RAISES.map(|pots| Move::Bet(betting.raise(legal, pots))));
    moves.dedup();
    let values: Vec<f32> = moves.iter().map(|&step| search.after(line, read.me, step)).collect();
    let best = values.iter().copied().fold(f32::MIN, f32::max);
    // In a game that is all but decided, every move is close.
    let close = CLOSE * (4.0 * best * (1.0 - best)).max(0.01);
    Mix::new(moves.into_iter().zip(values).map(|(step, value)| (step, value - best + close)))
}

impl Search<'_> {
    fn after(&self, mut line: Line, seat: Seat, step: Move) -> f32 {
        line.betting = line.betting.after(seat, step);
        let Some(next) = line.betting.next(seat) else { return self.ending(&line) };
        line.passed += (next + SEATS - seat) % SEATS;
        let legal = line.betting.legal(next);
        if next != self.read.me {
            return self.rivals_turn(line, next, legal);
        }
        self.after(line, next, Move::Fold).max(self.after(line, next, Move::Bet(legal.min)))
    }

    fn rivals_turn(&self, line: Line, seat: Seat, legal: Legal) -> f32 {
        let Some(forecast) = &self.read.forecasts[seat] else { return 0.0 };
        let (price, strengths) = (
            line.felt_price.unwrap_or_else(|| price(&line.betting, seat)),
            self.read.strengths(&line.betting, seat),
        );
        let (mut stays, mut raises) = (ByRank::ZERO, ByRank::ZERO);
        for (rank, strength) in strengths.into_iter().enumerate() {
            let spot = spot(price, strength.into());
            stays[rank] = line.own[rank] * forecast.stays[spot];
            if legal.max > legal.min {
                raises[rank] = stays[rank] * forecast.raises[spot];
            }
        }
        let by_rank = [line.own - stays, stays - raises, raises];
        let chances = by_rank.map(ByRank::sum);
        line.imaginings.mean(2 * line.passed, &chances, &|branch, imaginings| {
            let line = Line { own: by_rank[branch] * (1.0 / chances[branch]), imaginings, ..line };
            match branch {
                0 => self.after(line, seat, Move::Fold),
                1 => self.after(line, seat, Move::Bet(legal.min)),
                _ => self.rival_raises(line, seat, legal, forecast.sizes),
            }
        })
    }

    fn rival_raises(&self, line: Line, seat: Seat, legal: Legal, mut sizes: Sizes) -> f32 {
        let amounts = SIZES.map(|pots| line.betting.raise(legal, pots));
        for size in 1..amounts.len() {
            if amounts[size] == amounts[size - 1] {
                (sizes[size - 1], sizes[size]) = (0.0, sizes[size - 1] + sizes[size]);
            }
        }
        line.imaginings.mean(2 * line.passed + 1, &sizes, &|size, imaginings| {
            let mut line = Line { imaginings, raises: line.raises + 1, ..line };
            if line.raises <= SIZED_RAISES || amounts[size] == legal.max {
                return self.after(line, seat, Move::Bet(amounts[size]));
            }
            let meant = line.betting.after(seat, Move::Bet(amounts[size]));
            line.felt_price = meant.next(seat).map(|next| price(&meant, next));
            self.after(line, seat, Move::Bet(legal.max))
        })
    }

    fn ending(&self, line: &Line) -> f32 {
        let (Read { me, ranks, .. }, Betting { live, .. }) = (self.read, line.betting);
        let mut betting = line.betting;
        let fine = |betting: &mut Betting, seat: Seat| {
            let chips = betting.chips[seat].min(TEN_PENALTY);
            (betting.chips[seat], betting.pot) = (betting.chips[seat] - chips, betting.pot + chips);
        };
        for seat in (0..SEATS).filter(|&seat| !live[seat] && ranks[seat] >= self.fined_from) {
            fine(&mut betting, seat);
        }
        let alone = array::from_fn(|seat| seat == *me);
        let Some(best) = betting.live().filter(|seat| seat != me).map(|seat| ranks[seat]).max()
        else {
            return self.settled(&betting, alone, 1.0);
        };
        let mut holders = array::from_fn(|seat| seat != *me && live[seat] && ranks[seat] == best);
        if !live[*me] {
            let risk: f32 = (self.fined_from..RANKS).map(|rank| line.own[rank]).sum();
            let mut fined = betting;
            fine(&mut fined, *me);
            return self.settled(&betting, holders, 1.0 - risk)
                + self.settled(&fined, holders, risk);
        }
        let higher: f32 = (best + 1..RANKS).map(|rank| line.own[rank]).sum();
        let lost = self.settled(&betting, holders, 1.0 - higher - line.own[best]);
        holders[*me] = true;
        lost + self.settled(&betting, holders, line.own[best])
            + self.settled(&betting, alone, higher)
    }

    /// `chance` times the worth of a round in which these `holders` have the best card.
    fn settled(&self, betting: &Betting, holders: [bool; SEATS], chance: f32) -> f32 {
        if chance < 1e-6 {
            return 0.0;
        }
        let (me, pot) = (self.read.me, betting.pot as f32);
        let stacks = betting.chips.map(|chips| chips as f32);
        let mut seats = (0..SEATS).filter(|&seat| holders[seat]);
        let (wins, taken) = match (seats.next(), seats.next()) {
            (Some(winner), None) => {
                (self.outlook.after_win(stacks, pot, winner), f32::from(winner == me))
            }
            _ => (self.outlook.after_tie(stacks, pot, holders), self.pot_share),
        };
        let gained = stacks[me] + taken * pot - self.read.betting.chips[me] as f32;
        chance * (wins + CHIP * gained)
    }
}
