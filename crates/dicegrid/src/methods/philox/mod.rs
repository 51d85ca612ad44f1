//! The pseudo-random table.
//!
//! One Philox block holds one word from each of four consecutive rows of a column, a *quad*. High
//! and low words come from separate blocks, so a tall fill of any width and either precision uses
//! every bit that it computes.

mod batch;
mod fill;
mod first_rounds;
mod gather;
mod rng;
mod rows;

pub use rng::PhiloxRng;

use super::Method;
use crate::address::key::Plane;
use crate::cipher::philox4x32::two_blocks;
use crate::table::output::{AnyOutput, write_words};
use crate::{Key, Region, Scattered, Span, Word};
use first_rounds::PATCH;

/// Up to this many blocks take less time singly than in a register.
const FEW_BLOCKS: usize = 2;
/// Beyond this many listed rows, a gather of cells makes up for its setting up.
const FEW_ROWS: usize = 64;

/// A table of independent pseudo-random cells, made by Philox4x32-10.
///
/// ```
/// use dicegrid::{Key, Philox, Table};
///
/// let table = Philox::new(Key::new(1));
/// let u: f64 = table.get(u64::MAX, 1 << 40);
/// assert!(0.0 < u && u < 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Philox {
    key: Key,
}

impl Philox {
    /// The table that a key names.
    pub const fn new(key: Key) -> Self {
        Self { key }
    }

    /// The generator of one particle, site or other item, for code that needs an unknown number of
    /// draws. It shares no bits with any other item's generator, or with the table's cells.
    #[inline]
    pub fn rng(&self, item: u64) -> PhiloxRng {
        PhiloxRng::new(self.key, item)
    }
}

impl Method for Philox {
    fn key(&self) -> Key {
        self.key
    }

    fn with_key(&self, key: Key) -> Self {
        Self::new(key)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        let (counter, place) = (|plane| counter(self.key, plane, row, column), row as usize % 4);
        let [high, low] = if W::HAS_LOW {
            two_blocks([counter(Plane::HighWords), counter(Plane::LowWords)], self.key.cipher)
                [place]
        } else {
            [self.key.encrypt(counter(Plane::HighWords))[place], 0]
        };
        W::from_halves(high, || low)
    }

    #[inline(always)]
    fn row_words<W: Word>(&self, row: u64, out: &mut [W]) {
        if size_of_val(out) > FEW_BLOCKS * size_of::<u32>() {
            for (first, out) in (0..).step_by(4).zip(out.chunks_mut(4)) {
                for (word, cell) in out.iter_mut().zip(rows::four_cells(self.key, row, first)) {
                    *word = W::from_cell(cell);
                }
            }
            return;
        }
        (0..).zip(out).for_each(|(column, word)| *word = self.word(row, column));
    }

    fn write_rows(&self, rows: &[u64], columns: Span, output: AnyOutput<'_>) -> bool {
        let is_few = rows.len() <= FEW_ROWS && columns.len() <= 8 * rows.len() as u64;
        if is_few {
            write_words!(output, output => rows::write_rows(self.key, rows, columns, output));
        }
        is_few
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        let region = region.straightened();
        write_words!(output, output => for rows in region.rows.aligned_chunks(PATCH) {
            for columns in region.columns.aligned_chunks(PATCH) {
                fill::fill(self.key, Region { rows, columns, ..region }, region, output);
            }
        });
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        write_words!(output, output => gather::gather(self.key, cells, output));
    }
}

/// The counter of a row's quad. The low halves of the address go in the second and fourth words,
/// so that [three rounds](first_rounds) are done once for a row or a column. Fills and streams count
/// on that order when they add to those words.
#[inline(always)]
fn counter(key: Key, plane: Plane, row: u64, column: u64) -> [u32; 4] {
    key.counter(plane.at(u64::from(row as u32 / 4) << 32 | row >> 32), column.rotate_left(32))
}
