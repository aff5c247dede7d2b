//! The last word at a larger table of Classic, where one all-in can end the game. The search trusts
//! habits that a few rounds cannot tell it, so a network has learned when to overrule it.

use std::sync::LazyLock;

use games::indian_poker::Sight;

use super::{
    Case, Goal,
    network::{Network, growth},
};
use crate::indian_poker::Mix;

/// The log odds that a move loses if the search expects it to throw the game away.
const TRUST: f32 = 8.0;
/// Learning needs poor moves to be tried now and then. Play leaves out any move that is less likely
/// than this, beside the likeliest.
const SELDOM: f32 = 0.5;

/// Written by `compute-judge`.
pub static LEARNED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("judge.bin")));

pub fn sits(sight: &Sight, goal: &Goal) -> bool {
    *goal == Goal::Classic && goal.contenders(sight).count() > 2
}

pub(super) fn verdict(case: &Case) -> Mix {
    let leanings = case.moves.iter().zip(leanings(&LEARNED, case));
    Mix::new(leanings.map(|(choice, leaning)| (choice.step, leaning - SELDOM)))
}

/// How likely each of the case's moves is, the likeliest being 1.
pub fn leanings(network: &Network, case: &Case) -> Vec<f32> {
    let begun = network.begin(&case.table);
    let scores: Vec<f32> = (case.moves.iter())
        .map(|choice| network.finish(begun, &choice.facts).log_odds - TRUST * choice.loss)
        .collect();
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.into_iter().map(|score| 1.0 / growth(best - score)).collect()
}
