//! Copying a batch's columns to the caller's buffer.

use crate::lanes::interleave;
use crate::simd::dispatch;
use crate::{Layout, Region, Span};

/// Columns of equal length, `stride` elements apart.
pub(super) struct Columns<'a> {
    pub(super) values: &'a [i64],
    pub(super) stride: usize,
}

impl Columns<'_> {
    /// Stores these columns as `rows` of the region that `out` holds.
    pub(super) fn store(&self, rows: Span, region: Region, out: &mut [i64]) {
        let (first, width) = (region.columns.start(), region.columns.len() as usize);
        let len = rows.len() as usize;
        if region.layout == Layout::ColumnMajor || width == 1 {
            for column in region.columns.iter() {
                let [values] = self.group(column as usize);
                out[region.offset(rows.start(), column)..][..len].copy_from_slice(&values[..len]);
            }
            return;
        }
        let out = &mut out[region.offset(rows.start(), first)..][..len * width];
        let first = first as usize;
        dispatch!(_ => match width {
            2 => interleave::<_, 2>(self.group(first), out.as_chunks_mut().0),
            3 => interleave::<_, 3>(self.group(first), out.as_chunks_mut().0),
            6 => interleave::<_, 6>(self.group(first), out.as_chunks_mut().0),
            9 => self.store_nine(first, out),
            _ => self.store_wide(first, width, out),
        });
    }

    #[inline(always)]
    fn group<const N: usize>(&self, first: usize) -> [&[i64]; N] {
        core::array::from_fn(|column| &self.values[(first + column) * self.stride..])
    }

    /// Rank 3 as two interleavings of three, since the compiler vectorises none wider than eight.
    #[inline(always)]
    fn store_nine(&self, first: usize, out: &mut [i64]) {
        const ROWS: usize = 64;
        #[repr(align(64))]
        struct Axes([[[i64; 3]; ROWS]; 3]);

        let Axes(axes) = &mut Axes([[[0; 3]; ROWS]; 3]);
        for (part, out) in out.chunks_mut(9 * ROWS).enumerate() {
            for (axis, threes) in axes.iter_mut().enumerate() {
                let column = |end| &self.values[(first + end + axis) * self.stride + part * ROWS..];
                interleave([column(0), column(3), column(6)], &mut threes[..out.len() / 9]);
            }
            interleave(axes.each_ref().map(|axis| axis.as_flattened()), out.as_chunks_mut().0);
        }
    }

    /// Interleaves four columns at a time, so that a row takes one store for each four.
    #[inline(always)]
    fn store_wide(&self, first: usize, width: usize, out: &mut [i64]) {
        let mut fours = [[0; 4]; super::batch::BATCH as usize];
        let fours = &mut fours[..out.len() / width];
        for column in (0..width).step_by(4) {
            let column = column.min(width - 4);
            interleave(self.group(first + column), fours);
            for (row, four) in out.chunks_exact_mut(width).zip(&*fours) {
                row[column..column + 4].copy_from_slice(four);
            }
        }
    }
}
