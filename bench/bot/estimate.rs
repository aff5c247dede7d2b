use std::fmt;

/// A share, with half of its 95% interval.
pub struct Estimate {
    pub mean: f64,
    error: f64,
}

impl Estimate {
    pub fn of(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, error: 1.96 * (variance / count).sqrt() }
    }

    /// From two sets of samples on the same deals.
    pub fn of_gain(without: &[f64], with: &[f64]) -> Self {
        Self::of(&Vec::from_iter(with.iter().zip(without).map(|(a, b)| a - b)))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}% ± {:.1}", 100.0 * self.mean, 100.0 * self.error)
    }
}
