//! Philox cells in bulk.
//!
//! The region is cut into batches of blocks. Where a batch's lines are about whole registers long,
//! words go straight to the output. Otherwise they go to scratch memory first, and are copied.

use fearless_simd::Simd;

use super::batch::{Batch, Target};
use crate::methods::Method;
use crate::simd::dispatch;
use crate::simd::lanes::{LANES, interleave};
use crate::simd::register::register_len;
use crate::simd::scratch::{Scratch, with_scratch};
use crate::table::output::Output;
use crate::{Key, Layout, Philox, Region, Span, Word};

/// The most blocks in a batch.
const BATCH: u64 = 512;
/// For up to this much output, look-ups cost less than setting up a fill.
const FEW_BYTES: usize = 40;

/// Writes the part of `whole` that lies in one [patch](super::first_rounds).
pub(super) fn fill<W: Word>(key: Key, part: Region, whole: Region, output: &mut Output<'_, W>) {
    if part.len() * size_of::<W>() <= FEW_BYTES {
        return output.write_each(part, whole, |row, column| Philox::new(key).word(row, column));
    }
    let blocks = Region { rows: quads_of(part.rows), ..part };
    let (lines, along) = blocks.axes();
    let len = along.len().min(BATCH) as usize;
    let count = lines.len().min(BATCH / len as u64) as usize;
    let register = dispatch!(in_registers simd => register_len::<_, W>(simd));
    let last_len = (along.len() - 1) as usize % BATCH as usize + 1;
    let all_direct = part.rows.len() == 4 * blocks.rows.len()
        && is_nearly_whole(len, register)
        && is_nearly_whole(last_len, register);
    let staging_len = if all_direct { 0 } else { 4 * (count * len + LANES) };

    with_scratch(
        Batch::<W>::size(count, len) + Scratch::size::<W>(staging_len),
        &mut |mut scratch| {
            let mut batch = Batch::new(key, output.form, count, len, &mut scratch);
            let staging = scratch.take(staging_len);
            dispatch!(simd => for along in along.chunks(len as u64) {
                batch.move_along(simd, blocks.with_axes(lines, along));
                for lines in lines.chunks(count as u64) {
                    write_batch(simd, &mut batch, blocks.with_axes(lines, along), staging, whole, output);
                }
            });
        },
    );
}

/// Overlapping registers cost less than a copy while they add no more than a quarter.
#[inline(always)]
fn is_nearly_whole(len: usize, register: usize) -> bool {
    len >= register && 4 * len.next_multiple_of(register) <= 5 * len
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
    batch: &mut Batch<'_, W>,
    blocks: Region,
    staging: &mut [W],
    whole: Region,
    output: &mut Output<'_, W>,
) {
    let cells = Region { rows: rows_of(blocks.rows, whole.rows), ..blocks };
    let (offset, skipped) = (
        whole.offset(cells.rows.start(), cells.columns.start()),
        (cells.rows.start() % 4) as usize,
    );
    let len = blocks.axes().1.len() as usize;
    let [runs, run_len] = <[_; 2]>::from(cells.axes()).map(|span| span.len() as usize);
    let (row_major, stride) = (whole.layout == Layout::RowMajor, whole.axes().1.len() as usize);

    let direct =
        cells.len() == 4 * blocks.len() && is_nearly_whole(len, register_len::<S, W>(simd));
    let row_step = staging.len() / 4;
    let target = if direct {
        let next = if runs == whole.axes().0.len() as usize { run_len } else { runs * stride };
        Target {
            upcoming: output.address(offset + next),
            words: output.ahead(offset),
            line_step: if row_major { 4 * stride } else { stride },
            row_step: stride,
            runs_on: false,
        }
    } else {
        let (line_step, upcoming) = (if row_major { len } else { 4 * len }, output.address(offset));
        Target { words: &mut *staging, line_step, row_step, runs_on: true, upcoming }
    };
    batch.write(blocks, target);

    if direct && run_len == stride {
        output.run(offset, cells.len());
    } else if direct {
        for run in 0..runs {
            output.run(offset + run * stride, run_len);
        }
    } else if !row_major {
        for (run, words) in staging.chunks(4 * len).take(runs).enumerate() {
            output
                .run(offset + run * stride, run_len)
                .copy_from_slice(&words[skipped..][..run_len]);
        }
    } else {
        // A skipped row's turn comes in the next quad.
        let mut sources = [&*staging; 4];
        for (row, source) in (skipped..).zip(&mut sources) {
            *source = &staging[row % 4 * row_step + row / 4 * len..];
        }
        if run_len == stride {
            return copy_whole_rows(sources, len, output.run(offset, cells.len()));
        }
        for run in 0..runs {
            let words = &sources[run % 4][run / 4 * len..][..len];
            output.run(offset + run * stride, len).copy_from_slice(words);
        }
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

/// Rows this short move as well without wide vectors, so one copy serves every level.
#[inline(never)]
fn interleave_rows<W: Word, const WIDTH: usize>(sources: [&[W]; 4], out: &mut [W]) {
    let sources = sources.map(|source| source.as_chunks::<WIDTH>().0);
    let (quads, rest) = out.as_chunks_mut().0.as_chunks_mut();
    interleave(sources, quads);
    for (row, source) in rest.iter_mut().zip(sources) {
        *row = source[quads.len()];
    }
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
