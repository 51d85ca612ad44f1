//! What the tables whose row is one vector share. They work on column-major blocks of rows.

use crate::distributions::source::Words;
use crate::math::Float;
use crate::table::output::AnyOutput;
use crate::table::value::Form;
use crate::{Layout, Region, Result, Span};

pub(super) fn check_vectors<T>(
    source: &impl Words,
    dimensions: usize,
    region: Region,
) -> Result<()> {
    let rule = "a table of vectors has one column for each dimension";
    region.columns.check_within(dimensions as u64, "columns", rule)?;
    source.check_words(region, size_of::<T>())
}

/// The rows in a block: enough to fill the lanes, unless the vectors are very long.
pub(super) fn block_rows(dimensions: usize, region: Region) -> usize {
    let dimensions = dimensions.next_power_of_two() as u64;
    let rows = (4096 / dimensions).clamp(64, 1024).min((1 << 20) / dimensions);
    rows.min(region.rows.len()).max(1) as usize
}

/// The first columns of these rows, as many as make up `cells`.
pub(super) fn leading_columns(rows: Span, cells: usize) -> Region {
    let columns = Span::first(cells as u64 / rows.len());
    Region { rows, columns, layout: Layout::ColumnMajor }
}

/// Fills `out` with standard normals from [`leading_columns`].
pub(super) fn read_normals<F: Float>(source: &dyn Words, rows: Span, out: &mut [F]) {
    let transform =
        |words: &mut [u32]| F::normals(bytemuck::cast_slice_mut(words), F::of(-0.0), F::of(1.0));
    let region = leading_columns(rows, out.len());
    source.read_words(region, AnyOutput::new(out, Form::Bits, Some(&transform)));
}
