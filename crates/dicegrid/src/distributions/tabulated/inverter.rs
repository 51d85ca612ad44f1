//! The table of one of the library's families, which is made only when it pays.
//!
//! A piece depends on its span alone. So a few cells, and the rare cells far in a tail, fit their
//! own piece and throw it away, and get the bits that the whole table would give.

use alloc::sync::Arc;
use core::fmt;

use super::fit::{Target, Trial, Verdict, fit};
use super::piece::{Row, Span};
use super::pieces::{self, Pieces};
use super::{Given, Lazy};
use crate::math::special::Side;
use crate::math::{Float, exp, ln};
use crate::simd::dispatch;

/// The octaves of each tail that are kept: one cell in 65,536 lies beyond them.
const OCTAVES: u32 = 16;
/// The relative error that a piece may have where it is checked.
const TOLERANCE: f64 = 2e-13;

/// A family's quantile function with its shapes set, to nearly full precision.
pub(crate) trait Curve: Send + Sync + 'static {
    /// The value beyond which one side has a probability `tail`, up to 1/2.
    fn exact(&self, side: Side, tail: f64) -> f64;

    /// Replaces tails by values. The ends of each row must be those of [`Curve::exact`].
    fn exact_rows(&self, side: Side, rows: &mut [Row]) {
        for tail in rows.as_flattened_mut() {
            *tail = self.exact(side, *tail);
        }
    }
}

/// How a curve's value becomes the distribution's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    /// location + scale value.
    Plain { location: f64, scale: f64 },
    /// exp(value + ln_scale), for a quantile that starts as a high power of the probability.
    Logarithm { ln_scale: f64 },
}

impl Form {
    /// Whether a lower tail of x^shape is too steep for a septic without the logarithm.
    #[inline(always)]
    pub(crate) fn is_steep(shape: f64) -> bool {
        shape < 0.2
    }

    /// For a positive distribution whose lower tail is x^shape.
    #[inline(always)]
    pub(crate) fn positive(shape: f64, scale: f64) -> Self {
        match Self::is_steep(shape) {
            true => Self::Logarithm { ln_scale: ln(scale) },
            false => Self::Plain { location: 0.0, scale },
        }
    }

    #[inline(always)]
    pub(crate) fn apply(self, value: f64) -> f64 {
        match self {
            Self::Plain { location, scale } => location + scale * value,
            Self::Logarithm { ln_scale } => exp(value + ln_scale),
        }
    }

    /// A curve's quantile, with no table.
    pub(crate) fn exact(self, curve: &(impl Curve + ?Sized), u: f64) -> f64 {
        let (side, tail) = Side::of(u);
        self.apply(curve.exact(side, tail))
    }
}

/// A curve and its table. A clone shares them.
#[derive(Clone)]
pub(crate) struct Inverter(Arc<Shared<dyn Curve>>);

struct Shared<C: ?Sized> {
    form: Form,
    /// The largest magnitude in `f32`, and in `f64`.
    reach: [f64; 2],
    table: Lazy<Pieces>,
    curve: C,
}

impl Inverter {
    pub(crate) fn new(curve: impl Curve, form: Form) -> Self {
        let reach = [1u64 << 33, 1 << 53].map(|cells| {
            let least = 1.0 / cells as f64;
            // A curve that goes below 0 is odd, so the upper side tells of both.
            let extreme = curve.exact(Side::Upper, least);
            let reach = match form {
                Form::Plain { location, scale } => location.abs() + scale * extreme,
                Form::Logarithm { .. } => form.apply(extreme),
            };
            // The pieces around the last cell, and their slopes, must be finite too.
            if extreme < f64::MAX / 1024.0 { reach * (1.0 + 1e-11) } else { f64::INFINITY }
        });
        Self(Arc::new(Shared { form, reach, table: Lazy::after(128), curve }))
    }

    /// A bound on the magnitude of the values of a type's cells.
    #[inline]
    pub(crate) fn reach<F: Float>(&self) -> f64 {
        self.0.reach[size_of::<F>() / 8]
    }

    #[inline]
    fn table(&self, wanted: usize) -> Option<&Pieces> {
        self.0.table.get(wanted, || self.tabulate())
    }

    fn tabulate(&self) -> Pieces {
        Pieces::new([Side::Lower, Side::Upper].map(|side| {
            let starts = (0..OCTAVES).rev().map(|octave| 0.25 / f64::from(1u32 << octave));
            fit(&Half(&self.0, side), &mut starts.flat_map(Span::octave))
                .expect("none is abandoned")
        }))
    }

    fn alone(&self, u: f64) -> f64 {
        let (side, tail) = Side::of(u);
        let pieces = fit(&Half(&self.0, side), &mut [Span::holding(tail)].into_iter());
        pieces.and_then(|pieces| pieces::at(&pieces, tail)).expect("the span holds the tail")
    }
}

impl super::Uniforms for Inverter {
    #[inline]
    fn at(&self, u: f64) -> f64 {
        let found = self.table(1).and_then(|table| table.at(u));
        self.0.form.apply(found.unwrap_or_else(|| self.alone(u)))
    }

    fn at_all(&self, given: Given, values: &mut [f64]) {
        let Some(table) = self.table(values.len()) else {
            let alone = |bits| self.0.form.apply(self.alone(given.uniform(bits)));
            return values.iter_mut().for_each(|value| *value = alone(value.to_bits()));
        };
        let singly = |uniforms: &mut [f64]| uniforms.iter_mut().for_each(|u| *u = self.alone(*u));
        match self.0.form {
            Form::Plain { location, scale } => {
                table.at_all(given, values, [location, scale], &singly)
            }
            Form::Logarithm { ln_scale } => {
                table.at_all(given, values, [ln_scale, 1.0], &singly);
                dispatch!(_ => for value in values {
                    *value = exp(*value);
                });
            }
        }
    }
}

/// The parameters beside it say all that there is to say.
impl fmt::Debug for Inverter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// One side of a curve.
struct Half<'a>(&'a Shared<dyn Curve>, Side);

impl Target for Half<'_> {
    fn sample(&self, rows: &mut [Row]) {
        self.0.curve.exact_rows(self.1, rows);
    }

    fn tolerance(&self, span: Span, range: f64, value: f64) -> f64 {
        let rounded_tail = f64::EPSILON * range * (span.start / span.width);
        rounded_tail
            + match self.0.form {
                Form::Plain { .. } => TOLERANCE * value.abs(),
                // No scale brings such a value back from 0.
                Form::Logarithm { .. } if value < -1600.0 => 1e-3 * -value,
                Form::Logarithm { .. } => TOLERANCE + f64::EPSILON * value.abs(),
            }
    }

    fn judge(&self, trial: &Trial<'_>) -> Verdict {
        let is_rounding = trial.misfit < 1e3 && trial.misfit > trial.parent_misfit / 2.0;
        let is_narrowest = trial.span.width < 64.0 * f64::EPSILON * trial.span.start;
        let overflows = !trial.values.iter().all(|value| value.abs() < f64::MAX / 256.0);
        match trial.misfit <= 1.0 || is_rounding || is_narrowest || overflows {
            true => Verdict::Keep,
            false => Verdict::Halve,
        }
    }
}
