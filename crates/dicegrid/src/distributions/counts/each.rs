//! Counts with their own parameters for each uniform, many at a time.
//!
//! Small means add up their probabilities from 0, and large ones take the expansion. Either passes
//! a uniform that is too near a step on to the exact search.

use super::Count;
use super::expansion::{Expansion, Moments};
use crate::math::exp;
use crate::math::normal::normal_quantiles;
use crate::math::special::ln_1p;
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;

const CHUNK: usize = 256;
const LANES: usize = 32;
/// Adding up stops here.
const MOST_TERMS: u32 = 4096;
/// A bound on the rounding of such a sum.
const ROUNDING: f64 = 4e-12;

/// Replaces each uniform by its quantile under the `count` of its two parameters, or returns false
/// if one is invalid.
#[inline(always)]
pub(in crate::distributions) fn each(
    [firsts, seconds]: [&[f64]; 2],
    values: &mut [f64],
    count: impl Fn(f64, f64) -> Count + Copy,
) -> bool {
    let Aligned(columns) = &mut Aligned([[0.0; CHUNK]; 3]);
    for ((firsts, seconds), values) in
        firsts.chunks(CHUNK).zip(seconds.chunks(CHUNK)).zip(values.chunks_mut(CHUNK))
    {
        let [means, excesses, mirrors] = columns;
        let all = firsts.iter().zip(seconds).zip(means.iter_mut().zip(excesses).zip(mirrors));
        let are_valid = dispatch!(_ => {
            let mut are_valid = true;
            for ((&first, &second), ((mean, excess), mirror)) in all {
                let moments = count(first, second).moments();
                (*mean, *excess, *mirror) = (moments.mean, moments.excess, moments.mirror);
                are_valid &= count(first, second).is_valid();
            }
            are_valid
        });
        if !are_valid {
            return false;
        }
        chunk(columns, values, &|at| count(firsts[at], seconds[at]));
    }
    true
}

fn chunk(columns: &[[f64; CHUNK]; 3], values: &mut [f64], count: &dyn Fn(usize) -> Count) {
    let ([means, excesses, mirrors], len) = (columns, values.len().min(CHUNK));
    let moments =
        |at: usize| Moments { mean: means[at], excess: excesses[at], mirror: mirrors[at] };
    let Aligned([guesses, sure]) = &mut Aligned([[0.0; CHUNK]; 2]);
    if means[..len].iter().any(|&mean| mean > 16.0) {
        guesses[..len].copy_from_slice(values);
        normal_quantiles(&mut guesses[..len]);
        let all =
            means.iter().zip(excesses).zip(mirrors).zip(guesses[..len].iter_mut().zip(&mut *sure));
        dispatch!(_ => for (((&mean, &excess), &mirror), (guess, sure)) in all {
            let (count, is_sure) = Expansion::new(Moments { mean, excess, mirror }).count(*guess);
            (*guess, *sure) = (count, if is_sure { 1.0 } else { 0.0 });
        });
    }
    // The rest are packed together, so that few lanes idle while others add.
    let (mut places, mut open) = ([0u8; CHUNK], 0);
    for (at, &sure) in sure[..len].iter().enumerate() {
        places[open % CHUNK] = at as u8;
        open += usize::from(sure == 0.0);
    }
    for places in places[..open].chunks(LANES) {
        let mut lanes = [[0.0; LANES]; 3];
        for (lane, &at) in places.iter().enumerate() {
            let (Moments { mean, excess, mirror }, u) =
                (moments(at.into()), values[usize::from(at)]);
            (lanes[0][lane], lanes[1][lane]) = (mean, excess);
            lanes[2][lane] = if mirror > 0.0 { 1.0 - u } else { u };
        }
        let sums = dispatch!(_ => add_up(&lanes));
        for (&at, sum) in places.iter().zip(sums) {
            let at = usize::from(at);
            guesses[at] = match sum >= 0.0 {
                true => (mirrors[at] - sum).abs(),
                false => count(at).settle(values[at], guesses[at]),
            };
        }
    }
    values.copy_from_slice(&guesses[..len]);
}

/// For each mean, excess and uniform, the count, or -1 if it is in doubt or would take long.
#[inline(always)]
fn add_up([means, excesses, uniforms]: &[[f64; LANES]; 3]) -> [f64; LANES] {
    // The probability of k + 1 is that of k times (start + slope k) / (k + 1).
    let [mut starts, mut slopes, mut terms, mut rests, mut counts] = [[0.0; LANES]; 5];
    for lane in 0..LANES {
        let (mean, excess) = (means[lane], excesses[lane]);
        let share = 1.0 / (1.0 + excess);
        (starts[lane], slopes[lane]) = (mean * share, excess * share);
        let decay = mean * if excess.abs() < 1e-30 { 1.0 } else { ln_1p(excess) / excess };
        let is_short = (mean < 64.0) | ((excess > 1.0) & (mean < 1024.0) & (decay < 512.0));
        terms[lane] = if is_short { exp(-decay) } else { 0.0 };
        rests[lane] = if is_short { uniforms[lane] - terms[lane] } else { 0.0 };
    }
    for k in (0..MOST_TERMS).step_by(2) {
        let mut any_left = false;
        let steps = [f64::from(k), f64::from(k + 1)].map(|k| (k, 1.0 / (k + 1.0)));
        for lane in 0..LANES {
            for (k, share) in steps {
                let is_left = rests[lane] > ROUNDING;
                let next = terms[lane] * ((starts[lane] + slopes[lane] * k) * share);
                terms[lane] = if is_left { next } else { 0.0 };
                counts[lane] += if is_left { 1.0 } else { 0.0 };
                rests[lane] -= terms[lane];
            }
            any_left |= rests[lane] > ROUNDING;
        }
        if !any_left {
            break;
        }
    }
    for lane in 0..LANES {
        counts[lane] = if rests[lane] < -ROUNDING { counts[lane] } else { -1.0 };
    }
    counts
}
