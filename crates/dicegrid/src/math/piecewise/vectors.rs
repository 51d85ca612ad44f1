//! A polynomial for each lane: loads whole pieces, and transposes them to vectors of coefficients.
//!
//! Gathers are slow, and so are shuffles that cross a vector's 128-bit blocks. So the loads put each
//! part of a piece in the block where it is needed, and what remains is to zip within blocks.

use core::ops::{Add, Mul};

use fearless_simd::{f32x4, f64x2, prelude::*, u8x16};
#[cfg(target_arch = "x86_64")]
use fearless_simd::{f32x8, f32x16, f64x4};

#[cfg(target_arch = "x86_64")]
use super::x86;

/// Values in one call.
pub(super) const GROUP: usize = 32;

/// A vector of 128-bit blocks.
pub(super) trait Blocks: Copy + Add<Output = Self> + Mul<Output = Self> {
    /// Interleaves the low halves of each pair of blocks, and the high halves.
    fn zip(self, other: Self) -> (Self, Self);
}

impl<S: Simd> Blocks for f32x4<S> {
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        self.interleave(other)
    }
}

impl<S: Simd> Blocks for f64x2<S> {
    #[inline(always)]
    fn zip(self, other: Self) -> (Self, Self) {
        self.interleave(other)
    }
}

/// Each block of `pieces(j)` is the piece of that block's lane `j`.
#[inline(always)]
fn transpose_fours<V: Blocks>(pieces: impl Fn(usize) -> V) -> [V; 4] {
    let (even, odd) = (pieces(0).zip(pieces(2)), pieces(1).zip(pieces(3)));
    let ((c0, c1), (c2, c3)) = (even.0.zip(odd.0), even.1.zip(odd.1));
    [c0, c1, c2, c3]
}

/// Horner's rule on `$chains` vectors in step, because one alone waits on itself. `$terms` gives
/// the `$part`-th few coefficients for the vector whose pieces are `$pieces`.
macro_rules! in_step {
    ($simd:ident, $vector:ident * $chains:literal, $t:ident, |$pieces:ident, $part:ident < $parts:literal| $terms:expr) => {{
        let (vectors, _) = $t.as_chunks_mut();
        let lanes = GROUP / vectors.len();
        for (step, vectors) in vectors.as_chunks_mut::<$chains>().0.iter_mut().enumerate() {
            let mut t = [$vector::splat($simd, 0.0); $chains];
            for chain in 0..$chains {
                t[chain] = $vector::load_array_ref($simd, &vectors[chain]);
            }
            let mut sums = t;
            for $part in (0..$parts).rev() {
                for chain in 0..$chains {
                    let $pieces = |lane: usize| $pieces((step * $chains + chain) * lanes + lane);
                    for (index, term) in $terms.into_iter().rev().enumerate() {
                        let highest = index == 0 && $part + 1 == $parts;
                        sums[chain] = if highest { term } else { sums[chain] * t[chain] + term };
                    }
                }
            }
            for chain in 0..$chains {
                vectors[chain] = sums[chain].to_array();
            }
        }
    }};
}

/// Replaces each argument by its piece's value.
#[inline(always)]
pub(super) fn cubics<'a, S: Simd>(
    simd: S,
    pieces: impl Fn(usize) -> &'a [u8; 16],
    t: &mut [f32; GROUP],
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = simd.level().as_avx512() {
        return in_step!(simd, f32x16 * 2, t, |pieces, part < 1| transpose_fours(#[inline(always)] |j| {
            let low = two_blocks(simd, pieces(j), pieces(4 + j));
            low.combine(two_blocks(simd, pieces(8 + j), pieces(12 + j)))
        }));
    } else if let Some(simd) = simd.level().as_avx2() {
        return in_step!(simd, f32x8 * 2, t, |pieces, part < 1| transpose_fours(
            #[inline(always)] |j| two_blocks(simd, pieces(j), pieces(4 + j))
        ));
    }
    in_step!(simd, f32x4 * 2, t, |pieces, part < 1| transpose_fours(
        #[inline(always)] |j| block(simd, pieces(j))
    ));
}

#[inline(always)]
fn block<S: Simd>(simd: S, piece: &[u8; 16]) -> f32x4<S> {
    u8x16::load_array_ref(simd, piece).bitcast()
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn two_blocks<S: Simd>(simd: S, low: &[u8; 16], high: &[u8; 16]) -> f32x8<S> {
    block(simd, low).combine(block(simd, high))
}

#[inline(always)]
fn pair<S: Simd>(simd: S, piece: &[u8; 64], part: usize) -> f64x2<S> {
    u8x16::load_array_ref(simd, &piece.as_chunks().0[part]).bitcast()
}

/// Replaces each argument by its piece's value.
#[inline(always)]
pub(super) fn septics<'a, S: Simd>(
    simd: S,
    pieces: impl Fn(usize) -> &'a [u8; 64],
    t: &mut [f64; GROUP],
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = simd.level().as_avx512() {
        use fearless_simd::f64x8;
        return in_step!(simd, f64x8 * 4, t, |pieces, half < 2| x86::half(simd, pieces, half));
    } else if let Some(simd) = simd.level().as_avx2() {
        return in_step!(simd, f64x4 * 2, t, |pieces, part < 4| {
            let even = pair(simd, pieces(0), part).combine(pair(simd, pieces(2), part));
            let odd = pair(simd, pieces(1), part).combine(pair(simd, pieces(3), part));
            <[_; 2]>::from(even.zip(odd))
        });
    }
    in_step!(simd, f64x2 * 4, t, |pieces, part < 4| {
        <[_; 2]>::from(pair(simd, pieces(0), part).zip(pair(simd, pieces(1), part)))
    });
}
