//! Whole games under every fault that a network and the platform can deal.
//!
//! `GAMES` sets how many are played and `FIRST_SEED` where they start, so
//! `GAMES=1 FIRST_SEED=n` plays a failure again.

mod faults;
mod games;
mod invariants;
mod whims;

use std::{
    collections::{BTreeMap, BTreeSet},
    panic::catch_unwind,
};

pub use faults::Simulation;

use crate::platform::Effect;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

#[test]
fn nothing_is_lost_or_leaked_under_faults() {
    let (first, games) = (setting("FIRST_SEED", 0), setting("GAMES", 20));
    let (mut steps, mut failures) = (0, BTreeMap::<Effect, u64>::new());
    let mut events = BTreeSet::new();
    for seed in first..first + games {
        let Ok(run) = catch_unwind(|| Simulation::new(seed).run()) else {
            panic!("failed with GAMES=1 FIRST_SEED={seed}");
        };
        steps += run.steps;
        events.extend(run.events);
        run.failed.into_iter().for_each(|effect| *failures.entry(effect).or_default() += 1);
    }
    println!("{games} games, {steps} steps, failures {failures:?}");
    // The rarest failure comes about once in 200 games.
    if games >= 1000 {
        assert_eq!(Vec::from_iter(failures.into_keys()), Effect::EVERY, "an effect never failed");
        for kind in whims::EVENTS_TO_REACH {
            assert!(events.contains(kind), "{kind} never happened");
        }
    }
}
