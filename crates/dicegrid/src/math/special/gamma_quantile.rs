//! Gamma quantiles with a shape for each, many at a time.
//!
//! Large shapes take an asymptotic series. Small ones refine a guess against the power series of
//! the distribution function. The few that neither settles go to [`LogOdds`], one by one. A lane's
//! result never depends on its neighbours.

use super::coefficients::LARGE_GAMMA;
use super::elementary::exp_excess;
use super::stirling::{LN_ROOT_TAU, remainder};
use super::{LogOdds, Side};
use crate::math::normal::normal_quantiles;
use crate::math::{Float, exp, ln};
use crate::simd::dispatch;

const LANES: usize = 32;
type Lanes = [f64; LANES];

/// From this shape on, the asymptotic series is within 1e-13.
const LARGE: f64 = 24.0;
/// Below this density of y, the rounding of a probability near 1 would show in the quantile.
const THIN: f64 = 0.008;

/// Replaces each uniform by y = ln(x / shape), where x is its quantile.
pub(crate) fn ln_gamma_quantiles(shapes: &[f64], uniforms: &mut [f64]) {
    for (shapes, values) in shapes.chunks(LANES).zip(uniforms.chunks_mut(LANES)) {
        let (mut a, mut u) = ([LARGE; LANES], [0.5; LANES]);
        a[..shapes.len()].copy_from_slice(shapes);
        u[..values.len()].copy_from_slice(values);
        let mut y = u;
        normal_quantiles(&mut y);
        dispatch!(_ => settle(&a, &u, &mut y));
        for ((value, y), &shape) in values.iter_mut().zip(y).zip(shapes) {
            let (side, tail) = Side::of(*value);
            *value = if y.is_nan() { LogOdds::gamma(shape).quantile(side, tail) } else { y };
        }
    }
}

/// Replaces each normal quantile by y, or by NaN.
#[inline(always)]
fn settle(a: &Lanes, u: &Lanes, y: &mut Lanes) {
    let (normals, mut any_small) = (*y, false);
    let [mut w, mut inverses, mut series] = [[0.0; LANES]; 3];
    for lane in 0..LANES {
        inverses[lane] = 1.0 / a[lane];
        w[lane] = normals[lane] * Float::sqrt(inverses[lane]);
    }
    // The lanes are innermost, so that their chains of products run side by side.
    for order in LARGE_GAMMA.iter().rev() {
        let mut sums = [0.0; LANES];
        for term in order.iter().rev() {
            sums.iter_mut().zip(w).for_each(|(sum, w)| *sum = *sum * w + term);
        }
        for lane in 0..LANES {
            series[lane] = series[lane] * inverses[lane] + sums[lane];
        }
    }
    for lane in 0..LANES {
        y[lane] = if (w[lane].abs() <= 1.0) & (a[lane] >= LARGE) { series[lane] } else { f64::NAN };
        // Well beyond that, it is still the best guess.
        series[lane] =
            if (w[lane].abs() <= 2.0) & (a[lane] >= 0.8) { series[lane] } else { f64::NAN };
        any_small |= a[lane] < LARGE;
    }
    if any_small {
        refine(a, u, [&normals, &series], y);
    }
}

/// Fills in the lanes of small shapes, by steps of the fifth order.
#[inline(always)]
fn refine(a: &Lanes, u: &Lanes, [normals, guesses]: [&Lanes; 2], results: &mut Lanes) {
    let [mut y, mut ln_peak, mut open] = [[0.0; LANES]; 3];
    for lane in 0..LANES {
        let (shape, ln_shape) = (a[lane], ln(a[lane]));
        ln_peak[lane] = (0.5 * ln_shape - LN_ROOT_TAU) - remainder(shape.at_most(LARGE));
        // The power law of the lower tail and its first correction, or Wilson and Hilferty's cube.
        let power_law = (ln(u[lane]) + ln_shape - ln_peak[lane]) / shape - 1.0;
        let pull = shape * exp(power_law) / (shape + 1.0);
        let ninth = 1.0 / (9.0 * shape);
        let root = 1.0 - ninth + normals[lane] * Float::sqrt(ninth);
        let is_low = pull < 0.35;
        let logarithm = ln(if is_low { 1.0 - pull } else { root.at_least(1e-9) });
        y[lane] =
            if is_low { power_law - logarithm } else { (3.0 * logarithm).at_least(power_law) };
        y[lane] = if guesses[lane].is_nan() { y[lane] } else { guesses[lane] };
        open[lane] = if shape < LARGE { 1.0 } else { 0.0 };
    }
    for _ in 0..4 {
        let mut x = [0.0; LANES];
        for lane in 0..LANES {
            x[lane] = open[lane] * (a[lane] * exp(y[lane])).at_most(64.0);
        }
        let sums = power_series(a, &x);
        let mut any_open = false;
        for lane in 0..LANES {
            let (shape, x) = (a[lane], x[lane]);
            let density = exp(ln_peak[lane] - shape * exp_excess(y[lane].at_most(100.0)));
            let (h, slope) = (u[lane] / density - sums[lane] / shape, shape - x);
            let third = (x + 2.0 * slope * slope) * (1.0 / 6.0);
            let fourth = (x - slope * (7.0 * x + 6.0 * slope * slope)) * (1.0 / 24.0);
            let size = h.abs() * (slope.abs() + 1.0 + 0.25 * x);
            let h = h / size.at_least(1.0);
            y[lane] += h * (1.0 + h * (-0.5 * slope + h * (third + h * fourth)));
            let (is_open, is_close) = (open[lane] > 0.0, size < 2e-3);
            let is_sound = (density > THIN * u[lane]) & (x < 64.0);
            results[lane] = if is_open & is_close & is_sound { y[lane] } else { results[lane] };
            open[lane] = if is_open & !is_close & is_sound { 1.0 } else { 0.0 };
            any_open |= open[lane] > 0.0;
        }
        if !any_open {
            break;
        }
    }
}

/// 1 + x / (a + 1) + x^2 / ((a + 1) (a + 2)) + ..., with one division for four terms.
#[inline(always)]
fn power_series(a: &Lanes, x: &Lanes) -> Lanes {
    let (mut sums, mut terms, mut n) = ([1.0; LANES], [1.0; LANES], 0.0);
    loop {
        let mut any_left = false;
        for lane in 0..LANES {
            let (base, x) = (a[lane] + n, x[lane]);
            let one = base + 4.0;
            let two = one * (base + 3.0);
            let three = two * (base + 2.0);
            let scaled = terms[lane] * x / (three * (base + 1.0));
            sums[lane] += scaled * (three + x * (two + x * (one + x)));
            let term = scaled * x * (x * x);
            terms[lane] = if term > 1e-17 * sums[lane] { term } else { 0.0 };
            any_left |= terms[lane] > 0.0;
        }
        if !any_left {
            return sums;
        }
        n += 4.0;
    }
}
