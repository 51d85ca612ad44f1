//! The loops that encrypt a register of blocks at a time, and put their 64-bit cells in place.
//!
//! A block holds a *pair* of columns. Long rows are made along the row. Anything else is made down
//! the rows, a pair at a time.

use fearless_simd::prelude::*;

use super::counter;
use crate::cipher::ars4x32::{Block, Cipher, encrypt, repeated};
use crate::simd::dispatch;
use crate::simd::register::{load_padded, wide_lanes};
use crate::table::value::Form;
use crate::{Layout, Region, Scattered};

/// A region whose rows may stand for the entries of a list.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) region: Region,
    pub(super) list: Option<&'a [u64]>,
}

impl Piece<'_> {
    #[inline(always)]
    pub(super) fn row(self, offset: usize) -> u64 {
        let index = self.region.rows.start() + offset as u64;
        self.list.map_or(index, |list| list[index as usize])
    }

    /// A register of rows from this offset on. Those past the last are arbitrary.
    #[inline(always)]
    fn rows<S: Simd>(self, simd: S, offset: usize) -> S::u64s {
        let index = self.region.rows.start() + offset as u64;
        match self.list {
            Some(list) => load_padded(simd, &list[index as usize..]),
            None => wide_lanes(simd, |lane| lane) + index,
        }
    }
}

/// Stores as many lanes as there is room for.
#[inline(always)]
fn store<S: Simd>(cells: S::u64s, out: &mut [u64]) {
    match out.get_mut(..S::u64s::LEN) {
        Some(out) => cells.store_slice(out),
        None => {
            for lane in 0..S::u64s::LEN - 1 {
                if let Some(slot) = out.get_mut(lane) {
                    *slot = cells[lane];
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Maker<S: Simd> {
    simd: S,
    key: Block,
    cipher: Cipher<S>,
    form: Form,
}

impl<S: Simd> Maker<S> {
    #[inline(always)]
    fn new(simd: S, key: Block, form: Form) -> Self {
        Self { simd, key, cipher: Cipher::new(simd, key), form }
    }

    #[inline(always)]
    fn blocks(&self, counters: S::u64s) -> S::u64s {
        self.form.apply_lanes::<S, u64>(self.cipher.encrypt(counters).bitcast()).bitcast()
    }

    /// The blocks of the first half of the lanes' rows and pairs, and of the second half.
    #[inline(always)]
    fn blocks_of(&self, rows: S::u64s, pairs: S::u64s) -> (S::u64s, S::u64s) {
        let (first, second) = rows.interleave(pairs);
        (self.blocks(first), self.blocks(second))
    }

    /// Writes the first `len` words of `out` from consecutive blocks. It may run on into the rest.
    #[inline(always)]
    fn along_row(&self, first: Block, len: usize, out: &mut [u64]) {
        let lanes = S::u64s::LEN;
        let step = repeated(self.simd, [0, lanes as u64 / 2]);
        let mut counters =
            repeated(self.simd, first) + wide_lanes(self.simd, |lane| lane % 2 * (lane / 2));
        let whole = len - len % lanes;
        for out in out[..whole].chunks_exact_mut(lanes) {
            self.blocks(counters).store_slice(out);
            counters += step;
        }
        if whole < len {
            store::<S>(self.blocks(counters), &mut out[whole..]);
        }
    }

    #[inline(always)]
    fn long_rows(&self, piece: Piece<'_>, out: &mut [u64]) {
        let (columns, width) = (piece.region.columns, piece.region.columns.len() as usize);
        let odd = columns.start() as usize % 2;
        for offset in 0..piece.region.rows.len() as usize {
            let ([row, pair], out) =
                (counter(piece.row(offset), columns.start()), &mut out[offset * width..]);
            if odd == 1 {
                out[0] = self.form.apply(encrypt(self.key, [row, pair])[1]);
            }
            self.along_row([row, pair + odd as u64], width - odd, &mut out[odd..]);
        }
    }

    /// Writes columns from `first` on, as many as lie in its pair and in the piece: `KEPT` of them.
    #[inline(always)]
    fn short_rows<const KEPT: usize, const SKIPPED: usize>(
        &self,
        piece: Piece<'_>,
        first: usize,
        out: &mut [u64],
    ) {
        let (lanes, columns) = (S::u64s::LEN, piece.region.columns);
        let width = columns.len() as usize;
        let pairs = S::u64s::splat(self.simd, (columns.start() + first as u64) / 2);
        for offset in (0..piece.region.rows.len() as usize).step_by(lanes) {
            let halves = self.blocks_of(piece.rows(self.simd, offset), pairs);
            let mut at = offset * width + first;
            for half in [halves.0, halves.1] {
                for block in half.as_slice().as_chunks::<2>().0 {
                    let Some(slots) = out.get_mut(at..at + KEPT) else { return };
                    slots.copy_from_slice(&block[SKIPPED..][..KEPT]);
                    at += width;
                }
            }
        }
    }

    #[inline(always)]
    fn row_major(&self, piece: Piece<'_>, out: &mut [u64]) {
        let (columns, lanes) = (piece.region.columns, S::u64s::LEN);
        let (width, odd) = (columns.len() as usize, columns.start() as usize % 2);
        // A register that runs on wastes less than placing each block, unless most of it runs on.
        if width >= 2 * lanes || (odd == 0 && 4 * width >= 3 * width.next_multiple_of(lanes)) {
            return self.long_rows(piece, out);
        }
        if odd == 1 {
            self.short_rows::<1, 1>(piece, 0, out);
        }
        for first in (odd..width - 1).step_by(2) {
            self.short_rows::<2, 0>(piece, first, out);
        }
        if (width - odd) % 2 == 1 {
            self.short_rows::<1, 0>(piece, width - 1, out);
        }
    }

    #[inline(always)]
    fn column_major(&self, piece: Piece<'_>, out: &mut [u64]) {
        let (columns, lanes) = (piece.region.columns, S::u64s::LEN);
        let height = piece.region.rows.len() as usize;
        for pair in columns.aligned_chunks(2) {
            let (at, pairs) =
                (pair.within(columns).start * height, S::u64s::splat(self.simd, pair.start() / 2));
            let starts_odd = pair.start() % 2 == 1;
            for offset in (0..height).step_by(lanes) {
                // The last register overlaps the one before, or if there is none runs on.
                let offset = offset.min(height.saturating_sub(lanes));
                let (first, second) = self.blocks_of(piece.rows(self.simd, offset), pairs);
                let (even, odd) = first.deinterleave(second);
                store::<S>(if starts_odd { odd } else { even }, &mut out[at + offset..]);
                if pair.len() == 2 {
                    store::<S>(odd, &mut out[at + height + offset..]);
                }
            }
        }
    }
}

/// Writes a piece that is not empty to a buffer of exactly its size.
pub(super) fn write_piece(key: Block, form: Form, piece: Piece<'_>, out: &mut [u64]) {
    dispatch!(with_sse4 simd => {
        let (maker, piece) = (Maker::new(simd, key, form), piece);
        match piece.region.straightened().layout {
            Layout::RowMajor => maker.row_major(piece, out),
            Layout::ColumnMajor => maker.column_major(piece, out),
        }
    });
}

/// Writes the halves of the blocks from `first` on, counting up in the counter's high half.
pub(super) fn write_blocks(key: Block, first: Block, out: &mut [u64]) {
    dispatch!(with_sse4 simd => Maker::new(simd, key, Form::Bits).along_row(first, out.len(), out));
}

/// Writes one element for each cell.
pub(super) fn write_scattered(key: Block, form: Form, cells: Scattered<'_>, out: &mut [u64]) {
    #[inline(always)]
    fn write<S: Simd>(maker: Maker<S>, cells: Scattered<'_>, out: &mut [u64]) {
        for at in (0..cells.len()).step_by(S::u64s::LEN) {
            let rows = load_padded(maker.simd, &cells.rows()[at..]);
            let columns = load_padded(maker.simd, &cells.columns()[at..]);
            let (first, second) = maker.blocks_of(rows, columns >> 1);
            let (even, odd) = first.deinterleave(second);
            let is_even = (columns & 1) - 1;
            store::<S>(odd ^ (odd ^ even) & is_even, &mut out[at..]);
        }
    }
    dispatch!(with_sse4 simd => write(Maker::new(simd, key, form), cells, out));
}
