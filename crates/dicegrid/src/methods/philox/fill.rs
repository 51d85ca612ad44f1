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
use crate::simd::{dispatch, prefetch};
use crate::value::Form;
use crate::{Key, Layout, Region, Span, Word};

/// Blocks in a batch.
const BATCH: u64 = 384;
/// A multiple of the blocks that are encrypted in one step, at every level.
const STEP: usize = 48;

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
            let chunks = line_offsets
                .chunks_mut(line_len as usize)
                .zip(along_offsets.chunks_mut(line_len as usize));
            for (line, (line_offsets, along_offsets)) in (0..lines_in_batch).zip(chunks) {
                line_offsets.fill(line);
                (0..).zip(along_offsets).for_each(|(along, offset)| *offset = along);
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
                    let first_row = rows_of(quads, region.rows).start();
                let target = output.address(region.offset(first_row, columns.start()));
                let apart = region.layout == Layout::RowMajor && columns != region.columns;
                let stride = apart.then_some(region.columns.len() as usize);
                // As many chains as fit in the registers, to hide the multiplier's latency.
                if lanes(simd) == 8 {
                    batch.encrypt::<_, 6>(simd, quads, columns, target, stride);
                } else {
                    batch.encrypt::<_, 4>(simd, quads, columns, target, stride);
                }
                    match region.layout {
                        Layout::RowMajor => batch.copy_rows(quads, columns, region, output),
                        Layout::ColumnMajor => batch.interleave_columns(quads, columns, region, output),
                    }
                }
            });
        },
    );
}

#[inline(always)]
fn lanes<S: Simd>(_: S) -> usize {
    S::u64s::LEN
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
    /// The words are bound for `target`, in one run or in four that are `stride` apart.
    #[inline(always)]
    fn encrypt<S: Simd, const CHAINS: usize>(
        &mut self,
        simd: S,
        quads: Span,
        columns: Span,
        target: *const W,
        stride: Option<usize>,
    ) {
        let step = if W::HAS_LOW { CHAINS / 2 } else { CHAINS } * lanes(simd);
        let Self { key, plane, form, .. } = *self;
        let len = ((quads.len() * columns.len()) as usize).next_multiple_of(step);
        let (quad_offsets, column_offsets) =
            (&self.quad_offsets[..len], &self.column_offsets[..len]);
        let [a, b, c, d] = &mut self.rows;
        let (a, b, c, d) = (&mut a[..len], &mut b[..len], &mut c[..len], &mut d[..len]);
        let (row_step, block_step) = stride.map_or((step, 4), |stride| (stride, 1));
        let mut at = 0;
        while at + step <= len {
            for row in 0..4 {
                prefetch(simd, target.wrapping_add(at * block_step + row * row_step), step);
            }
            let cells = at..at + step;
            let outs = [
                &mut a[cells.clone()],
                &mut b[cells.clone()],
                &mut c[cells.clone()],
                &mut d[cells.clone()],
            ];
            let (quad_offsets, column_offsets) =
                (&quad_offsets[cells.clone()], &column_offsets[cells]);
            let mut counters = [[LowHalves::<S>(S::u64s::splat(simd, 0)); 4]; CHAINS];
            for (chain, counter) in counters.iter_mut().enumerate() {
                // With low words, two chains make the high and the low words of the same blocks.
                let (vector, plane) = match (W::HAS_LOW, chain % 2) {
                    (false, _) => (chain, plane),
                    (true, 0) => (chain / 2, plane),
                    (true, _) => (chain / 2, Plane::LowWords),
                };
                let blocks = vector * lanes(simd)..(vector + 1) * lanes(simd);
                let position =
                    S::u64s::from_slice(simd, &quad_offsets[blocks.clone()]) + quads.start();
                let column = (S::u64s::from_slice(simd, &column_offsets[blocks]) + columns.start())
                    ^ key.mask;
                let plane = plane.at(0) >> 32;
                *counter = [
                    LowHalves(position),
                    LowHalves(position >> 32 | plane),
                    LowHalves(column),
                    LowHalves(column >> 32),
                ];
            }
            let blocks = philox4x32_10(counters, key.cipher);
            // One branch for all the stores, or the compiler sinks the last rounds in among them.
            if form == Form::Bits {
                store(&blocks, Form::Bits, outs);
            } else {
                store(&blocks, Form::Centre, outs);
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
            let sources = self.sources(0, skipped, width);
            match width {
                2 => interleave_rows::<W, 2>(sources, out),
                3 => interleave_rows::<W, 3>(sources, out),
                4 => interleave_rows::<W, 4>(sources, out),
                5 => interleave_rows::<W, 5>(sources, out),
                6 => interleave_rows::<W, 6>(sources, out),
                7 => interleave_rows::<W, 7>(sources, out),
                8..16 => copy_rows::<W, 8>(sources, width, out),
                _ => copy_rows::<W, 16>(sources, width, out),
            }
        } else {
            for (row, source) in rows.iter().zip(&self.rows[skipped..]) {
                output
                    .run(region.offset(row, columns.start()), width)
                    .copy_from_slice(&source[..width]);
            }
        }
    }

    /// The arrays from block `first` on, in the order of the rows once `skipped` are dropped: the
    /// dropped rows' turns come in the next quad, `width` blocks later.
    #[inline(always)]
    fn sources(&self, first: usize, skipped: usize, width: usize) -> [&[W]; 4] {
        let mut sources = [&self.rows[0][..]; 4];
        for (row, source) in (skipped..).zip(&mut sources) {
            *source = &self.rows[row % 4][first + row / 4 * width..];
        }
        sources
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
            let out = output.run(region.offset(rows.start(), column), rows.len() as usize);
            interleave_quads(self.sources(index * quads.len() as usize, skipped, 1), out);
        }
    }
}

#[inline(always)]
fn store<S: Simd, W: Word>(blocks: &[[LowHalves<S>; 4]], form: Form, [a, b, c, d]: [&mut [W]; 4]) {
    store_row(blocks, 0, form, a);
    store_row(blocks, 1, form, b);
    store_row(blocks, 2, form, c);
    store_row(blocks, 3, form, d);
}

/// Each two chains make one vector of words.
#[inline(always)]
fn store_row<S: Simd, W: Word>(
    blocks: &[[LowHalves<S>; 4]],
    row: usize,
    form: Form,
    out: &mut [W],
) {
    let len = size_of::<S::u64s>() / size_of::<W>();
    for (pair, [first, second]) in blocks.as_chunks().0.iter().enumerate() {
        let (first, second, out) = (first[row].0, second[row].0, &mut out[pair * len..][..len]);
        if W::HAS_LOW {
            form.store(bytemuck::cast_slice((first << 32 | second & 0xffff_ffff).as_slice()), out);
        } else {
            form.store(bytemuck::cast_slice(first.narrow(second).as_slice()), out);
        }
    }
}

#[inline(always)]
fn interleave_quads<T: Copy>(sources: [&[T]; 4], out: &mut [T]) {
    let (whole, rest) = out.as_chunks_mut();
    interleave(sources, whole);
    for (slot, source) in rest.iter_mut().zip(sources) {
        *slot = source[whole.len()];
    }
}

/// Rows this short move as well without wide vectors, so one copy serves every level.
#[inline(never)]
fn interleave_rows<W: Word, const WIDTH: usize>(sources: [&[W]; 4], out: &mut [W]) {
    interleave_quads(sources.map(|source| source.as_chunks::<WIDTH>().0), out.as_chunks_mut().0);
}

/// Copies rows in pieces of `N`, the last one overlapping, which beats a `memcpy` for each row.
#[inline(always)]
fn copy_rows<W: Word, const N: usize>(sources: [&[W]; 4], width: usize, mut out: &mut [W]) {
    assert!(width >= N);
    for from in (0..).step_by(width) {
        for source in sources {
            let Some(row) = out.split_off_mut(..width) else { return };
            let source = &source[from..from + width];
            let mut at = 0;
            while at < width {
                let start = at.min(width - N);
                row[start..start + N].copy_from_slice(&source[start..start + N]);
                at += N;
            }
        }
    }
}
