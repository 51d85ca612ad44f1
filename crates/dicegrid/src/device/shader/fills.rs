//! The private parts that `dicegrid-wgpu` needs. They may change in any release, so it depends on
//! an exact version.

use alloc::string::String;

use super::constants::words;
use crate::Sobol;
use crate::methods::sobol::{COLUMN_STEPS, Replicate, directions::MATRICES};
use crate::simd::lanes::MIX_FACTORS;

/// [`wgsl`](super::wgsl) and the constants of the Sobol table. With `has_u64`, it takes the
/// 64-bit multiply of a device that has one.
pub fn prelude(has_u64: bool) -> String {
    let module =
        if has_u64 { super::assemble(include_str!("multiply_u64.wgsl")) } else { super::wgsl() };
    module
        + &words("DIMENSIONS", &[Sobol::DIMENSIONS as u32])
        + &words("COLUMN_STEPS", &COLUMN_STEPS)
        + &words("MIX_FACTORS", &MIX_FACTORS)
}

/// For each dimension, the bit-reversed direction numbers that the bits of a bit-reversed index
/// select.
pub fn matrices() -> &'static [[u32; 32]] {
    &MATRICES.0
}

/// The keys of the replicate that holds a cell: its seed, then its shuffle's addend and multiplier.
pub fn replicate(table: &Sobol, row: u64, column: u64) -> [u32; 4] {
    let Replicate { shuffle, seed } = table.replicate(row, column);
    [seed[0], seed[1], shuffle.addend, shuffle.multiplier]
}
