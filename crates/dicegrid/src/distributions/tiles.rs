//! Working on a region a piece at a time, and a column at a time whatever its layout.

use fearless_simd::{prelude::*, u32x4, u64x4};

use crate::lanes::interleave;
use crate::scratch::with_scratch;
use crate::simd::dispatch;
use crate::{Layout, Region, Value};

/// Cells in a tile that is transposed.
const TILE: u64 = 8192;
/// The columns of such a tile, where the region has plenty: whole cache lines of a row.
const TILE_COLUMNS: u64 = 16;

/// A buffer on the stack whose vectors straddle no cache line or page.
#[repr(align(64))]
pub(super) struct Aligned<T>(pub(super) T);

/// Calls `job` on consecutive parts of a region and its buffer, of at most `most` cells.
pub(super) fn for_parts<T>(
    region: Region,
    mut out: &mut [T],
    most: u64,
    mut job: impl FnMut(Region, &mut [T]),
) {
    if out.is_empty() {
        return;
    }
    let row_major = region.layout == Layout::RowMajor;
    let (lines, along) =
        if row_major { (region.rows, region.columns) } else { (region.columns, region.rows) };
    // A power of two keeps the parts of an aligned region aligned.
    for lines in lines.chunks(1 << (most / along.len()).max(1).ilog2()) {
        for along in along.chunks(most) {
            let part;
            (part, out) = out.split_at_mut((lines.len() * along.len()) as usize);
            let (rows, columns) = if row_major { (lines, along) } else { (along, lines) };
            job(Region { rows, columns, ..region }, part);
        }
    }
}

/// Writes a region of either layout by a `job` that writes column-major tiles.
pub(super) fn by_columns<T: Value>(
    region: Region,
    out: &mut [T],
    job: &mut dyn FnMut(Region, &mut [T]),
) {
    let (rows, columns, layout) = (region.rows, region.columns, Layout::ColumnMajor);
    if region.layout == layout || rows.len() <= 1 || columns.len() <= 1 {
        return for_parts(Region { layout, ..region }, out, TILE, job);
    }
    let width = columns.len().min(TILE_COLUMNS.max(TILE / rows.len()));
    let height = rows.len().min(TILE / width.next_power_of_two().min(TILE_COLUMNS));
    let len = (width * height) as usize;
    with_scratch(len * size_of::<T>(), &mut |mut scratch| {
        let buffer = scratch.take::<T>(len);
        for rows in rows.chunks(height) {
            for columns in columns.chunks(width) {
                let tile = Region { rows, columns, layout };
                let values = &mut buffer[..(rows.len() * columns.len()) as usize];
                job(tile, values);
                place(tile, values, region, out);
            }
        }
    });
}

/// Copies a column-major tile, which is not empty, to its place in a region's buffer.
pub(super) fn place<T: Value>(tile: Region, values: &[T], region: Region, out: &mut [T]) {
    let (first_row, height) = (tile.rows.start(), tile.rows.len() as usize);
    if region.straightened().layout == Layout::ColumnMajor {
        for (column, values) in tile.columns.iter().zip(values.chunks(height)) {
            out[region.offset(first_row, column)..][..height].copy_from_slice(values);
        }
        return;
    }
    let out = &mut out[region.offset(first_row, tile.columns.start())..];
    let stride = region.columns.len() as usize;
    if size_of::<T>() == 4 {
        transpose_narrow(
            bytemuck::cast_slice(values),
            height,
            bytemuck::cast_slice_mut(out),
            stride,
        );
    } else {
        transpose_wide(bytemuck::cast_slice(values), height, bytemuck::cast_slice_mut(out), stride);
    }
}

macro_rules! transpose {
    ($name:ident, $word:ty, $vector:ident) => {
        /// Writes columns of `height` as rows that start `stride` apart.
        fn $name(columns: &[$word], height: usize, out: &mut [$word], stride: usize) {
            let width = columns.len() / height;
            let column = |index: usize| &columns[index * height..][..height];
            dispatch!(simd => if width == stride && width == 2 {
                interleave([column(0), column(1)], &mut out.as_chunks_mut().0[..height]);
            } else if width == stride && width == 3 {
                interleave([column(0), column(1), column(2)], &mut out.as_chunks_mut().0[..height]);
            } else {
                // Squares of four by four, of which the last in a row may overlap its neighbour.
                let whole = if width < 4 { 0 } else { height / 4 * 4 };
                for band in (0..whole).step_by(BAND) {
                    let len = BAND.min(whole - band);
                    for left in (0..width).step_by(4) {
                        let left = left.min(width - 4);
                        let fours = |index| column(left + index)[band..][..len].as_chunks::<4>().0;
                        let mut at = band * stride + left;
                        for (((a, b), c), d) in fours(0).iter().zip(fours(1)).zip(fours(2)).zip(fours(3)) {
                            let (a, b) = ($vector::load_array_ref(simd, a), $vector::load_array_ref(simd, b));
                            let (c, d) = ($vector::load_array_ref(simd, c), $vector::load_array_ref(simd, d));
                            let (even, odd) = (a.interleave(c), b.interleave(d));
                            let (top, bottom) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
                            for row in [top.0, top.1, bottom.0, bottom.1] {
                                row.store_slice(&mut out[at..at + 4]);
                                at += stride;
                            }
                        }
                    }
                }
                for row in whole..height {
                    for (index, slot) in out[row * stride..][..width].iter_mut().enumerate() {
                        *slot = columns[index * height + row];
                    }
                }
            });
        }
    };
}

/// Rows that are finished before the next are begun, so that their cache lines are filled at once.
const BAND: usize = 32;

transpose!(transpose_narrow, u32, u32x4);
transpose!(transpose_wide, u64, u64x4);
