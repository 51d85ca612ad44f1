//! Poisson's distribution.

use crate::distributions::counts::{self, Count, Counts, LARGEST, counts};
use crate::error::{Result, ensure};

/// The number of events, when `mean` are expected. A clone shares its table.
#[derive(Clone, Debug, PartialEq)]
pub struct Poisson(Counts);

#[inline(always)]
fn is_valid(mean: f64) -> bool {
    (0.0..=LARGEST).contains(&mean)
}

impl Poisson {
    /// # Errors
    /// Unless `mean` is from 0 to 9e15.
    pub fn new(mean: f64) -> Result<Self> {
        ensure!(
            is_valid(mean),
            Parameter,
            "Poisson needs a mean from 0 to 9e15",
            "mean = {mean:?}"
        );
        Ok(Self(Counts::new(Count::Poisson { mean })))
    }

    /// Replaces each uniform by its quantile under its own mean, or returns false.
    pub(crate) fn each([means]: [&[f64]; 1], values: &mut [f64]) -> bool {
        let are_valid = means.iter().fold(true, |all, &mean| all & is_valid(mean));
        if are_valid {
            counts::each(
                values,
                #[inline(always)]
                |at| Count::Poisson { mean: means[at] },
            );
        }
        are_valid
    }
}
counts!(Poisson);
