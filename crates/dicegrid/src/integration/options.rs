//! How many points to take, and how to hand them over.

use alloc::{string::String, vec::Vec};

use super::Tolerance;
use crate::Layout;
use crate::error::{Result, ensure};

/// The budget and the stopping rule of an [`Integral`](super::Integral).
///
/// Without a tolerance, each replicate gets `points` points. With one, that number doubles until
/// every output's interval can be trusted, and has a half-width below `absolute`, or below
/// `relative` times its value.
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
    /// A tolerance for each output, in place of those two; or none.
    pub tolerances: Vec<Tolerance>,
    /// The most points in each replicate that doubling may reach: 2^24.
    pub max_points: u64,
    /// The probability that an interval is meant to cover the integral: 0.95.
    pub confidence: f64,
    /// Whether intervals allow for skew, jumps, tails and events not yet hit: true. Otherwise they
    /// are Student's t alone, which such integrands mislead.
    pub guards: bool,
    /// The order of a block's coordinates. It changes no result.
    pub layout: Layout,
    /// The most points in a block; by default, a number that suits the cache. It changes no result.
    pub block_points: Option<u64>,
    /// The points that repay the fixed cost of a call of the integrand: 256. The default block has
    /// as many, unless its points or values would pass 8 MiB.
    pub call_points: u64,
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
            tolerances: Vec::new(),
            max_points: 1 << 24,
            confidence: 0.95,
            guards: true,
            layout: Layout::RowMajor,
            block_points: None,
            call_points: 256,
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

    /// The tolerance of one output.
    pub fn tolerance(&self, output: usize) -> Tolerance {
        self.tolerances.get(output).copied().unwrap_or(self.common_tolerance())
    }

    fn common_tolerance(&self) -> Tolerance {
        Tolerance { absolute: self.absolute, relative: self.relative }
    }

    pub(super) fn has_tolerance(&self) -> bool {
        self.common_tolerance().is_set() || self.tolerances.iter().any(Tolerance::is_set)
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
        self.tolerances.iter().chain([&self.common_tolerance()]).try_for_each(Tolerance::check)?;
        ensure!(
            self.tolerances.is_empty() || !self.common_tolerance().is_set(),
            Parameter,
            "tolerances must be given for every output, or once for all",
            "both"
        );
        ensure!(
            points <= max_points || !self.has_tolerance(),
            Parameter,
            "a tolerance needs points <= max_points",
            "points = {points}, max_points = {max_points}"
        );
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
