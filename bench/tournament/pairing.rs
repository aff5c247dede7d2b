//! A Wasm module for `pairing.ts`. Each call of `main` pairs one Swiss round of 64, or of 63 with a
//! bye, from the standings onwards, and returns its index. After `REPEATS` calls the round is played.

use std::{cell::RefCell, process::ExitCode};

use protocol::duel::DuelEnd;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use tournament::contest::Contest;

const REPEATS: u32 = 5;
const ROUNDS: u32 = 7;

thread_local! {
    static NIGHT: RefCell<(Contest, StdRng, u32)> = {
        let mut rng = StdRng::seed_from_u64(4);
        RefCell::new((entered(64, &mut rng), rng, 0))
    };
}

fn entered(players: u32, rng: &mut StdRng) -> Contest {
    let mut contest = Contest::new(ROUNDS, 0);
    (0..players).for_each(|player| contest.join(&player.to_string(), rng).expect("a free place"));
    contest
}

fn main() -> ExitCode {
    NIGHT.with_borrow_mut(|(contest, rng, calls)| {
        let mut paired = contest.clone();
        match paired.round() {
            0 => paired.start(rng).expect("enough players"),
            _ => paired.advance(0, 0),
        }
        let round = paired.round();
        *calls += 1;
        if *calls % REPEATS == 0 {
            for duel in 0..paired.duels().len() {
                let chips: i32 = rng.random_range(-10..=10);
                let end = DuelEnd { won: [chips >= 0, chips <= 0], ..DuelEnd::default() };
                paired.record(duel, &end, [chips, -chips]);
            }
            *contest =
                if round < ROUNDS { paired } else { entered(rng.random_range(63..=64), rng) };
        }
        ExitCode::from(round as u8 - 1)
    })
}
