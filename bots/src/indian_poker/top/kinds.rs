//! Sketches of how people play. A few rounds are too few to fill in a rival's habits, but enough to
//! say which sketches they resemble.

use std::{array, sync::LazyLock};

use super::spot::{PRICES, SIZES, SPOTS, STRENGTHS};

/// Kinds that the chance of winning is worked out against as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Has no habit worth playing against.
    Sound,
    Careful,
    Loose,
    Wild,
}

pub const TEMPERS: usize = 4;
pub(super) type ByKind = [f32; KINDS.len()];

pub(super) struct Kind {
    pub temper: Temper,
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
    pub sizes: [f32; SIZES.len()],
}

const SMALL: [f32; 4] = [0.75, 0.17, 0.05, 0.03];
const POT: [f32; 4] = [0.15, 0.72, 0.1, 0.03];
const BIG: [f32; 4] = [0.06, 0.15, 0.72, 0.07];
const ALL_IN: [f32; 4] = [0.01, 0.01, 0.02, 0.96];
const ANY: [f32; 4] = [0.3, 0.3, 0.3, 0.1];

const fn kind(temper: Temper, prior: f32, habits: [[f32; 2]; 4], sizes: [f32; 4]) -> Kind {
    let [caution, curiosity, raises_from, raises] = habits;
    Kind { temper, prior, caution, curiosity, raises_from, raises, sizes }
}

pub(super) const SOUND: usize = 0;
pub(super) const COUNTER: usize = 2;
pub(super) const LOOSE: usize = 8;
pub(super) const RANDOM: usize = 12;

pub(super) const KINDS: [Kind; 16] = {
    use Temper::{Careful, Loose, Sound, Wild};
    [
        // Balanced, and one who bets big on a fair hand but believes a raise.
        kind(Sound, 5.0, [[0.0, 0.18], [0.4, 0.12], [0.68, 0.88], [0.6, 0.2]], ANY),
        kind(Sound, 1.5, [[-0.04, 0.15], [0.03, 0.02], [0.6, 0.8], [0.75, 0.04]], BIG),
        // Pays a fair price; asks a little more and bluffs; waits for a strong hand; shoves one.
        kind(Careful, 1.5, [[0.0, 0.0], [0.01, 0.01], [0.7, 0.7], [0.96, 0.01]], POT),
        kind(Careful, 1.5, [[0.08, 0.08], [0.12, 0.03], [0.75, 0.88], [0.75, 0.12]], SMALL),
        kind(Careful, 1.0, [[0.3, 0.35], [0.02, 0.01], [0.82, 0.88], [0.8, 0.02]], ANY),
        kind(Careful, 0.5, [[0.2, 0.25], [0.05, 0.02], [0.62, 0.62], [0.95, 0.03]], ALL_IN),
        // Takes any cheap look but fears a raise; is not there at all.
        kind(Careful, 0.7, [[-0.1, 0.3], [0.8, 0.03], [0.8, 0.9], [0.4, 0.03]], ANY),
        kind(Careful, 0.1, [[2.0, 2.0], [0.02, 0.02], [0.5, 0.5], [0.3, 0.3]], ANY),
        // Stays in too often; and seldom raises; always matches; bluffs a lot.
        kind(Loose, 1.5, [[-0.15, -0.15], [0.35, 0.27], [0.5, 0.75], [0.75, 0.08]], SMALL),
        kind(Loose, 1.0, [[-0.15, -0.15], [0.6, 0.3], [0.85, 0.9], [0.4, 0.02]], ANY),
        kind(Loose, 0.7, [[-2.0, -2.0], [1.0, 1.0], [0.5, 0.5], [0.01, 0.01]], ANY),
        kind(Loose, 1.0, [[-0.05, 0.0], [0.55, 0.25], [0.5, 0.6], [0.85, 0.6]], POT),
        // Plays at random; raises with nearly anything, by the pot or by less; always goes all in.
        kind(
            Wild,
            0.7,
            [[2.0, 2.0], [0.67, 0.67], [0.5, 0.5], [0.48, 0.48]],
            [0.2, 0.16, 0.56, 0.08],
        ),
        kind(Wild, 0.6, [[-0.1, -0.2], [0.6, 0.5], [0.15, 0.2], [0.92, 0.7]], POT),
        kind(Wild, 0.4, [[-0.1, -0.2], [0.85, 0.8], [0.3, 0.4], [0.9, 0.6]], SMALL),
        kind(Wild, 0.7, [[-2.0, -2.0], [1.0, 1.0], [0.5, 0.5], [0.99, 0.99]], ALL_IN),
    ]
};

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
    }
    all
});

pub(super) fn by_kind(value: impl FnMut(usize) -> f32) -> ByKind {
    array::from_fn(value)
}

impl Kind {
    fn in_spot(&self, spot: usize) -> (f32, f32) {
        /// Nobody is certain to do anything.
        const SLIP: f32 = 0.004;
        let (price, strength) = (spot / STRENGTHS.len(), spot % STRENGTHS.len());
        let lower_end = strength.checked_sub(1).map_or(0.0, |below| STRENGTHS[below]);
        let share = (lower_end + STRENGTHS[strength]) / 2.0;
        let above = |line: f32| (0.5 + (share - line) / 0.18).clamp(0.0, 1.0);
        let dear = usize::from(price > 1);
        let worth_it = above(PRICES[price] + self.caution[dear]);
        let strong = above(self.raises_from[dear]);
        let stays = worth_it + (1.0 - worth_it) * self.curiosity[dear];
        let raises = strong * self.raises[0] + (1.0 - strong) * self.raises[1];
        (stays.clamp(SLIP, 1.0 - SLIP), raises.clamp(SLIP, 1.0 - SLIP))
    }
}
