//! A Brownian motion on a grid.

use alloc::{vec, vec::Vec};

use super::bridge::{self, Point};
use super::components::components;
use super::mixing::Mixing;
use super::weights::Weights;
use crate::Span;
use crate::distributions::limits::ensure_scale;
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::{Factor, Factors};

/// The limit on times and on variances, which keeps every path finite in `f32`.
const LARGEST: f64 = 1e30;

/// The most times of [`Construction::Pca`], which keeps a weight for each pair of them.
const MOST_COMPONENTS: usize = 4096;

/// Which part of a path each variate decides.
///
/// With `Steps` and `Pca`, variate `k * factors + f` drives Cholesky's factor `f` of step or
/// component `k`, and values move continuously with the times and the covariance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construction {
    /// The end, and then the point that is least known. A small change of the times may reorder them.
    Bridge,
    /// The steps, in order of time.
    Steps,
    /// The principal components in time, from the largest. A value takes work for every time.
    Pca,
}
crate::text::choices!(Construction, "construction"; Bridge = "bridge", Steps = "steps", Pca = "pca");

/// Brownian motion from 0 at time 0, seen at given times, in one or several correlated factors.
#[derive(Clone, Debug, PartialEq)]
pub struct Brownian {
    pub(super) steps: usize,
    pub(super) factors: usize,
    pub(super) points: Vec<Point>,
    /// For each time, its index in `points`. Time 0 has none.
    point_indices: Vec<Option<u32>>,
    /// `None` for the standard motion, in which a point's index is its variate's column.
    pub(super) mixing: Option<Mixing>,
    /// If the path is a sum of components, and not built point by point.
    pub(super) weights: Option<Weights>,
    /// The least positive time and variance, or 1 where there is none.
    least_time: f64,
    least_variance: f64,
}

impl Brownian {
    /// The limit on the number of times multiplied by the number of factors.
    pub const MAX_COLUMNS: u64 = 1 << 24;

    /// Standard Brownian motion. A first time of 0 gives a column of zeros, and takes no variate.
    ///
    /// # Errors
    /// Unless there are 1 to 2^24 times, strictly increasing, from 0 to 1e30.
    pub fn new(times: &[f64]) -> Result<Self> {
        Self::with_construction(times, None, Construction::Bridge)
    }

    /// [`Brownian::new`], or [`Brownian::correlated`] if there is a covariance, in any construction.
    ///
    /// # Errors
    /// As those, or if [`Construction::Pca`] is given more than 4,096 times.
    pub fn with_construction(
        times: &[f64],
        covariance: Option<&[f64]>,
        construction: Construction,
    ) -> Result<Self> {
        match covariance {
            Some(matrix) => Self::mixed(times, matrix.len().isqrt(), matrix, construction),
            None => Self::standard(times, construction),
        }
    }

    fn standard(times: &[f64], construction: Construction) -> Result<Self> {
        ensure!(!times.is_empty(), Parameter, "a path needs at least 1 time", "none");
        check_size(times.len(), 1)?;
        for (index, &time) in times.iter().enumerate() {
            ensure!(
                (0.0..=LARGEST).contains(&time),
                Parameter,
                "times must be from 0 to 1e30",
                "{time:?} at index {index}"
            );
            ensure!(
                index == 0 || times[index - 1] < time,
                Parameter,
                "times must be strictly increasing",
                "{:?} and then {time:?} at index {index}",
                times[index - 1]
            );
        }
        let is_pca = construction == Construction::Pca;
        let rule = "the construction pca takes up to 4096 times, and bridge or steps take more";
        ensure!(!is_pca || times.len() <= MOST_COMPONENTS, TooLarge, rule, "{}", times.len());
        let points = match construction {
            Construction::Bridge => bridge::plan(times),
            Construction::Steps | Construction::Pca => bridge::in_order(times),
        };
        let positive = &times[times.len() - points.len()..];
        let weights = (is_pca && !points.is_empty()).then(|| Weights::new(&components(positive)));
        let mut point_indices = vec![None; times.len()];
        for (point_index, point) in (0..).zip(&points) {
            point_indices[point.at as usize] = Some(point_index);
        }
        let (steps, least_time) = (times.len(), least_positive(times.iter()));
        Ok(Self {
            steps,
            factors: 1,
            points,
            point_indices,
            mixing: None,
            weights,
            least_time,
            least_variance: 1.0,
        })
    }

    /// Several factors, whose covariance at time `t` is `t` times a matrix, given row after row.
    /// The matrix may be singular. A correlation matrix makes each factor a standard motion.
    ///
    /// # Errors
    /// As [`Brownian::new`], or unless the matrix is symmetric and positive semidefinite, with 1 to
    /// 4,096 rows and variances up to 1e30, and a path has at most 2^24 values.
    pub fn correlated(times: &[f64], factors: usize, covariance: &[f64]) -> Result<Self> {
        Self::mixed(times, factors, covariance, Construction::Bridge)
    }

    fn mixed(
        times: &[f64],
        factors: usize,
        covariance: &[f64],
        construction: Construction,
    ) -> Result<Self> {
        check_size(times.len(), factors)?;
        let (standard, is_bridge) =
            (Self::standard(times, construction)?, construction == Construction::Bridge);
        let factor = if is_bridge { Factor::Principal } else { Factor::Cholesky };
        let components = Factors::new(covariance, factors, factor)?;
        let variance = covariance.iter().copied().fold(0.0, f64::max);
        ensure!(variance <= LARGEST, Parameter, "variances must be at most 1e30", "{variance:?}");
        let least_variance = least_positive(covariance.iter().step_by(factors + 1));
        let mixing = Some(if is_bridge { Mixing::new } else { Mixing::in_order }(
            &components,
            &standard.points,
        ));
        Ok(Self { factors, mixing, least_variance, ..standard })
    }

    /// Refuses columns past the end, and a type in which a column would underflow. [`LARGEST`] rules
    /// out overflow.
    pub(crate) fn check<F: Float>(&self, columns: Span) -> Result<()> {
        let (time, variance) = (self.least_time, self.least_variance);
        let (root_time, sd) = (libm::sqrt(time), libm::sqrt(variance));
        ensure_scale!(F, root_time, "the square root of a path's time", "a time of {time:?}");
        ensure_scale!(F, sd, "the square root of a variance", "a variance of {variance:?}");
        ensure_scale!(
            F,
            root_time * sd,
            "a path's standard deviation sqrt(time * variance)",
            "a time of {time:?} and a variance of {variance:?}"
        );
        let rule = "a path has one column for each time and factor";
        columns.check_within(self.columns(), "columns", rule)
    }

    /// The values in a path. Column `step * factors + factor` is that factor at that time.
    pub fn columns(&self) -> u64 {
        (self.steps * self.factors) as u64
    }

    /// The number of factors.
    pub fn factors(&self) -> u64 {
        self.factors as u64
    }

    /// The normal variates that a path is made from: for each positive time, one for each factor,
    /// or for a bridge as many as the covariance's rank.
    pub fn variates(&self) -> u64 {
        self.mixing.as_ref().map_or(self.points.len(), Mixing::variates) as u64
    }

    /// The variates that each value takes work for.
    pub(crate) fn terms(&self) -> u64 {
        self.factors() + self.weights.as_ref().map_or(0, |_| self.steps as u64)
    }

    /// The indices of the points that a time's value depends on, from its own back to the first.
    pub(super) fn ancestry(&self, step: usize) -> impl Iterator<Item = usize> {
        let point_index = |at: u32| Some((*self.point_indices.get(at as usize)?)? as usize);
        core::iter::successors(point_index(step as u32), move |&child| {
            point_index(self.points[child].left).max(point_index(self.points[child].right))
        })
    }
}

fn least_positive<'a>(values: impl Iterator<Item = &'a f64>) -> f64 {
    values.copied().filter(|&value| value > 0.0).reduce(f64::min).unwrap_or(1.0)
}

fn check_size(steps: usize, factors: usize) -> Result<()> {
    ensure!(
        steps.saturating_mul(factors) as u64 <= Brownian::MAX_COLUMNS,
        TooLarge,
        "a path must have at most 2^24 values",
        "{steps} times of {factors} factors"
    );
    Ok(())
}
