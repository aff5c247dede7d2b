//! A small neural network, which turns an outlook's numbers into the chance of winning.

use std::sync::LazyLock;

/// Inputs that hold for a whole decision.
pub const FIXED: usize = 12;
/// Inputs that differ from one end of the round to another.
pub const VARYING: usize = 20;
pub const INPUTS: usize = FIXED + VARYING;
pub const WIDE: usize = 32;
pub const NARROW: usize = 16;
pub const WEIGHTS: usize = INPUTS * WIDE + WIDE * NARROW + NARROW;

/// Two hidden layers of rectified units. An input that is always 1 stands in for biases.
#[derive(Clone, Debug)]
pub struct Network {
    /// Layer by layer, and in each layer input by input.
    pub weights: Vec<f32>,
}

/// Written by `compute-network`, as little-endian `f32`s.
pub static LEARNED: LazyLock<Network> = LazyLock::new(|| {
    let bytes = include_bytes!("network.bin").as_chunks().0;
    Network { weights: bytes.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect() }
});

/// What each layer put out.
pub struct Layers {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub chance: f32,
}

impl Network {
    pub fn run(&self, inputs: &[f32; INPUTS]) -> Layers {
        self.finish(self.begin(&inputs[..FIXED]), &inputs[FIXED..])
    }

    /// The first layer's sums over the `fixed` inputs.
    pub(super) fn begin(&self, fixed: &[f32]) -> [f32; WIDE] {
        add_products([0.0; WIDE], fixed, &self.weights)
    }

    // Wasm has vector instructions only where they are asked for.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn finish(&self, begun: [f32; WIDE], varying: &[f32]) -> Layers {
        let (first, rest) = self.weights.split_at(INPUTS * WIDE);
        let (second, last) = rest.split_at(WIDE * NARROW);
        let wide = rectified(add_products(begun, varying, &first[FIXED * WIDE..]));
        let narrow = rectified(add_products([0.0; NARROW], &wide, second));
        let [odds] = add_products([0.0], &narrow, last);
        Layers { wide, narrow, chance: logistic(odds) }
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

/// By squaring instead of `exp`, whose last bits differ between platforms.
fn logistic(log_odds: f32) -> f32 {
    let growth = (0..8).fold(1.0 + log_odds.abs() / 256.0, |power, _| power * power);
    let less_likely = 1.0 / (1.0 + growth);
    if log_odds < 0.0 { less_likely } else { 1.0 - less_likely }
}
