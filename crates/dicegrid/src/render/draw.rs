//! From a seed and an index to four scrambled words.
//!
//! A lone draw puts its four dimensions in the lanes of one vector. A packet puts a sampler in
//! each lane, where table look-ups would be gathers, so it computes the point instead.

use fearless_simd::{prelude::*, u32x4};

use super::matrices::{PIECE_BITS, PIECE_TABLES, point_rev};
use super::seed::Seed;
use super::steps;
use crate::methods::sobol::scramble::{ScrambleKey, scramble_rev};
use crate::simd::lanes::Lanes;

/// For each half of the seed, a factor for each dimension: the fractions of the roots of the primes
/// from 23 to 53, made odd.
pub(crate) const KEY_FACTORS: [[u32; 4]; 2] = [
    [0xcbbb_9d5d, 0x629a_292b, 0x9159_015b, 0x152f_ecd9],
    [0x6733_2667, 0x8eb4_4a87, 0xdb0c_2e0d, 0x47b5_481d],
];

/// Philox's key for pseudo-random draws, whose address fills the counter: "render\0\0".
pub(crate) const RANDOM_KEY: [u32; 2] = [0x646e_6572, 0x0000_7265];

#[inline(always)]
pub(super) fn shuffle_rev(Seed(seed): Seed, index_rev: u32) -> u32 {
    scramble_rev(index_rev, ScrambleKey::new(seed[0], seed[1]))
}

/// The seed is random already, so two crossed products make a dimension's keys. The table's two
/// full hashes would cost as much as the rest of the draw.
#[inline(always)]
fn scramble<L: Lanes>(Seed(seed): Seed, factors: [L; 2], point_rev: L) -> L {
    let first = factors[0].wrapping_mul(point_rev.constant(seed[0]));
    let second = factors[1].wrapping_mul(point_rev.constant(seed[1]));
    let key = ScrambleKey::new(first ^ (second >> 16), second ^ (first >> 16));
    scramble_rev(point_rev, key).reverse_bits()
}

/// The four words, in scalar arithmetic that the compiler can spread over a packet.
#[inline(always)]
pub(super) fn in_packet(seed: Seed, index_rev: u32) -> [u32; 4] {
    computed(seed, shuffle_rev(seed, index_rev).reverse_bits())
}

/// [`in_packet`] of an index that is shuffled already.
#[inline(always)]
pub(super) fn computed(seed: Seed, shuffled: u32) -> [u32; 4] {
    let mut words = point_rev(shuffled);
    for (dimension, word) in words.iter_mut().enumerate() {
        *word = scramble(seed, [KEY_FACTORS[0][dimension], KEY_FACTORS[1][dimension]], *word);
    }
    words
}

/// All four words of one draw.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn alone(seed: Seed, index_rev: u32) -> [u32; 4] {
    looked_up(seed, shuffle_rev(seed, index_rev))
}

/// [`alone`] for a step of a path.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn alone_at(seed: Seed, step: u32, index_rev: u32) -> [u32; 4] {
    let (group, own) = steps::seeds(seed, step);
    looked_up(own, steps::reorder_rev(own, step, shuffle_rev(group, index_rev)))
}

#[inline(always)]
fn looked_up(seed: Seed, shuffled_rev: u32) -> [u32; 4] {
    // SSE2 lacks a 32-bit multiply and a byte shuffle, which costs more than a dispatched call.
    if cfg!(all(target_feature = "sse2", not(target_feature = "avx2"))) {
        dispatched(seed.0[0], seed.0[1], shuffled_rev)
    } else {
        crate::simd::dispatch!(baseline simd => in_lanes(simd, seed, shuffled_rev))
    }
}

/// Separate words, because loading two fresh stores as one would stall.
#[inline]
fn dispatched(first: u32, second: u32, shuffled_rev: u32) -> [u32; 4] {
    crate::simd::dispatch!(with_sse4 in_registers simd => in_lanes(simd, Seed([first, second]), shuffled_rev))
}

#[inline(always)]
fn in_lanes<S: Simd>(simd: S, seed: Seed, shuffled_rev: u32) -> [u32; 4] {
    let mut point_rev = u32x4::splat(simd, 0);
    for (number, table) in (0..).zip(&PIECE_TABLES.0) {
        let piece = (shuffled_rev >> (PIECE_BITS * number)) as usize % table.len();
        point_rev ^= u32x4::simd_from(simd, table[piece]);
    }
    let factors = [KEY_FACTORS[0].simd_into(simd), KEY_FACTORS[1].simd_into(simd)];
    scramble(seed, factors, point_rev).into()
}
