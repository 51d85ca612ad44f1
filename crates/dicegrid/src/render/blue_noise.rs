//! Error that cancels between neighbouring pixels, after Ahmed and Wonka, "Screen-space blue-noise
//! diffusion of Monte Carlo sampling error via hierarchical ordering of pixels" (2020).
//!
//! Pixels share one sequence and take consecutive blocks of it in Z-order, so every aligned square
//! of pixels holds a net between them. The shuffle of each draw already reorders the halves of
//! every square. What it cannot do is choose whether a square is halved across or down, so that is
//! done once, here, and a draw costs the same as a plain one.

use super::Sampler;
use super::matrices::{FIRST_BITS, RECEIVERS};
use super::seed::{Salt, Seed};
use crate::error::ensure;
use crate::methods::sobol::scramble::{ScrambleKey, scramble_rev};
use crate::{Key, Result};

/// Makes samplers whose error is blue noise across the image, at a planned sample count.
///
/// A pixel's own error is that of [`Sampler::new`], but its neighbours' errors tend to cancel it.
/// The image can have any size. Past the planned count, each doubling of the count adds a new
/// batch that is stratified and blue in itself.
///
/// ```
/// use dicegrid::{Key, render::BlueNoise};
///
/// let image = BlueNoise::new(Key::new(1), 16)?;
/// let [u, v] = image.sampler([640, 360], 5).domain(1).uniform();
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlueNoise {
    seed: Seed,
    /// The planned count is at most 2 to this power.
    planned_bits: u32,
}

impl BlueNoise {
    /// Plans for `samples` samples a pixel, rounded up to a power of two.
    ///
    /// # Errors
    /// If `samples` is 0.
    #[inline]
    pub fn new(key: Key, samples: u32) -> Result<Self> {
        ensure!(samples > 0, Parameter, "blue noise needs at least 1 planned sample", "0");
        Ok(Self { seed: Seed::of(key), planned_bits: 32 - (samples - 1).leading_zeros() })
    }

    /// Sample `index` of the pixel `[x, y]`.
    #[inline(always)]
    pub fn sampler(self, [x, y]: [u32; 2], index: u32) -> Sampler {
        // The first batch is the planned one. Each later one is the indices of one bit length.
        let length = 32 - index.leading_zeros();
        let batch = if length > self.planned_bits { length } else { 0 };
        let sample_bits = self.planned_bits.max(length.max(1) - 1);

        // The bits that the samples leave place a pixel in a square tile. Tiles are independent.
        let side_bits = (32 - sample_bits) / 2;
        let seed =
            self.seed.child(batch).grandchild(Salt::BlueNoise, [x >> side_bits, y >> side_bits]);
        let side_mask = (1 << side_bits) - 1;
        let rank = transpose_squares(spread(x & side_mask) | spread(y & side_mask) << 1, seed);

        // With 32 sample bits the rank is 0, so the shift may wrap.
        Sampler::at(seed, (rank.wrapping_shl(sample_bits) ^ index).reverse_bits())
    }
}

/// Moves bit k of a 16-bit number to bit 2k.
#[inline(always)]
fn spread(bits: u32) -> u32 {
    let bits = (bits | bits << 8) & RECEIVERS[2];
    let bits = (bits | bits << 4) & RECEIVERS[1];
    let bits = (bits | bits << 2) & RECEIVERS[0];
    (bits | bits << 1) & FIRST_BITS
}

/// Swaps x and y in each digit of a Z-order code, or not, by a hash of the digits above it.
#[inline(always)]
fn transpose_squares(code: u32, seed: Seed) -> u32 {
    let Seed([addend, multiplier]) = Seed([seed.0[1], seed.0[0]]).child(0);
    let scrambled = scramble_rev(code.reverse_bits(), ScrambleKey::new(addend, multiplier));
    // The scramble flips a digit's upper bit by a hash of just those digits.
    let coins = (scrambled.reverse_bits() ^ code) >> 1;
    let swaps = (code ^ code >> 1) & coins & FIRST_BITS;
    code ^ swaps ^ swaps << 1
}
