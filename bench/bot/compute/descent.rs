//! Fits the network to examples: gradient descent on the cross-entropy, with Adam's step sizes.

use bots::indian_poker::top::network::{INPUTS, Layers, NARROW, Network, WEIGHTS, WIDE};
use rand::{RngExt, rngs::StdRng};

pub type Example = ([f32; INPUTS], f32);

const BATCH: usize = 256;
/// Pulls the weights towards zero, which keeps the chances smooth where examples are few.
const DECAY: f32 = 0.02;

pub fn untrained(rng: &mut StdRng) -> Network {
    Network { weights: (0..WEIGHTS).map(|_| rng.random_range(-0.25..0.25)).collect() }
}

/// The step size falls from `rate` to nothing.
pub fn fit(network: &mut Network, examples: &[Example], steps: usize, rate: f32, rng: &mut StdRng) {
    let (mut mean, mut square) = (vec![0.0_f32; WEIGHTS], vec![0.0_f32; WEIGHTS]);
    let mut warmed = 0.0;
    for step in 0..steps {
        let mut slopes = vec![0.0; WEIGHTS];
        for _ in 0..BATCH {
            add_slopes(network, &examples[rng.random_range(0..examples.len())], &mut slopes);
        }
        let rate = rate * (1.0 - step as f32 / steps as f32);
        warmed += 0.01 * (1.0 - warmed);
        for (at, weight) in network.weights.iter_mut().enumerate() {
            mean[at] += 0.1 * (slopes[at] + 1e-12 - mean[at]);
            square[at] += 0.01 * (slopes[at] * slopes[at] + 1e-12 - square[at]);
            *weight -= rate * (mean[at] / (square[at] / warmed).sqrt() + DECAY * *weight);
        }
    }
}

fn add_slopes(network: &Network, (inputs, wanted): &Example, slopes: &mut [f32]) {
    let Layers { wide, narrow, chance } = network.run(inputs);
    let (second, last) = (INPUTS * WIDE, INPUTS * WIDE + WIDE * NARROW);
    let weights = &network.weights;
    let at_narrow = back(&narrow, [chance - wanted], &weights[last..], &mut slopes[last..]);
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
