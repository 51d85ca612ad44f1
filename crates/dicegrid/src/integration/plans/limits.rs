//! What a plan's run knows about its interval that the values cannot show.

use super::Plan;
use crate::integration::{Interval, Status};

/// A run may miss a region in which it expects this many points.
const MISSED_POINTS: f64 = 3.0;
/// How far the guards may widen Student's interval under a rule for smooth periodic integrands.
const WIDEST: f64 = 3.0;

/// A half-width within this many times the allowance for missed points comes of no large value.
const RIPPLE: f64 = 8.0;

/// Bounds on the half-widths of a guarded run. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::integration) struct Limits {
    resolution: f64,
    hides_tails: bool,
    periodic: bool,
}

impl Limits {
    pub(super) fn of(plan: &Plan) -> Self {
        let periodic = plan.rule.is_for_periodic();
        Self { resolution: plan.resolution, hides_tails: plan.hides_tails(), periodic }
    }

    /// `guarded` and `doubt` are what the guards made of `student`, in a run of this many values.
    pub(in crate::integration) fn apply(
        &self,
        student: Interval,
        guarded: Interval,
        doubt: Status,
        values: u64,
    ) -> (Interval, Status) {
        let Interval { mut half_width, mut unseen, value, .. } = guarded;
        // The guards' allowances fall as 1 / n, as a jump's error does. These rules only win where
        // theirs has been seen to fall much faster, and it may vanish in one doubling.
        if self.periodic && doubt == Status::Fixed {
            half_width = half_width.min(WIDEST * student.half_width);
            unseen = unseen.min(half_width);
        }
        let missed = if self.hides_tails { MISSED_POINTS / values as f64 } else { 0.0 };
        unseen = unseen.max((self.resolution + missed) * value.abs());
        // Level values make any ripple look like a tail. One that a few values as large as the mean
        // would cover is no reason for doubt.
        let ripple = half_width < RIPPLE * missed * value.abs() && doubt != Status::Constant;
        let interval = Interval { unseen, ..guarded.with_half_width(half_width.max(unseen)) };
        (interval, if ripple { Status::Fixed } else { doubt })
    }
}
