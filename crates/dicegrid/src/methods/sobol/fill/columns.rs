//! The column-major fill: lanes run down a column, under one key.

use fearless_simd::prelude::*;

use super::{BYTES, DigitTables, Part, matrices};
use crate::Word;
use crate::lanes::{LANES, Vector};
use crate::methods::sobol::directions::point_rev;
use crate::methods::sobol::net::{BLOCK, ColumnKey, ColumnKeys};
use crate::methods::sobol::scramble::ScrambleKey;
use crate::output::Output;
use crate::scratch::{Scratch, with_scratch};
use crate::simd::dispatch;

/// Rows that are shuffled once and then used by every column.
const STRIP: usize = 8 * BLOCK;
/// Columns whose keys are hashed together.
const TILE: usize = 64;

pub(super) fn fill<W: Word>(part: &Part<'_>, output: &mut Output<'_, W>) {
    let strip_len = (part.rows.len().min(STRIP as u64) as usize + LANES).next_multiple_of(BYTES);
    with_scratch(2 * strip_len + 3 * Scratch::size::<u32>(TILE), &mut |mut scratch| {
        let (places, digits) = (scratch.take::<u8>(strip_len), scratch.take::<u8>(strip_len));
        let mut keys = ColumnKeys {
            addends: scratch.take(TILE),
            multipliers: scratch.take(TILE),
            lows: scratch.take(TILE),
        };
        let finish = part.finish;

        dispatch!(simd => for strip in part.rows.aligned_chunks(STRIP as u64) {
            let blocks = strip.aligned_chunks(BLOCK as u64);
            let mut blocks_rev = [0; STRIP / BLOCK];
            for (block, block_rev) in blocks.clone().zip(&mut blocks_rev) {
                *block_rev = part.net.shuffle_block(block.start() as u32, &mut places[block.within(strip)]);
            }
            let places = &places[..(strip.len() as usize).next_multiple_of(BYTES)];

            for tile in part.columns.chunks(TILE as u64) {
                let (first_dimension, matrices) = matrices(tile);
                part.net.column_keys(first_dimension, matrices.len(), &mut keys);
                for (index, matrix) in matrices.iter().enumerate() {
                    let key = ColumnKey {
                        scramble: ScrambleKey {
                            addend: Vector::splat(simd, keys.addends[index]),
                            multiplier: Vector::splat(simd, keys.multipliers[index]),
                        },
                        low: Vector::splat(simd, keys.lows[index]),
                    };
                    DigitTables::new(simd, matrix).look_up(places, digits);
                    let offset = part.region.offset(strip.start(), tile.start() + index as u64);
                    let out = output.run(offset, strip.len() as usize);
                    for (block, &block_rev) in blocks.clone().zip(&blocks_rev) {
                        let base = Vector::splat(simd, point_rev(matrix, block_rev));
                        let cells = block.within(strip);
                        finish.write(simd, &digits[cells.start..], #[inline(always)] |_| (base, key), &mut out[cells]);
                    }
                }
            }
        });
    });
}
