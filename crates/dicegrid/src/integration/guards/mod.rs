//! Guards against errors that the replicates share, and that their spread therefore hides.
//!
//! Each guard sets a least half-width, or says that no interval can be trusted yet. The constants
//! were chosen on the `tuned` integrands of the coverage suite in the tests.

mod evidence;
mod jumps;
mod spreads;
mod tails;

pub(super) use evidence::Evidence;

use super::{Interval, Status};
use crate::math::{Float, ln};

/// Values this close, relative to their size, differ by rounding alone.
const ROUNDING: f64 = 16.0 * f64::EPSILON;

/// The guards, set for one round.
pub(super) struct Guards {
    quantile: f64,
    /// The largest probability that an event can have, if all the points may still miss it.
    missed: f64,
    values: f64,
    fastest_decay: f64,
}

impl Guards {
    pub(super) fn new(confidence: f64, quantile: f64, values: u64, fastest_decay: f64) -> Self {
        let values = values as f64;
        Self { quantile, missed: -ln(1.0 - confidence) / values, values, fastest_decay }
    }

    /// Widens Student's interval. The status is `Fixed`, or a doubt about it.
    pub(super) fn apply(&self, student: Interval, evidence: &Evidence<'_>) -> (Interval, Status) {
        let Interval { value, standard_error, .. } = student;
        let seen = student.allowing_for_skew(evidence.means, self.quantile);
        let (range, mut status) = (evidence.range(), Status::Fixed);
        let (mut unseen, mut tail) = (f64::EPSILON * value.abs(), 0.0);
        if range.max(standard_error) <= ROUNDING * value.abs() {
            // Nothing shows the size of an event that no point has hit.
            (unseen, status) = (self.missed * value.abs().max(1.0), Status::Constant);
        } else if range > 0.0 {
            let per_size = 7.0 / 3.0 * self.missed;
            // One such value moves the result by a fifth of its standard error.
            let harmless = 0.2 * standard_error * self.values;
            let tails = tails::examine(evidence, value, range, seen / (2.0 * per_size), harmless);
            let spreads = spreads::spreads(evidence, value, range);
            let all_agree = standard_error == 0.0;
            let jump = range
                * jumps::hidden(evidence, &spreads, self.fastest_decay, tails.explained, all_agree);
            unseen = unseen.max(4.0 / 3.0 * self.missed * jump);
            // A tail's own spread can hide a jump, which the earlier levels still show.
            let foretold = range * spreads::foretold(&spreads)
                / Float::sqrt(evidence.means.len() as f64 - 1.0);
            let (least, earlier) = (
                per_size * tails.size,
                self.quantile * foretold * tails::relevance(tails.explained),
            );
            (tail, status) = (least.max(earlier.min(2.0 * least)), tails.status);
        }
        (Interval { unseen, ..student.with_half_width(seen.max(unseen).max(tail)) }, status)
    }
}
