//! The binomial and negative binomial distributions.

use super::shapes::is_shape;
use crate::distributions::counts::{self, Count, Counts, LARGEST, counts};
use crate::error::{Result, ensure};
use crate::math::Float;

/// The successes in `n` trials that each succeed with probability `p`. A clone shares its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Binomial(Counts);

impl Binomial {
    /// # Errors
    /// Unless `n` is at most 9e15 and `p` is from 0 to 1.
    pub fn new(n: u64, p: f64) -> Result<Self> {
        Self::from_floats(n as f64, p)
    }

    pub(crate) fn from_floats(n: f64, p: f64) -> Result<Self> {
        ensure!(
            Self::is_valid(n, p),
            Parameter,
            "binomial needs a whole n from 0 to 9e15, and 0 <= p <= 1",
            "n = {n:?}, p = {p:?}"
        );
        Ok(Self(Counts::new(Count::Binomial { n, p })))
    }

    #[inline(always)]
    fn is_valid(n: f64, p: f64) -> bool {
        (0.0..=LARGEST).contains(&n) && n as i64 as f64 == n && (0.0..=1.0).contains(&p)
    }

    /// Replaces each uniform by its quantile under its own parameters, or returns false.
    pub(crate) fn each([n, p]: [&[f64]; 2], values: &mut [f64]) -> bool {
        let are_valid = n.iter().zip(p).all(|(&n, &p)| Self::is_valid(n, p));
        if are_valid {
            counts::each(
                values,
                #[inline(always)]
                |at| Count::Binomial { n: n[at], p: p[at] },
            );
        }
        are_valid
    }
}
counts!(Binomial);

/// The failures before the `n`-th success, in trials that each succeed with probability `p`.
///
/// `n` need not be whole: the mean is n (1 - p) / p, and the variance is the mean over p. An `n` of
/// 1 gives the geometric distribution from 0. A clone shares its table.
#[derive(Clone, Debug, PartialEq)]
pub struct NegativeBinomial(Counts);

impl NegativeBinomial {
    /// # Errors
    /// Unless `n` is from 1e-30 to 1e30, `0 < p <= 1`, and the counts stay below 9e15.
    pub fn new(n: f64, p: f64) -> Result<Self> {
        ensure!(
            Self::is_valid(n, p),
            Parameter,
            "negative binomial needs n from 1e-30 to 1e30, 0 < p <= 1, and counts below 9e15",
            "n = {n:?}, p = {p:?}"
        );
        Ok(Self(Counts::new(Count::NegativeBinomial { n, p })))
    }

    #[inline(always)]
    fn is_valid(n: f64, p: f64) -> bool {
        let failures = n * (1.0 - p);
        let reach = failures + 9.0 * Float::sqrt(failures) + 40.0;
        is_shape(n) && p <= 1.0 && reach <= LARGEST * p
    }

    /// Replaces each uniform by its quantile under its own parameters, or returns false.
    pub(crate) fn each([n, p]: [&[f64]; 2], values: &mut [f64]) -> bool {
        let are_valid = n.iter().zip(p).all(|(&n, &p)| Self::is_valid(n, p));
        if are_valid {
            counts::each(
                values,
                #[inline(always)]
                |at| Count::NegativeBinomial { n: n[at], p: p[at] },
            );
        }
        are_valid
    }
}
counts!(NegativeBinomial);
