//! Permutations, lattice pairs, matchings and pair noise.

mod permutation;
mod statistics;
#[path = "../support/mod.rs"]
mod support;

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}
