//! The row-major fill: lanes run along a row and, where rows are short, on into the next rows.

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::finish::Staged;
use super::{BYTES, DigitTables, Part, matrices};
use crate::methods::sobol::directions::{byte_digits, point_rev};
use crate::methods::sobol::net::{BLOCK, ColumnKey, ColumnKeys};
use crate::methods::sobol::scramble::ScrambleKey;
use crate::simd::dispatch;
use crate::simd::lanes::{LANES, interleave};
use crate::simd::scratch::{Scratch, with_scratch};
use crate::table::output::{Output, RUN};
use crate::{Span, Word};

/// The most columns that are prepared at once.
const TILE: usize = 1024;
/// Up to this width, interleaving whole columns of digits beats copying rows of them.
const NARROW: usize = 4;

pub(super) fn fill<W: Word>(part: &Part<'_>, output: &mut Output<'_, W>) {
    for tile in part.columns.chunks(TILE as u64) {
        fill_tile(part, tile, output);
    }
}

fn fill_tile<W: Word>(part: &Part<'_>, tile: Span, output: &mut Output<'_, W>) {
    let (first_dimension, matrices) = matrices(tile);
    let width = matrices.len();
    let height = part.rows.len().min(BLOCK as u64) as usize;
    let contiguous = tile == part.region.columns;
    let period_rows = if contiguous { period_rows(width) } else { 1 };
    let run_rows =
        if contiguous { (2 * RUN / width).next_multiple_of(period_rows).min(height) } else { 1 };
    let period = period_rows.min(height) * width;

    let (keys_len, staged_len) =
        (period.next_multiple_of(LANES) + LANES, run_rows * width + 8 * BYTES);
    let bytes =
        4 * Scratch::size::<u32>(keys_len) + Scratch::size::<u8>(staged_len) + table_bytes(width);
    with_scratch(bytes, &mut |mut scratch| {
        let mut keys = ColumnKeys {
            addends: scratch.take(keys_len),
            multipliers: scratch.take(keys_len),
            lows: scratch.take(keys_len),
        };
        let (bases, staged) = (scratch.take::<u32>(keys_len), scratch.take::<u8>(staged_len));
        part.net.column_keys(first_dimension, width, &mut keys);
        let mut index_bytes = [0; BLOCK + 8];

        dispatch!(with_sse4 simd => {
            let (finish, width, period) = (part.finish, width, period);
            let mut digits = Digits::new(simd, tile, &mut scratch);
            for values in [&mut *keys.addends, keys.multipliers, keys.lows] {
                repeat(values, width, period);
            }
            let scramble = ScrambleKey { addend: &*keys.addends, multiplier: &*keys.multipliers };
            let key = ColumnKey { scramble, low: &*keys.lows };
            for block in part.rows.aligned_chunks(BLOCK as u64) {
                let block_rev = part.net.shuffle_block(block.start() as u32, &mut index_bytes[..block.len() as usize]);
                for (base, matrix) in bases.iter_mut().zip(matrices) {
                    *base = point_rev(simd, matrix, block_rev);
                }
                repeat(bases, width, period);

                for run in block.chunks(run_rows as u64) {
                    digits.stage(&index_bytes, run.within(block), staged);
                    let out = output.run(part.region.offset(run.start(), tile.start()), run.len() as usize * width);
                    finish.write_periods(simd, Staged { digits: staged, base: &*bases, key }, period, out);
                }
            }
        });
    });
}

/// The rows over which keys and bases are repeated, so that they make whole vectors and, if that
/// is cheap, whole groups of vectors.
fn period_rows(width: usize) -> usize {
    let mut rows = LANES >> width.trailing_zeros().min(LANES.ilog2());
    while rows * width < 8 * LANES
        || (rows * width <= 16 * LANES && !(rows * width).is_multiple_of(4 * LANES))
    {
        rows *= 2;
    }
    if rows * width <= TILE { rows } else { 1 }
}

/// Repeats the first `width` values until there are at least `len`.
#[inline(always)]
fn repeat(values: &mut [u32], width: usize, len: usize) {
    let mut unit = width;
    if width <= LANES / 2 && len > LANES {
        spread(values, width, LANES);
        unit = LANES - LANES % width;
    }
    spread(values, unit, len);
}

/// Copies whole vectors. What one writes past the end of its `unit` values is overwritten later.
#[inline(always)]
fn spread(values: &mut [u32], unit: usize, len: usize) {
    for vector in (0..unit.div_ceil(LANES)).rev() {
        let copy: [u32; LANES] = *values[vector * LANES..].first_chunk().expect("it is padded");
        let mut start = unit;
        while start < len {
            values[start + vector * LANES..][..LANES].copy_from_slice(&copy);
            start += unit;
        }
    }
}

/// Makes the digits of rows from their index bytes.
struct Digits<'a, S: Simd> {
    simd: S,
    width: usize,
    /// If narrow, each column's tables.
    columns: [DigitTables<S>; NARROW],
    /// If narrow, room for a block of each column. Otherwise, a padded row of digits for each
    /// value of the low half of an index byte, and then of the high half.
    bytes: &'a mut [u8],
}

impl<'a, S: Simd> Digits<'a, S> {
    #[inline(always)]
    fn new(simd: S, tile: Span, scratch: &mut Scratch<'a>) -> Self {
        let (first_dimension, matrices) = matrices(tile);
        let width = matrices.len();
        let bytes = scratch.take::<u8>(table_bytes(width));
        let mut columns = [DigitTables([u8x16::splat(simd, 0); 2]); NARROW];
        if width <= NARROW {
            for (tables, matrix) in columns.iter_mut().zip(matrices) {
                *tables = DigitTables::new(simd, matrix);
            }
        } else {
            let stride = stride(width);
            for (half, table) in bytes.chunks_exact_mut(16 * stride).enumerate() {
                for value in 1..16usize {
                    let (made, row) = table.split_at_mut(value * stride);
                    let lowest_bit = byte_digits(
                        4 * half + value.trailing_zeros() as usize,
                        first_dimension as usize,
                    );
                    xor(simd, &made[(value & (value - 1)) * stride..], lowest_bit, width, row);
                }
            }
        }
        Self { simd, width, columns, bytes }
    }

    #[inline(always)]
    fn stage(&mut self, index_bytes: &[u8], rows: core::ops::Range<usize>, staged: &mut [u8]) {
        let (simd, width) = (self.simd, self.width);
        let whole_groups = &index_bytes[rows.start..][..rows.len().next_multiple_of(8)];
        if width <= NARROW {
            let index_bytes =
                &index_bytes[rows.start / BYTES * BYTES..rows.end.next_multiple_of(BYTES)];
            for (tables, digits) in
                self.columns[..width].iter().zip(self.bytes.chunks_exact_mut(BLOCK))
            {
                tables.look_up(index_bytes, digits);
            }
            let columns = &self.bytes[rows.start % BYTES..];
            match width {
                1 => interleave_columns::<1>(columns, rows.len(), staged),
                2 => interleave_columns::<2>(columns, rows.len(), staged),
                3 => interleave_columns::<3>(columns, rows.len(), staged),
                _ => interleave_columns::<4>(columns, rows.len(), staged),
            }
        } else if width <= 16 {
            stage_short_rows::<16>(self.bytes, whole_groups, width, staged);
        } else if width <= 32 {
            stage_short_rows::<32>(self.bytes, whole_groups, width, staged);
        } else if width <= BYTES {
            stage_short_rows::<BYTES>(self.bytes, whole_groups, width, staged);
        } else {
            let stride = stride(width);
            for (row, &byte) in index_bytes[rows].iter().enumerate() {
                let (low, high) = (usize::from(byte & 15), 16 + usize::from(byte >> 4));
                xor(
                    simd,
                    &self.bytes[low * stride..],
                    &self.bytes[high * stride..],
                    width,
                    &mut staged[row * width..],
                );
            }
        }
    }
}

fn table_bytes(width: usize) -> usize {
    if width <= NARROW { width * BLOCK + BYTES } else { 32 * stride(width) }
}

#[inline(always)]
fn stride(width: usize) -> usize {
    if width <= BYTES { width.next_power_of_two().max(16) } else { width.next_multiple_of(BYTES) }
}

#[inline(always)]
fn interleave_columns<const N: usize>(columns: &[u8], rows: usize, staged: &mut [u8]) {
    // Whole vectors, for which the buffer has spare room, leave the compiler no scalar remainder.
    for (at, out) in
        (0..rows).step_by(BYTES).zip(staged.as_chunks_mut::<N>().0.as_chunks_mut::<BYTES>().0)
    {
        interleave(core::array::from_fn(|column| &columns[column * BLOCK + at..]), out);
    }
}

/// Writes `STRIDE` bytes for each row, of which the next row overwrites all but `width`.
#[inline(always)]
fn stage_short_rows<const STRIDE: usize>(
    tables: &[u8],
    index_bytes: &[u8],
    width: usize,
    staged: &mut [u8],
) {
    let tables = &tables.as_chunks::<STRIDE>().0[..32];
    assert!(width <= STRIDE);
    // Eight rows share one bounds check.
    for (group, index_bytes) in index_bytes.as_chunks::<8>().0.iter().enumerate() {
        let out = &mut staged[8 * group * width..][..8 * STRIDE];
        for (row, &byte) in index_bytes.iter().enumerate() {
            let (mut digits, high) =
                (tables[usize::from(byte & 15)], tables[16 + usize::from(byte >> 4)]);
            for (digit, high) in digits.iter_mut().zip(high) {
                *digit ^= high;
            }
            out[row * width..][..STRIDE].copy_from_slice(&digits);
        }
    }
}

/// XORs two padded rows of digits.
#[inline(always)]
fn xor<S: Simd>(simd: S, left: &[u8], right: &[u8], width: usize, out: &mut [u8]) {
    if width <= 32 {
        for at in (0..width).step_by(16) {
            let (left, right) = (
                u8x16::from_slice(simd, &left[at..][..16]),
                u8x16::from_slice(simd, &right[at..][..16]),
            );
            (left ^ right).store_slice(&mut out[at..][..16]);
        }
    } else {
        let out = out[..stride(width)].as_chunks_mut::<BYTES>().0;
        for ((out, left), right) in out.iter_mut().zip(left.as_chunks().0).zip(right.as_chunks().0)
        {
            (u8x64::load_array_ref(simd, left) ^ u8x64::load_array_ref(simd, right))
                .store_array(out);
        }
    }
}
