//! The tables that the networks learn at.

use std::iter;

use games::indian_poker::HouseRules;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use crate::{
    rivals::{Manner, Player, TUNED_ON},
    table::Setup,
};

/// Most games have a room's usual settings.
pub fn any_setup(rng: &mut StdRng) -> Setup {
    let seats = [2, 2, 3, 3, 3, 4, 4, 5, 6, 6, 7, 8, 8][rng.random_range(0..13)];
    let mut setup = Setup::usual(seats, rng.random_bool(0.4));
    if rng.random_bool(0.25) {
        setup.chips = [10, 15, 20, 50, 100, 200][rng.random_range(0..6)];
    }
    if rng.random_bool(0.2) {
        setup.rounds = setup.rounds.map(|_| rng.random_range(5..=50));
    }
    let (ten_penalty, knockout) = (rng.random_bool(0.12), rng.random_bool(0.15));
    setup.rules = HouseRules { ten_penalty, knockout, ..setup.rules };
    setup
}

/// One that the judge sits at.
pub fn any_larger_classic(rng: &mut StdRng) -> Setup {
    let mut setups = iter::repeat_with(|| any_setup(rng));
    setups.find(|setup| setup.seats > 2 && setup.rounds.is_none()).expect("they never run out")
}

/// By seat. Most tables are all of one kind.
pub fn any_rivals(setup: Setup, rng: &mut StdRng) -> Vec<Player> {
    let alike = rng.random_bool(0.75);
    let rivals: Vec<Player> = (0..setup.seats).map(|_| any_rival(setup, rng)).collect();
    if alike { vec![rivals[0]; setup.seats] } else { rivals }
}

fn any_rival(setup: Setup, rng: &mut StdRng) -> Player {
    match TUNED_ON.choose(rng).filter(|_| rng.random_bool(0.7)) {
        // A duel with it is slow, and is not the network's to play.
        Some(Player::Chips) if setup.seats == 2 => Player::Normal,
        Some(&kind) => kind,
        None => Player::Mannered(Manner {
            raises_from: rng.random_range(0.2..1.0),
            size: [0.3, 0.5, 1.0, 1.0, 2.0, 100.0][rng.random_range(0..6)],
            caution: rng.random_range(-0.2..0.3),
            bluffs: 0.4 * rng.random::<f32>().powi(3),
            curiosity: 0.6 * rng.random::<f32>().powi(3),
        }),
    }
}
