//! Polynomials on 16 pieces of each octave, chosen by a float's exponent and top mantissa bits.
//!
//! Such pieces crowd towards zero just as a quantile's singularity needs, so no logarithm is
//! taken, and each is short enough for one aligned load.

use core::ops::{Add, Mul};

use fearless_simd::{f32x4, f32x16, f64x8, prelude::*};

use crate::simd::dispatch;

/// Words whose pieces are located before any is loaded, so that the loads do not wait.
const CHUNK: usize = 128;

/// Pieces in a table: 64 octaves, by the low six bits of the exponent. Unused ones are zero.
const PIECES: usize = 1024;

/// For each piece, `N` coefficients from the constant term up.
#[repr(align(64))]
pub(super) struct Piecewise<T, const N: usize>([[T; N]; PIECES]);

impl<T: Copy, const N: usize> Piecewise<T, N> {
    /// A table whose pieces from `first` on, cyclically, are `pieces`.
    pub(super) const fn new(zero: T, first: usize, pieces: &[[T; N]]) -> Self {
        let mut all = [[zero; N]; PIECES];
        let mut index = 0;
        while index < pieces.len() {
            all[(first + index) % PIECES] = pieces[index];
            index += 1;
        }
        Self(all)
    }

    #[inline(always)]
    fn piece(&self, piece: u32) -> &[T; N] {
        &self.0[piece as usize % PIECES]
    }
}

#[inline(always)]
fn horner<V: Copy + Add<Output = V> + Mul<Output = V>, const N: usize>(
    coefficients: &[V; N],
    t: V,
) -> V {
    let mut sum = coefficients[N - 1];
    for index in (0..N - 1).rev() {
        sum = sum * t + coefficients[index];
    }
    sum
}

/// Turns vectors that hold whole pieces, one after another, into a vector for each coefficient.
#[inline(always)]
fn transpose<S: Simd, V: SimdBase<S>, const N: usize>(mut vectors: [V; N]) -> [V; N] {
    for _ in 0..N.ilog2() {
        let pairs = vectors;
        for index in 0..N / 2 {
            (vectors[index], vectors[N / 2 + index]) =
                pairs[2 * index].deinterleave(pairs[2 * index + 1]);
        }
    }
    vectors
}

macro_rules! evaluation {
    ($float:ty, $bits:ty, $terms:literal, $vector:ident, $lanes:literal) => {
        impl Piecewise<$float, $terms> {
            const SHIFT: u32 = <$float>::MANTISSA_DIGITS - 1 - 4;

            /// The piece that holds a positive `x`.
            #[inline(always)]
            fn locate(x: $float) -> u32 {
                (x.to_bits() >> Self::SHIFT) as u32
            }

            /// The polynomial's argument: the distance of the significand from its piece's upper
            /// end, in [-1/16, 0). A function that vanishes there keeps its relative accuracy.
            #[inline(always)]
            fn argument(x: $float) -> $float {
                let within: $bits = x.to_bits() & ((1 << Self::SHIFT) - 1);
                <$float>::from_bits(<$float>::to_bits(1.0) | within) - 1.0625
            }

            #[inline(always)]
            pub(super) fn evaluate(&self, x: $float) -> $float {
                horner(self.piece(Self::locate(x)), Self::argument(x))
            }

            /// Replaces each word by `finish(self.evaluate(start(word)), word)`.
            #[inline(always)]
            pub(super) fn map(
                &self,
                words: &mut [$bits],
                start: impl Fn($bits) -> $float + Copy,
                finish: impl Fn($float, $bits) -> $bits + Copy,
            ) {
                let (vectors, rest) = words.as_chunks_mut::<$lanes>();
                for word in rest {
                    *word = finish(self.evaluate(start(*word)), *word);
                }
                if vectors.is_empty() {
                    return;
                }
                dispatch!(simd => {
                    let (start, finish) = (start, finish);
                    let mut pieces = [[0; $lanes]; CHUNK / $lanes];
                    let mut arguments = [[0.0; $lanes]; CHUNK / $lanes];
                    for chunk in vectors.chunks_mut(CHUNK / $lanes) {
                        let located = pieces.as_flattened_mut().iter_mut().zip(arguments.as_flattened_mut());
                        for ((piece, argument), &word) in located.zip(chunk.as_flattened()) {
                            (*piece, *argument) = (Self::locate(start(word)), Self::argument(start(word)));
                        }
                        for ((words, pieces), arguments) in chunk.iter_mut().zip(&pieces).zip(&arguments) {
                            let coefficients = transpose(self.load(simd, pieces));
                            let values = horner(&coefficients, $vector::load_array_ref(simd, arguments));
                            for (word, value) in words.iter_mut().zip(values.to_array()) {
                                *word = finish(value, *word);
                            }
                        }
                    }
                });
            }
        }
    };
}
evaluation!(f32, u32, 4, f32x16, 16);
evaluation!(f64, u64, 8, f64x8, 8);

impl Piecewise<f32, 4> {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, pieces: &[u32; 16]) -> [f32x16<S>; 4] {
        let mut vectors = [f32x16::splat(simd, 0.0); 4];
        for (vector, &[a, b, c, d]) in vectors.iter_mut().zip(pieces.as_chunks().0) {
            let (a, b) = (
                f32x4::load_array_ref(simd, self.piece(a)),
                f32x4::load_array_ref(simd, self.piece(b)),
            );
            let (c, d) = (
                f32x4::load_array_ref(simd, self.piece(c)),
                f32x4::load_array_ref(simd, self.piece(d)),
            );
            *vector = a.combine(b).combine(c.combine(d));
        }
        vectors
    }
}

impl Piecewise<f64, 8> {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, pieces: &[u32; 8]) -> [f64x8<S>; 8] {
        let mut vectors = [f64x8::splat(simd, 0.0); 8];
        for (vector, &piece) in vectors.iter_mut().zip(pieces) {
            *vector = f64x8::load_array_ref(simd, self.piece(piece));
        }
        vectors
    }
}
