//! The count near a gamma quantile, for a negative binomial whose successes are rare.
//!
//! Up to k failures come about as often as a gamma of shape n is below -ln(1 - p) T, where
//! T = k + 1 + (n - 1) / 2. At a gamma quantile g, the
//! error in T is (n - 1) (n + 1 + g) / (24 T) to first order.

use super::Count;
use super::expansion::nearest;
use crate::distributions::Gamma;
use crate::math::special::ln_1p;

#[derive(Clone, Debug)]
pub(super) struct Waiting {
    pub(super) gamma: Gamma,
    pub(super) scale: Scale,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scale {
    n: f64,
    /// -1 / ln(1 - p).
    trials: f64,
}

impl Waiting {
    /// Unless the normal's expansion would be in doubt less often.
    pub(super) fn new(count: Count) -> Option<Self> {
        let Count::NegativeBinomial { n, p } = count else { return None };
        let (gamma, square) = (Gamma::new(n, 1.0).ok()?, n * n * p * p);
        let scale = Scale { n, trials: -1.0 / ln_1p(-p) };
        (p < 1.0 / 64.0 && n * square * square < 36.0).then_some(Self { gamma, scale })
    }
}

impl Scale {
    /// The count at a gamma quantile, and whether it is certain.
    #[inline(always)]
    pub(super) fn count(self, quantile: f64) -> (f64, bool) {
        let Self { n, trials } = self;
        let time = quantile * trials;
        let smooth = time - 0.5 * n;
        let doubt = (n - 1.0).abs() * (n + 1.0 + quantile) / (6.0 * time) + 2e-12 * time;
        (nearest(smooth), ((smooth - nearest(smooth)).abs() + doubt < 0.5) & (time > 4.0))
    }
}
