//! The gamma function, in the two forms that do not cancel.

use super::ln_1p;
use crate::math::{ln, polynomial};

/// ln(2 pi) / 2.
pub(super) const LN_ROOT_TAU: f64 = 0.918_938_533_204_672_8;

/// Stirling's series in 1 / z^2, after a factor of 1 / z. It has converged from [`SHIFT`] on.
const SERIES: [f64; 7] = [
    1.0 / 12.0,
    -1.0 / 360.0,
    1.0 / 1260.0,
    -1.0 / 1680.0,
    1.0 / 1188.0,
    -691.0 / 360_360.0,
    1.0 / 156.0,
];
const SHIFT: f64 = 10.0;

#[inline(always)]
fn series(z: f64) -> f64 {
    let inverse = 1.0 / z;
    inverse * polynomial(&SERIES, inverse * inverse)
}

/// Stirling's remainder ln Γ(z) - (z - 1/2) ln z + z - ln(2 pi) / 2, for a positive z.
#[inline(always)]
pub(super) fn remainder(z: f64) -> f64 {
    if z >= SHIFT {
        return series(z);
    }
    let (shifted, mut power, mut product) = (z + SHIFT, 1.0, 1.0);
    for step in 1..SHIFT as u32 {
        power *= shifted;
        product *= z + f64::from(step);
    }
    series(shifted) + (((z + 0.5) * ln(shifted / z) - SHIFT) + ln(power / product))
}

/// ln Γ(z + rise) - ln Γ(z) - rise ln(z + rise), with an error in proportion to a small `rise`.
pub(super) fn ln_rise(z: f64, rise: f64) -> f64 {
    if z < SHIFT {
        // The product of (1 + rise / (z + step)), less 1.
        let excess = (0..SHIFT as u32).fold(0.0, |excess, step| {
            let ratio = rise / (z + f64::from(step));
            excess + (ratio + excess * ratio)
        });
        return ln_rise(z + SHIFT, rise) + (rise * ln_1p(SHIFT / (z + rise)) - ln_1p(excess));
    }
    // The series at both ends, as a divided difference: `powers` is (far^k - near^k) / (far - near).
    let (near, far) = (1.0 / z, 1.0 / (z + rise));
    let (mut powers, mut near_power, mut slope) = (1.0, near, 0.0);
    for term in SERIES {
        slope += term * powers;
        powers = far * far * powers + near_power * (far + near);
        near_power *= near * near;
    }
    ((z - 0.5) * ln_1p(rise * near) - rise) - rise * near * far * slope
}
