//! Poisson's, the binomial and the negative binomial distributions.

use crate::distributions::counts::{Count, Counts, counts, each};
use crate::error::{Result, ensure};

/// The number of events, when `mean` are expected. A clone shares its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Poisson(Counts);

impl Poisson {
    /// # Errors
    /// Unless `mean` is from 0 to 9e15.
    pub fn new(mean: f64) -> Result<Self> {
        let (count, rule) = (Count::Poisson { mean }, "Poisson needs a mean from 0 to 9e15");
        ensure!(count.is_valid(), Parameter, rule, "mean = {mean:?}");
        Ok(Self(Counts::new(count)))
    }

    pub(crate) fn each([means]: [&[f64]; 1], values: &mut [f64]) -> bool {
        each(
            [means, means],
            values,
            #[inline(always)]
            |mean, _| Count::Poisson { mean },
        )
    }
}
counts!(Poisson);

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
        let count = Count::Binomial { n, p };
        let rule = "binomial needs a whole n from 0 to 9e15, and 0 <= p <= 1";
        ensure!(count.is_valid(), Parameter, rule, "n = {n:?}, p = {p:?}");
        Ok(Self(Counts::new(count)))
    }

    pub(crate) fn each(parameters: [&[f64]; 2], values: &mut [f64]) -> bool {
        each(
            parameters,
            values,
            #[inline(always)]
            |n, p| Count::Binomial { n, p },
        )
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
        let count = Count::NegativeBinomial { n, p };
        let rule =
            "negative binomial needs n from 1e-30 to 1e30, 0 < p <= 1, and counts below 9e15";
        ensure!(count.is_valid(), Parameter, rule, "n = {n:?}, p = {p:?}");
        Ok(Self(Counts::new(count)))
    }

    pub(crate) fn each(parameters: [&[f64]; 2], values: &mut [f64]) -> bool {
        each(
            parameters,
            values,
            #[inline(always)]
            |n, p| Count::NegativeBinomial { n, p },
        )
    }
}
counts!(NegativeBinomial);
