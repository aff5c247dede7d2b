//! The chances in a search. The round is imagined many times at once, each imagining being one bit
//! of a set, and each makes the same draws whichever of the bot's moves it follows. So luck is much
//! the same for every move, and cancels out when they are compared.

use std::{array, sync::LazyLock};

const IMAGININGS: usize = u32::BITS as usize;
const DRAWS: usize = 47;
/// A set of this many or more follows every likely branch. A smaller one follows those that it draws.
const ENOUGH: u32 = 4;
const UNLIKELY: f32 = 0.015;

/// By draw, then by number: the imaginings that drew less than that number. Each number is drawn once.
static BELOW: LazyLock<[[u32; IMAGININGS + 1]; DRAWS]> = LazyLock::new(|| {
    let mut state: u32 = 1;
    array::from_fn(|_| {
        let mut order: [u32; IMAGININGS] = array::from_fn(|bit| 1 << bit);
        let mut below = [0; IMAGININGS + 1];
        for at in 0..IMAGININGS {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            order.swap(at, at + (state >> 16) as usize % (IMAGININGS - at));
            below[at + 1] = below[at] | order[at];
        }
        below
    })
});

#[derive(Clone, Copy)]
pub(super) struct Imaginings(u32);

impl Imaginings {
    pub const ALL: Self = Self(u32::MAX);

    /// The mean `value` of branches with these `chances`, which sum to 1.
    pub fn mean(self, draw: usize, chances: &[f32], value: &dyn Fn(usize, Self) -> f32) -> f32 {
        let below = &BELOW[draw % DRAWS];
        let exact = self.0.count_ones() >= ENOUGH;
        let (mut reached, mut left, mut sum, mut weights) = (0.0, self.0, 0.0, 0.0);
        for (branch, &chance) in chances.iter().enumerate() {
            reached += chance;
            let drawn =
                left & below[((reached * IMAGININGS as f32 + 0.5) as usize).min(IMAGININGS)];
            left &= !drawn;
            let (weight, followers) = match drawn {
                0 if exact && chance >= UNLIKELY => (chance, 1 << self.0.trailing_zeros()),
                0 => continue,
                _ if exact => (chance, drawn),
                _ => (drawn.count_ones() as f32, drawn),
            };
            sum += weight * value(branch, Self(followers));
            weights += weight;
        }
        sum / weights
    }
}
