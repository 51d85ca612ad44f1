//! Integration and Brownian paths.

mod accuracy;
mod bounds;
mod coverage;
mod derived;
mod errors;
mod memory;
mod paths;
mod sensitivity;
mod simd_paths;
mod simd_sums;
mod splits;
mod stopping;
#[cfg(feature = "serde")]
mod stored;
#[path = "../support/mod.rs"]
mod support;

use std::ops::ControlFlow;

use dicegrid::integration::{Block, Integral, Options, Progress};
use dicegrid::{AnyMethod, ErrorKind, Key, Philox, Sobol};

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}

fn methods(seed: u64) -> [AnyMethod; 2] {
    [Sobol::new(Key::new(seed)).into(), Philox::new(Key::new(seed)).into()]
}

fn sobol(dimensions: u64, options: Options) -> Integral {
    Integral::new(Sobol::new(Key::new(1)), dimensions, options).unwrap()
}

/// A scalar integrand from a function of one point.
fn each(f: impl Fn(&[f64]) -> f64 + Copy) -> impl Fn(Block, &mut Vec<f64>) + Copy {
    move |block, values| values.extend(block.rows().map(f))
}

/// Two outputs whose sums round differently in any other order.
fn pair(block: Block, values: &mut Vec<f64>) -> dicegrid::Result<()> {
    values.extend(block.rows().flat_map(|x| [x[0] / (0.1 + x[1]), 1e6 * (x[1] - 0.5) * x[0]]));
    Ok(())
}

fn keep_going(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: dicegrid::Result<T>, kind: ErrorKind, words: &str) {
    let error = result.unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
}
