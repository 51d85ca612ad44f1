//! Working on a region a piece at a time, and a column at a time whatever its layout.

use fearless_simd::{prelude::*, u32x4, u64x4};

use crate::simd::aligned::Aligned;
use crate::simd::dispatch;
use crate::simd::lanes::interleave;
use crate::simd::scratch::with_scratch;
use crate::{Layout, Region, Span, Value};

/// Cells in a tile that is transposed.
const TILE: u64 = 8192;
/// The columns of such a tile, where the region has plenty: whole cache lines of a row.
const TILE_COLUMNS: u64 = 16;

/// Calls `job` on each of a region's [parts](Region::parts) and its stretch of the buffer.
pub(crate) fn for_parts<T>(
    region: Region,
    mut out: &mut [T],
    most: u64,
    mut job: impl FnMut(Region, &mut [T]),
) {
    if out.is_empty() {
        return;
    }
    if out.len() as u64 <= most {
        return job(region, out);
    }
    region.parts(most).for_each(|part| {
        job(part, out.split_off_mut(..part.len()).expect("the buffer holds the region"));
    });
}

/// Writes a region of either layout by a `job` that writes column-major tiles.
pub(crate) fn by_columns<T: Value>(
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
                let values = &mut buffer[..tile.len()];
                job(tile, values);
                Tile { values, stride: rows.len() as usize }.place(rows, columns, region, out);
            }
        }
    });
}

/// Columns that start `stride` elements apart.
#[derive(Clone, Copy)]
pub(crate) struct Tile<'a, T> {
    pub(crate) values: &'a [T],
    pub(crate) stride: usize,
}

impl<'a, T: Value> Tile<'a, T> {
    /// The tile without its first columns.
    #[cfg(feature = "alloc")]
    pub(crate) fn skip(self, columns: usize) -> Self {
        Self { values: self.column(columns), ..self }
    }

    /// Copies the first columns to these addresses of a region's buffer. Neither span is empty.
    pub(crate) fn place(self, rows: Span, columns: Span, region: Region, out: &mut [T]) {
        let (height, width) = (rows.len() as usize, columns.len() as usize);
        if region.straightened().layout == Layout::ColumnMajor {
            for (index, column) in columns.iter().enumerate() {
                out[region.offset(rows.start(), column)..][..height]
                    .copy_from_slice(&self.column(index)[..height]);
            }
            return;
        }
        let out = &mut out[region.offset(rows.start(), columns.start())..];
        let row_stride = region.columns.len() as usize;
        if size_of::<T>() == 4 {
            transpose_narrow(self.cast(), height, width, bytemuck::cast_slice_mut(out), row_stride);
        } else {
            transpose_wide(self.cast(), height, width, bytemuck::cast_slice_mut(out), row_stride);
        }
    }

    fn cast<U: Value>(self) -> Tile<'a, U> {
        Tile { values: bytemuck::cast_slice(self.values), stride: self.stride }
    }

    #[inline(always)]
    fn column(self, index: usize) -> &'a [T] {
        &self.values[index * self.stride..]
    }

    /// Writes whole rows of `N`.
    #[inline(always)]
    fn interleave<const N: usize>(self, out: &mut [T]) {
        let columns: [_; N] = core::array::from_fn(
            #[inline(always)]
            |index| self.column(index),
        );
        interleave(columns, out.as_chunks_mut().0);
    }

    /// Rows of nine as two interleavings of three, since the compiler vectorises none wider than
    /// eight. Pairs of rank 3 have such rows.
    #[inline(always)]
    fn interleave_nine(self, out: &mut [T]) {
        const ROWS: usize = 64;
        let Aligned(thirds) = &mut Aligned([[[T::zeroed(); 3]; ROWS]; 3]);
        for (part, out) in out.chunks_mut(9 * ROWS).enumerate() {
            for (first, threes) in thirds.iter_mut().enumerate() {
                let column = |step| &self.column(first + step)[part * ROWS..];
                interleave([column(0), column(3), column(6)], &mut threes[..out.len() / 9]);
            }
            interleave(thirds.each_ref().map(|third| third.as_flattened()), out.as_chunks_mut().0);
        }
    }
}

/// Rows that are finished before the next are begun, so that their cache lines are filled at once.
const BAND: usize = 32;

macro_rules! transpose {
    ($name:ident, $word:ty, $vector:ident) => {
        /// Writes a tile as rows that start `stride` apart.
        fn $name(tile: Tile<'_, $word>, height: usize, width: usize, out: &mut [$word], stride: usize) {
            dispatch!(simd => match (width, width == stride) {
                (2, true) => tile.interleave::<2>(&mut out[..height * width]),
                (3, true) => tile.interleave::<3>(&mut out[..height * width]),
                (6, true) => tile.interleave::<6>(&mut out[..height * width]),
                (9, true) => tile.interleave_nine(&mut out[..height * width]),
                _ => {
                    // Squares of four by four, of which the last in a row may overlap its neighbour.
                    let (tile, whole) = (tile, if width < 4 { 0 } else { height / 4 * 4 });
                    for band in (0..whole).step_by(BAND) {
                        let len = BAND.min(whole - band);
                        for left in (0..width).step_by(4) {
                            let left = left.min(width - 4);
                            let fours = |index| tile.column(left + index)[band..][..len].as_chunks::<4>().0;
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
                            *slot = tile.values[index * tile.stride + row];
                        }
                    }
                }
            });
        }
    };
}
transpose!(transpose_narrow, u32, u32x4);
transpose!(transpose_wide, u64, u64x4);
