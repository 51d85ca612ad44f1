//! What the laws of vectors have in common. They work on column-major blocks of rows.

use crate::math::Float;
use crate::methods::DynMethod;
use crate::table::output::AnyOutput;
use crate::table::value::Form;
use crate::{Layout, Region, Result, Span};

pub(super) fn check_columns(dimensions: usize, columns: Span) -> Result<()> {
    let rule = "a table of vectors has one column for each dimension";
    columns.check_within(dimensions as u64, "columns", rule)
}

/// The rows in a block: enough to fill the lanes, unless the vectors are very long.
pub(in crate::distributions) fn block_rows(dimensions: usize, region: Region) -> usize {
    let dimensions = dimensions.next_power_of_two() as u64;
    let rows = (4096 / dimensions).clamp(64, 1024).min((1 << 20) / dimensions);
    rows.min(region.rows.len()).max(1) as usize
}

/// The columns of a method that drive a law: those from `first` on.
#[derive(Clone, Copy)]
pub(crate) struct Inputs<'a> {
    pub(crate) method: &'a dyn DynMethod,
    pub(crate) first: u64,
}

impl Inputs<'_> {
    /// Writes the uniforms of these rows column after column, until `out` is full.
    pub(super) fn uniforms<F: Float>(self, rows: Span, out: &mut [F]) {
        let region = leading(rows, out.len()).moved_right(self.first);
        self.method.fill_words(region, AnyOutput::new(out, Form::Centre, None));
    }

    /// [`Inputs::uniforms`] for standard normals.
    pub(super) fn normals<F: Float>(self, rows: Span, out: &mut [F]) {
        self.normals_in(leading(rows, out.len()), out);
    }

    pub(super) fn normals_in<F: Float>(self, region: Region, out: &mut [F]) {
        let transform = |words: &mut [u32]| {
            F::normals(bytemuck::cast_slice_mut(words), F::of(-0.0), F::of(1.0));
        };
        let output = AnyOutput::new(out, Form::Bits, Some(&transform));
        self.method.fill_words(region.moved_right(self.first), output);
    }
}

/// The first columns of these rows, as many as make up `cells`.
fn leading(rows: Span, cells: usize) -> Region {
    Region { rows, columns: Span::first(cells as u64 / rows.len()), layout: Layout::ColumnMajor }
}
