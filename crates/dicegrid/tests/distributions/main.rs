//! The distributions, designs and Latin hypercubes.

mod accuracy;
mod bad_input;
mod catalogue;
mod discrete;
mod fit;
mod latin_hypercube;
mod laws;
mod rounded_covariances;
mod simd_fills;
mod simd_joint;
mod simd_quantiles;
#[path = "../support/mod.rs"]
mod support;
mod tabulated;
mod text;
mod user_laws;
mod vectors;

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}
