use std::{
    array,
    ops::{Add, AddAssign, Index, IndexMut, Mul, Sub},
};

pub const RANKS: usize = 10;
/// Two spare lanes make a whole number of SIMD registers.
const LANES: usize = 12;

/// One number for each rank that a player may see, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub struct ByRank([f32; LANES]);

impl ByRank {
    pub const ZERO: Self = Self([0.0; LANES]);

    pub fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        Self(array::from_fn(|rank| if rank < RANKS { value(rank) } else { 0.0 }))
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self(array::from_fn(|lane| change(self.0[lane])))
    }

    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }

    /// Raises each number to `floor`. Unlike `f32::max`, a comparison is one instruction in Wasm.
    #[inline(always)]
    pub fn at_least(self, floor: f32) -> Self {
        self.map(|value| if value > floor { value } else { floor })
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        let [a, b, c, d] = array::from_fn(|at| self.0[at] + self.0[at + 4] + self.0[at + 8]);
        (a + c) + (b + d)
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for ByRank {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f32::$method)
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul);

impl Mul<f32> for ByRank {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.map(|value| value * factor)
    }
}

impl AddAssign for ByRank {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Index<usize> for ByRank {
    type Output = f32;

    #[inline(always)]
    fn index(&self, rank: usize) -> &f32 {
        &self.0[rank]
    }
}

impl IndexMut<usize> for ByRank {
    #[inline(always)]
    fn index_mut(&mut self, rank: usize) -> &mut f32 {
        &mut self.0[rank]
    }
}
