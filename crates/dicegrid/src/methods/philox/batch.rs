//! Encrypting a batch of blocks in the buffer's order. A *line* of them is one quad of rows across
//! the columns in row-major order, and one column down the quads in column-major order.

use fearless_simd::prelude::*;

use super::first_rounds::{Axis, FIRST_ROUNDS, write_partials};
use crate::cipher::philox4x32::{CHAINS, Packed, ROUNDS, rounds};
use crate::simd::lanes::LANES;
use crate::simd::register::{lane_numbers, lanes_at, permute, register_len, store_at};
use crate::simd::scratch::Scratch;
use crate::simd::{dispatch, prefetch};
use crate::table::value::Form;
use crate::{Key, Layout, Region, Word};

const LINE_BITS: u32 = 8;

/// Where words go: block `i` of line `j` starts at `j * line_step`, plus `i` in row-major order or
/// `4 * i` in column-major order.
pub(super) struct Target<'a, W> {
    pub(super) words: &'a mut [W],
    pub(super) line_step: usize,
    /// In row-major order, from one row of a quad to the next.
    pub(super) row_step: usize,
    /// Whether a register may run on into the next line, and past the end of the last. If not, a
    /// line's last register overlaps its neighbour.
    pub(super) runs_on: bool,
    /// The start of the next batch's words, which are prefetched.
    pub(super) upcoming: *const W,
}

pub(super) struct Batch<'a, W> {
    key: Key,
    form: Form,
    /// The partial states of each line.
    lines: [&'a mut [W]; 3],
    /// Those of each block of a line, and of a register that runs on into the next lines.
    along: [&'a mut [W]; 3],
    /// For each lane of `along`, its block. Below that, in [`LINE_BITS`], is the lane that holds its
    /// line's partial state, counting from the register's first line.
    lane_map: &'a mut [W],
    /// Blocks in a line.
    len: usize,
}

impl<'a, W: Word> Batch<'a, W> {
    /// Room for the registers that start in the last line, or at a line's last block.
    const SPARE: usize = 2 * size_of::<[u32; LANES]>() / size_of::<W>();

    /// The bytes of scratch for up to `lines` lines of `len` blocks.
    pub(super) fn size(lines: usize, len: usize) -> usize {
        3 * Scratch::size::<W>(lines + Self::SPARE) + 4 * Scratch::size::<W>(len + Self::SPARE)
    }

    #[inline(always)]
    pub(super) fn new(
        key: Key,
        form: Form,
        lines: usize,
        len: usize,
        scratch: &mut Scratch<'a>,
    ) -> Self {
        debug_assert!(form != Form::Corner, "Philox's uniforms are centres");
        let (lines, len) = (lines + Self::SPARE, len + Self::SPARE);
        let lines = [scratch.take(lines), scratch.take(lines), scratch.take(lines)];
        let along = [scratch.take(len), scratch.take(len), scratch.take(len)];
        Self { key, form, lines, along, lane_map: scratch.take(len), len: 0 }
    }

    /// Prepares for batches that lie where these quads and columns do along their lines.
    #[inline(always)]
    pub(super) fn move_along<S: Simd>(&mut self, simd: S, blocks: Region) {
        let (register, wide) = (register_len::<S, W>(simd), u32::from(W::HAS_LOW));
        let (len, [_, axis]) = (blocks.axes().1.len() as usize, Axis::of(blocks.layout));
        // Multiplying by this divides any block of a line, or of the registers after it, exactly.
        let reciprocal = (1u32 << 20).div_ceil(len as u32);
        if core::mem::replace(&mut self.len, len) != len {
            for first in (0..len + register - 1).step_by(register) {
                let offsets = (lane_numbers(simd) >> wide) + first as u32;
                let lines_on = (offsets * reciprocal) >> 20;
                let line_lanes = lines_on << wide | lane_numbers(simd) & wide;
                store_at::<S, W>(
                    (offsets - lines_on * len as u32) << LINE_BITS | line_lanes,
                    self.lane_map,
                    first,
                );
            }
        }
        let lane_map = &*self.lane_map;
        write_partials(
            simd,
            self.key,
            blocks,
            axis,
            len + register - 1,
            &mut self.along,
            #[inline(always)]
            |first| S::u32s::from_slice(simd, lanes_at(simd, lane_map, first)) >> LINE_BITS,
        );
    }

    /// Writes the blocks of some quads and columns.
    #[inline(always)]
    pub(super) fn write(&mut self, blocks: Region, target: Target<'_, W>) {
        match blocks.layout {
            Layout::RowMajor => self.encrypt::<true>(blocks, target),
            Layout::ColumnMajor => self.encrypt::<false>(blocks, target),
        }
    }

    #[inline(never)]
    fn encrypt<const ROW_MAJOR: bool>(&mut self, blocks: Region, target: Target<'_, W>) {
        dispatch!(simd => {
            let (axis, lines) = match ROW_MAJOR {
                true => (Axis::Quads, blocks.rows.len()),
                false => (Axis::Columns, blocks.columns.len()),
            };
            write_partials(
                simd,
                self.key,
                blocks,
                axis,
                lines as usize,
                &mut self.lines,
                #[inline(always)]
                |first| (lane_numbers(simd) >> u32::from(W::HAS_LOW)) + first as u32,
            );
            self.encrypt_with::<_, ROW_MAJOR>(simd, lines as u32, target);
        });
    }

    #[inline(always)]
    fn encrypt_with<S: Simd, const ROW_MAJOR: bool>(
        &self,
        simd: S,
        lines: u32,
        target: Target<'_, W>,
    ) {
        let Target { words, line_step, row_step, runs_on, upcoming } = target;
        let (cipher, form, register) = (self.key.cipher, self.form, register_len::<S, W>(simd));
        let (len, step) = (self.len as u32, register as u32);
        let (period, last) =
            if runs_on { (len, len) } else { (len.next_multiple_of(step), len - step) };
        let (lines_on, blocks_on) = (step / period, step % period);
        let (block_step, part_step) = if ROW_MAJOR { (1, row_step) } else { (4, register) };
        // Equal lengths leave one bounds check for each axis.
        let (lane_map, lines_len) = (&*self.lane_map, self.lines[0].len());
        let line_partials = self.lines.each_ref().map(|words| &words[..lines_len]);
        let along_partials = self.along.each_ref().map(|words| &words[..lane_map.len()]);

        let (mut next_line, mut next_block) = (0, 0);
        while next_line < lines {
            let (mut states, mut starts) = ([Packed::splat(simd, [0; 4]); CHAINS], [0; CHAINS]);
            for (state, start) in states.iter_mut().zip(&mut starts) {
                // Spare chains make some of the last line again.
                let (line, block) =
                    (next_line.min(lines - 1) as usize, next_block.min(last) as usize);
                (next_line, next_block) = (next_line + lines_on, next_block + blocks_on);
                if next_block >= period {
                    (next_line, next_block) = (next_line + 1, next_block - period);
                }
                *start = line * line_step + block * block_step;
                let (mut of_line, mut along) = ([state[0].0; 3], [state[0].0; 3]);
                for part in 0..3 {
                    let partials = lanes_at(simd, line_partials[part], line);
                    of_line[part] = permute(simd, partials, lanes_at(simd, lane_map, block));
                    along[part] =
                        S::u32s::from_slice(simd, lanes_at(simd, along_partials[part], block));
                }
                let (a, c) = (of_line[0] ^ along[0], of_line[1] ^ along[1]);
                let (b, d) =
                    if ROW_MAJOR { (of_line[2], along[2]) } else { (along[2], of_line[2]) };
                *state = [Packed(a), Packed(b), Packed(c), Packed(d)];
            }
            let encrypted = rounds::<FIRST_ROUNDS, ROUNDS, _, CHAINS>(states, cipher);
            macro_rules! store {
                ($form:expr, $($chain:literal)+) => {{$(
                    let (block, start) = (encrypted[$chain], starts[$chain]);
                    let parts = if ROW_MAJOR { block } else { in_row_order::<S, W>(block) };
                    let out = &mut words[start..][..3 * part_step + register];
                    for (index, part) in parts.iter().enumerate() {
                        prefetch(simd, upcoming.wrapping_add(start + index * part_step), 1);
                        store_at::<S, W>($form.apply_lanes::<S, W>(part.0), out, index * part_step);
                    }
                )+}};
            }
            // The branch also keeps the compiler from sinking the last rounds in among the stores.
            if form == Form::Bits {
                store!(Form::Bits, 0 1 2 3);
            } else {
                store!(Form::Centre, 0 1 2 3);
            }
        }
    }
}

/// Turns a register for each row of consecutive quads into four registers of consecutive rows.
#[inline(always)]
pub(super) fn in_row_order<S: Simd, W: Word>([a, b, c, d]: [Packed<S>; 4]) -> [Packed<S>; 4] {
    #[inline(always)]
    fn zip<S: Simd, W: Word>(Packed(x): Packed<S>, Packed(y): Packed<S>) -> [Packed<S>; 2] {
        if W::HAS_LOW {
            let (first, second) = x.bitcast::<S::u64s>().interleave(y.bitcast::<S::u64s>());
            [Packed(first.bitcast()), Packed(second.bitcast())]
        } else {
            let (first, second) = x.interleave(y);
            [Packed(first), Packed(second)]
        }
    }
    let (even, odd) = (zip::<S, W>(a, c), zip::<S, W>(b, d));
    let ([a, b], [c, d]) = (zip::<S, W>(even[0], odd[0]), zip::<S, W>(even[1], odd[1]));
    [a, b, c, d]
}
