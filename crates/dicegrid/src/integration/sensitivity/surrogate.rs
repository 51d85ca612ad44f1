//! One output's polynomial, and the moments in which it serves as a control variate.

use alloc::{vec, vec::Vec};

use super::basis::{Term, add_multiple, multiply};
use super::fit::fit;
use crate::math::Float;
use crate::simd::dispatch;

/// A model whose values differ by less than this fraction of their size is constant.
const ROUNDING: f64 = 16.0 * f64::EPSILON;

/// Approximates (output - `centre`) / `scale`, so that no offset or unit costs accuracy.
pub(super) struct Surrogate {
    centre: f64,
    scale: f64,
    terms: Vec<(Term, f64)>,
    /// The polynomial's own moments, exactly, in the order of [`Surrogate::moments`].
    exact: Vec<f64>,
}

impl Surrogate {
    pub(super) fn new(polynomials: &[Vec<Vec<f64>>], mut values: Vec<f64>) -> Self {
        let count = values.len() as f64;
        let centre =
            values[0] + values.iter().map(|value| (value - values[0]) / count).sum::<f64>();
        let reach =
            values.iter().map(|value| (value - centre).abs()).fold(f64::MIN_POSITIVE, f64::max);
        let squares: f64 = values.iter().map(|value| (value - centre) / reach).map(|x| x * x).sum();
        let deviation = reach * Float::sqrt(squares / count);
        let scale = if deviation.is_normal() { deviation } else { centre.abs().max(1.0) };
        values.iter_mut().for_each(|value| *value = (*value - centre) / scale);
        let (terms, inputs) = (fit(polynomials, values), polynomials.len());
        let mut exact = vec![0.0; Self::moment_count(inputs)];
        exact[0] = terms[0].1;
        for (term, coefficient) in &terms {
            let square = coefficient * coefficient;
            exact[1] += square;
            for &(input, _) in term {
                exact[2 + input] += if term.len() == 1 { square } else { 0.0 };
                exact[2 + inputs + input] += square;
            }
        }
        Self { centre, scale, terms, exact }
    }

    pub(super) fn moment_count(inputs: usize) -> usize {
        2 + 2 * inputs
    }

    /// The inputs and degrees of the polynomials that it uses.
    pub(super) fn factors(&self) -> impl Iterator<Item = (usize, u8)> {
        self.terms.iter().flat_map(|(term, _)| term.iter().copied())
    }

    /// The output's variance, from the means of its moments, unless it is constant.
    pub(super) fn variance(&self, moments: &[f64]) -> Option<f64> {
        let (variance, noise) =
            (moments[1] - moments[0] * moments[0], ROUNDING * self.centre / self.scale);
        (variance > noise * noise).then_some(variance)
    }

    /// Gives `write` a point's number and its moments. Their means are the output's mean, its mean
    /// square, the variance due to each input alone, and that in which each input has any part.
    ///
    /// Each is the model's sample less the polynomial's, plus the polynomial's exact moment. The
    /// samples are those of Saltelli and others ("Variance based sensitivity analysis of model
    /// output", 2010). `model(design, point)` is the output in one of the designs A, B, and A with
    /// each input in turn taken from B. `polynomials` are those of the inputs of A, and then of B.
    pub(super) fn moments(
        &self,
        polynomials: &[Vec<Vec<f64>>],
        model: impl Fn(usize, usize) -> f64,
        mut write: impl FnMut(usize, &[f64]),
    ) {
        let (inputs, per_scale) = (polynomials.len() / 2, 1.0 / self.scale);
        let (fitted, mut moments) = (self.at(polynomials), self.exact.clone());
        for (point, (&fitted_a, &fitted_b)) in fitted[0].iter().zip(&fitted[1]).enumerate() {
            let value = |design| (model(design, point) - self.centre) * per_scale;
            let (a, b) = (value(0), value(1));
            moments[0] = self.exact[0] + 0.5 * ((a - fitted_a) + (b - fitted_b));
            moments[1] = self.exact[1]
                + 0.5 * ((a * a - fitted_a * fitted_a) + (b * b - fitted_b * fitted_b));
            for input in 0..inputs {
                let (change, fitted_change) = (value(2 + input) - a, fitted[2 + input][point]);
                let [first, total] = [2 + input, 2 + inputs + input];
                moments[first] = self.exact[first] + (b * change - fitted_b * fitted_change);
                moments[total] =
                    self.exact[total] + 0.5 * (change * change - fitted_change * fitted_change);
            }
            write(point, &moments);
        }
    }

    /// The polynomial in A and in B, and its change as each input of A is taken from B.
    fn at(&self, polynomials: &[Vec<Vec<f64>>]) -> Vec<Vec<f64>> {
        let (inputs, points) = (polynomials.len() / 2, polynomials[0][0].len());
        let mut sums = vec![vec![0.0; points]; 2 + inputs];
        let [mut in_a, mut other] = [(); 2].map(|()| vec![0.0; points]);
        dispatch!(_ => for (term, coefficient) in &self.terms {
            let column = |input: usize, degree: u8, from_b: bool| {
                &polynomials[input + usize::from(from_b) * inputs][usize::from(degree)]
            };
            multiply(term.iter().map(|&(input, degree)| column(input, degree, false)), &mut in_a);
            add_multiple(&mut sums[0], *coefficient, &in_a);
            multiply(term.iter().map(|&(input, degree)| column(input, degree, true)), &mut other);
            add_multiple(&mut sums[1], *coefficient, &other);
            for &(changed, _) in term {
                multiply(term.iter().map(|&(input, degree)| column(input, degree, input == changed)), &mut other);
                add_multiple(&mut other, -1.0, &in_a);
                add_multiple(&mut sums[2 + changed], *coefficient, &other);
            }
        });
        sums
    }
}
