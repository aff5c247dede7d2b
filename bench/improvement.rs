//! How often the figure on a profile ranks Easy, Normal and Hard in order, from ten games each.
//!
//!     cargo run --release -p replay --example improvement -- [SETS]

use std::env;

use bots::indian_poker::{
    Style,
    top::{self, Goal, Habits},
};
use games::indian_poker::{Chips, Game, HouseRules, full_deck};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use replay::{Study, chips_a_decision};

const GAMES: usize = 10;

#[derive(Clone, Copy, Debug)]
enum Level {
    Easy,
    Normal,
    Hard,
}

use Level::*;

#[derive(Clone, Copy)]
struct Setup {
    rival: Level,
    chips: Chips,
    rules: HouseRules,
}

fn main() {
    let sets = env::args().nth(1).map_or(100, |it| it.parse().expect("SETS is a whole number"));
    let usual = Setup { rival: Normal, chips: 30, rules: HouseRules::default() };
    println!("Chips given up a decision by Easy, Normal and Hard, in {sets} sets of {GAMES} games");
    for (name, setup) in [
        ("Against Easy", Setup { rival: Easy, ..usual }),
        ("Against Normal", usual),
        ("Against Hard", Setup { rival: Hard, ..usual }),
        ("Ten penalty", Setup { rules: HouseRules { ten_penalty: true, ..usual.rules }, ..usual }),
        ("Hold'em", Setup { rules: HouseRules { holdem: true, ..usual.rules }, ..usual }),
        ("200 chips", Setup { chips: 200, ..usual }),
    ] {
        // No two levels share a deal, as no two players do.
        let rng = &mut StdRng::seed_from_u64(1);
        let one_set = |_| [Easy, Normal, Hard].map(|level| figure(level, setup, rng));
        let figures: Vec<[f32; 3]> = (0..sets).map(one_set).collect();
        let mean = |at: usize| figures.iter().map(|it| it[at]).sum::<f32>() / sets as f32;
        let in_order = figures.iter().filter(|it| it[0] > it[1] && it[1] > it[2]).count();
        let [easy, normal, hard] = [0, 1, 2].map(mean);
        println!("{name:<15} {easy:.3} {normal:.3} {hard:.3}, in order in {in_order} of {sets}");
    }
}

fn figure(level: Level, setup: Setup, rng: &mut StdRng) -> f32 {
    let studies: Vec<_> = (0..GAMES).map(|game| study(level, game % 2, setup, rng)).collect();
    chips_a_decision(&studies).expect("a decision in ten games")
}

fn study(level: Level, own: usize, setup: Setup, rng: &mut StdRng) -> Study {
    let mut deck = full_deck();
    deck.shuffle(rng);
    let mut game = Game::start(vec![setup.chips; 2], deck, setup.rules).expect("a valid start").0;
    let mut study = Study::default();
    while let Some(seat) = game.to_act() {
        let sight = game.sight(Some(seat));
        let step = match if seat == own { level } else { setup.rival } {
            Easy => Style::EASY.choose(&sight, rng),
            Normal => Style::NORMAL.choose(&sight, rng),
            Hard => top::choose(&sight, &Habits::of(&game.history()), &Goal::Classic, rng),
        };
        if seat == own {
            study.note(&game, seat, step);
        }
        game.play(step).expect("a legal move");
    }
    study
}
