//! A user's continuous distribution, as a table.

use alloc::{sync::Arc, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use super::piece::{CELL, Piece};
use super::pieces::Pieces;
use super::sampled::{Function, Half, bisect};
use super::{Given, Uniforms, tabulated};
use crate::distributions::limits::ensure_reach;
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::math::special::Side;

/// Your own distribution at the speed of the library's, read as `f32` or `f64`.
///
/// The function is sampled at about 20,000 points, once. The table is within 1e-10 of it,
/// relatively, or of a sixteenth of the interquartile range near a 0 inside the support. Kinks, atoms
/// and gaps are followed to the cell. Where the function is noisy, falls or is not finite, the table
/// stops, and the rest of that tail calls the function: see [`Tabulated::coverage`].
///
/// ```
/// use dicegrid::{Key, Method, Sobol, Table, distributions::Tabulated};
///
/// let logistic = Tabulated::from_quantile(|u| (u / (1.0 - u)).ln())?;
/// assert!(logistic.is_complete());
/// let x: f64 = Sobol::new(Key::new(1)).map(logistic).get(0, 0);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone)]
pub struct Tabulated(Table);

#[derive(Clone)]
struct Table {
    pieces: Arc<Pieces>,
    /// For the tails that the pieces do not reach, if there are any.
    function: Option<Arc<Function>>,
    /// The largest magnitude that the pieces give an `f32` cell.
    narrow_reach: f64,
}

impl Tabulated {
    /// From a quantile function of u strictly inside (0, 1).
    ///
    /// # Errors
    /// If the median is not finite.
    pub fn from_quantile(quantile: impl Fn(f64) -> f64 + Send + Sync + 'static) -> Result<Self> {
        Self::new(
            Arc::new(move |side, tails| {
                for tail in tails {
                    *tail = quantile(if side == Side::Lower { *tail } else { 1.0 - *tail });
                }
            }),
            [0.0; 2],
        )
    }

    /// From two functions that each replace many probabilities, up to 1/2, by quantiles: `lower` by
    /// the values with that much below them, and `upper` by those with that much above.
    ///
    /// # Errors
    /// If the median is not finite.
    pub fn from_tails(
        lower: impl Fn(&mut [f64]) + Send + Sync + 'static,
        upper: impl Fn(&mut [f64]) + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::new(both(lower, upper), [0.0; 2])
    }

    /// [`Self::from_tails`] with no table, for functions that must not be asked for far tails.
    pub fn direct(
        lower: impl Fn(&mut [f64]) + Send + Sync + 'static,
        upper: impl Fn(&mut [f64]) + Send + Sync + 'static,
    ) -> Self {
        Self::assemble([Vec::new(), Vec::new()], Some(both(lower, upper)))
    }

    /// From a distribution function, which is called only within `support`. That may be infinite.
    ///
    /// Its rounding near 1 blurs the upper tail by two cells. [`Self::from_cdf_and_survival`]
    /// avoids that.
    ///
    /// # Errors
    /// If the support is empty, or the median is not finite.
    pub fn from_cdf(
        cdf: impl Fn(f64) -> f64 + Send + Sync + 'static,
        support: RangeInclusive<f64>,
    ) -> Result<Self> {
        let excess =
            move |side, tail, x| cdf(x) - if side == Side::Lower { tail } else { 1.0 - tail };
        Self::solving(excess, support, 2.0 * CELL)
    }

    /// [`Self::from_cdf`] with the probability above x, for an accurate upper tail.
    ///
    /// # Errors
    /// If the support is empty, or the median is not finite.
    pub fn from_cdf_and_survival(
        cdf: impl Fn(f64) -> f64 + Send + Sync + 'static,
        survival: impl Fn(f64) -> f64 + Send + Sync + 'static,
        support: RangeInclusive<f64>,
    ) -> Result<Self> {
        let excess = move |side, tail, x| match side {
            Side::Lower => cdf(x) - tail,
            Side::Upper => tail - survival(x),
        };
        Self::solving(excess, support, 0.0)
    }

    /// The quantile is the least x at which `excess(side, tail, x)` is not negative.
    fn solving(
        excess: impl Fn(Side, f64, f64) -> f64 + Send + Sync + 'static,
        support: RangeInclusive<f64>,
        upper_blur: f64,
    ) -> Result<Self> {
        let (min, max) = support.into_inner();
        ensure!(min < max, Parameter, "a support needs min < max", "min = {min:?}, max = {max:?}");
        let function = move |side, tails: &mut [f64]| {
            for tail in tails {
                *tail = bisect(min, max, &|x| excess(side, *tail, x));
            }
        };
        Self::new(Arc::new(function), [4.0 * f64::EPSILON, upper_blur])
    }

    fn new(function: Arc<Function>, blur: [f64; 2]) -> Result<Self> {
        let probe = |side, mut tails: [f64; 4]| {
            function(side, &mut tails);
            tails
        };
        let tails = [CELL / 2.0, 1.0 / 1024.0, 0.25, 0.5];
        let (lower, upper) = (probe(Side::Lower, tails), probe(Side::Upper, tails));
        let median = lower[3];
        ensure!(
            median.is_finite(),
            NotFinite,
            "a quantile function must be finite",
            "{median:?} at 0.5"
        );
        // Next to a 0 inside the support, a function's own rounding is large relative to its value.
        let holds_zero = (lower[0] < 0.0 && upper[0] > 0.0) || (lower[1] <= 0.0 && upper[1] >= 0.0);
        let spreads = [upper[2] - lower[2], (upper[1] - lower[1]) / 64.0];
        let spread = spreads.into_iter().find(|spread| *spread > 0.0 && spread.is_finite());
        let floor = spread.filter(|_| holds_zero).unwrap_or(0.0) / 16.0;
        let sides = [Side::Lower, Side::Upper]
            .map(|side| Half { function: &*function, side, median, floor, blur }.tabulate());
        Ok(Self::assemble(sides, Some(function)))
    }

    pub(super) fn assemble(sides: [Vec<Piece>; 2], function: Option<Arc<Function>>) -> Self {
        let narrow =
            sides.iter().flatten().filter(|piece| piece.span.end() > 0.5 / (1u64 << 32) as f64);
        let narrow_reach =
            narrow.fold(0.0, |reach, piece| piece.at(piece.span.start).abs().max(reach));
        let mut law = Self(Table { pieces: Arc::new(Pieces::new(sides)), function, narrow_reach });
        if law.is_complete() {
            law.0.function = None;
        }
        law
    }

    pub(super) fn sides(&self) -> &[Vec<Piece>; 2] {
        self.0.pieces.sides()
    }

    /// The uniforms that the table covers. Outside them, the function is called.
    pub fn coverage(&self) -> RangeInclusive<f64> {
        let reach = |pieces: &Vec<Piece>| pieces.first().map_or(0.5, |piece| piece.span.start);
        let [lower, upper] = self.sides();
        reach(lower)..=1.0 - reach(upper)
    }

    /// Whether the table covers every cell, so that it no longer needs the function.
    pub fn is_complete(&self) -> bool {
        self.coverage() == (0.0..=1.0)
    }

    /// The values in order and the cells that each takes, if the table is nothing but steps.
    pub(in crate::distributions) fn steps(&self) -> Option<(Vec<f64>, Vec<f64>)> {
        let ([lower, upper], mut values, mut cells) = (self.sides(), Vec::new(), Vec::new());
        for piece in lower.iter().chain(upper.iter().rev()) {
            let [value, rest @ ..] = piece.terms;
            if rest != [0.0; 7] {
                return None;
            }
            if values.last() != Some(&value) {
                values.push(value);
                cells.push(0.0);
            }
            *cells.last_mut()? += piece.span.width / CELL;
        }
        self.is_complete().then_some((values, cells))
    }

    /// The same distribution with no piece that slopes, unless its function has been dropped.
    pub(in crate::distributions) fn without_slopes(self) -> Option<Self> {
        let is_level = self.sides().iter().flatten().all(|piece| piece.terms[1..] == [0.0; 7]);
        let direct =
            || Some(Self::assemble([Vec::new(), Vec::new()], Some(self.0.function.clone()?)));
        if is_level { Some(self.clone()) } else { direct() }
    }

    fn fits<F: Float>(&self) -> Result<()> {
        let reach = if size_of::<F>() == 4 { self.0.narrow_reach } else { 0.0 };
        ensure_reach!(F, reach, "a tabulated distribution's tail", "a reach of {reach:.2e}");
        Ok(())
    }
}
tabulated!(Tabulated, 0);

impl PartialEq for Tabulated {
    fn eq(&self, other: &Self) -> bool {
        let address =
            |law: &Self| law.0.function.as_ref().map(|function| Arc::as_ptr(function).addr());
        self.sides() == other.sides() && address(self) == address(other)
    }
}

impl fmt::Debug for Tabulated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tabulated").field("coverage", &self.coverage()).finish_non_exhaustive()
    }
}

impl Table {
    fn call(&self, uniforms: &mut [f64]) {
        let function = self.function.as_ref().expect("an incomplete table keeps its function");
        let (sides, tails): (Vec<Side>, Vec<f64>) = uniforms.iter().map(|&u| Side::of(u)).unzip();
        for side in [Side::Lower, Side::Upper] {
            let places = || (0..sides.len()).filter(|&place| sides[place] == side);
            let mut values: Vec<f64> = places().map(|place| tails[place]).collect();
            if !values.is_empty() {
                function(side, &mut values);
                places().zip(values).for_each(|(place, value)| uniforms[place] = value);
            }
        }
    }
}

impl Uniforms for Table {
    #[inline]
    fn at(&self, u: f64) -> f64 {
        self.pieces.at(u).unwrap_or_else(|| {
            let mut value = [u];
            self.call(&mut value);
            value[0]
        })
    }

    fn at_all(&self, given: Given, values: &mut [f64]) {
        self.pieces.at_all(given, values, [-0.0, 1.0], &|uncovered| self.call(uncovered));
    }
}

fn both(
    lower: impl Fn(&mut [f64]) + Send + Sync + 'static,
    upper: impl Fn(&mut [f64]) + Send + Sync + 'static,
) -> Arc<Function> {
    Arc::new(move |side, tails| match side {
        Side::Lower => lower(tails),
        Side::Upper => upper(tails),
    })
}
