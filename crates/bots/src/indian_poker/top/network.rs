//! A small neural network. One turns an outlook's numbers into the chance of winning, and another
//! is the judge's.

use std::sync::LazyLock;

/// An outlook's inputs that hold for a whole decision.
pub const FIXED: usize = 12;
/// Those that differ from one end of the round to another.
pub const VARYING: usize = 20;
pub const INPUTS: usize = FIXED + VARYING;
pub const WIDE: usize = 32;
pub const NARROW: usize = 16;
/// How many weights follow the first layer's.
pub const DEEPER: usize = WIDE * NARROW + NARROW;
pub const WEIGHTS: usize = INPUTS * WIDE + DEEPER;

/// Two hidden layers of rectified units. An input that is always 1 stands in for biases.
#[derive(Clone, Debug)]
pub struct Network {
    /// Layer by layer, and in each layer input by input.
    pub weights: Vec<f32>,
}

/// Written by `compute-network`.
pub static LEARNED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

/// What each layer put out.
pub struct Layers {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub log_odds: f32,
    pub chance: f32,
}

impl Network {
    /// From little-endian `f32`s.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        Self { weights: bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect() }
    }

    pub fn run(&self, inputs: &[f32]) -> Layers {
        self.finish([0.0; WIDE], inputs)
    }

    /// The first layer's sums over the `fixed` inputs.
    pub(super) fn begin(&self, fixed: &[f32]) -> [f32; WIDE] {
        add_products([0.0; WIDE], fixed, &self.weights)
    }

    // Wasm has vector instructions only where they are asked for.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn finish(&self, begun: [f32; WIDE], varying: &[f32]) -> Layers {
        let (first, rest) = self.weights.split_at(self.weights.len() - DEEPER);
        let (second, last) = rest.split_at(WIDE * NARROW);
        let first = &first[first.len() - varying.len() * WIDE..];
        let wide = rectified(add_products(begun, varying, first));
        let narrow = rectified(add_products([0.0; NARROW], &wide, second));
        let [log_odds] = add_products([0.0], &narrow, last);
        Layers { wide, narrow, log_odds, chance: logistic(log_odds) }
    }
}

#[inline(always)]
fn add_products<const N: usize>(mut sums: [f32; N], inputs: &[f32], weights: &[f32]) -> [f32; N] {
    for (input, row) in inputs.iter().zip(weights.as_chunks::<N>().0) {
        for unit in 0..N {
            sums[unit] += input * row[unit];
        }
    }
    sums
}

#[inline(always)]
fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// Close to `exp` for an `exponent` of 0 or more. The last bits of `exp` differ between platforms.
pub(super) fn growth(exponent: f32) -> f32 {
    (0..8).fold(1.0 + exponent / 256.0, |power, _| power * power)
}

/// Brings any `value` between -1 and 1, to be an input.
pub(super) fn squashed(value: f32, half_way: f32) -> f32 {
    value / (value.abs() + half_way)
}

fn logistic(log_odds: f32) -> f32 {
    let less_likely = 1.0 / (1.0 + growth(log_odds.abs()));
    if log_odds < 0.0 { less_likely } else { 1.0 - less_likely }
}
