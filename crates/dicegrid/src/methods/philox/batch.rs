//! Encrypting a batch of blocks, whose (quad, column) pairs fill the lanes whatever their shape.

use fearless_simd::prelude::*;

use crate::key::Plane;
use crate::philox4x32::{LowHalves, philox4x32_10};
use crate::simd::prefetch;
use crate::value::Form;
use crate::{Key, Span, Word};

/// A multiple of the blocks that are encrypted in one step, at every level.
pub(super) const STEP: usize = 48;

#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub(super) key: Key,
    /// The plane of the high words.
    pub(super) plane: Plane,
    pub(super) form: Form,
    /// Each block's quad and column, relative to the first block's.
    pub(super) quad_offsets: &'a [u64],
    pub(super) column_offsets: &'a [u64],
}

/// Where words go. Row `r` of block `i` is at `i + r * row_step + its quad offset * quad_gap`.
pub(super) struct Target<'a, W> {
    pub(super) words: &'a mut [W],
    pub(super) row_step: usize,
    pub(super) quad_gap: usize,
}

/// The part of the output to prefetch meanwhile: one run, or four that are `stride` apart.
#[derive(Clone, Copy)]
pub(super) struct Upcoming<W> {
    pub(super) start: *const W,
    pub(super) stride: Option<usize>,
}

/// Words in a vector.
#[inline(always)]
pub(super) fn vector_len<S: Simd, W>(_: S) -> usize {
    size_of::<S::u64s>() / size_of::<W>()
}

impl Batch<'_> {
    /// Makes the blocks of these quads and columns, and more up to a whole step.
    #[inline(always)]
    pub(super) fn encrypt<S: Simd, W: Word>(
        self,
        simd: S,
        quads: Span,
        columns: Span,
        target: Target<'_, W>,
        upcoming: Upcoming<W>,
    ) {
        // As many chains as fit in the registers, to hide the multiplier's latency.
        if S::u64s::LEN == 8 {
            self.encrypt_in_step::<S, W, 6, 3>(simd, quads, columns, target, upcoming);
        } else {
            self.encrypt_in_step::<S, W, 4, 2>(simd, quads, columns, target, upcoming);
        }
    }

    /// Each two of the `CHAINS` make one of the `VECTORS` of words in each row.
    #[inline(always)]
    fn encrypt_in_step<S: Simd, W: Word, const CHAINS: usize, const VECTORS: usize>(
        self,
        simd: S,
        quads: Span,
        columns: Span,
        Target { words, row_step, quad_gap }: Target<'_, W>,
        upcoming: Upcoming<W>,
    ) {
        let (lanes, vector_len) = (S::u64s::LEN, vector_len::<S, W>(simd));
        let step = VECTORS * vector_len;
        let (ahead_row_step, ahead_block_step) =
            upcoming.stride.map_or((step, 4), |stride| (stride, 1));
        for at in (0..(quads.len() * columns.len()) as usize).step_by(step) {
            for row in 0..4 {
                prefetch(
                    simd,
                    upcoming.start.wrapping_add(at * ahead_block_step + row * ahead_row_step),
                    step,
                );
            }
            let (quad_offsets, column_offsets) =
                (&self.quad_offsets[at..at + step], &self.column_offsets[at..at + step]);
            let mut counters = [[LowHalves::<S>(S::u64s::splat(simd, 0)); 4]; CHAINS];
            for (chain, counter) in counters.iter_mut().enumerate() {
                // With low words, two chains make the high and the low words of the same blocks.
                let (first, plane) = match (W::HAS_LOW, chain % 2) {
                    (false, _) => (chain * lanes, self.plane),
                    (true, 0) => (chain / 2 * lanes, self.plane),
                    (true, _) => (chain / 2 * lanes, Plane::LowWords),
                };
                let quad =
                    S::u64s::from_slice(simd, &quad_offsets[first..][..lanes]) + quads.start();
                let column =
                    S::u64s::from_slice(simd, &column_offsets[first..][..lanes]) + columns.start();
                let column = column ^ self.key.mask;
                *counter = [
                    LowHalves(quad),
                    LowHalves(quad >> 32 | plane.at(0) >> 32),
                    LowHalves(column),
                    LowHalves(column >> 32),
                ];
            }
            let blocks = philox4x32_10(counters, self.key.cipher);
            // The branch also keeps the compiler from sinking the last rounds in among the stores.
            let rows: [[S::u64s; 4]; VECTORS] = if self.form == Form::Bits {
                pack::<S, W, VECTORS>(&blocks, Form::Bits)
            } else {
                pack::<S, W, VECTORS>(&blocks, Form::Centre)
            };
            for (vector, rows) in rows.iter().enumerate() {
                let first = vector * vector_len;
                let place = at + first + quad_offsets[first] as usize * quad_gap;
                for (row, bits) in rows.iter().enumerate() {
                    let place = place + row * row_step;
                    words[place..place + vector_len]
                        .copy_from_slice(bytemuck::cast_slice(bits.as_slice()));
                }
            }
        }
    }
}

#[inline(always)]
fn pack<S: Simd, W: Word, const VECTORS: usize>(
    blocks: &[[LowHalves<S>; 4]],
    form: Form,
) -> [[S::u64s; 4]; VECTORS] {
    let mut vectors = [[blocks[0][0].0; 4]; VECTORS];
    for (rows, [first, second]) in vectors.iter_mut().zip(blocks.as_chunks().0) {
        for (row, bits) in rows.iter_mut().enumerate() {
            let (first, second) = (first[row].0, second[row].0);
            let words: S::u64s = if W::HAS_LOW {
                first << 32 | second & 0xffff_ffff
            } else {
                first.narrow(second).bitcast()
            };
            form.store::<W>(
                bytemuck::cast_slice(words.as_slice()),
                bytemuck::cast_slice_mut(bits.as_mut_slice()),
            );
        }
    }
    vectors
}
