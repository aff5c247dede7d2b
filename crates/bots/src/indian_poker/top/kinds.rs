//! Sketches of how people play. A few rounds are too few to fill in a rival's habits, but enough to
//! say which sketches they resemble.

use std::{array, sync::LazyLock};

use super::spot::{DEAR, PRICES, SPOTS, STRENGTHS, Sizes};

pub(super) type ByKind = [f32; KINDS.len()];

pub(super) struct Kind {
    /// Has no habit worth playing against.
    pub sound: bool,
    /// How common it is taken to be.
    pub prior: f32,
    /// How much better than the price a hand must be to stay in: for one chip, and for more.
    caution: [f32; 2],
    /// How often a worse hand stays in anyway: for one chip, and for more.
    curiosity: [f32; 2],
    /// The strength that it takes to raise: over one chip, and over more.
    raises_from: [f32; 2],
    /// How often a hand that stays in raises: when it is that strong, and when it is not.
    raises: [f32; 2],
    pub sizes: Sizes,
}

const TINY: Sizes = [0.85, 0.1, 0.03, 0.01, 0.01];
const SMALL: Sizes = [0.08, 0.69, 0.15, 0.05, 0.03];
const POT: Sizes = [0.02, 0.1, 0.77, 0.08, 0.03];
const BIG: Sizes = [0.01, 0.05, 0.12, 0.72, 0.1];
const ALL_IN: Sizes = [0.005, 0.005, 0.01, 0.02, 0.96];
const ANY: Sizes = [0.08, 0.24, 0.3, 0.28, 0.1];

const fn kind(prior: f32, habits: [[f32; 2]; 4], sizes: Sizes) -> Kind {
    let [caution, curiosity, raises_from, raises] = habits;
    Kind { sound: false, prior, caution, curiosity, raises_from, raises, sizes }
}

pub(super) const KINDS: [Kind; 24] = [
    // Solves the round. `SOLVED` takes the place of these numbers in the spots that a duel has.
    Kind {
        sound: true,
        ..kind(
            3.0,
            [[0.1, 0.25], [0.3, 0.03], [0.85, 0.85], [0.6, 0.2]],
            [0.02, 0.12, 0.58, 0.12, 0.16],
        )
    },
    // Balanced; and one who bets big on a fair hand but believes a raise.
    Kind { sound: true, ..kind(2.0, [[0.0, 0.18], [0.4, 0.12], [0.68, 0.88], [0.6, 0.2]], ANY) },
    Kind { sound: true, ..kind(1.5, [[-0.04, 0.15], [0.03, 0.02], [0.6, 0.8], [0.75, 0.04]], BIG) },
    // Pays a fair price; asks a little more and bluffs; waits for a strong hand; shoves one.
    kind(1.5, [[0.0, 0.0], [0.01, 0.01], [0.7, 0.7], [0.96, 0.01]], POT),
    kind(1.5, [[0.08, 0.08], [0.12, 0.03], [0.75, 0.88], [0.75, 0.12]], SMALL),
    kind(1.0, [[0.3, 0.35], [0.02, 0.01], [0.82, 0.88], [0.8, 0.02]], ANY),
    kind(0.5, [[0.2, 0.25], [0.05, 0.02], [0.62, 0.62], [0.95, 0.03]], ALL_IN),
    // Takes any cheap look but fears a raise; is not there at all.
    kind(0.7, [[-0.1, 0.3], [0.8, 0.03], [0.8, 0.9], [0.4, 0.03]], ANY),
    kind(0.1, [[2.0, 2.0], [0.02, 0.02], [0.5, 0.5], [0.3, 0.3]], ANY),
    // Stays in too often; and seldom raises; always matches; bluffs a lot.
    kind(1.5, [[-0.15, -0.15], [0.35, 0.27], [0.5, 0.75], [0.75, 0.08]], SMALL),
    kind(1.0, [[-0.15, -0.15], [0.6, 0.3], [0.85, 0.9], [0.4, 0.02]], ANY),
    kind(0.15, [[-2.0, -2.0], [1.0, 1.0], [0.5, 0.5], [0.01, 0.01]], ANY),
    kind(1.0, [[-0.05, 0.0], [0.55, 0.25], [0.5, 0.6], [0.85, 0.6]], POT),
    // Pays too much but knows a hopeless hand; goes up a chip at a time.
    kind(2.0, [[-0.06, -0.18], [0.03, 0.01], [0.9, 0.9], [0.05, 0.01]], ANY),
    kind(1.0, [[-0.3, -0.02], [0.95, 0.3], [0.16, 0.16], [0.98, 0.02]], TINY),
    // Never bluffs, but bets big on a fair hand or on a poor one; shoves from three strengths.
    kind(0.6, [[0.0, 0.0], [0.02, 0.02], [0.35, 0.35], [0.96, 0.02]], BIG),
    kind(1.0, [[0.0, -0.1], [0.02, 0.02], [0.15, 0.15], [0.96, 0.02]], BIG),
    kind(0.3, [[0.3, 0.15], [0.02, 0.01], [0.45, 0.45], [0.98, 0.5]], ALL_IN),
    kind(0.3, [[0.17, 0.0], [0.02, 0.01], [0.28, 0.28], [0.98, 0.5]], ALL_IN),
    kind(0.2, [[0.05, -0.1], [0.02, 0.01], [0.15, 0.15], [0.98, 0.5]], ALL_IN),
    // Plays at random; raises with nearly anything, by the pot or by less; always goes all in.
    kind(0.7, [[2.0, 2.0], [0.67, 0.67], [0.5, 0.5], [0.48, 0.48]], [0.06, 0.14, 0.16, 0.56, 0.08]),
    kind(
        1.5,
        [[-0.15, -0.3], [0.6, 0.5], [0.12, 0.12], [0.97, 0.9]],
        [0.01, 0.04, 0.89, 0.03, 0.03],
    ),
    kind(0.4, [[-0.1, -0.2], [0.85, 0.8], [0.3, 0.4], [0.9, 0.6]], SMALL),
    kind(1.2, [[-2.0, -2.0], [1.0, 1.0], [0.5, 0.5], [0.99, 0.99]], ALL_IN),
];

/// Written by `compute-sketch`: by spot, how often the first kind stays in, and then how often it
/// raises, in 255ths. It is 0 for a spot that seldom came up.
const SOLVED: &[u8; 2 * SPOTS] = include_bytes!("sketch.bin");
/// Nobody is certain to do anything.
const SLIP: f32 = 0.004;

/// By spot, how often each kind stays in, and how often it then raises.
pub(super) struct Sketches {
    pub stays: [ByKind; SPOTS],
    pub raises: [ByKind; SPOTS],
}

pub(super) static SKETCHES: LazyLock<Sketches> = LazyLock::new(|| {
    let mut all = Sketches { stays: [[0.0; _]; _], raises: [[0.0; _]; _] };
    for spot in 0..SPOTS {
        for (at, kind) in KINDS.iter().enumerate() {
            (all.stays[spot][at], all.raises[spot][at]) = kind.in_spot(spot);
        }
        let [stays, raises] = [&mut all.stays[spot][0], &mut all.raises[spot][0]];
        for (sketched, solved) in [(stays, SOLVED[spot]), (raises, SOLVED[SPOTS + spot])] {
            if solved > 0 {
                *sketched = (f32::from(solved) / 255.0).clamp(SLIP, 1.0 - SLIP);
            }
        }
    }
    all
});

pub(super) fn by_kind(value: impl FnMut(usize) -> f32) -> ByKind {
    array::from_fn(value)
}

impl Kind {
    fn in_spot(&self, spot: usize) -> (f32, f32) {
        let (price, strength) = (spot / STRENGTHS.len(), spot % STRENGTHS.len());
        let lower_end = strength.checked_sub(1).map_or(0.0, |below| STRENGTHS[below]);
        let share = (lower_end + STRENGTHS[strength]) / 2.0;
        let above = |line: f32| {
            (0.5 + (share - line) / (1.4 * (STRENGTHS[strength] - lower_end) + 0.01))
                .clamp(0.0, 1.0)
        };
        let dear = usize::from(price >= DEAR);
        let worth_it = above(PRICES[price] + self.caution[dear]);
        let strong = above(self.raises_from[dear]);
        let stays = worth_it + (1.0 - worth_it) * self.curiosity[dear];
        let raises = strong * self.raises[0] + (1.0 - strong) * self.raises[1];
        (stays.clamp(SLIP, 1.0 - SLIP), raises.clamp(SLIP, 1.0 - SLIP))
    }
}
