//! Against one sound rival, the round is solved for the chance of winning the game.

use std::array;

use games::{
    Seat,
    indian_poker::{Chips, Sight, TEN_PENALTY},
};

use super::Goal;
use crate::indian_poker::{
    Mix,
    heads_up::{self, Curve, MOST_LEAD, Race},
};

/// The most rounds that follow a round of Classic.
pub const LATER_ROUNDS: usize = 19;

/// The weight of the rival who plays for chips, beside the one who makes the best reply.
const LEAN: f32 = 0.6;

/// Written by `compute-duel`: for each number of later rounds from 1, a curve of little-endian
/// `u16`s, first without the ten penalty and then with it.
const CURVES: &[u8] = include_bytes!("duel.bin");

/// The chance that the opener wins with so many `rounds` to play, at most [`LATER_ROUNDS`].
pub fn curve(rounds: usize, ten_penalty: bool) -> Curve {
    let Some(row) = rounds.checked_sub(1) else {
        return array::from_fn(|at| (at.cmp(&MOST_LEAD) as i8 + 1) as f32 / 2.0);
    };
    let row = row + usize::from(ten_penalty) * LATER_ROUNDS;
    let chances = &CURVES.as_chunks().0[row * (2 * MOST_LEAD + 1)..];
    array::from_fn(|at| f32::from(u16::from_le_bytes(chances[at])) / f32::from(u16::MAX))
}

pub(super) fn mix(sight: &Sight, goal: &Goal, me: Seat, rival: Seat) -> Option<Mix> {
    let later = goal.later_rounds(sight);
    let rounds = later.min(LATER_ROUNDS);
    let held = |seat: Seat| (sight.seats[seat].chips + sight.seats[seat].bet) as f32;
    let score = |seat: Seat| held(seat) + goal.handicap(sight, seat);
    let lead = (score(me) - score(rival)) / 2.0;

    // The curves are for 30 chips each and one deck. Others are stretched to end at the lead that
    // decides the game: one that outlasts folding every round, or all of the rival's chips.
    let fines = if sight.rules.ten_penalty { TEN_PENALTY as usize * rounds.min(4) } else { 0 };
    let deciding = (rounds + 1 + fines).min(MOST_LEAD) as f32;
    let all_chips: Chips = sight.pot + sight.seats[me].chips + sight.seats[rival].chips;
    let scale = match goal {
        Goal::Classic => (2.0 * deciding / all_chips as f32).max(1.0),
        Goal::Party { .. } => (rounds + 1) as f32 / (later + 1) as f32 / goal.mean_ante(),
    };
    let race = Race {
        curve: curve(rounds, sight.rules.ten_penalty),
        scale,
        lead: if sight.opener == me { lead } else { -lead },
        last_round: later == 0,
        lean: LEAN,
    };
    heads_up::mix(sight, me, rival, Some(race))
}
