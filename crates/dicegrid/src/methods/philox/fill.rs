//! Philox cells in bulk.
//!
//! The region is cut into batches of blocks, in the buffer's own order. Where rows are whole
//! vectors wide, words go straight to their places. Otherwise they land in four arrays, one for
//! each row of a quad, and are then copied or interleaved into place.

use fearless_simd::Simd;

use super::batch::{Batch, STEP, Target, Upcoming, vector_len};
use crate::key::Plane;
use crate::lanes::interleave;
use crate::output::Output;
use crate::scratch::{Scratch, with_scratch};
use crate::simd::dispatch;
use crate::{Key, Layout, Region, Span, Word};

/// The most blocks in a batch.
const BATCH: u64 = 384;

pub(super) fn fill<W: Word>(key: Key, region: Region, output: &mut Output<'_, W>) {
    let region = region.straightened();
    let quads = quads_of(region.rows);
    // Turns (quads, columns) into (lines of the buffer, along a line), and back.
    fn ordered<T>(layout: Layout, first: T, second: T) -> (T, T) {
        if layout == Layout::RowMajor { (first, second) } else { (second, first) }
    }
    let (lines, along) = ordered(region.layout, quads, region.columns);
    let line_len = along.len().min(BATCH);
    // A multiple of three lines of whole vectors is a whole number of steps.
    let most_lines = BATCH / line_len;
    let lines_in_batch =
        lines.len().min(if most_lines < 3 { most_lines } else { most_lines / 3 * 3 });
    let len = ((line_len * lines_in_batch) as usize).next_multiple_of(STEP);

    let bytes = 2 * Scratch::size::<u64>(len) + Scratch::size::<W>(4 * len);
    with_scratch(bytes, &mut |mut scratch| {
        let (line_offsets, along_offsets) = (scratch.take(len), scratch.take(len));
        let chunks = line_offsets
            .chunks_mut(line_len as usize)
            .zip(along_offsets.chunks_mut(line_len as usize));
        for (line, (line_offsets, along_offsets)) in (0..lines_in_batch).zip(chunks) {
            line_offsets.fill(line);
            (0..).zip(along_offsets).for_each(|(along, offset)| *offset = along);
        }
        let (quad_offsets, column_offsets) =
            ordered(region.layout, &*line_offsets, &*along_offsets);
        let batch =
            Batch { key, plane: Plane::HighWords, form: output.form, quad_offsets, column_offsets };
        let staging = scratch.take(4 * len);

        dispatch!(simd => for lines in lines.chunks(lines_in_batch) {
            for along in along.chunks(line_len) {
                let (quads, columns) = ordered(region.layout, lines, along);
                write_batch(simd, batch, quads, columns, staging, region, output);
            }
        });
    });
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

#[inline(always)]
fn write_batch<S: Simd, W: Word>(
    simd: S,
    batch: Batch<'_>,
    quads: Span,
    columns: Span,
    staging: &mut [W],
    region: Region,
    output: &mut Output<'_, W>,
) {
    let (rows, width) = (rows_of(quads, region.rows), columns.len() as usize);
    let (offset, cells) =
        (region.offset(rows.start(), columns.start()), rows.len() as usize * width);
    let row_major = region.layout == Layout::RowMajor;
    let whole_rows = row_major && columns == region.columns;
    let direct = whole_rows
        && rows.len() == 4 * quads.len()
        && width.is_multiple_of(vector_len::<S, W>(simd))
        && cells.is_multiple_of(4 * STEP);

    let upcoming = Upcoming {
        start: output.address(if direct { offset + cells } else { offset }),
        stride: (row_major && !whole_rows).then_some(region.columns.len() as usize),
    };
    let row_step = staging.len() / 4;
    let target = if direct {
        Target { words: output.run(offset, cells), row_step: width, quad_gap: 3 * width }
    } else {
        Target { words: &mut *staging, row_step, quad_gap: 0 }
    };
    batch.encrypt(simd, quads, columns, target, upcoming);
    if direct {
        return;
    }

    let staged = Staged { words: staging, row_step, skipped: (rows.start() % 4) as usize };
    if whole_rows {
        copy_whole_rows(staged.rows(0, width), width, output.run(offset, cells));
    } else if row_major {
        for (row, source) in rows.iter().zip(staging.chunks(row_step).skip(staged.skipped)) {
            output
                .run(region.offset(row, columns.start()), width)
                .copy_from_slice(&source[..width]);
        }
    } else {
        for (index, column) in columns.iter().enumerate() {
            let out = output.run(region.offset(rows.start(), column), rows.len() as usize);
            interleave_quads(staged.rows(index * quads.len() as usize, 1), out);
        }
    }
}

/// Four arrays, `row_step` apart, of which the first `skipped` start with an unwanted row.
#[derive(Clone, Copy)]
struct Staged<'a, W> {
    words: &'a [W],
    row_step: usize,
    skipped: usize,
}

impl<'a, W> Staged<'a, W> {
    /// The arrays from block `first` on, in the order of the wanted rows. A skipped array's turn
    /// comes in the next quad, `width` blocks later.
    #[inline(always)]
    fn rows(self, first: usize, width: usize) -> [&'a [W]; 4] {
        let mut sources = [self.words; 4];
        for (row, source) in (self.skipped..).zip(&mut sources) {
            *source = &self.words[row % 4 * self.row_step + first + row / 4 * width..];
        }
        sources
    }
}

#[inline(always)]
fn copy_whole_rows<W: Word>(sources: [&[W]; 4], width: usize, out: &mut [W]) {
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
