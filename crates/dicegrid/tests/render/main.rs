//! The renderer's sampler.

mod blue_noise;
mod errors;
mod independence;
mod oracle;
mod simd_draws;
mod steps;
mod strata;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../examples/pathtrace/tracer/mod.rs"]
mod tracer;
mod variance;

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}
