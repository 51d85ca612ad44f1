//! From a seed and an index to four scrambled words.
//!
//! A lone draw puts its four dimensions in the lanes of one vector. A packet puts a sampler in
//! each lane, where table look-ups would be gathers, so it computes the point instead.

use fearless_simd::{Level, prelude::*, u32x4};

use super::matrices::{BYTE_TABLES, point_rev};
use super::seed::Seed;
use crate::lanes::{Lanes, mix};
use crate::methods::sobol::COLUMN_STEPS;
use crate::methods::sobol::scramble::{ScrambleKey, scramble_rev};

/// Philox's key for pseudo-random draws, whose address fills the counter: "render\0\0".
pub(crate) const RANDOM_KEY: [u32; 2] = [0x646e_6572, 0x0000_7265];

#[inline(always)]
fn shuffle_rev(Seed(seed): Seed, index_rev: u32) -> u32 {
    scramble_rev(index_rev, ScrambleKey::new(seed[0], seed[1]))
}

#[inline(always)]
fn scramble<L: Lanes>(Seed(seed): Seed, dimension: L, point_rev: L) -> L {
    let steps = [dimension.constant(COLUMN_STEPS[0]), dimension.constant(COLUMN_STEPS[1])];
    let addend = mix(dimension.wrapping_mul(steps[0]).wrapping_add(dimension.constant(seed[0])));
    let multiplier =
        mix(dimension.wrapping_mul(steps[1]).wrapping_add(dimension.constant(seed[1])));
    scramble_rev(point_rev, ScrambleKey::new(addend, multiplier)).reverse_bits()
}

/// The four words, in scalar steps that the compiler can spread over a packet.
#[inline(always)]
pub(super) fn in_packet(seed: Seed, index_rev: u32) -> [u32; 4] {
    let [x, y, z, w] = point_rev(shuffle_rev(seed, index_rev).reverse_bits());
    [scramble(seed, 0, x), scramble(seed, 1, y), scramble(seed, 2, z), scramble(seed, 3, w)]
}

/// All four words of one draw.
#[inline(always)]
pub(super) fn alone(seed: Seed, index_rev: u32) -> [u32; 4] {
    let shuffled_rev = shuffle_rev(seed, index_rev);
    // SSE2 lacks a 32-bit multiply and a byte shuffle, which costs more than a dispatched call.
    if cfg!(all(target_feature = "sse2", not(target_feature = "avx2"))) {
        dispatched(seed, shuffled_rev)
    } else {
        fearless_simd::dispatch!(Level::baseline(), simd => in_lanes(simd, seed, shuffled_rev))
    }
}

#[inline]
fn dispatched(seed: Seed, shuffled_rev: u32) -> [u32; 4] {
    crate::simd::dispatch!(simd => in_lanes(simd, seed, shuffled_rev))
}

#[inline(always)]
fn in_lanes<S: Simd>(simd: S, seed: Seed, shuffled_rev: u32) -> [u32; 4] {
    let mut point_rev = u32x4::splat(simd, 0);
    for (table, byte) in BYTE_TABLES.0.iter().zip(shuffled_rev.to_le_bytes()) {
        point_rev ^= u32x4::simd_from(simd, table[usize::from(byte)]);
    }
    scramble(seed, u32x4::simd_from(simd, [0, 1, 2, 3]), point_rev).into()
}
