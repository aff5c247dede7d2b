//! The chance of winning a duel between sound players, worked out backwards from the last round.

use std::array;

use bots::indian_poker::{
    heads_up::{Curve, MOST_LEAD, Round, chance_of_winning},
    top::duel::{LATER_ROUNDS, curve},
};
use rand::{SeedableRng, rngs::StdRng};

use crate::exploit::part_used;

/// How many part-used decks each chance is the mean of.
const DECKS: usize = 48;
const CHIPS: i32 = MOST_LEAD as i32;

pub fn run() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut bytes = Vec::new();
    for ten_penalty in [false, true] {
        let mut later = curve(0, ten_penalty);
        for rounds in 1..=LATER_ROUNDS {
            later = one_round_earlier(later, rounds, ten_penalty, &mut rng);
            let stored = later.map(|chance| (chance * f32::from(u16::MAX)).round() as u16);
            bytes.extend(stored.into_iter().flat_map(u16::to_le_bytes));
        }
    }
    super::write("duel.bin", &bytes);
}

fn one_round_earlier(later: Curve, rounds: usize, ten_penalty: bool, rng: &mut StdRng) -> Curve {
    let decks: [_; DECKS] = array::from_fn(|_| part_used(LATER_ROUNDS + 1 - rounds, rng));
    array::from_fn(|at| {
        let lead = at as i32 - CHIPS;
        // The game is over, or the leader can fold to the end.
        if lead.abs() == CHIPS || (!ten_penalty && lead.abs() > rounds as i32) {
            return f32::from(lead > 0);
        }
        // One who antes their last chip plays much as one who has a chip more.
        let stacks = [lead, -lead].map(|lead| (CHIPS + lead - 1).max(1) as u32);
        let chances = decks.iter().map(|&counts| {
            let round = Round { counts, stacks, pot: 2, fined: ten_penalty.into() };
            chance_of_winning(round, lead as f32, later, rounds == 1)
        });
        chances.sum::<f32>() / DECKS as f32
    })
}
