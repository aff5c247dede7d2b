//! Chooses what the judge practises. It must hold its own against every kind of rival, so it is
//! given most games where it has least to spare.

use rand::{rngs::StdRng, seq::IndexedRandom};

use crate::rivals::{Player, TUNED_ON};

/// One kind of rival at one size of table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    pub kind: Player,
    pub seats: usize,
}

/// Each with the judge's recent wins at it, in even shares.
pub struct Drills(Vec<(Drill, f32)>);

/// About how many wins the recent ones are.
const RECENT: f32 = 1000.0;
/// What it has to spare is counted from here, and is never taken for less than the least, so that
/// no one drill takes all the games.
const HOPELESS: f32 = 0.92;
const LEAST_SPARE: f32 = 0.06;

impl Drills {
    pub fn new() -> Self {
        // Against these the judge is not allowed to fold, and no other choice matters.
        let kinds = TUNED_ON.into_iter().filter(|&kind| kind != Player::AlwaysAllIn);
        Self(
            kinds.flat_map(|kind| [3, 4, 6, 8].map(|seats| (Drill { kind, seats }, 1.0))).collect(),
        )
    }

    pub fn choose(&self, rng: &mut StdRng) -> Drill {
        let need = |&(_, form): &(Drill, f32)| {
            let spare = (form - HOPELESS).max(LEAST_SPARE);
            1.0 / (spare * spare)
        };
        self.0.choose_weighted(rng, need).expect("a drill").0
    }

    pub fn note(&mut self, played: Drill, won: f32) {
        for (drill, form) in self.0.iter_mut().filter(|(drill, _)| *drill == played) {
            *form += (won - *form / drill.seats as f32) / RECENT;
        }
    }

    pub fn worst(&self) -> (Drill, f32) {
        *self.0.iter().min_by(|a, b| a.1.total_cmp(&b.1)).expect("a drill")
    }
}
