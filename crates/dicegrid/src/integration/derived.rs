//! Intervals for functions of several outputs.
//!
//! The function is applied to the means without each replicate in turn: the jackknife of Quenouille
//! and Tukey. That gives each replicate a *pseudo-value*, and these are treated as means are.

use alloc::{vec, vec::Vec};

use super::student::two_sided_quantile;
use super::{Estimate, Interval, Status};
use crate::error::{Error, Result, ensure};

/// What the guards of the outputs mean for one value of the function.
#[derive(Clone, Copy)]
struct Inherited {
    /// How far the value moves as the widened outputs go to the ends of their intervals.
    reach: f64,
    /// The greatest factor by which one of them was widened.
    factor: f64,
    unseen: f64,
    status: Status,
}

impl Estimate {
    /// Estimates of smooth functions of the outputs, with intervals that respect their correlation.
    ///
    /// `function` maps a number for each output to any number of values. Their `means` are the
    /// jackknife's pseudo-values. They inherit the guards and doubts of the outputs that move them.
    ///
    /// ```
    /// # use dicegrid::integration::{Block, Integral, Options};
    /// # use dicegrid::{Key, Sobol};
    /// let moments = Integral::new(Sobol::new(Key::new(7)), 1, Options::default())?.run(
    ///     |table| table,
    ///     |block: Block, values| values.extend(block.rows().flat_map(|x| [x[0], x[0] * x[0]])),
    /// )?;
    /// let variance = moments.apply(|m| [m[1] - m[0] * m[0]])?.outputs[0];
    /// assert!(variance.contains(1.0 / 12.0) && variance.half_width < 1e-5);
    /// # Ok::<(), dicegrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the function is not finite at or near the estimate, or varies its number of values.
    pub fn apply<V: IntoIterator<Item = f64>>(
        &self,
        mut function: impl FnMut(&[f64]) -> V,
    ) -> Result<Self> {
        self.try_apply(|means| Ok(function(means).into_iter().collect()))
    }

    /// [`apply`](Self::apply) for a function that may fail.
    ///
    /// # Errors
    /// The function's, unchanged, or those of `apply`.
    pub fn try_apply<E: From<Error>>(
        &self,
        mut function: impl FnMut(&[f64]) -> Result<Vec<f64>, E>,
    ) -> Result<Self, E> {
        self.check()?;
        let centre: Vec<f64> = self.outputs.iter().map(|interval| interval.value).collect();
        let values = function(&centre)?;
        check_values(&values, values.len().max(1))?;
        let mut near = |means: &[f64]| -> Result<Vec<f64>, E> {
            let found = function(means)?;
            check_values(&found, values.len())?;
            Ok(found)
        };
        let others = f64::from(self.replicates - 1);
        let mut changes = vec![Vec::new(); values.len()];
        for replicate in 0..self.replicates as usize {
            let without = centre
                .iter()
                .zip(&self.means)
                .map(|(all, means)| all + (all - means[replicate]) / others);
            let found = near(&without.collect::<Vec<_>>())?;
            for ((changes, found), value) in changes.iter_mut().zip(found).zip(&values) {
                changes.push((value - found) * others);
            }
        }
        let quantile = two_sided_quantile(self.confidence, self.replicates - 1);
        let inherited = self.inherit(centre, &values, quantile, &mut near)?;

        let mut derived = Self::empty(self.points, self.replicates, self.confidence, self.guards);
        for ((value, mut changes), inherited) in values.iter().copied().zip(changes).zip(inherited)
        {
            let about_zero = Interval::with_quantile(&changes, quantile);
            let Inherited { reach, factor, unseen, status } = inherited;
            let half_width = if self.guards {
                // Outputs that share a tail cancel it as they cancel their spread.
                let seen = about_zero.allowing_for_skew(&changes, quantile);
                seen.max(reach.min(seen * factor)).max(unseen)
            } else {
                about_zero.half_width
            };
            changes.iter_mut().for_each(|change| *change = value + (*change - about_zero.value));
            derived.push(
                Interval { value, unseen, ..about_zero }.with_half_width(half_width),
                changes,
                status,
            )?;
            derived.status = derived.status.or_worse(status);
        }
        Ok(derived)
    }

    /// Moves each output that a guard has widened, or that has not converged, and sees what follows.
    fn inherit<E>(
        &self,
        mut centre: Vec<f64>,
        values: &[f64],
        quantile: f64,
        function: &mut impl FnMut(&[f64]) -> Result<Vec<f64>, E>,
    ) -> Result<Vec<Inherited>, E> {
        let status = if self.statuses.iter().all(|&status| status == Status::Converged) {
            Status::Converged
        } else {
            Status::Fixed
        };
        let mut all =
            vec![Inherited { reach: 0.0, factor: 1.0, unseen: 0.0, status }; values.len()];
        for (output, interval) in self.outputs.iter().enumerate() {
            let (seen, status) =
                (interval.allowing_for_skew(&self.means[output], quantile), self.statuses[output]);
            if interval.half_width <= seen
                && interval.unseen <= interval.standard_error
                && status.converged()
            {
                continue;
            }
            // A short step stays within the function's domain, unless it ends at the estimate.
            let step = (interval.half_width / 16.0).max(4.0 * f64::EPSILON * interval.value.abs());
            centre[output] = interval.value + step;
            let moved = function(&centre).or_else(|_| {
                centre[output] = interval.value - step;
                function(&centre)
            })?;
            centre[output] = interval.value;
            for ((one, moved), value) in all.iter_mut().zip(moved).zip(values) {
                if moved != *value {
                    let slope = (moved - value).abs() / step;
                    one.reach += slope * interval.half_width;
                    one.unseen += slope * interval.unseen;
                    one.factor = one.factor.max((interval.half_width / seen).min(f64::MAX));
                    one.status = one.status.or_worse(if status.converged() {
                        Status::Fixed
                    } else {
                        status
                    });
                }
            }
        }
        Ok(all)
    }
}

fn check_values(values: &[f64], expected: usize) -> Result<()> {
    ensure!(
        values.len() == expected,
        Mismatch,
        "a function of the outputs must always give the same number of values, at least 1",
        "{} for {expected}",
        values.len()
    );
    let at = values.iter().position(|value| !value.is_finite());
    ensure!(
        at.is_none(),
        NotFinite,
        "a function of the outputs must be finite at and near their estimates",
        "{} as value {}",
        values[at.unwrap_or(0)],
        at.unwrap_or(0)
    );
    Ok(())
}
