//! The beta distribution.

use super::{check_shape, is_shape};
use crate::distributions::tabulated::{Curve, Form, Inverter, Row, tabulated};
use crate::error::Result;
use crate::math::special::{LogOdds, Side};

/// The density proportional to x^(`a` - 1) (1 - x)^(`b` - 1). A clone shares its table.
///
/// Small shapes give values that round to 0 and to 1.
#[derive(Clone, Debug)]
pub struct Beta {
    inverter: Inverter,
}

impl Beta {
    /// # Errors
    /// Unless both shapes are from 1e-30 to 1e30.
    pub fn new(a: f64, b: f64) -> Result<Self> {
        check_shape("beta", "a", a)?;
        check_shape("beta", "b", b)?;
        Ok(Self { inverter: Inverter::new(Fraction::new(a, b), Form::positive(a, 1.0)) })
    }

    #[expect(clippy::extra_unused_type_parameters, reason = "every type holds the unit interval")]
    fn fits<F>(&self) -> Result<()> {
        Ok(())
    }

    /// Replaces each uniform by its quantile under its own parameters, or returns false.
    pub(crate) fn each([a, b]: [&[f64]; 2], values: &mut [f64]) -> bool {
        values.iter_mut().zip(a.iter().zip(b)).all(|(value, (&a, &b))| {
            let is_valid = is_shape(a) && is_shape(b);
            if is_valid {
                *value = Form::positive(a, 1.0).exact(&Fraction::new(a, b), *value);
            }
            is_valid
        })
    }
}
tabulated!(Beta, inverter);

struct Fraction {
    log_odds: LogOdds,
    is_steep: bool,
}

impl Fraction {
    fn new(a: f64, b: f64) -> Self {
        Self { log_odds: LogOdds::beta(a, b), is_steep: Form::is_steep(a) }
    }

    fn value(&self, y: f64) -> f64 {
        if self.is_steep { self.log_odds.ln_fraction(y) } else { self.log_odds.fraction(y) }
    }
}

impl Curve for Fraction {
    fn exact(&self, side: Side, tail: f64) -> f64 {
        self.value(self.log_odds.quantile(side, tail))
    }

    fn exact_rows(&self, side: Side, rows: &mut [Row]) {
        self.log_odds.quantile_rows(side, rows);
        rows.as_flattened_mut().iter_mut().for_each(|y| *y = self.value(*y));
    }
}
