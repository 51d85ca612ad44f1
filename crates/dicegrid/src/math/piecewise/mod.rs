//! Polynomials on 16 pieces of each octave, chosen by a float's exponent and top mantissa bits.
//!
//! Such pieces crowd towards zero just as a quantile's singularity needs, so no logarithm is
//! taken, and each is short enough for one aligned load.

mod vectors;
#[cfg(target_arch = "x86_64")]
mod x86;

use crate::simd::aligned::Aligned;
use crate::simd::dispatch;
use vectors::GROUP;

/// Words whose pieces are located before any is loaded, so that the loads do not wait.
const CHUNK: usize = 256;
/// Up to this many words take less time singly than as a padded group.
const FEW: usize = 16;

/// Pieces in a table: 64 octaves, by the low six bits of the exponent. Unused ones are zero.
const PIECES: usize = 1024;

/// For each piece, `N` coefficients from the constant term up.
#[repr(align(64))]
pub(crate) struct Piecewise<T, const N: usize, const SLOTS: usize>([[T; N]; SLOTS]);

// Both are padded so that a piece's worth of bytes follows any `u16` offset.
pub(crate) type Cubics = Piecewise<f32, 4, { (1 << 16) / 16 + 1 }>;
pub(crate) type Septics = Piecewise<f64, 8, { (1 << 16) / 64 + 1 }>;

impl<T: Copy, const N: usize, const SLOTS: usize> Piecewise<T, N, SLOTS> {
    /// A table whose pieces from `first` on, cyclically, are `pieces`.
    pub(crate) const fn new(zero: T, first: usize, pieces: &[[T; N]]) -> Self {
        let mut all = [[zero; N]; SLOTS];
        let mut index = 0;
        while index < pieces.len() {
            all[(first + index) % PIECES] = pieces[index];
            index += 1;
        }
        Self(all)
    }

    /// Sets the piece of the numbers whose exponent and top mantissa bits end in `index`.
    #[cfg(feature = "alloc")]
    pub(crate) fn set(&mut self, index: usize, piece: [T; N]) {
        self.0[index % PIECES] = piece;
    }
}

macro_rules! evaluation {
    ($table:ty, $float:ty, $bits:ty, $terms:literal, $kernel:ident) => {
        impl $table {
            const BYTES: usize = size_of::<[$float; $terms]>();
            const SHIFT: u32 = <$float>::MANTISSA_DIGITS - 1 - 4;

            /// The piece that holds a positive `x`.
            #[inline(always)]
            fn piece(&self, x: $float) -> &[$float; $terms] {
                &self.0[(x.to_bits() >> Self::SHIFT) as usize % PIECES]
            }

            /// The polynomial's argument: the distance of the significand from its piece's upper
            /// end, in [-1/16, 0). A function that vanishes there keeps its relative accuracy.
            #[inline(always)]
            fn argument(x: $float) -> $float {
                let within: $bits = x.to_bits() & ((1 << Self::SHIFT) - 1);
                <$float>::from_bits(<$float>::to_bits(1.0) | within) - 1.0625
            }

            #[inline(always)]
            pub(crate) fn evaluate(&self, x: $float) -> $float {
                let ([lower @ .., highest], t) = (self.piece(x), Self::argument(x));
                lower.iter().rfold(*highest, |sum, term| sum * t + term)
            }

            /// The byte offset of [`Self::piece`].
            #[inline(always)]
            fn offset(x: $float) -> u16 {
                (x.to_bits() >> Self::SHIFT) as u16 % PIECES as u16 * Self::BYTES as u16
            }

            /// This takes no bounds check, and no arithmetic, which the compiler would do in a
            /// vector and then extract lane by lane.
            #[inline(always)]
            fn bytes(&self, offset: u16) -> &[u8; Self::BYTES] {
                let bytes: &[u8] = bytemuck::must_cast_slice(&self.0);
                bytes[usize::from(offset)..].first_chunk().expect("the padding reaches this far")
            }

            /// Replaces each word by `finish(self.evaluate(start(word)), word)`.
            #[inline(always)]
            pub(crate) fn map(
                &self,
                words: &mut [$bits],
                start: impl Fn($bits) -> $float + Copy,
                finish: impl Fn($float, $bits) -> $bits + Copy,
            ) {
                let (groups, rest) = words.as_chunks_mut::<GROUP>();
                if rest.len() <= FEW {
                    for word in rest {
                        *word = finish(self.evaluate(start(*word)), *word);
                    }
                } else {
                    let mut padded = [[rest[0]; GROUP]];
                    padded[0][..rest.len()].copy_from_slice(rest);
                    self.map_groups(&mut padded, start, finish);
                    rest.copy_from_slice(&padded[0][..rest.len()]);
                }
                if !groups.is_empty() {
                    self.map_groups(groups, start, finish);
                }
            }

            #[inline(never)]
            fn map_groups(
                &self,
                groups: &mut [[$bits; GROUP]],
                start: impl Fn($bits) -> $float + Copy,
                finish: impl Fn($float, $bits) -> $bits + Copy,
            ) {
                dispatch!(simd => {
                    let (table, start, finish) = (self, start, finish);
                    let Aligned(pieces) = &mut Aligned([[0; GROUP]; CHUNK / GROUP]);
                    let Aligned(values) = &mut Aligned([[0.0; GROUP]; CHUNK / GROUP]);
                    for chunk in groups.chunks_mut(CHUNK / GROUP) {
                        let located = pieces.as_flattened_mut().iter_mut().zip(values.as_flattened_mut());
                        for ((piece, argument), &word) in located.zip(chunk.as_flattened()) {
                            (*piece, *argument) = (Self::offset(start(word)), Self::argument(start(word)));
                        }
                        for (pieces, values) in pieces.iter().zip(&mut values[..chunk.len()]) {
                            vectors::$kernel(simd, #[inline(always)] |lane| table.bytes(pieces[lane]), values);
                        }
                        for (word, &value) in chunk.as_flattened_mut().iter_mut().zip(values.as_flattened()) {
                            *word = finish(value, *word);
                        }
                    }
                });
            }
        }
    };
}
evaluation!(Cubics, f32, u32, 4, cubics);
evaluation!(Septics, f64, u64, 8, septics);
