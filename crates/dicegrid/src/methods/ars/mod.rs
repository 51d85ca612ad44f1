//! The pseudo-random table on AES rounds.
//!
//! A counter is a row and a pair of columns, and its block is their two 64-bit cells. So one value
//! takes one block, an item's three take two, and no read wastes more than half of what it makes.

mod fill;
mod kernels;
mod rng;

pub use rng::ArsRng;

use super::Method;
use crate::cipher::ars4x32::{Block, encrypt};
use crate::table::output::{AnyOutput, write_words};
use crate::{Key, Layout, Region, Scattered, Span, Word};
use kernels::Piece;

/// The bit of a counter's high half that marks a stream. Pairs of columns never reach it.
const STREAMS: u64 = 1 << 63;
/// For up to this many cells, look-ups cost less than setting up a fill.
const FEW: usize = 8;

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

    #[inline]
    fn with_key(&self, key: Key) -> Self {
        Self::new(key)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        let [even, odd] = encrypt(self.key, counter(row, column));
        W::from_cell(if column.is_multiple_of(2) { even } else { odd })
    }

    #[inline(always)]
    fn row_words<W: Word>(&self, row: u64, out: &mut [W]) {
        for (pair, out) in (0..).zip(out.chunks_mut(2)) {
            for (slot, cell) in out.iter_mut().zip(encrypt(self.key, [row, pair])) {
                *slot = W::from_cell(cell);
            }
        }
    }

    #[inline]
    fn write_rows(&self, rows: &[u64], columns: Span, output: AnyOutput<'_>) -> bool {
        let region =
            Region { rows: Span::first(rows.len() as u64), columns, layout: Layout::RowMajor };
        fill::fill_any(self.key, Piece { region, list: Some(rows) }, output);
        true
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        if region.len() <= FEW {
            return write_words!(output, output => {
                output.write_each(region, region, |row, column| self.word(row, column));
            });
        }
        fill::fill_any(self.key, Piece { region, list: None }, output);
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        write_words!(output, output => fill::gather(self.key, cells, output));
    }
}

#[inline(always)]
fn counter(row: u64, column: u64) -> Block {
    [row, column / 2]
}
