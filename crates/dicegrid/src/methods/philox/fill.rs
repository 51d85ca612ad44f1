//! Philox cells in bulk.
//!
//! A batch of (quad, column) pairs is spread over the lanes in the buffer's own order, whatever its
//! shape, so no lane idles. The four words of the blocks land in four arrays, one for each row of
//! a quad, and are then copied or interleaved into place.

use fearless_simd::prelude::*;

use crate::key::Plane;
use crate::lanes::interleave;
use crate::output::Output;
use crate::philox4x32::{LowHalves, philox4x32_10};
use crate::scratch::{Scratch, with_scratch};
use crate::simd::dispatch;
use crate::value::Form;
use crate::{Key, Layout, Region, Span, Word};

/// Blocks in a batch.
const BATCH: u64 = 256;
/// Vectors of blocks that are encrypted in step.
const CHAINS: usize = 4;
/// The most blocks in one such step.
const STEP: usize = CHAINS * 8;

struct Batch<'a, W> {
    key: Key,
    /// The plane of the high words.
    plane: Plane,
    form: Form,
    /// Each block's quad and column, relative to the first block's.
    quad_offsets: &'a [u64],
    column_offsets: &'a [u64],
    /// `rows[r][i]` is row `r` of block `i`'s quad.
    rows: [&'a mut [W]; 4],
}

pub(super) fn fill<W: Word>(key: Key, plane: Plane, region: Region, output: &mut Output<'_, W>) {
    let region = region.straightened();
    let quads = quads_of(region.rows);
    let (lines, along) = match region.layout {
        Layout::RowMajor => (quads, region.columns),
        Layout::ColumnMajor => (region.columns, quads),
    };
    let line_len = along.len().min(BATCH);
    let lines_in_batch = lines.len().min(BATCH / line_len);
    let len = ((line_len * lines_in_batch) as usize).next_multiple_of(STEP);

    with_scratch(
        2 * Scratch::size::<u64>(len) + 4 * Scratch::size::<W>(len),
        &mut |mut scratch| {
            let (line_offsets, along_offsets) = (scratch.take(len), scratch.take(len));
            let mut next = (0, 0);
            for (line, along) in line_offsets.iter_mut().zip(&mut *along_offsets) {
                (*line, *along) = next;
                next = if *along + 1 == line_len { (*line + 1, 0) } else { (*line, *along + 1) };
            }
            let (quad_offsets, column_offsets) = match region.layout {
                Layout::RowMajor => (&*line_offsets, &*along_offsets),
                Layout::ColumnMajor => (&*along_offsets, &*line_offsets),
            };
            let rows = core::array::from_fn(|_| scratch.take(len));
            let mut batch =
                Batch { key, plane, form: output.form, quad_offsets, column_offsets, rows };

            dispatch!(simd => for lines in lines.chunks(lines_in_batch) {
                for along in along.chunks(line_len) {
                    let (quads, columns) = match region.layout {
                        Layout::RowMajor => (lines, along),
                        Layout::ColumnMajor => (along, lines),
                    };
                    batch.encrypt(simd, quads, columns);
                    match region.layout {
                        Layout::RowMajor => batch.copy_rows(quads, columns, region, output),
                        Layout::ColumnMajor => batch.interleave_columns(quads, columns, region, output),
                    }
                }
            });
        },
    );
}

fn quads_of(rows: Span) -> Span {
    Span::between((rows.start() / 4).into(), rows.end().div_ceil(4)).expect("fewer quads than rows")
}

/// The rows of these quads that are in `rows`.
#[inline(always)]
fn rows_of(quads: Span, rows: Span) -> Span {
    let from_first = rows.split_at((quads.start() * 4).saturating_sub(rows.start())).1;
    from_first.split_at(quads.len() * 4 - from_first.start() % 4).0
}

impl<W: Word> Batch<'_, W> {
    #[inline(always)]
    fn encrypt<S: Simd>(&mut self, simd: S, quads: Span, columns: Span) {
        let lanes = S::u64s::LEN;
        let step = if W::HAS_LOW { CHAINS / 2 } else { CHAINS } * lanes;
        let (key, form) = (self.key, self.form);
        let len = ((quads.len() * columns.len()) as usize).next_multiple_of(step);
        let mut at = 0;
        while at < len {
            let quad_offsets = &self.quad_offsets[at..][..step];
            let column_offsets = &self.column_offsets[at..][..step];
            let mut counters = [[LowHalves::<S>(S::u64s::splat(simd, 0)); 4]; CHAINS];
            for (chain, counter) in counters.iter_mut().enumerate() {
                // With low words, two chains make the high and the low words of the same blocks.
                let (vector, plane) = match (W::HAS_LOW, chain % 2) {
                    (false, _) => (chain, self.plane),
                    (true, 0) => (chain / 2, self.plane),
                    (true, _) => (chain / 2, Plane::LowWords),
                };
                let quad = S::u64s::from_slice(simd, &quad_offsets[vector * lanes..][..lanes]);
                let column = S::u64s::from_slice(simd, &column_offsets[vector * lanes..][..lanes]);
                let (position, column) =
                    (quad + plane.at(quads.start()), (column + columns.start()) ^ key.mask);
                *counter = [
                    LowHalves(position),
                    LowHalves(position >> 32),
                    LowHalves(column),
                    LowHalves(column >> 32),
                ];
            }
            let blocks = philox4x32_10(counters, key.cipher);
            for (row, out) in self.rows.iter_mut().enumerate() {
                let out = &mut out[at..][..step];
                for pair in 0..CHAINS / 2 {
                    let (first, second) = (blocks[2 * pair][row].0, blocks[2 * pair + 1][row].0);
                    let out = &mut out[pair * step / 2..][..step / 2];
                    if W::HAS_LOW {
                        let words = first << 32 | second & 0xffff_ffff;
                        form.store(bytemuck::cast_slice(words.as_slice()), out);
                    } else {
                        form.store(bytemuck::cast_slice(first.narrow(second).as_slice()), out);
                    }
                }
            }
            at += step;
        }
    }

    #[inline(always)]
    fn copy_rows(&self, quads: Span, columns: Span, region: Region, output: &mut Output<'_, W>) {
        let (rows, width) = (rows_of(quads, region.rows), columns.len() as usize);
        let skipped = (rows.start() % 4) as usize;
        if columns == region.columns {
            let out = output
                .run(region.offset(rows.start(), columns.start()), rows.len() as usize * width);
            match width {
                2..=3 => self.copy_short_rows::<2>(skipped, width, out),
                4..=7 => self.copy_short_rows::<4>(skipped, width, out),
                8..=15 => self.copy_short_rows::<8>(skipped, width, out),
                _ => self.copy_short_rows::<16>(skipped, width, out),
            }
        } else {
            for (row, source) in rows.iter().zip(&self.rows[skipped..]) {
                output
                    .run(region.offset(row, columns.start()), width)
                    .copy_from_slice(&source[..width]);
            }
        }
    }

    /// Copies rows in overlapping pieces of `N`, which beats a call to `memcpy` for each.
    #[inline(always)]
    fn copy_short_rows<const N: usize>(&self, skipped: usize, width: usize, out: &mut [W]) {
        assert!(width >= N);
        for (phase, source) in self.rows.iter().enumerate() {
            let first_row = (phase + 4 - skipped) % 4;
            let (mut from, mut to) = (if phase < skipped { width } else { 0 }, first_row * width);
            while let Some(row) = out.get_mut(to..to + width) {
                let source = &source[from..from + width];
                if N < 16 {
                    row[..N].copy_from_slice(&source[..N]);
                    row[width - N..].copy_from_slice(&source[width - N..]);
                } else {
                    row.copy_from_slice(source);
                }
                (from, to) = (from + width, to + 4 * width);
            }
        }
    }

    #[inline(always)]
    fn interleave_columns(
        &self,
        quads: Span,
        columns: Span,
        region: Region,
        output: &mut Output<'_, W>,
    ) {
        let rows = rows_of(quads, region.rows);
        let skipped = (rows.start() % 4) as usize;
        for (index, column) in columns.iter().enumerate() {
            // Rows that precede the first wanted one are taken from the next quad instead.
            let mut sources = [&self.rows[0][..]; 4];
            for (row, source) in (skipped..).zip(&mut sources) {
                *source = &self.rows[row % 4][index * quads.len() as usize + row / 4..];
            }
            let out = output.run(region.offset(rows.start(), column), rows.len() as usize);
            let (whole, rest) = out.as_chunks_mut();
            interleave(sources, whole);
            for (slot, source) in rest.iter_mut().zip(sources) {
                *slot = source[whole.len()];
            }
        }
    }
}
