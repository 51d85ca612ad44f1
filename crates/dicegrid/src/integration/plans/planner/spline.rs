//! Cubic B-splines with equal intervals, and least squares on them.

use alloc::{vec, vec::Vec};

use crate::math::Float;

#[derive(Clone)]
pub(super) struct Spline {
    pub(super) low: f64,
    pub(super) high: f64,
    /// Three more than the intervals.
    pub(super) coefficients: Vec<f64>,
    /// Whether it goes on in a straight line past its ends, or stays level.
    pub(super) sloped: bool,
}

/// The first of the four basis functions that are not 0 at a position, and their values.
pub(super) type Basis = (usize, [f64; 4]);

impl Spline {
    /// Zero, over the range of some positions.
    pub(super) fn over(positions: &[f64], intervals: usize, sloped: bool) -> Self {
        let (low, high) = positions.iter().fold((f64::MAX, f64::MIN), |(low, high), &position| {
            (position.at_most(low), position.at_least(high))
        });
        Self { low, high: high.max(low + 1e-9), coefficients: vec![0.0; intervals + 3], sloped }
    }

    fn per_unit(&self) -> f64 {
        (self.coefficients.len() - 3) as f64 / (self.high - self.low)
    }

    pub(super) fn bases(&self, positions: &[f64]) -> Vec<Basis> {
        let per_unit = self.per_unit();
        positions.iter().map(|position| self.basis((position - self.low) * per_unit)).collect()
    }

    #[inline(always)]
    fn basis(&self, at: f64) -> Basis {
        let first = (at as i32).clamp(0, self.coefficients.len() as i32 - 4);
        let t = (at - f64::from(first)).at_least(0.0).at_most(1.0);
        let s = 1.0 - t;
        let inner = |t: f64| 2.0 / 3.0 - t * t * (1.0 - 0.5 * t);
        (first as usize, [s * s * s * (1.0 / 6.0), inner(t), inner(s), t * t * t * (1.0 / 6.0)])
    }

    /// Adds the spline's value at each position.
    pub(super) fn add_values(&self, positions: &[f64], sums: &mut [f64]) {
        let (c, per_unit) = (&self.coefficients, self.per_unit());
        let (end, half) = (c.len() - 3, if self.sloped { 0.5 } else { 0.0 });
        let slopes = [half * (c[2] - c[0]), half * (c[end + 2] - c[end])];
        for (position, sum) in positions.iter().zip(sums) {
            let at = (position - self.low) * per_unit;
            let beyond = slopes[0] * at.at_most(0.0) + slopes[1] * (at - end as f64).at_least(0.0);
            *sum += value(c, &self.basis(at)) + beyond;
        }
    }

    /// For each basis function, the sum over the positions of its value times the position's weight.
    pub(super) fn project(&self, bases: &[Basis], weights: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.coefficients.len()];
        for (&(first, basis), weight) in bases.iter().zip(weights) {
            sums[first..first + 4].iter_mut().zip(basis).for_each(|(sum, b)| *sum += b * weight);
        }
        sums
    }
}

#[inline(always)]
fn value(coefficients: &[f64], &(first, b): &Basis) -> f64 {
    let c = &coefficients[first..first + 4];
    (c[0] * b[0] + c[1] * b[1]) + (c[2] * b[2] + c[3] * b[3])
}

/// Least squares for one spline at fixed positions.
pub(super) struct Regression {
    pub(super) spline: Spline,
    bases: Vec<Basis>,
    /// The normal equations after elimination: each row's diagonal and the three entries after it.
    band: Vec<[f64; 4]>,
}

impl Regression {
    /// Holds a coefficient that few positions reach near 0.
    const RIDGE: f64 = 1e-4;

    pub(super) fn new(positions: &[f64], intervals: usize, sloped: bool) -> Self {
        let spline = Spline::over(positions, intervals, sloped);
        let bases = spline.bases(positions);
        let mut band = vec![[Self::RIDGE, 0.0, 0.0, 0.0]; intervals + 3];
        for &(first, [a, b, c, d]) in &bases {
            let products = [
                [a * a, a * b, a * c, a * d],
                [b * b, b * c, b * d, 0.0],
                [c * c, c * d, 0.0, 0.0],
                [d * d, 0.0, 0.0, 0.0],
            ];
            for (row, products) in band[first..first + 4].iter_mut().zip(products) {
                *row = core::array::from_fn(|entry| row[entry] + products[entry]);
            }
        }
        for pivot in 0..band.len() {
            let row = band[pivot];
            for (below, next) in (1..4).zip(&mut band[pivot + 1..]) {
                (below..4)
                    .for_each(|entry| next[entry - below] -= row[below] / row[0] * row[entry]);
            }
        }
        Self { spline, bases, band }
    }

    /// Moves what the spline can explain out of the residuals and into the spline.
    pub(super) fn absorb(&mut self, residuals: &mut [f64]) {
        let mut step = self.spline.project(&self.bases, residuals);
        for (pivot, row) in self.band.iter().enumerate() {
            let factor = step[pivot] / row[0];
            step[pivot + 1..]
                .iter_mut()
                .zip(&row[1..])
                .for_each(|(sum, entry)| *sum -= entry * factor);
        }
        for (pivot, row) in self.band.iter().enumerate().rev() {
            let known: f64 =
                step[pivot + 1..].iter().zip(&row[1..]).map(|(x, entry)| x * entry).sum();
            step[pivot] = (step[pivot] - known) / row[0];
        }
        residuals
            .iter_mut()
            .zip(&self.bases)
            .for_each(|(residual, basis)| *residual -= value(&step, basis));
        self.spline.coefficients.iter_mut().zip(step).for_each(|(sum, step)| *sum += step);
    }
}
