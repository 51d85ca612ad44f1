//! The harness that times dicegrid beside its peers.
//!
//! Each program in `src/bin` prints one Markdown table. An argument keeps only the rows whose name
//! contains it. The two sides of a row run alternately, so that they meet the same clock speed
//! and the same noise, and each reports its median round.

pub mod small_rng;

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 15;
const ROUND: Duration = Duration::from_millis(3);

/// Values in a fill that stays in the second-level cache.
pub const IN_CACHE: usize = 1 << 16;
/// The mean and the variance of uniforms, for [`check_moments`].
pub const UNIFORM: (f64, f64) = (0.5, 1.0 / 12.0);
/// Those of standard normals.
pub const NORMAL: (f64, f64) = (0.0, 1.0);

/// `f32` or `f64`.
pub trait Float: dicegrid::Value + Default + Into<f64> + From<f32> {}
impl Float for f32 {}
impl Float for f64 {}

/// Prints a table's heading.
pub fn heading(title: &str) {
    let level = dicegrid::simd_level().expect("DICEGRID_SIMD names a level");
    println!("\n### {title} ({level})\n");
    println!("| Work | dicegrid, ns | Compared with | ns | Ratio |\n|---|--:|---|--:|--:|");
}

/// Whether the command line asks for this row.
pub fn wanted(work: &str) -> bool {
    std::env::args().nth(1).is_none_or(|filter| work.contains(&filter))
}

/// Times two jobs that each make `count` values, and prints nanoseconds a value and how many times
/// faster ours is. Returns whether the row was wanted, and so whether there are results to check.
pub fn compare(
    work: &str,
    count: usize,
    mut ours: impl FnMut(),
    peer_name: &str,
    mut peer: impl FnMut(),
) -> bool {
    if !wanted(work) {
        return false;
    }
    let [ours, peer] =
        time_alternately([&mut ours, &mut peer]).map(|seconds| seconds * 1e9 / count as f64);
    println!("| {work} | {ours:.3} | {peer_name} | {peer:.3} | {:.2} |", peer / ours);
    true
}

/// The median seconds for one call of each job.
pub fn time_alternately<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut rounds = [[0.0; ROUNDS]; N];
    let mut calls = [1; N];
    for (job, calls) in jobs.iter_mut().zip(&mut calls) {
        while time(*job, *calls) < ROUND {
            *calls *= 2;
        }
    }
    for round in 0..ROUNDS {
        for ((job, calls), rounds) in jobs.iter_mut().zip(calls).zip(&mut rounds) {
            rounds[round] = time(*job, calls).as_secs_f64() / f64::from(calls);
        }
    }
    rounds.map(|mut rounds| {
        rounds.sort_by(f64::total_cmp);
        rounds[ROUNDS / 2]
    })
}

fn time(job: &mut dyn FnMut(), calls: u32) -> Duration {
    let start = Instant::now();
    for _ in 0..calls {
        black_box(&mut *job)();
    }
    start.elapsed()
}

/// Panics unless the sample has about this mean and variance, so that a job cannot skip its work.
pub fn check_moments<T: Copy + Into<f64>>(values: &[T], mean: f64, variance: f64) {
    let count = values.len() as f64;
    let average =
        |f: &dyn Fn(f64) -> f64| values.iter().map(|&value| f(value.into())).sum::<f64>() / count;
    let (found_mean, found_variance) = (average(&|x| x), average(&|x| (x - mean) * (x - mean)));
    assert!((found_mean - mean).abs() < 6.0 * (variance / count).sqrt(), "mean {found_mean}");
    assert!(
        (found_variance / variance - 1.0).abs() < 20.0 / count.sqrt(),
        "variance {found_variance}"
    );
}
