//! The normal distribution.

use super::Distribution;
use super::normal_pieces::{MAGNITUDE_F32, MAGNITUDE_F64};
use super::piecewise::Piecewise;
use crate::Plain;
use crate::simd::dispatch;

/// The normal distribution.
///
/// The standard quantile `z` is within 1e-15 max(1, |z|) of the truth in `f64`, and within
/// 3e-7 max(1, |z|) in `f32`. It is exactly odd. `f64` inverts the cell's `f64` uniform, and reaches
/// ±8.21. `f32` inverts the centre of the whole high word, and reaches ±6.34.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Normal {}

impl Normal {
    /// Mean 0 and standard deviation 1.
    pub const STANDARD: Self = Self {};
}

/// min(u, 1 - u), to the precision of the float.
#[inline(always)]
fn tail_f32(word: u32) -> f32 {
    let folded = word as i32 ^ (word as i32 >> 31);
    (folded as f32 + 0.5) * (1.0 / (1u64 << 32) as f32)
}

/// min(u, 1 - u), exactly.
#[inline(always)]
fn tail_f64(word: u64) -> f64 {
    f64::from_word(word ^ (word as i64 >> 63) as u64)
}

/// Words whose pieces are located before any is loaded, so that the loads do not wait.
const CHUNK: usize = 128;

macro_rules! normal {
    ($float:ty, $word:ty, $terms:literal, $tail:ident, $magnitude:ident) => {
        const _: () = {
            type Pieces = Piecewise<$float, $terms>;

            /// Negative for the lower half of the cells.
            #[inline(always)]
            fn signed(magnitude: $float, word: $word) -> $float {
                <$float>::from_bits(magnitude.to_bits() ^ (!word & 1 << (<$word>::BITS - 1)))
            }

            impl Distribution<$float> for Normal {
                #[inline]
                fn quantile(&self, word: $word) -> $float {
                    signed($magnitude.evaluate($tail(word)), word)
                }

                fn quantiles(&self, words: &mut [$word]) {
                    const LANES: usize = Pieces::LANES;
                    let (vectors, rest) = words.as_chunks_mut::<LANES>();
                    let mut pieces = [[0; LANES]; CHUNK / LANES];
                    let mut arguments = [[0.0; LANES]; CHUNK / LANES];
                    dispatch!(simd => for chunk in vectors.chunks_mut(CHUNK / LANES) {
                        let located = pieces.as_flattened_mut().iter_mut().zip(arguments.as_flattened_mut());
                        for ((piece, argument), &word) in located.zip(chunk.as_flattened()) {
                            (*piece, *argument) = (Pieces::locate($tail(word)), Pieces::argument($tail(word)));
                        }
                        for ((words, pieces), arguments) in chunk.iter_mut().zip(&pieces).zip(&arguments) {
                            let magnitudes = $magnitude.evaluate_vector(simd, pieces, arguments);
                            for (word, magnitude) in words.iter_mut().zip(magnitudes) {
                                *word = signed(magnitude, *word).to_bits();
                            }
                        }
                    });
                    for word in rest {
                        *word = Distribution::<$float>::quantile(self, *word).to_bits();
                    }
                }
            }
        };
    };
}
normal!(f32, u32, 4, tail_f32, MAGNITUDE_F32);
normal!(f64, u64, 8, tail_f64, MAGNITUDE_F64);
