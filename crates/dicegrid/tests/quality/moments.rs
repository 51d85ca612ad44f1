//! Statistics of a sample of errors.

/// A statistic further than this many standard errors from where it should be fails a test.
pub const LIMIT: f64 = 4.5;

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Moments about zero, since the true value of every integral is known.
pub struct Moments {
    count: f64,
    mean: f64,
    pub variance: f64,
    pub kurtosis: f64,
    /// The variance of one error's influence on the kurtosis.
    kurtosis_spread: f64,
}

impl Moments {
    pub fn of(errors: &[f64]) -> Self {
        let square = |x: f64| x * x;
        let variance = mean(errors.iter().map(|&error| square(error)));
        let squares = || errors.iter().map(|&error| square(error) / variance);
        let kurtosis = mean(squares().map(square));
        Self {
            count: errors.len() as f64,
            mean: mean(errors.iter().copied()),
            variance,
            kurtosis,
            kurtosis_spread: mean(squares().map(|s| square(s * s + kurtosis * (1.0 - 2.0 * s)))),
        }
    }

    /// How far the mean is from zero, and the variance and kurtosis from those of an equally large
    /// reference sample, in standard errors.
    ///
    /// Those come from the reference alone: heavy tails must not widen their own tolerance.
    pub fn scores(&self, reference: &Self) -> [f64; 3] {
        let Self { count, variance, kurtosis, kurtosis_spread, .. } = *reference;
        [
            self.mean / (variance / count).sqrt(),
            (self.variance / variance - 1.0) / (2.0 * (kurtosis - 1.0) / count).sqrt(),
            (self.kurtosis - kurtosis) / (2.0 * kurtosis_spread / count).sqrt(),
        ]
    }

    pub fn matches(&self, reference: &Self) -> bool {
        self.scores(reference).iter().all(|score| score.abs() < LIMIT)
    }
}
