//! Gradient descent on a network's weights, with Adam's step sizes.

use bots::indian_poker::top::network::{DEEPER, INPUTS, Layers, NARROW, Network, WIDE};
use rand::{RngExt, rngs::StdRng};

pub type Example = ([f32; INPUTS], f32);

const BATCH: usize = 256;
/// Pulls the weights towards zero, which keeps the chances smooth where examples are few.
const DECAY: f32 = 0.02;

pub fn untrained(inputs: usize, rng: &mut StdRng) -> Network {
    let weights = (0..inputs * WIDE + DEEPER).map(|_| rng.random_range(-0.25..0.25));
    Network { weights: weights.collect() }
}

/// The recent slopes of each weight, which size its next step.
pub struct Descent {
    mean: Vec<f32>,
    square: Vec<f32>,
    warmed: f32,
}

impl Descent {
    pub fn new(network: &Network) -> Self {
        Self { mean: no_slopes(network), square: no_slopes(network), warmed: 0.0 }
    }

    pub fn step(&mut self, network: &mut Network, slopes: &[f32], rate: f32) {
        let Self { mean, square, warmed } = self;
        *warmed += 0.01 * (1.0 - *warmed);
        for (at, weight) in network.weights.iter_mut().enumerate() {
            mean[at] += 0.1 * (slopes[at] + 1e-12 - mean[at]);
            square[at] += 0.01 * (slopes[at] * slopes[at] + 1e-12 - square[at]);
            *weight -= rate * (mean[at] / (square[at] / *warmed).sqrt() + DECAY * *weight);
        }
    }
}

/// Lowers the cross-entropy on `examples`. The step size falls from `rate` to nothing.
pub fn fit(network: &mut Network, examples: &[Example], steps: usize, rate: f32, rng: &mut StdRng) {
    let mut descent = Descent::new(network);
    for step in 0..steps {
        let mut slopes = no_slopes(network);
        for _ in 0..BATCH {
            let (inputs, wanted) = &examples[rng.random_range(0..examples.len())];
            add_slopes(network, inputs, |chance| chance - wanted, &mut slopes);
        }
        descent.step(network, &slopes, rate * (1.0 - step as f32 / steps as f32));
    }
}

pub fn no_slopes(network: &Network) -> Vec<f32> {
    vec![0.0; network.weights.len()]
}

/// Given the network's chance for `inputs`, `error` is the loss's slope in the log odds.
pub fn add_slopes(
    network: &Network,
    inputs: &[f32],
    error: impl FnOnce(f32) -> f32,
    slopes: &mut [f32],
) {
    let Layers { wide, narrow, chance, .. } = network.run(inputs);
    let weights = &network.weights;
    let (second, last) = (weights.len() - DEEPER, weights.len() - NARROW);
    let at_narrow = back(&narrow, [error(chance)], &weights[last..], &mut slopes[last..]);
    let at_wide = back(&wide, at_narrow, &weights[second..], &mut slopes[second..]);
    add_layers_slopes(inputs, at_wide, slopes);
}

/// Adds a layer's slopes, and gives the errors of the rectified units that feed it.
fn back<const FROM: usize, const TO: usize>(
    units: &[f32; FROM],
    errors: [f32; TO],
    weights: &[f32],
    slopes: &mut [f32],
) -> [f32; FROM] {
    add_layers_slopes(units, errors, slopes);
    let rows = weights.as_chunks::<TO>().0;
    std::array::from_fn(|unit| match units[unit] > 0.0 {
        true => rows[unit].iter().zip(errors).map(|(weight, error)| weight * error).sum(),
        false => 0.0,
    })
}

fn add_layers_slopes<const TO: usize>(inputs: &[f32], errors: [f32; TO], slopes: &mut [f32]) {
    for (input, row) in inputs.iter().zip(slopes.as_chunks_mut::<TO>().0) {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
}
