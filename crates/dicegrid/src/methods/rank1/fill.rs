//! Rectangles of a lattice.
//!
//! Within an aligned block of rows, a row's reversed bits are those of the block's first row plus
//! those of its position in the block. So one tile of cells is worked out, and each block of rows is
//! that tile plus a multiple of the generators: a multiply and an add for each register.

use fearless_simd::prelude::*;

use super::{Rank1, generator};
use crate::simd::dispatch;
use crate::simd::register::{lanes_at, register_len, store_at};
use crate::simd::scratch::{Scratch, with_scratch};
use crate::table::output::{AnyOutput, Output};
use crate::table::value::Form;
use crate::{Layout, Method, Region, Span, Word};

/// The most cells in a tile. Two tiles stay in the first-level cache.
const TILE: u64 = 512;
/// Up to this many cells, look-ups cost less than a tile.
const FEW_CELLS: usize = 4;

/// A word with `step` added to its high half.
#[inline(always)]
pub(super) fn advanced<W: Word>(word: W, step: u32) -> W {
    let (high, low) = halves(word);
    W::from_halves(high.wrapping_add(step), || low)
}

#[inline(always)]
fn halves<W: Word>(word: W) -> (u32, u32) {
    if W::HAS_LOW {
        let bits: u64 = bytemuck::cast(word);
        ((bits >> 32) as u32, bits as u32)
    } else {
        (bytemuck::cast(word), 0)
    }
}

pub(super) fn fill<W: Word>(table: &Rank1, region: Region, output: &mut Output<'_, W>) {
    if region.len() <= FEW_CELLS {
        return output.write_each(region, region, |row, column| table.word(row, column));
    }
    let (rows, width) = (region.rows.len(), region.columns.len().min(TILE));
    // A tile is worth its set-up only if it is used several times.
    let across = if region.layout == Layout::RowMajor { width } else { 1 };
    let whole_rows = region.layout == Layout::ColumnMajor || width == region.columns.len();
    let most = if whole_rows { (TILE / across).min(rows.div_ceil(4).max(16 / across)) } else { 1 };
    let height = 1 << most.ilog2();
    let len = (height * across) as usize;
    let bytes = Scratch::size::<W>(width as usize) + 2 * Scratch::size::<W>(len);
    with_scratch(bytes, &mut |mut scratch| {
        let shifts: &mut [W] = scratch.take(width as usize);
        let mut tile = Tile { height, first: scratch.take(len), steps: scratch.take(len) };
        for rows in region.rows.aligned_chunks(1 << 32) {
            for columns in region.columns.chunks(TILE) {
                let shifts = &mut shifts[..columns.len() as usize];
                let row = Region { columns, ..Region::at(rows.start() >> 32, 0) };
                table.shifts.write_words(row, AnyOutput::new(shifts, Form::Bits, None));
                tile.write(shifts, Region { rows, columns, ..region }, region, output);
            }
        }
    });
}

/// The first `height` rows of some columns, row after row.
struct Tile<'a, W> {
    height: u64,
    first: &'a mut [W],
    /// Each cell's generator, in the high half.
    steps: &'a mut [W],
}

impl<W: Word> Tile<'_, W> {
    fn write(&mut self, shifts: &[W], part: Region, whole: Region, output: &mut Output<'_, W>) {
        let together = if part.layout == Layout::RowMajor { shifts.len() } else { 1 };
        dispatch!(with_sse4 simd => for (index, shifts) in shifts.chunks(together).enumerate() {
            let column = part.columns.start() + (index * together) as u64;
            self.prepare(simd, shifts, column);
            for rows in part.rows.aligned_chunks(self.height) {
                let out = (whole.offset(rows.start(), column), together);
                self.write_block(simd, rows, out, output);
            }
        });
    }

    /// Works out row 0, and then doubles the rows.
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, shifts: &[W], first_column: u64) {
        self.first[..shifts.len()].copy_from_slice(shifts);
        for (index, step) in self.steps[..shifts.len()].iter_mut().enumerate() {
            *step = W::from_halves(generator(first_column + index as u64), || 0);
        }
        for bit in 0..self.height.ilog2() {
            let len = shifts.len() << bit;
            let (known, next) = self.first.split_at_mut(len);
            add_multiples(simd, known, self.steps, 1 << (31 - bit), Form::Bits, &mut next[..len]);
            self.steps.copy_within(..len, len);
        }
    }

    #[inline(always)]
    fn write_block<S: Simd>(
        &self,
        simd: S,
        rows: Span,
        (offset, width): (usize, usize),
        output: &mut Output<'_, W>,
    ) {
        let skipped = rows.start() & (self.height - 1);
        let multiple = ((rows.start() - skipped) as u32).reverse_bits();
        let (from, form) = (skipped as usize * width, output.form);
        let out = output.run(offset, rows.len() as usize * width);
        add_multiples(simd, &self.first[from..], &self.steps[from..], multiple, form, out);
    }
}

/// Writes `first + multiple * steps`. A low half's step is 0, so 32-bit lanes serve both widths.
#[inline(always)]
fn add_multiples<S: Simd, W: Word>(
    simd: S,
    first: &[W],
    steps: &[W],
    multiple: u32,
    form: Form,
    out: &mut [W],
) {
    let (lanes, len) = (register_len::<S, W>(simd), out.len());
    let (first, steps) = (&first[..len], &steps[..len]);
    if len < lanes {
        for ((word, &first), &step) in out.iter_mut().zip(first).zip(steps) {
            *word = form.apply(advanced(first, halves(step).0.wrapping_mul(multiple)));
        }
        return;
    }
    let multiple = S::u32s::splat(simd, multiple);
    let write = {
        #[inline(always)]
        |first: &[W], steps: &[W], form: Form, out: &mut [W]| {
            let first = S::u32s::from_slice(simd, lanes_at(simd, first, 0));
            let steps = S::u32s::from_slice(simd, lanes_at(simd, steps, 0));
            store_at::<S, W>(form.apply_lanes::<S, W>(first + steps * multiple), out, 0);
        }
    };
    let registers = first.chunks_exact(lanes).zip(steps.chunks_exact(lanes));
    let registers = registers.zip(out.chunks_exact_mut(lanes));
    // Each loop has its form as a constant.
    if form == Form::Bits {
        for ((first, steps), out) in registers {
            write(first, steps, Form::Bits, out);
        }
    } else {
        for ((first, steps), out) in registers {
            write(first, steps, Form::Centre, out);
        }
    }
    if len % lanes != 0 {
        let last = len - lanes;
        write(&first[last..], &steps[last..], form, &mut out[last..]);
    }
}
