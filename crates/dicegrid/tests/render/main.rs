//! The renderer's sampler.

mod blue_noise;
mod errors;
mod independence;
mod oracle;
mod simd_draws;
mod strata;
#[path = "../support/mod.rs"]
mod support;
mod variance;

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}
