//! The y at which a tail has a given probability.

use super::{LogOdds, Side};
use crate::math::normal::normal_quantile;
use crate::math::special::ln_1p;
use crate::math::{Float, exp, ln};

/// Terms of the Taylor series that spans neighbouring quantiles.
const TERMS: usize = 14;

impl LogOdds {
    /// The y beyond which one side has a probability `tail`, from 2^-64 to 1/2.
    pub(crate) fn quantile(&self, side: Side, tail: f64) -> f64 {
        // Both sides must meet at one median.
        let side = if tail == 0.5 { Side::Lower } else { side };
        side.sign() * self.facing(side).lower_quantile(tail)
    }

    /// Each step solves A - B e^(-k y) for the tail's logarithm. That is exact at both extremes, a
    /// power of x and an exponential of it, and of third order between them.
    fn lower_quantile(&self, tail: f64) -> f64 {
        let (target, (least, most)) = (ln(tail), self.bounds(tail));
        let mut y = if self.a >= 1.0 && self.b >= 1.0 {
            self.near_normal(tail)
        } else if self.b >= 1.0 || (self.a < 1.0 && least < ln(self.b / self.a)) {
            least
        } else {
            most
        };
        for _ in 0..64 {
            let point = self.at(y);
            let found = self.lower_tail(point);
            let miss = target - found.ln;
            let newton = miss / found.slope;
            let bend = ((found.slope - point.slope).at_least(0.0) * newton).at_most(0.98);
            let step = if bend.abs() < 1e-30 { newton } else { newton * (-ln_1p(-bend) / bend) };
            let before = y;
            y = (before + step).at_least(least).at_most(most);
            let is_close = miss.abs().max(step.abs()) < 1e-5;
            if is_close || miss.abs() < -1e-15 * target || (y - before).abs() <= 1e-15 * y.abs() {
                break;
            }
        }
        y
    }

    /// Where a shape is below 1, the quantile of the power law that bounds its tail.
    fn bounds(&self, tail: f64) -> (f64, f64) {
        let power_law = |law: Self, ln_tail: f64| match law.a < 1.0 {
            true => (ln_tail - law.offsets[0]) / law.a - ln(law.a / law.shares[1]),
            false => f64::MIN,
        };
        (power_law(*self, ln(tail)), -power_law(self.facing(Side::Upper), ln_1p(-tail)))
    }

    /// A first guess: formula 26.5.22 of Abramowitz and Stegun.
    fn near_normal(&self, tail: f64) -> f64 {
        let z = normal_quantile(tail);
        let (lower, upper) = (1.0 / (2.0 * self.a - 1.0), 1.0 / (2.0 * self.b - 1.0));
        let (mean, shift) = (2.0 / (lower + upper), (z * z - 3.0) / 6.0);
        let skew = (upper - lower) * (shift + 5.0 / 6.0 - 2.0 / (3.0 * mean));
        2.0 * (z * Float::sqrt(mean + shift) / mean + skew)
    }

    /// Replaces each row of close tails by their quantiles. A row's first and last are those of
    /// [`Self::quantile`], and the rest come from a Taylor series if that joins the two.
    pub(crate) fn quantile_rows<const N: usize>(&self, side: Side, rows: &mut [[f64; N]]) {
        let (facing, sign) = (self.facing(side), side.sign());
        let mut known = (0.0, 0.0);
        for row in rows {
            let (start, end) = (row[0], row[N - 1]);
            let first = if known.0 == start { known.1 } else { self.quantile(side, start) };
            known = (end, self.quantile(side, end));
            let (terms, offsets) =
                (facing.taylor(sign * first, start), row.map(|t| t / start - 1.0));
            let mut rises = [0.0; N];
            for term in terms.iter().rev() {
                for (rise, offset) in rises.iter_mut().zip(offsets) {
                    *rise = (*rise + sign * term) * offset;
                }
            }
            let miss = (known.1 - first) - rises[N - 1];
            let joins = miss.abs() <= 2e-14 + 1e-15 * first.abs();
            for index in 1..N - 1 {
                row[index] = match joins {
                    true => first + (rises[index] + miss * (offsets[index] / offsets[N - 1])),
                    false => self.quantile(side, row[index]),
                };
            }
            (row[0], row[N - 1]) = (first, known.1);
        }
    }

    /// The terms after the constant of y as a series in s, at the lower tail `tail` (1 + s).
    ///
    /// Its slope w and the density's log-slope l obey w' = -l w^2 and l' = -(a + b) x (1 - x) w.
    fn taylor(&self, y: f64, tail: f64) -> [f64; TERMS] {
        let (point, total) = (self.at(y), self.a + self.b);
        let [mut w, mut l, mut lw, mut x, mut rest, mut spread] = [[0.0; TERMS]; 6];
        (w[0], l[0]) = (exp(ln(tail) - point.ln_density), point.slope);
        (x[0], rest[0]) = (point.x, point.rest);
        for n in 0..TERMS - 1 {
            let product = |a: &[f64; TERMS], b: &[f64; TERMS]| {
                (0..=n).fold(0.0, |sum, k| sum + a[k] * b[n - k])
            };
            (lw[n], spread[n]) = (product(&l, &w), product(&x, &rest));
            let share = 1.0 / (n + 1) as f64;
            (w[n + 1], x[n + 1]) = (-product(&lw, &w) * share, product(&spread, &w) * share);
            (rest[n + 1], l[n + 1]) = (-x[n + 1], -total * x[n + 1]);
        }
        core::array::from_fn(|n| w[n] / (n + 1) as f64)
    }
}
