//! The quasi-random table, after Burley, "Practical hash-based Owen scrambling" (2020).
//!
//! A row is shuffled into an index, the index selects direction numbers to XOR, and the result is
//! scrambled. All three steps work on bit-reversed words, marked `_rev`, because a multiply
//! carries information from low bits to high ones and Owen's scramble needs the opposite.

pub(crate) mod directions;
pub(crate) mod fill;
pub(crate) mod gather;
pub(crate) mod net;
pub(crate) mod scramble;
mod unscrambled;

pub use unscrambled::UnscrambledSobol;

use super::Method;
use crate::simd::dispatch;
use crate::simd::lanes::mix;
use crate::table::output::{AnyOutput, write_words};
use crate::table::value::Form;
use crate::{Key, Region, Scattered, Word};
use directions::DIMENSIONS;
use net::{ColumnKey, Net};
use scramble::{ScrambleKey, scramble_rev};

/// A table whose rows are a shuffled, Owen-scrambled Sobol sequence.
///
/// In every aligned block of 2^m rows, each column has exactly one value in each of 2^m equal
/// strata, so prefer powers of two. The columns are Joe and Kuo's 21,201 dimensions. Each further
/// 21,201 columns, and each further 2^32 rows, are an independent replicate.
///
/// ```
/// use dicegrid::{Key, Sobol, Table};
///
/// let table = Sobol::new(Key::new(1));
/// let mut strata: Vec<_> = (8..16).map(|row| (table.get::<f64>(row, 5) * 8.0) as u8).collect();
/// strata.sort();
/// assert_eq!(strata, [0, 1, 2, 3, 4, 5, 6, 7]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sobol {
    key: Key,
    /// The key of the first replicate, which nearly every address is in, and the others' parent.
    first: Key,
}

impl Sobol {
    /// The number of columns that are stratified jointly.
    pub const DIMENSIONS: u64 = DIMENSIONS as u64;

    /// The table that a key names. This takes constant time and allocates nothing.
    pub fn new(key: Key) -> Self {
        Self { key, first: key.role(b"sobol   ") }
    }

    /// The replicate that holds a cell.
    #[inline]
    pub(crate) fn replicate(&self, row: u64, column: u64) -> Replicate {
        if row >> 32 == 0 && column < Self::DIMENSIONS {
            Replicate::new(self.first)
        } else {
            self.far_replicate(row, column)
        }
    }

    #[cold]
    fn far_replicate(&self, row: u64, column: u64) -> Replicate {
        Replicate::new(self.first.child(row >> 32).child(column / Self::DIMENSIONS))
    }

    /// Gathers each run of cells that lie in one replicate. Usually they all do.
    fn gather<W: Word>(&self, cells: Scattered<'_>, form: Form, out: &mut [W]) {
        let mut start = 0;
        while start < out.len() {
            let (rows, columns) = (&cells.rows()[start..], &cells.columns()[start..]);
            let (block, first_column) = (rows[0] >> 32, columns[0] - columns[0] % Self::DIMENSIONS);
            let is_inside = move |(&row, &column): (&u64, &u64)| {
                (row >> 32 == block)
                    & (column >= first_column)
                    & (column.wrapping_sub(first_column) < Self::DIMENSIONS)
            };
            let all = start == 0
                && dispatch!(_ => rows.iter().zip(columns).fold(true, |all, cell| all & is_inside(cell)));
            let len = if all {
                rows.len()
            } else {
                rows.iter().zip(columns).take_while(|&cell| is_inside(cell)).count()
            };
            if len == 1 {
                out[start] = form.apply(self.word(rows[0], columns[0]));
            } else {
                let (net, lists) =
                    (self.replicate(rows[0], columns[0]), [&rows[..len], &columns[..len]]);
                gather::gather(net, first_column, lists, form, &mut out[start..][..len]);
            }
            start += len;
        }
    }
}

impl core::fmt::Debug for Sobol {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Sobol").field("key", &self.key).finish()
    }
}

impl Method for Sobol {
    fn key(&self) -> Key {
        self.key
    }

    fn with_key(&self, key: Key) -> Self {
        Self::new(key)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        let dimension = if column < Self::DIMENSIONS { column } else { column % Self::DIMENSIONS };
        net::word(&self.replicate(row, column), row as u32, dimension as u32)
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        write_words!(output, output => for rows in region.rows.aligned_chunks(1 << 32) {
            for columns in region.columns.aligned_chunks(Self::DIMENSIONS) {
                let replicate = self.replicate(rows.start(), columns.start());
                fill::fill(&replicate, rows, columns, region, output);
            }
        });
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        write_words!(output, output => self.gather(cells, output.form, output.run(0, cells.len())));
    }
}

/// The keys of 2^32 rows by 21,201 columns. They expand in 32-bit arithmetic, as a shader needs.
#[derive(Clone, Copy)]
pub(crate) struct Replicate {
    pub(crate) shuffle: ScrambleKey<u32>,
    pub(crate) seed: [u32; 2],
}

/// Odd steps between columns: the fractions of the golden ratio and of the root of 3.
pub(crate) const COLUMN_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];

impl Replicate {
    #[inline]
    fn new(key: Key) -> Self {
        Self {
            shuffle: ScrambleKey::new(key.mask as u32, (key.mask >> 32) as u32),
            seed: key.cipher,
        }
    }
}

impl Net for Replicate {
    #[inline(always)]
    fn index_rev(&self, row_rev: u32) -> u32 {
        scramble_rev(row_rev, self.shuffle)
    }

    /// The two hashes step differently, so two columns of any tables share a scramble only when
    /// all 64 bits of their seeds conspire.
    #[inline(always)]
    fn column_key(&self, dimension: u32) -> ColumnKey<u32> {
        let hash = |half: usize| {
            mix(self.seed[half].wrapping_add(dimension.wrapping_mul(COLUMN_STEPS[half])))
        };
        let (addend, multiplier) = (hash(0), hash(1));
        ColumnKey {
            scramble: ScrambleKey::new(addend, multiplier),
            low: mix(addend ^ self.seed[1]).wrapping_add(multiplier),
        }
    }
}
