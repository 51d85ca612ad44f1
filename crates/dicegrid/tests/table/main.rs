//! Keys, the two tables and the normal quantile.

mod addresses;
mod draws;
mod errors;
mod keys;
mod langevin;
mod normal;
mod oracle;
mod outside;
mod rank1;
mod rng;
mod simd_fills;
mod simd_gathers;
mod simd_rows;
mod strata;
#[path = "../support/mod.rs"]
mod support;
mod threads;

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}
