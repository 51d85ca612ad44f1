//! How the replicates' errors shrank as their rows doubled.

use alloc::vec::Vec;

use super::Evidence;
use crate::integration::node::FIRST_ROWS;
use crate::math::Float;

/// The mean square of the errors of some means of 2^`level` rows, in units of the range.
pub(super) struct Spread {
    pub(super) level: u32,
    pub(super) variance: f64,
    pub(super) means: f64,
}

/// From the top level down, as far as they are known.
pub(super) fn spreads(evidence: &Evidence<'_>, value: f64, range: f64) -> Vec<Spread> {
    let per_range = 1.0 / range.max(f64::MIN_POSITIVE);
    let spread = |level: u32, sums: &[f64]| {
        let (per_row, means) = (1.0 / (1u64 << level) as f64, sums.len() as f64);
        let errors = sums.iter().map(|sum| (sum * per_row - value) * per_range);
        Spread { level, variance: errors.map(|x| x * x).sum::<f64>() / means, means }
    };
    let (top, shortest) = (evidence.top(), FIRST_ROWS.ilog2());
    let (mut spreads, mut sums) = (Vec::with_capacity(top as usize + 1), Vec::new());
    for level in (shortest..=top).rev() {
        if !evidence.at_level(level, &mut sums, |summary| summary.sum.high) {
            return spreads;
        }
        spreads.push(spread(level, &sums));
    }
    // Every aligned block of the first rows is as good a sample as the first block.
    let (mut sums, known) = (evidence.first_values().unwrap_or_default(), spreads.len());
    for level in 0..shortest.min(top + 1) {
        if sums.is_empty() {
            break;
        }
        spreads.insert(known, spread(level, &sums));
        for at in 0..sums.len() / 2 {
            sums[at] = sums[2 * at] + sums[2 * at + 1];
        }
        sums.truncate(sums.len() / 2);
    }
    spreads
}

/// The spread that the four levels below the top foretell for it, if errors fall as 1 / rows. They
/// do where one stratum carries them, as at a tail or a jump.
pub(super) fn foretold(spreads: &[Spread]) -> f64 {
    let earlier = spreads.iter().skip(1).zip([4.0, 16.0, 64.0, 256.0]);
    Float::sqrt(earlier.map(|(spread, fall)| spread.variance / fall).sum::<f64>() / 4.0)
}
