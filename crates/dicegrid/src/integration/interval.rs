//! From the replicates' means to an interval.

use super::Options;
use super::student::two_sided_quantile;
use super::tree::Sum;
use crate::error::{Result, ensure};
use crate::math::Float;

/// Student's t covers a little less than it says when a run stops on its first narrow interval.
const MARGIN: f64 = 1.1;

/// One output's estimate and its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Interval {
    /// The mean of the replicates' means.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "number"))]
    pub value: f64,
    /// The estimated standard deviation of `value`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "number"))]
    pub standard_error: f64,
    /// The standard error times Student's t, and more for the [guards](Options::guards). A
    /// tolerance applies to this.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "number"))]
    pub half_width: f64,
    /// `value - half_width`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "number"))]
    pub low: f64,
    /// `value + half_width`.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "number"))]
    pub high: f64,
    /// The error that all the replicates may share without showing it.
    pub(super) unseen: f64,
}

impl Interval {
    /// Student's t interval for the mean of independent estimates, with no guard.
    ///
    /// # Errors
    /// If the number of means or the confidence is not one that [`Options`] allows, or a mean is
    /// not finite.
    pub fn student(means: &[f64], confidence: f64) -> Result<Self> {
        let replicates = u32::try_from(means.len()).unwrap_or(u32::MAX);
        Options { replicates, confidence, ..Options::default() }.check()?;
        Self::with_quantile(means, two_sided_quantile(confidence, replicates - 1)).finite(0)
    }

    /// Whether a number lies in the interval.
    pub fn contains(&self, number: f64) -> bool {
        self.low <= number && number <= self.high
    }

    pub(super) fn with_quantile(means: &[f64], quantile: f64) -> Self {
        let count = means.len() as f64;
        let value = means.iter().fold(Sum::default(), |sum, &mean| sum + mean.into()).high / count;
        // Unscaled, the squares would vanish below 1e-162, and likelihoods are often smaller.
        let scale = means.iter().map(|mean| (mean - value).abs()).fold(f64::MIN_POSITIVE, f64::max);
        let squares: f64 = means.iter().map(|mean| (mean - value) / scale).map(|x| x * x).sum();
        let standard_error = scale * Float::sqrt(squares / (count * (count - 1.0)));
        let half_width = quantile * standard_error;
        let (low, high) = (value - half_width, value + half_width);
        Self { value, standard_error, half_width, low, high, unseen: 0.0 }
    }

    /// The half-width that the means justify by themselves, whichever way they are skewed.
    ///
    /// Skewed means have a small spread in the very runs whose value falls short. As in Wilson's
    /// interval for a proportion, the variance is therefore taken at the far end: there it has grown
    /// by the distance times the third cumulant over the second.
    pub(super) fn allowing_for_skew(&self, means: &[f64], quantile: f64) -> f64 {
        let (count, error) = (means.len() as f64, self.standard_error);
        if error == 0.0 {
            return 0.0;
        }
        let cubes: f64 =
            means.iter().map(|mean| (mean - self.value) / error).map(|x| x * x * x).sum();
        let shift = quantile * quantile / 2.0 * cubes.abs() / (count * count * (count - 1.0));
        let plain = MARGIN * quantile;
        error * (shift + Float::sqrt(shift * shift + plain * plain))
    }

    pub(super) fn with_half_width(self, half_width: f64) -> Self {
        Self { half_width, low: self.value - half_width, high: self.value + half_width, ..self }
    }

    pub(super) fn finite(self, output: usize) -> Result<Self> {
        ensure!(
            self.low.is_finite() && self.high.is_finite(),
            NotFinite,
            "an integrand's sum and its interval must fit an f64",
            "an overflow in output {output}"
        );
        Ok(self)
    }
}

/// JSON has `null` for the NaN of an undefined estimate.
#[cfg(feature = "serde")]
fn number<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    serde::Deserialize::deserialize(deserializer)
        .map(|number: Option<f64>| number.unwrap_or(f64::NAN))
}
