//! The incomplete beta function and its inverse, from which gamma, beta, t and the counts follow.
//!
//! For x from Beta(a, b), the variable here is y = ln(x / (1 - x)) - ln(a / b). It suits every
//! shape: its mode is 0, its density is log-concave, and it neither underflows for tiny shapes nor
//! loses digits for huge ones. As b grows, a e^y tends to Gamma(a).

mod inverse;
mod tails;

use super::elementary::exp_excess;
use super::stirling::{LN_ROOT_TAU, ln_rise, remainder};
use super::{exp_m1, ln_1p};
use crate::math::{Float, exp, ln};

/// One of a distribution's two tails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Lower,
    Upper,
}

impl Side {
    /// The tail that holds a uniform, and its probability.
    #[inline(always)]
    pub(crate) fn of(u: f64) -> (Self, f64) {
        if u > 0.5 { (Self::Upper, 1.0 - u) } else { (Self::Lower, u) }
    }

    /// 1 if a quantile rises with this tail's probability, and -1 if it falls.
    pub(crate) fn sign(self) -> f64 {
        if self == Self::Lower { 1.0 } else { -1.0 }
    }
}

/// The distribution of y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LogOdds {
    a: f64,
    b: f64,
    /// a and b as shares of their sum.
    shares: [f64; 2],
    /// The logarithm of the density at the mode.
    ln_peak: f64,
    /// -ln(s B(a, b) (a + b)^s) for s = a and for s = b, where that is below 1.
    offsets: [f64; 2],
}

/// What the tails need of one y.
#[derive(Clone, Copy)]
struct Point {
    y: f64,
    x: f64,
    /// 1 - x.
    rest: f64,
    /// x is a / (a + b) times e^min(y, 0) over this.
    divisor: f64,
    ln_density: f64,
    /// The slope of `ln_density`, which is a - (a + b) x.
    slope: f64,
}

impl LogOdds {
    /// The range of shapes, within which nothing overflows.
    pub(crate) const SHAPES: core::ops::RangeInclusive<f64> = 1e-30..=1e30;

    pub(crate) fn beta(a: f64, b: f64) -> Self {
        let total = a + b;
        let shares = [a / total, b / total];
        let remainders = remainder(total) - (remainder(a) + remainder(b));
        let offset = |shape: f64, other: f64| match shape < 1.0 {
            true => ln_rise(other, shape) - (ln_rise(1.0, shape) + shape * ln_1p(shape)),
            false => 0.0,
        };
        let ln_peak = (0.5 * ln(a * shares[1]) - LN_ROOT_TAU) + remainders;
        Self { a, b, shares, ln_peak, offsets: [offset(a, b), offset(b, a)] }
    }

    /// The limit in which y is ln(x / shape), for x from a gamma distribution.
    pub(crate) fn gamma(shape: f64) -> Self {
        Self::beta(shape, 1e60)
    }

    /// The distribution whose lower tail is this side: that of y, or of -y.
    fn facing(&self, side: Side) -> Self {
        let Self { a, b, shares: [p, q], ln_peak, offsets: [lower, upper] } = *self;
        match side {
            Side::Lower => *self,
            Side::Upper => Self { a: b, b: a, shares: [q, p], ln_peak, offsets: [upper, lower] },
        }
    }

    /// How far the density's logarithm is below its peak, for |y| up to 700. No term is negative.
    #[inline(always)]
    fn fall(&self, y: f64) -> f64 {
        let [p, q] = self.shares;
        (self.a + self.b) * ln_1p(q * exp_excess(-p * y) + p * exp_excess(q * y))
    }

    /// The beta variate x.
    #[inline(always)]
    pub(crate) fn fraction(&self, y: f64) -> f64 {
        1.0 / (1.0 + self.b / self.a * exp(-y))
    }

    /// ln x, which goes on where x underflows.
    #[inline(always)]
    pub(crate) fn ln_fraction(&self, y: f64) -> f64 {
        let log_odds = y + ln(self.a / self.b);
        log_odds.at_most(0.0) - ln_1p(exp(-log_odds.abs()))
    }

    fn at(&self, y: f64) -> Point {
        if y > 0.0 {
            return self.facing(Side::Upper).at(-y).mirrored();
        }
        let (Self { a, b, shares: [p, q], .. }, power) = (*self, exp(y));
        let divisor = q + p * power;
        let fall = if y < -600.0 { -a * y - (a + b) * ln_1p(a / b) } else { self.fall(y) };
        let (x, rest, slope) = (p * power / divisor, q / divisor, -a * q * exp_m1(y) / divisor);
        Point { y, x, rest, divisor, ln_density: self.ln_peak - fall, slope }
    }
}

impl Point {
    fn mirrored(self) -> Self {
        Self { y: -self.y, x: self.rest, rest: self.x, slope: -self.slope, ..self }
    }
}
