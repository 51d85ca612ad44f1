//! Latin hypercube designs.

use crate::address::scattered::SCATTERED;
use crate::error::{Result, ensure};
use crate::math::Float;
use crate::permutation::Permutation;
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;
use crate::table::output::{AnyOutput, Output, write_words};
use crate::table::tiles::by_columns;
use crate::table::value::Form;
use crate::{Cells, Key, Method, Philox, Region, Scattered, Span, Table, Word};

/// A table of `rows` rows, in each of whose columns one `f32` or `f64` uniform falls in each of
/// `rows` equal intervals. Any row can be read alone, and every `u64` column is valid.
///
/// Each column has its own [`Permutation`] of the intervals, and a point is uniform within its
/// interval. It is a [`Method`] with a limit on its rows.
///
/// ```
/// use dicegrid::{Key, LatinHypercube, Table};
///
/// let mut point = [0.0; 5];
/// LatinHypercube::new(Key::new(1), 100)?.fill(17..18, 0..5, &mut point)?;
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LatinHypercube {
    key: Key,
    /// Names the positions within the intervals. Its children name the columns' permutations.
    sized_key: Key,
    rows: u64,
}

/// Rows of a column that are worked on together.
const RUN: usize = 512;
/// The bits of a `u32` word that its `f32` uniform leaves out.
const SPARE_BITS: u32 = 9;

impl LatinHypercube {
    /// Designs of different sizes are independent, even with one key.
    ///
    /// # Errors
    /// Unless there are from 1 to 2^40 rows. Above 2^23, 32-bit types are refused when read.
    pub fn new(key: Key, rows: u64) -> Result<Self> {
        ensure!(rows > 0, Parameter, "a Latin hypercube needs a row", "none");
        ensure!(rows <= 1 << 40, TooLarge, "a Latin hypercube has up to 2^40 rows", "{rows}");
        Ok(Self { key, sized_key: key, rows }.with_key(key))
    }

    /// The number of rows.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    fn permutation(&self, column: u64) -> Permutation {
        Permutation::new(self.sized_key.child(column), self.rows)
    }

    fn write_run<W: Word>(&self, strata: &[u64], jitters: &[f64], form: Form, out: &mut [W]) {
        dispatch!(_ => {
            let (rows, form) = (self.rows, form);
            for ((slot, &stratum), &jitter) in out.iter_mut().zip(strata).zip(jitters) {
                *slot = form.apply(word(rows, stratum, jitter));
            }
        });
    }

    fn write<W: Word>(&self, region: Region, output: &mut Output<'_, W>) {
        // One job of a design reads one row, and a run takes twice as long to set up as a look-up.
        if region.rows.len() == 1 {
            return output.write_each(region, region, |row, column| self.word(row, column));
        }
        let (form, cells) = (output.form, region.len());
        let Aligned((strata, jitters)) = &mut Aligned(([0; RUN], [0.0; RUN]));
        by_columns(region, output.run(0, cells), &mut |tile, out| {
            let height = tile.rows.len() as usize;
            for (column, out) in tile.columns.iter().zip(out.chunks_mut(height)) {
                let permutation = self.permutation(column);
                let columns = Span::at(column);
                for (rows, out) in tile.rows.chunks(RUN as u64).zip(out.chunks_mut(RUN)) {
                    let (strata, jitters) = (&mut strata[..out.len()], &mut jitters[..out.len()]);
                    let indices = rows.start()..rows.start() + rows.len();
                    permutation.fill(indices, strata).expect("the rows have been checked");
                    Philox::new(self.sized_key)
                        .read_region(Region { rows, columns, ..tile }, jitters);
                    self.write_run(strata, jitters, form, out);
                }
            }
        });
    }

    /// Neighbours in one column share its permutation, which costs more than a cell does.
    fn gather<W: Word>(&self, cells: Scattered<'_>, output: &mut Output<'_, W>) {
        let (form, len) = (output.form, cells.len());
        let Aligned((strata, jitters)) = &mut Aligned(([0; SCATTERED], [0.0; SCATTERED]));
        strata[..len].copy_from_slice(cells.rows());
        let mut rest = &mut strata[..];
        for columns in cells.columns().chunk_by(PartialEq::eq) {
            let strata = rest.split_off_mut(..columns.len()).expect("there is one for each cell");
            self.permutation(columns[0]).look_up(strata).expect("the rows have been checked");
        }
        Philox::new(self.sized_key).read_scattered(cells, &mut jitters[..len]);
        self.write_run(strata, jitters, form, output.run(0, len));
    }
}

/// 1 if the centre of a `cell` of `bits` bits is below the stratum, -1 if above, and otherwise 0.
#[inline(always)]
fn correction(rows: u64, stratum: u64, cell: u64, bits: u32) -> u64 {
    let excess = (2 * cell + 1).wrapping_mul(rows).wrapping_sub(stratum << (bits + 1)) as i64;
    u64::from(excess < 0).wrapping_sub(u64::from(excess >= 2 << bits))
}

/// The word near (`stratum` + `jitter`) / `rows` whose uniform is in the stratum.
#[inline(always)]
fn word<W: Word>(rows: u64, stratum: u64, jitter: f64) -> W {
    let whole = f64::from_bits(f64::ROUNDER.to_bits() + stratum) - f64::ROUNDER;
    let cell = (1.0 + (whole + jitter) / rows as f64).to_bits() - 1f64.to_bits();
    let cell = cell.wrapping_add(correction(rows, stratum, cell, 52).wrapping_mul(2));
    if size_of::<W>() == 8 {
        return bytemuck::cast(cell << 12 | 1 << 11);
    }
    let high = cell >> 20;
    bytemuck::cast(
        high.wrapping_add(correction(rows, stratum, high >> SPARE_BITS, 23) << SPARE_BITS) as u32,
    )
}

impl Method for LatinHypercube {
    fn key(&self) -> Key {
        self.key
    }

    fn with_key(&self, key: Key) -> Self {
        Self { key, sized_key: key.role(b"latin...").child(self.rows), rows: self.rows }
    }

    #[inline(never)]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        let jitter = Philox::new(self.sized_key).get(row, column);
        word(self.rows, self.permutation(column).element(row), jitter)
    }

    fn row_limit(&self) -> Option<u64> {
        Some(self.rows)
    }

    fn check_limits(&self, region: Region, bytes: usize) -> Result<()> {
        let rule = "a Latin hypercube has only the rows that it was made with";
        region.rows.check_within(self.rows, "rows", rule)?;
        ensure!(
            bytes == 8 || self.rows <= 1 << 23,
            Parameter,
            "a Latin hypercube of more than 2^23 rows needs 64-bit values",
            "{} rows",
            self.rows
        );
        Ok(())
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        write_words!(output, output => self.write(region, output));
    }

    fn gather_words(&self, cells: Scattered<'_>, output: AnyOutput<'_>) {
        write_words!(output, output => self.gather(cells, output));
    }

    fn extension_key(&self) -> Key {
        self.sized_key
    }
}
