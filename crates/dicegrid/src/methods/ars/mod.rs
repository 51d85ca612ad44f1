//! The pseudo-random table on AES rounds.
//!
//! A counter is a row and a pair of columns, and its block is their two 64-bit cells. So one value
//! takes one block, an item's three take two, and no read wastes more than half of what it makes.

mod fill;
mod kernels;
mod rng;

pub use rng::ArsRng;

use super::{Kernel, Method};
use crate::cipher::ars4x32::{Block, encrypt};
use crate::table::output::{AnyOutput, write_words};
use crate::{Key, Region, Scattered, Word};
use kernels::Piece;

/// The bit of a counter's high half that marks a stream. Pairs of columns never reach it.
const STREAMS: u64 = 1 << 63;

/// A table of independent pseudo-random cells, made by ARS4x32-7.
///
/// On a processor with AES instructions it is the fastest method, above all for a few values at a
/// time. Elsewhere it gives the same values slowly, so for GPUs and WebAssembly take
/// [`Philox`](crate::Philox).
///
/// ```
/// use dicegrid::{Ars, Key, Method, Table, distributions::Normal};
///
/// let noise = Ars::new(Key::new(1)).map(Normal::STANDARD);
/// let kick = noise.get_row::<f64, 3>(8_412_907);
/// assert_eq!(kick[2], noise.get::<f64>(8_412_907, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ars {
    key: Block,
}

impl Ars {
    /// The table that a key names.
    #[inline]
    pub const fn new(key: Key) -> Self {
        Self { key: [key.to_bits() as u64, (key.to_bits() >> 64) as u64] }
    }

    /// The generator of one particle, site or other item, for code that needs an unknown number of
    /// draws. It shares no bits with any other item's generator, or with the table's cells.
    #[inline]
    pub fn rng(&self, item: u64) -> ArsRng {
        ArsRng::new(self.key(), item)
    }
}

impl Method for Ars {
    #[inline]
    fn key(&self) -> Key {
        Key::from_bits(u128::from(self.key[1]) << 64 | u128::from(self.key[0]))
    }

    fn with_key(&self, key: Key) -> Self {
        Self::new(key)
    }
}

impl Kernel for Ars {
    #[inline(always)]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        let [even, odd] = encrypt(self.key, counter(row, column));
        word_of(if column.is_multiple_of(2) { even } else { odd })
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        write_words!(output, output => fill::fill(self.key, Piece { region, list: None }, output));
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        write_words!(output, output => fill::gather(self.key, cells, output));
    }
}

#[inline(always)]
fn counter(row: u64, column: u64) -> Block {
    [row, column / 2]
}

#[inline(always)]
fn word_of<W: Word>(cell: u64) -> W {
    W::from_halves((cell >> 32) as u32, || cell as u32)
}
