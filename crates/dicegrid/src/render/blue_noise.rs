//! Error that cancels between neighbouring pixels, after Ahmed and Wonka, "Screen-space blue-noise
//! diffusion of Monte Carlo sampling error via hierarchical ordering of pixels" (2020).
//!
//! The pixels of a tile share one sequence and take consecutive blocks of it in Z-order, so every
//! aligned square of them holds a net. The shuffle of each draw already reorders the halves of
//! every square. What it cannot do is choose whether a square is halved across or down, so that is
//! done once, here, and a draw costs the same as a plain one.

use super::Sampler;
use super::seed::{Salt, Seed};
use crate::error::ensure;
use crate::{Key, Result};

/// Tiles are 8 pixels wide, and independent. With one scramble for the whole image, some keys
/// gave every pixel twice the variance, and the spectrum was no bluer.
pub(crate) const TILE_BITS: u32 = 3;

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
    planned_bits: u32,
}

impl BlueNoise {
    /// Plans for `samples` samples a pixel, rounded up to a power of two, and at most 2^31.
    ///
    /// # Errors
    /// If `samples` is 0.
    #[inline]
    pub fn new(key: Key, samples: u32) -> Result<Self> {
        ensure!(samples > 0, Parameter, "blue noise needs at least 1 planned sample", "0");
        Ok(Self { seed: Seed::of(key), planned_bits: (32 - (samples - 1).leading_zeros()).min(31) })
    }

    /// Sample `index` of the pixel `[x, y]`.
    #[inline(always)]
    pub fn sampler(self, [x, y]: [u32; 2], index: u32) -> Sampler {
        let tile = self.seed.grandchild(Salt::BlueNoise, [x >> TILE_BITS, y >> TILE_BITS]);
        let rank = z_order(x, y, tile.0[0]);

        // The first batch is the planned one. Each later one is the indices of one bit length.
        let length = 32 - index.leading_zeros();
        let (batch, sample_bits) =
            if length > self.planned_bits { (length, length - 1) } else { (0, self.planned_bits) };

        // Bits of the rank that do not fit above the samples pick an independent sequence.
        let overflow = rank >> 1 >> (31 - sample_bits);
        Sampler::at(tile.child(overflow << 6 | batch), (rank << sample_bits ^ index).reverse_bits())
    }
}

/// A pixel's rank in its tile. Each of the tile's 21 squares has a random bit, which may
/// transpose it.
#[inline(always)]
fn z_order(x: u32, y: u32, coins: u32) -> u32 {
    let mut square = 1;
    for level in (0..TILE_BITS).rev() {
        let swap = (x ^ y) >> level & coins >> square;
        square = square << 2 | ((y >> level ^ swap) & 1) << 1 | (x >> level ^ swap) & 1;
    }
    square - (1 << (2 * TILE_BITS))
}
