//! The truncated normal distribution.
//!
//! Most intervals go through the normal's own quantile. Two kinds cannot: far in a tail the
//! probabilities underflow, and across a narrow interval they cancel. Those get a series of their
//! own for the distance from the nearer bound.

mod distance;

use core::f64::consts::FRAC_1_SQRT_2;

use crate::distributions::cell::{Cell, centre};
use crate::distributions::continuous::{Support, continuous};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::normal::{MAGNITUDE_F64, SMALLEST_TAIL};
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;
use distance::Distance;

/// A normal distribution, given that it lies from `min` to `max`. Either may be infinite.
///
/// `mean` and `sd` are those of the uncut normal. `f32` values are computed in `f64` and rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TruncatedNormal {
    /// A value is `origin + scale * inverse`.
    origin: f64,
    scale: f64,
    inverse: Inverse,
    support: Support,
    /// The spread of the values and their largest magnitude, roughly.
    magnitudes: (f64, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Inverse {
    Central(Central),
    Distance(Distance),
}

/// The uncut probabilities below, within and above the interval.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Central {
    below: f64,
    within: f64,
    above: f64,
}

/// In standard deviations, the narrowest interval for [`Central`].
const NARROW: f64 = 0.125;
/// In standard deviations, the farthest interval, and the reciprocal of the narrowest.
const LIMIT: f64 = 1e100;
/// No value is more standard deviations than this from the point of greatest density.
const REACH: f64 = 9.0;
/// Values that are worked on together, as `f64`.
const CHUNK: usize = 256;

fn upper_tail(z: f64) -> f64 {
    0.5 * libm::erfc(z * FRAC_1_SQRT_2)
}

impl Central {
    /// `None` if an extreme cell's tail would be too small.
    fn new(low: f64, high: f64) -> Option<Self> {
        let (near, far) = if low + high < 0.0 { (-high, -low) } else { (low, high) };
        let within = upper_tail(near) - upper_tail(far);
        let smallest = upper_tail(far) + within * (f64::EPSILON / 2.0);
        let central = Self { below: upper_tail(-low), within, above: upper_tail(high) };
        (smallest >= 2.0 * SMALLEST_TAIL).then_some(central)
    }

    /// The smaller uncut tail of the quantile at `u`, with the quantile's sign.
    #[inline(always)]
    fn signed_tail(&self, u: f64) -> f64 {
        const LARGEST: f64 = 0.5f64.next_down();
        let (lower, upper) = (self.below + u * self.within, self.above + (1.0 - u) * self.within);
        let tail = lower.at_most(upper).at_most(LARGEST);
        tail.copysign(lower - upper)
    }

    #[inline(always)]
    fn quantile(&self, u: f64) -> f64 {
        let tail = self.signed_tail(u);
        MAGNITUDE_F64.evaluate(tail.abs()).copysign(tail)
    }

    fn quantiles(&self, values: &mut [f64]) {
        dispatch!(_ => {
            let central = *self;
            for u in &mut *values {
                *u = central.signed_tail(*u);
            }
        });
        MAGNITUDE_F64.map(
            bytemuck::cast_slice_mut(values),
            #[inline(always)]
            |tail| f64::from_bits(tail).abs(),
            #[inline(always)]
            |magnitude, tail| magnitude.copysign(f64::from_bits(tail)).to_bits(),
        );
    }
}

impl TruncatedNormal {
    /// # Errors
    /// Unless `mean` is finite, `sd` is positive and finite, and `min < max`. Also if the interval
    /// is more than 1e100 standard deviations away or less than 1e-100 wide, or a finite
    /// parameter passes 1e300.
    pub fn new(mean: f64, sd: f64, min: f64, max: f64) -> Result<Self> {
        ensure!(
            mean.is_finite() && sd.is_finite() && sd > 0.0 && min < max,
            Parameter,
            "truncated normal needs a finite mean, a finite sd > 0 and min < max",
            "mean = {mean:?}, sd = {sd:?}, min = {min:?}, max = {max:?}"
        );
        ensure!(
            [mean, sd, min, max].iter().all(|x| x.abs() <= 1e300 || x.is_infinite()),
            Parameter,
            "truncated normal needs finite parameters of at most 1e300 in magnitude",
            "mean = {mean:?}, sd = {sd:?}, min = {min:?}, max = {max:?}"
        );
        let (low, high, width) = ((min - mean) / sd, (max - mean) / sd, (max - min) / sd);
        ensure!(
            low <= LIMIT && -high <= LIMIT && width >= 1.0 / LIMIT,
            Parameter,
            "truncated normal needs an interval within 1e100 sd of the mean and 1e-100 sd wide",
            "mean = {mean:?}, sd = {sd:?}, min = {min:?}, max = {max:?}"
        );
        let (origin, scale, inverse) = match Central::new(low, high) {
            Some(central) if width >= NARROW => (mean, sd, Inverse::Central(central)),
            _ if low + high < 0.0 => {
                (max, -sd, Inverse::Distance(Distance::new(-high, width, true)))
            }
            _ => (min, sd, Inverse::Distance(Distance::new(low, width, false))),
        };
        let (mode, spread) = (mean.clamp(min, max), REACH * sd);
        let reach = (mode - spread).max(min).abs().max((mode + spread).min(max).abs());
        let magnitudes = (sd.min(max - min), reach);
        let normal = Self { origin, scale, inverse, support: Support::new(min, max), magnitudes };
        normal.fits::<f64>().map(|()| normal)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let (spread, reach) = self.magnitudes;
        ensure_scale!(F, spread, "a truncated normal's sd and width max - min", "{spread:?}");
        ensure_reach!(
            F,
            reach,
            "a truncated normal's tail, which ends at a bound or 9 sd from the mode,",
            "a reach of {reach:.2e}"
        );
        self.support.check::<F>()
    }

    #[inline(always)]
    fn finish<F: Float>(&self, inverse: f64) -> F {
        self.support.clamp(F::of(self.origin + self.scale * inverse))
    }

    #[inline]
    fn invert<F: Float>(&self, cell: impl Cell<F>) -> F {
        self.finish(match &self.inverse {
            Inverse::Central(central) => central.quantile(cell.centre()),
            Inverse::Distance(distance) => distance.quantile(cell.centre()),
        })
    }

    fn invert_all<F: Float>(&self, words: &mut [F::Word]) {
        let Aligned(values) = &mut Aligned([0.0; CHUNK]);
        dispatch!(_ => for words in words.chunks_mut(CHUNK) {
            let values = &mut values[..words.len()];
            for (value, &word) in values.iter_mut().zip(&*words) {
                *value = centre::<F>(word);
            }
            match &self.inverse {
                Inverse::Central(central) => central.quantiles(values),
                Inverse::Distance(distance) => distance.quantiles(values),
            }
            let normal = *self;
            for (word, &value) in words.iter_mut().zip(&*values) {
                *word = bytemuck::cast(normal.finish::<F>(value));
            }
        });
    }
}
continuous!(TruncatedNormal, invert_all);
