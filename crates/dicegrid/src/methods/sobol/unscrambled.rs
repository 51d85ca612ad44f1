//! The plain Sobol sequence.

use super::net::{self, ColumnKey, Net};
use super::scramble::ScrambleKey;
use super::{Sobol, fill::fill, gather::gather_net};
use crate::error::{Result, ensure};
use crate::table::output::{AnyOutput, write_words};
use crate::table::value::Form;
use crate::{Cells, Plain, Region, Scattered, Table};

/// Joe and Kuo's Sobol sequence in natural order, with no key: 2^32 rows by 21,201 columns.
///
/// Its floats are the points themselves, in [0, 1), and row 0 is the origin; `f32` keeps the first
/// 23 digits. So it takes no distribution, whose quantile at 0 may be infinite, and it gives no
/// error bar. Use it to match other software, and [`Sobol`] for everything else.
///
/// ```
/// use dicegrid::{Table, UnscrambledSobol};
///
/// let mut points = [0.0; 8];
/// UnscrambledSobol.fill(0..4, 0..2, &mut points)?;
/// assert_eq!(points, [0.0, 0.0, 0.5, 0.5, 0.25, 0.75, 0.75, 0.25]);
/// assert!(UnscrambledSobol.try_get::<f64>(1 << 32, 0).is_err());
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct UnscrambledSobol;

impl Table for UnscrambledSobol {}

impl<T: Plain> Cells<T> for UnscrambledSobol {
    #[inline]
    fn check(&self, Region { rows, columns, .. }: Region) -> Result<()> {
        ensure!(rows.end() <= 1 << 32, Range, "unscrambled Sobol has 2^32 rows", "rows {rows}");
        ensure!(
            columns.end() <= Sobol::DIMENSIONS.into(),
            Range,
            "unscrambled Sobol has 21201 columns",
            "columns {columns}"
        );
        Ok(())
    }

    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> T {
        let word: T::Word = net::word(self, row as u32, column as u32);
        bytemuck::cast(Form::cornered::<T>().apply(word))
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        fill_region(region, AnyOutput::new(out, Form::cornered::<T>(), None));
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        cells.assert_fits(out);
        gather_net(Self, cells, AnyOutput::new(out, Form::cornered::<T>(), None));
    }
}

/// It is not generic, so it is compiled once, in this crate.
fn fill_region(region: Region, output: AnyOutput<'_>) {
    let Region { rows, columns, .. } = region;
    write_words!(output, output => fill(&UnscrambledSobol, rows, columns, region, output));
}

impl Net for UnscrambledSobol {
    #[inline(always)]
    fn index_rev(&self, row_rev: u32) -> u32 {
        row_rev
    }

    #[inline(always)]
    fn column_key(&self, _: u32) -> ColumnKey<u32> {
        ColumnKey { scramble: ScrambleKey::new(0, 1), low: 0 }
    }

    #[inline(always)]
    fn is_scrambled(&self) -> bool {
        false
    }
}
