//! Jumps that every replicate steps over.
//!
//! A jump cuts one stratum of a stratified sample, and the replicates differ by whether their point
//! in it lies before or after the jump. If the jump is near the stratum's edge they all agree, and
//! share one error. But with fewer rows the strata were wider, and they did differ. So such a jump
//! shows as a spread that falls faster than any smooth integrand's can.

use core::f64::consts::LN_2;

use super::Evidence;
use super::spreads::Spread;
use crate::math::{Float, exp};

/// The rate at which stratifying one column lessens the error of a smooth function of it.
const STRATIFIED_DECAY: f64 = 1.5;
/// By Poincaré's inequality, a smooth function's spread beats the decay by at most √12 / π.
const SMOOTH_EXCESS: f64 = 1.15;
/// The standard deviations by which a fall must exceed chance.
const SIGNIFICANCE: f64 = 3.0;
/// The levels that are looked at for a method that beats the stratified decay. Its error falls by
/// leaps, and some leap would always pass for a jump. Each level halves the chance that one hides.
const RECENT_LEVELS: usize = 5;

/// The size of the largest jump that the spread no longer shows, in units of the range, or 0.
///
/// `explained` is the fraction of the means' variance that is due to a tail.
pub(super) fn hidden(
    evidence: &Evidence<'_>,
    spreads: &[Spread],
    fastest_decay: f64,
    explained: f64,
    all_agree: bool,
) -> f64 {
    let leaps = fastest_decay > STRATIFIED_DECAY;
    if all_agree && (!leaps || spreads.iter().all(|one| one.level < 4 || one.variance == 0.0)) {
        return 1.0;
    }
    let spreads = if leaps { &spreads[..spreads.len().min(RECENT_LEVELS)] } else { spreads };
    let fall = exp(-2.0 * LN_2 * fastest_decay);
    let growth = exp(LN_2 * fastest_decay.min(STRATIFIED_DECAY) * f64::from(evidence.top()));
    // Each variance is projected to the top level, and compared with the mean of those above it.
    let (mut jump, mut projection, mut sum_above, mut means_above) = (0.0f64, 1.0, 0.0, 0.0);
    for (above, &Spread { level, variance, means }) in (0..).zip(spreads) {
        let (projected, pooled) = (variance * projection, sum_above / f64::from(above));
        if above > 0 && projected > pooled {
            let chance = exp(SIGNIFICANCE * Float::sqrt(0.5 / means + 0.5 / means_above));
            // Smooth interactions of several columns come and go from level to level. They are
            // known by a spread that stays large beside the range, with no tail to account for it.
            let interactions = 3.0 * Float::sqrt(pooled * (1.0 - explained)) * growth;
            let limit = SMOOTH_EXCESS * chance * interactions.max(1.0);
            if projected > limit * limit * pooled {
                // A jump in the middle of a stratum moves a mean by half of it, over the rows.
                jump = jump.max(2.0 * Float::sqrt(variance) * (1u64 << level) as f64);
            }
        }
        sum_above += projected;
        means_above += evidence.means.len() as f64;
        projection *= fall;
    }
    jump.min(1.0)
}
