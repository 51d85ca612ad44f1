//! Student's t distribution.

use super::{check_scale, is_scale};
use crate::distributions::limits::{ensure_reach, ensure_scale};
use crate::distributions::tabulated::{Curve, Form, Inverter, Row, tabulated};
use crate::error::{Result, ensure};
use crate::math::special::{LogOdds, Side};
use crate::math::{Float, exp};

/// `location` plus `scale` times Student's t with `df` degrees of freedom. A clone shares its table.
///
/// One degree gives Cauchy's distribution, and infinitely many give the normal.
#[derive(Clone, Debug)]
pub struct StudentT {
    df: f64,
    location: f64,
    scale: f64,
    inverter: Inverter,
}

/// The last cell overflows well above this.
const LEAST_DF: f64 = 0.01;

impl StudentT {
    /// # Errors
    /// Unless `df` and `scale` are positive, `location` is finite, and the values do not overflow,
    /// as they do for `df` below 0.052.
    pub fn new(df: f64, location: f64, scale: f64) -> Result<Self> {
        ensure!(
            df > 0.0 && location.is_finite(),
            Parameter,
            "Student's t needs df > 0 and a finite location",
            "df = {df:?}, location = {location:?}"
        );
        check_scale("Student's t", scale)?;
        let inverter =
            Inverter::new(Standard::new(df.max(LEAST_DF)), Form::Plain { location, scale });
        let t = Self { df, location, scale, inverter };
        t.fits::<f64>().map(|()| t)
    }

    #[inline]
    fn fits<F: Float>(&self) -> Result<()> {
        let Self { df, location, scale, inverter } = self;
        ensure_scale!(F, *scale, "the scale of Student's t", "scale = {scale:?}");
        ensure_reach!(
            F,
            inverter.reach::<F>(),
            "the tail of Student's t, which a larger df shortens,",
            "df = {df:?}, location = {location:?}, scale = {scale:?}"
        );
        Ok(())
    }

    /// Replaces each uniform by its quantile under its own parameters, or returns false.
    pub(crate) fn each([df, locations, scales]: [&[f64]; 3], values: &mut [f64]) -> bool {
        values.iter_mut().enumerate().all(|(index, value)| {
            let (df, location, scale) = (df[index], locations[index], scales[index]);
            let is_valid = df >= LEAST_DF && is_scale(scale);
            if is_valid {
                *value = Form::Plain { location, scale }.exact(&Standard::new(df), *value);
            }
            is_valid
        })
    }
}
tabulated!(StudentT, inverter);

/// t^2 / (df + t^2) is Beta(1/2, df/2), whose y is 2 ln |t|. That keeps the digits of a small t.
pub(in crate::distributions) fn ln_square(df: f64) -> LogOdds {
    LogOdds::beta(0.5, (df / 2.0).min(*LogOdds::SHAPES.end()))
}

struct Standard(LogOdds);

impl Standard {
    fn new(df: f64) -> Self {
        Self(ln_square(df))
    }

    fn value(side: Side, y: f64) -> f64 {
        -side.sign() * exp(y / 2.0)
    }
}

impl Curve for Standard {
    fn exact(&self, side: Side, tail: f64) -> f64 {
        if tail == 0.5 {
            return 0.0;
        }
        let y = match tail < 0.25 {
            true => self.0.quantile(Side::Upper, 2.0 * tail),
            false => self.0.quantile(Side::Lower, 1.0 - 2.0 * tail),
        };
        Self::value(side, y)
    }

    fn exact_rows(&self, side: Side, rows: &mut [Row]) {
        // The rows rise towards the median, where y runs off to minus infinity.
        let outer = rows.partition_point(|row| row[0] < 0.25);
        let inner = rows.partition_point(|row| row[0] < 0.46875);
        let (rows, central) = rows.split_at_mut(inner);
        central.as_flattened_mut().iter_mut().for_each(|tail| *tail = self.exact(side, *tail));
        let (outer, inner) = rows.split_at_mut(outer);
        outer.as_flattened_mut().iter_mut().for_each(|tail| *tail *= 2.0);
        inner.as_flattened_mut().iter_mut().for_each(|tail| *tail = 1.0 - 2.0 * *tail);
        self.0.quantile_rows(Side::Upper, outer);
        self.0.quantile_rows(Side::Lower, inner);
        rows.as_flattened_mut().iter_mut().for_each(|y| *y = Self::value(side, *y));
    }
}
