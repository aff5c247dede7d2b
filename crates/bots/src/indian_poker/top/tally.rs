//! One rival's habits: what they did in each spot, and which kinds of player that resembles.

use std::array;

use super::{
    kinds::{ByKind, KINDS, SKETCHES, by_kind},
    spot::{DEAR, Deed, SIZES, SPOTS, Sizes, spot},
};

/// How many of the rival's own moves in a spot weigh as much as a kind's sketch of it.
const SKETCH: f32 = 5.0;
/// No kind is ruled out further than this, so that a change of style is noticed.
const DOUBT: f32 = 1e-3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Count {
    did: f32,
    of: f32,
}

impl Count {
    fn rate(self, sketched: f32) -> f32 {
        (self.did + SKETCH * sketched) / (self.of + SKETCH)
    }

    fn chance(self, did: bool, sketched: f32) -> f32 {
        if did { self.rate(sketched) } else { 1.0 - self.rate(sketched) }
    }

    fn add(&mut self, did: bool) {
        *self = Self { did: self.did + f32::from(did), of: self.of + 1.0 };
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tally {
    stays: [Count; SPOTS],
    raises: [Count; SPOTS],
    sizes: [Count; SIZES.len()],
    /// How well each kind has foretold their moves, the best being 1.
    pub fit: ByKind,
}

/// What a rival is expected to do.
#[derive(Clone, Debug)]
pub(super) struct Forecast {
    pub stays: [f32; SPOTS],
    /// Once they stay in.
    pub raises: [f32; SPOTS],
    pub sizes: Sizes,
}

/// A table's habits in a few numbers from 0 to 1, which is all that the network is told of them.
#[derive(Clone, Copy, Debug)]
pub struct Traits(pub(super) [f32; 8]);

impl Traits {
    pub(super) fn mean<'a>(forecasts: impl Iterator<Item = &'a Forecast>) -> Self {
        let (cheap, dear, [weak, poor, fair, strong]) = (3, DEAR + 3, [1, 4, 6, 9]);
        let (mut sums, mut count) = ([0.0; 8], 0.0);
        for Forecast { stays, raises, sizes } in forecasts {
            let traits = [
                stays[spot(cheap, weak)],
                stays[spot(dear, poor)],
                stays[spot(dear, fair)],
                raises[spot(cheap, poor)],
                raises[spot(cheap, strong)],
                raises[spot(dear, fair)],
                sizes[0] + sizes[1],
                sizes[4],
            ];
            sums.iter_mut().zip(traits).for_each(|(sum, value)| *sum += value);
            count += 1.0;
        }
        Self(sums.map(|sum| sum / count))
    }
}

impl Default for Tally {
    fn default() -> Self {
        let none = Count::default();
        Self { stays: [none; _], raises: [none; _], sizes: [none; _], fit: [1.0; _] }
    }
}

impl Tally {
    /// The chance of `deed` with a hand of this strength, if they are of each kind.
    pub fn chance_of(&self, deed: Deed, strength: usize) -> ByKind {
        let (spot, sketches) = (spot(deed.price, strength), &*SKETCHES);
        let mut chance = sketches.stays[spot].map(|it| self.stays[spot].chance(deed.stayed, it));
        if let Some(did) = deed.raised {
            let sketched = &sketches.raises[spot];
            chance = by_kind(|kind| chance[kind] * self.raises[spot].chance(did, sketched[kind]));
        }
        if let Some(size) = deed.size {
            chance = by_kind(|kind| chance[kind] * self.sizes[size].rate(KINDS[kind].sizes[size]));
        }
        chance
    }

    pub fn count(&mut self, deed: Deed, strength: usize) {
        let chance = self.chance_of(deed, strength);
        let fit = by_kind(|kind| self.fit[kind] * chance[kind]);
        let best = fit.into_iter().fold(0.0, f32::max);
        self.fit = fit.map(|fit| (fit / best).max(DOUBT));

        let spot = spot(deed.price, strength);
        self.stays[spot].add(deed.stayed);
        if let Some(raised) = deed.raised {
            self.raises[spot].add(raised);
        }
        if let Some(size) = deed.size {
            (0..).zip(&mut self.sizes).for_each(|(each, count)| count.add(each == size));
        }
    }

    pub fn counts(&self) -> Vec<[f32; 2]> {
        self.stays.iter().chain(&self.raises).map(|count| [count.did, count.of]).collect()
    }

    /// Counts another's moves as if each were `weight` of one of their own.
    pub fn borrow(&mut self, other: &Self, weight: f32) {
        let counts = self.stays.iter_mut().chain(&mut self.raises).chain(&mut self.sizes);
        for (own, other) in counts.zip(other.stays.iter().chain(&other.raises).chain(&other.sizes))
        {
            *own = Count { did: own.did + weight * other.did, of: own.of + weight * other.of };
        }
    }

    /// `kinds` is the chance that they are of each.
    pub fn forecast(&self, kinds: &ByKind) -> Forecast {
        let blend = |sketched: &ByKind| sketched.iter().zip(kinds).map(|(a, b)| a * b).sum();
        let sketches = &*SKETCHES;
        Forecast {
            stays: array::from_fn(|spot| self.stays[spot].rate(blend(&sketches.stays[spot]))),
            raises: array::from_fn(|spot| self.raises[spot].rate(blend(&sketches.raises[spot]))),
            sizes: array::from_fn(|size| {
                self.sizes[size].rate(blend(&by_kind(|kind| KINDS[kind].sizes[size])))
            }),
        }
    }
}
