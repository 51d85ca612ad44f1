//! How values are shared between the pilot and the final run.

use super::planner::{Goal, LEAST_BUDGET};
use crate::integration::{Estimate, Options};
use crate::math::{exp, ln};

/// More values than this teach the planner nothing new.
const LARGEST_PILOT: u64 = 1 << 20;
/// The pilot for a tolerance that is far off, and the least that is worth stopping plain Sobol for.
const USUAL_PILOT: u64 = 1 << 18;
const SMALL_PILOT: u64 = 1 << 16;
/// The fewest replicates of a final run, unless the options have fewer.
const FEWEST_REPLICATES: u32 = 6;
/// Where the error falls faster than this power of the points, a few long replicates give a narrower
/// interval than twice as many short ones.
const FAST: f64 = 0.75;

/// The values that a pilot may take, if there should be one now. With a tolerance, `opening` is
/// plain Sobol's latest round.
pub(super) fn pilot(options: &Options, opening: Option<&Estimate>) -> Option<u64> {
    let whole = options.rounds().last().unwrap_or(0) * u64::from(options.replicates);
    let most = (whole / 4).min(LARGEST_PILOT);
    let Some(opening) = opening else {
        return (!options.has_tolerance() && most >= LEAST_BUDGET).then_some(most);
    };
    let taken = opening.points * u64::from(opening.replicates);
    let excesses = opening.outputs.iter().enumerate().map(|(output, interval)| {
        interval.half_width / options.tolerance(output).half_width(interval.value)
    });
    let excess = excesses.fold(1.0, f64::max).min(1e30);
    // A fifth of what Sobol would need at its very best is little to lose. After some rounds its
    // best is unlikely, and a larger bet is made.
    let at_best = taken as f64 * exp(ln(excess) / 1.5);
    let mut budget = ((at_best / 5.0) as u64).min(USUAL_PILOT);
    if taken >= USUAL_PILOT / 2 && excess >= 4.0 {
        budget = budget.max(2 * taken);
    }
    // The scouts should see most of what the rounds so far have seen.
    let least = SMALL_PILOT.max(2 * taken).min(most).max(LEAST_BUDGET);
    Some(budget.min(most)).filter(|&budget| budget >= least && 2 * taken < whole)
}

/// The final run that follows a pilot of this size, if the plan's error falls fast.
pub(super) fn goal(options: &Options, pilot: u64) -> Goal {
    if options.has_tolerance() {
        let most = 1 << options.max_points.min(Options::MAX_POINTS).ilog2();
        return Goal {
            rows: (options.points.next_power_of_two().min(most), most),
            replicates: options.replicates,
        };
    }
    let (rows, replicates) = fixed(options, pilot, f64::INFINITY);
    Goal { rows: (rows, rows), replicates }
}

/// The points and the replicates that fit what a pilot has left of a fixed budget. Lattices need a
/// power of two of points.
pub(super) fn fixed(options: &Options, used: u64, rate: f64) -> (u64, u32) {
    let left = options.points * u64::from(options.replicates) - used;
    let eighths = if rate > FAST { 3 } else { 6 };
    let wanted = (options.replicates * eighths / 8).max(options.replicates.min(FEWEST_REPLICATES));
    let rows = 1 << (left / u64::from(wanted)).clamp(1, Options::MAX_POINTS).ilog2();
    (rows, (left / rows).min(Options::MAX_REPLICATES.into()) as u32)
}
