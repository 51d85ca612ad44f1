//! What the tables whose row is one vector share. They work on column-major blocks of rows.

use super::normal_pieces::Gaussian;
use super::source::Words;
use crate::error::{Result, ensure};
use crate::output::AnyOutput;
use crate::value::Form;
use crate::{Cells, Layout, Region, Span, Value};

pub(super) fn check_vectors<T>(
    source: &impl Words,
    dimensions: usize,
    region: Region,
) -> Result<()> {
    ensure!(
        region.columns.end() <= dimensions as u128,
        Range,
        "a table of vectors has one column for each dimension",
        "columns {} of {dimensions} dimensions",
        region.columns
    );
    source.check_words(region, size_of::<T>())
}

pub(super) fn read_one<T: Value>(table: &impl Cells<T>, row: u64, column: u64) -> T {
    let mut value = [T::zeroed()];
    let cell = Region::row_major(row..=row, column..=column).expect("one cell is a region");
    table.read_region(cell, &mut value);
    value[0]
}

/// The rows in a block: enough to fill the lanes, unless the vectors are very long.
pub(super) fn block_rows(dimensions: usize, region: Region) -> usize {
    let dimensions = dimensions.next_power_of_two() as u64;
    let rows = (4096 / dimensions).clamp(64, 1024).min((1 << 20) / dimensions);
    rows.min(region.rows.len()).max(1) as usize
}

/// The first columns of these rows, as many as make up `cells`.
pub(super) fn leading_columns(rows: Span, cells: usize) -> Region {
    let columns = Span::with_len(0, cells as u64 / rows.len()).expect("it starts at 0");
    Region { rows, columns, layout: Layout::ColumnMajor }
}

/// Fills `out` with standard normals from [`leading_columns`].
pub(super) fn read_normals<F: Gaussian>(source: &dyn Words, rows: Span, out: &mut [F]) {
    let transform = |words: &mut [F::Word]| F::normals(words, F::of(-0.0), F::of(1.0));
    let region = leading_columns(rows, out.len());
    source.read_words(region, AnyOutput::new(out, Form::Bits, Some(&transform)));
}
