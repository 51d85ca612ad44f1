//! How many points to take, and how to hand them over.

use alloc::string::String;

use crate::Layout;
use crate::error::{Result, ensure};

/// The budget and the stopping rule of an [`Integral`](super::Integral).
///
/// Without a tolerance, each replicate gets `points` points. With one, that number doubles until
/// every output's interval has a half-width below `absolute`, or below `relative` times its value.
///
/// ```
/// # use dicegrid::integration::Options;
/// let options = Options { replicates: 32, max_points: 1 << 20, ..Options::relative(1e-4) };
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Points in each replicate, or the number to start from: 1,024. Sobol prefers a power of two.
    pub points: u64,
    /// Independent replicates: 16.
    pub replicates: u32,
    /// The absolute tolerance, if any.
    pub absolute: Option<f64>,
    /// The relative tolerance, if any.
    pub relative: Option<f64>,
    /// The most points in each replicate that doubling may reach: 2^24.
    pub max_points: u64,
    /// The probability that an interval is meant to cover the integral: 0.95.
    pub confidence: f64,
    /// The order of a block's coordinates. It changes no result.
    pub layout: Layout,
    /// The most points in a block; by default, a number that suits the cache. It changes no result.
    pub block_points: Option<u64>,
    /// Names the integrand and its distribution, which the library cannot compare by itself.
    /// [`Sums`](super::Sums) with different labels refuse to merge.
    pub label: String,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            points: 1024,
            replicates: 16,
            absolute: None,
            relative: None,
            max_points: 1 << 24,
            confidence: 0.95,
            layout: Layout::RowMajor,
            block_points: None,
            label: String::new(),
        }
    }
}

impl Options {
    /// The limit on points in each replicate. All the points of a job then fit a `u64`.
    pub const MAX_POINTS: u64 = 1 << 47;
    /// The limit on replicates.
    pub const MAX_REPLICATES: u32 = 1 << 16;

    /// The defaults, with this many points in each replicate.
    pub fn fixed(points: u64) -> Self {
        Self { points, ..Self::default() }
    }

    /// The defaults, with an absolute tolerance.
    pub fn absolute(tolerance: f64) -> Self {
        Self { absolute: Some(tolerance), ..Self::default() }
    }

    /// The defaults, with a relative tolerance.
    pub fn relative(tolerance: f64) -> Self {
        Self { relative: Some(tolerance), ..Self::default() }
    }

    pub(super) fn has_tolerance(&self) -> bool {
        self.absolute.is_some() || self.relative.is_some()
    }

    /// The points in each replicate at the end of each round.
    pub(super) fn rounds(&self) -> impl Iterator<Item = u64> {
        let most = if self.has_tolerance() { self.max_points } else { self.points };
        core::iter::successors(Some(self.points), move |&points| {
            (points <= most / 2 && points <= Self::MAX_POINTS / 2).then(|| 2 * points)
        })
    }

    pub(super) fn check(&self) -> Result<()> {
        let Self { points, replicates, max_points, confidence, .. } = *self;
        ensure!(points > 0, Parameter, "an integral needs at least 1 point", "{points}");
        ensure!(points <= Self::MAX_POINTS, TooLarge, "points must be at most 2^47", "{points}");
        ensure!(
            replicates >= 2,
            Parameter,
            "an error bar needs at least 2 replicates",
            "{replicates}"
        );
        ensure!(
            replicates <= Self::MAX_REPLICATES,
            TooLarge,
            "replicates must be at most 65,536",
            "{replicates}"
        );
        for (name, tolerance) in [("absolute", self.absolute), ("relative", self.relative)] {
            let Some(tolerance) = tolerance else { continue };
            ensure!(
                tolerance > 0.0 && tolerance.is_finite(),
                Parameter,
                "a tolerance must be positive and finite",
                "{name} = {tolerance:?}"
            );
            ensure!(
                points <= max_points,
                Parameter,
                "a tolerance needs points <= max_points",
                "points = {points}, max_points = {max_points}"
            );
        }
        ensure!(
            confidence > 0.0 && confidence <= 0.999_999_999,
            Parameter,
            "confidence must be above 0 and at most 0.999999999",
            "{confidence:?}"
        );
        ensure!(self.block_points != Some(0), Parameter, "a block needs at least 1 point", "0");
        Ok(())
    }
}
