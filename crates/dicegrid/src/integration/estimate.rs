//! The answer, and its error bar.

use alloc::vec::Vec;

use super::student::two_sided_quantile;
use super::tree::Sum;
use super::{Options, Sums};
use crate::error::{Result, ensure};

/// Why an integration stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No tolerance was set, and the points asked for were taken.
    Fixed,
    /// Every output meets the tolerance.
    Converged,
    /// The tolerance is not met, and another doubling would pass `max_points`.
    OutOfBudget,
    /// The tolerance is not met yet: the run is still going, or was cancelled.
    Unfinished,
}

/// One output's estimate and its Student t interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The mean of the replicates' means.
    pub value: f64,
    /// The estimated standard deviation of `value`.
    pub standard_error: f64,
    /// The standard error times the t quantile. A tolerance applies to this.
    pub half_width: f64,
    /// `value - half_width`.
    pub low: f64,
    /// `value + half_width`.
    pub high: f64,
}

impl Interval {
    /// Whether a number lies in the interval.
    pub fn contains(&self, number: f64) -> bool {
        self.low <= number && number <= self.high
    }

    fn new(means: &[f64], quantile: f64) -> Self {
        let count = means.len() as f64;
        let value = means.iter().fold(Sum::default(), |sum, &mean| sum + mean.into()).high / count;
        // Unscaled, the squares would vanish below 1e-162, and likelihoods are often smaller.
        let scale = means.iter().map(|mean| (mean - value).abs()).fold(f64::MIN_POSITIVE, f64::max);
        let squares: f64 = means.iter().map(|mean| (mean - value) / scale).map(|x| x * x).sum();
        let standard_error = scale * libm::sqrt(squares / (count * (count - 1.0)));
        let half_width = quantile * standard_error;
        Self {
            value,
            standard_error,
            half_width,
            low: value - half_width,
            high: value + half_width,
        }
    }

    /// The test is strict, so that an event that has not been seen yet, 0 ± 0, meets no relative
    /// tolerance.
    fn meets(&self, options: &Options) -> bool {
        options.absolute.is_some_and(|tolerance| self.half_width < tolerance)
            || options
                .relative
                .is_some_and(|tolerance| self.half_width < tolerance * self.value.abs())
    }
}

/// The result of an integration.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// An interval for each of the integrand's values at a point.
    pub outputs: Vec<Interval>,
    /// The points in each replicate.
    pub points: u64,
    /// The number of replicates.
    pub replicates: u32,
    /// Why no more points were taken.
    pub status: Status,
}

impl Estimate {
    /// Whether the run did what was asked: it met its tolerance, or had none.
    pub fn converged(&self) -> bool {
        matches!(self.status, Status::Fixed | Status::Converged)
    }

    /// From sums over exactly the first `points` rows of every replicate.
    pub(super) fn new(sums: &Sums, points: u64, options: &Options) -> Result<Self> {
        let quantile = two_sided_quantile(options.confidence, options.replicates - 1);
        let mut outputs = Vec::new();
        for output in 0..sums.outputs().unwrap_or(0) {
            let mut means = sums.totals(options.replicates, output);
            means.iter_mut().for_each(|total| *total /= points as f64);
            let interval = Interval::new(&means, quantile);
            ensure!(
                interval.low.is_finite() && interval.high.is_finite(),
                NotFinite,
                "an integrand's sum and its interval must fit an f64",
                "an overflow in output {output}"
            );
            outputs.push(interval);
        }
        let status = if !options.has_tolerance() {
            Status::Fixed
        } else if outputs.iter().all(|interval| interval.meets(options)) {
            Status::Converged
        } else if options.rounds().any(|round| round > points) {
            Status::Unfinished
        } else {
            Status::OutOfBudget
        };
        Ok(Self { outputs, points, replicates: options.replicates, status })
    }
}
