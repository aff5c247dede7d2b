//! The habits of a player who solves each round of a duel for its chips, counted by watching two.

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    rivals::Player,
    table::{Setup, Table},
};

const GAMES: u64 = 1_000;
/// A spot that came up less often than this is left to a rule of thumb.
const FEWEST: f32 = 20.0;

pub fn run() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut totals: Vec<[f32; 2]> = Vec::new();
    for game in 0..GAMES {
        // Deals that no measurement uses.
        let mut table = Table::new(Setup::usual(2, false), u64::MAX - game);
        while let Some(seat) = table.to_act() {
            table.play(Player::Chips.choose(&table, &table.sight(seat), &mut rng));
        }
        for counts in [0, 1].map(|seat| table.habits.counts(seat)) {
            totals.resize(counts.len(), [0.0; 2]);
            for (total, [did, of]) in totals.iter_mut().zip(counts) {
                *total = [total[0] + did, total[1] + of];
            }
        }
    }
    let byte = |&[did, of]: &[f32; 2]| match of < FEWEST {
        true => 0,
        false => (255.0 * (did + 1.0) / (of + 2.0)).round().max(1.0) as u8,
    };
    super::write("sketch.bin", &totals.iter().map(byte).collect::<Vec<u8>>());
}
