//! The stopping rule, which works on finished intervals.

use core::fmt;

use super::{Estimate, Interval, Options};
use crate::error::{Result, ensure};

/// The points in each replicate over which an output must be constant to count as a constant.
const PATIENCE: u64 = 1 << 14;

/// Whether an answer can be relied on, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Status {
    /// No tolerance was set, and the points asked for were taken.
    Fixed,
    /// The tolerance is met.
    Converged,
    /// Every point gave the same value, which cannot tell a constant from an event not yet hit.
    Constant,
    /// The tolerance is not met, and another doubling would pass `max_points`.
    OutOfBudget,
    /// The values have so heavy a tail that their mean may lie anywhere beyond the interval.
    HeavyTail,
    /// A handful of points carry the result: a peak or a rare event has barely been found.
    FewPoints,
    /// The run is still going, or was cancelled.
    Unfinished,
}

impl Status {
    /// Whether the interval can be trusted, and meets its tolerance if it has one.
    pub fn converged(self) -> bool {
        matches!(self, Self::Fixed | Self::Converged)
    }

    /// The variant's name in snake case, such as `out_of_budget`.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// The status of a whole whose parts have these two. The variants are in order of gravity.
    pub(super) fn or_worse(self, other: Self) -> Self {
        if other as u8 > self as u8 { other } else { self }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Fixed => ("fixed", "the points asked for were taken"),
            Self::Converged => ("converged", "the tolerance is met"),
            Self::Constant => (
                "constant",
                "every point gave the same value. That is the answer if the integrand is constant; \
                 if it may hide a rare event or a peak, take more points or move them towards it",
            ),
            Self::OutOfBudget => (
                "out_of_budget",
                "the budget ended before the tolerance was met. Raise max_points or loosen the tolerance",
            ),
            Self::HeavyTail => (
                "heavy_tail",
                "the values have too heavy a tail for an interval. Take more points, or change \
                 variables to remove the singularity",
            ),
            Self::FewPoints => (
                "few_points",
                "a handful of points carry the result. Take more points, or move them towards the \
                 peak or the rare event",
            ),
            Self::Unfinished => ("unfinished", "the run has not ended. Resume it"),
        }
    }
}

/// What happened, and what to do about it.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words().1)
    }
}

/// How narrow one output's interval must be. Meeting either bound is enough.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    /// A bound on the half-width.
    pub absolute: Option<f64>,
    /// A bound on the half-width over the magnitude of the value.
    pub relative: Option<f64>,
}

impl Tolerance {
    /// The half-width to stay below, for an interval about this value. Infinite if no bound is set.
    pub fn half_width(&self, value: f64) -> f64 {
        let relative = self.relative.map(|tolerance| tolerance * value.abs());
        self.absolute.into_iter().chain(relative).reduce(f64::max).unwrap_or(f64::INFINITY)
    }

    pub(super) fn is_set(&self) -> bool {
        self.absolute.is_some() || self.relative.is_some()
    }

    pub(super) fn check(&self) -> Result<()> {
        for (name, bound) in [("absolute", self.absolute), ("relative", self.relative)] {
            let Some(bound) = bound else { continue };
            ensure!(
                bound > 0.0 && bound.is_finite(),
                Parameter,
                "a tolerance must be positive and finite",
                "{name} = {bound:?}"
            );
        }
        Ok(())
    }
}

/// Sets the statuses of a round's estimate, which come as `Fixed` or as the guards' doubts.
pub(super) fn judge(estimate: &mut Estimate, options: &Options) -> Result<()> {
    let Estimate { outputs, statuses, points, status: whole, .. } = estimate;
    let given = options.tolerances.len();
    ensure!(
        given == 0 || given == outputs.len(),
        Mismatch,
        "tolerances must be given for every output, or once for all",
        "{given} for {} outputs",
        outputs.len()
    );
    let budget = options.rounds().last().unwrap_or(*points);
    for (output, (interval, status)) in outputs.iter().zip(statuses).enumerate() {
        let tolerance = options.tolerance(output);
        if tolerance.is_set() {
            *status = under_tolerance(interval, *status, tolerance, *points, budget);
        }
        *whole = whole.or_worse(*status);
    }
    Ok(())
}

fn under_tolerance(
    interval: &Interval,
    doubt: Status,
    tolerance: Tolerance,
    points: u64,
    budget: u64,
) -> Status {
    let allowed = tolerance.half_width(interval.value);
    // Strict, so that 0 ± 0 meets no relative tolerance.
    let met = interval.half_width < allowed;
    let settled = points >= PATIENCE.min(budget / 4);
    // A constant's half-width halves with each round, so its future is known. A constant 0 under a
    // relative tolerance is taken to be a rare event, and is looked for to the end.
    let in_vain =
        allowed > 0.0 && interval.half_width * (2 * points) as f64 >= allowed * budget as f64;
    match doubt {
        Status::Fixed if met => Status::Converged,
        Status::Constant if settled && met => Status::Converged,
        Status::Constant if settled && in_vain => Status::Constant,
        _ if points < budget => Status::Unfinished,
        Status::Fixed => Status::OutOfBudget,
        doubt => doubt,
    }
}
