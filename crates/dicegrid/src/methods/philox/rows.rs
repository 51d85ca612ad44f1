//! Philox cells of a few rows, a register at a time and with nothing to set up.
//!
//! A 64-bit lane is a cell: its two halves take their words from the two planes.

use fearless_simd::prelude::*;

use crate::address::key::Plane;
use crate::cipher::philox4x32::{Packed, philox4x32_10};
use crate::simd::dispatch;
use crate::simd::register::{load_padded, wide_lanes};
use crate::table::output::Output;
use crate::{Key, Span, Word};

/// The cells of [`Philox::word`](crate::Method::word) at each lane's row and column.
#[inline(always)]
fn cells<S: Simd>(key: Key, rows: S::u64s, columns: S::u64s) -> S::u64s {
    #[inline(always)]
    fn twice<S: Simd>(words: S::u64s) -> S::u64s {
        (words & 0xffff_ffff) | (words << 32)
    }
    let planes = Plane::HighWords.at(0) | Plane::LowWords.at(0) >> 32;
    let columns = columns ^ key.mask.rotate_left(32);
    let counters = [
        Packed::<S>(twice::<S>(rows >> 32).bitcast()),
        Packed((twice::<S>((rows & 0xffff_ffff) >> 2) | planes).bitcast()),
        Packed(twice::<S>(columns >> 32).bitcast()),
        Packed(twice::<S>(columns).bitcast()),
    ];
    let [[a, b, c, d]] = philox4x32_10([counters], key.cipher);
    #[inline(always)]
    fn pick<S: Simd>(bits: S::u64s, zero: S::u64s, one: S::u64s) -> S::u64s {
        one ^ (one ^ zero) & ((bits & 1) - 1)
    }
    let first = pick::<S>(rows, a.0.bitcast(), b.0.bitcast());
    pick::<S>(rows >> 1, first, pick::<S>(rows, c.0.bitcast(), d.0.bitcast()))
}

/// Writes the first columns of a row.
pub(super) fn write_row<W: Word>(key: Key, row: u64, out: &mut [W]) {
    #[inline(always)]
    fn write<S: Simd, W: Word>(simd: S, key: Key, row: u64, out: &mut [W]) {
        let (rows, mut columns) = (S::u64s::splat(simd, row), wide_lanes(simd, |lane| lane));
        for out in out.chunks_mut(S::u64s::LEN) {
            for (slot, &cell) in out.iter_mut().zip(cells::<S>(key, rows, columns).as_slice()) {
                *slot = W::from_cell(cell);
            }
            columns += S::u64s::LEN as u64;
        }
    }
    dispatch!(simd => write(simd, key, row, out));
}

/// Writes the same columns of each row.
pub(super) fn write_rows<W: Word>(
    key: Key,
    rows: &[u64],
    columns: Span,
    output: &mut Output<'_, W>,
) {
    #[inline(always)]
    fn write<S: Simd, W: Word>(simd: S, key: Key, rows: &[u64], columns: Span, out: &mut [W]) {
        let (lanes, width) = (S::u64s::LEN, columns.len() as usize);
        for (rows, out) in rows.chunks(lanes).zip(out.chunks_mut(lanes * width)) {
            let rows = load_padded(simd, rows);
            for (first, column) in columns.iter().enumerate() {
                let cells = cells::<S>(key, rows, S::u64s::splat(simd, column));
                for (lane, &cell) in cells.as_slice().iter().enumerate() {
                    let Some(slot) = out.get_mut(lane * width + first) else { break };
                    *slot = W::from_cell(cell);
                }
            }
        }
    }
    let (form, out) = (output.form, output.run(0, rows.len() * columns.len() as usize));
    dispatch!(simd => {
        write(simd, key, rows, columns, out);
        let form = { form };
        out.iter_mut().for_each(|word| *word = form.apply(*word));
    });
}
