//! Whole games with a room's usual settings. Every deal is played from every seat.

use std::fmt;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    rivals::{HELD_OUT, Player, Player::*, TUNED_ON},
    table::{Setup, Table},
};

pub const TABLE_SIZES: [usize; 4] = [3, 4, 6, 8];
/// Past the deals that the top bot's constants were chosen on.
const FIRST_DEAL: u64 = 2_000_000;
/// A cell that is too near an even share to tell is played again, with this many times the games.
const CLOSER_LOOK: usize = 20;

pub fn against_the_chips_bot(games: usize) {
    duel(Top, Chips, games);
}

pub fn against_simple_players(games: usize) {
    for rival in [Random, AlwaysMatch, AlwaysAllIn, Counter] {
        duel(Top, rival, games);
    }
}

pub fn between_levels(games: usize) {
    for (hero, rival) in [(Normal, Easy), (Top, Easy), (Top, Normal)] {
        duel(hero, rival, games);
    }
}

pub fn at_larger_tables(games: usize) {
    print_tables(Top, TUNED_ON.chunks(1).collect(), games);
}

/// The last row draws each seat's kind afresh for every deal.
pub fn against_the_held_out(games: usize) {
    print_tables(Top, HELD_OUT.chunks(1).chain([&HELD_OUT[..]]).collect(), games);
}

fn duel(hero: Player, rival: Player, games: usize) {
    let [outright, share] = measure(hero, &[rival], Setup::usual(2, false), games);
    println!("{hero:?} against {rival:?}, {games} games: won {outright}; with shared wins {share}");
}

fn print_tables(hero: Player, rows: Vec<&[Player]>, games: usize) {
    for (name, party) in [("Classic", false), ("Party", true)] {
        println!(
            "{name}, {games} games or more each: {hero:?}'s share of the wins at {TABLE_SIZES:?} seats"
        );
        for &kinds in &rows {
            let cells = TABLE_SIZES.map(|seats| {
                let (setup, even) = (Setup::usual(seats, party), 1.0 / seats as f64);
                let [_, mut share] = measure(hero, kinds, setup, games);
                if (share.mean - even).abs() < 2.0 * share.error {
                    [_, share] = measure(hero, kinds, setup, CLOSER_LOOK * games);
                }
                let short = share.mean + 1e-6 < even;
                if short { format!("**{share}**") } else { share.to_string() }
            });
            let name = if let [kind] = kinds { format!("{kind:?}") } else { "Mixed".into() };
            println!("| {name} | {} |", cells.join(" | "));
        }
    }
}

/// The games won outright, and the share of the wins with shared ones divided.
fn measure(hero: Player, kinds: &[Player], setup: Setup, games: usize) -> [Estimate; 2] {
    let mut rng = StdRng::seed_from_u64(3);
    // Games on one deal are not independent, so each deal is one sample.
    let (mut outright, mut shares) = (Vec::new(), Vec::new());
    for deal in 0..games / setup.seats {
        let rivals: Vec<Player> =
            (0..setup.seats).map(|_| *kinds.choose(&mut rng).expect("a kind of rival")).collect();
        let from_each_seat = (0..setup.seats).map(|own| {
            let mut table = Table::new(setup, FIRST_DEAL + deal as u64);
            while let Some(seat) = table.to_act() {
                let player = if seat == own { hero } else { rivals[seat] };
                table.play(player.choose(&table, &table.sight(seat), &mut rng));
            }
            f64::from(table.share_of_the_win(own))
        });
        let won: Vec<f64> = from_each_seat.collect();
        outright.push(won.iter().map(|share| share.floor()).sum::<f64>() / setup.seats as f64);
        shares.push(won.iter().sum::<f64>() / setup.seats as f64);
    }
    [Estimate::of(&outright), Estimate::of(&shares)]
}

struct Estimate {
    mean: f64,
    /// Half of the 95% interval.
    error: f64,
}

impl Estimate {
    fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, error: 1.96 * (variance / count).sqrt() }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% ± {:.1}", 100.0 * self.mean, 100.0 * self.error)
    }
}
