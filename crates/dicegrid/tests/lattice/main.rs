//! Permutations, lattice pairs, matchings and pair noise.

mod ising;
mod laws;
mod matching;
mod permutation;
mod settings;
mod simd_neighbourhoods;
mod simd_pairs;
mod statistics;
#[path = "../support/mod.rs"]
mod support;

#[test]
fn every_level_passes() {
    support::rerun_simd_tests_at_lower_levels();
}
