//! The column-major fill: lanes run down a column, under one key.

use super::finish::Staged;
use super::{BYTES, DigitTables, Part, matrices};
use crate::Word;
use crate::methods::sobol::directions::point_rev;
use crate::methods::sobol::net::{BLOCK, ColumnKey, ColumnKeys};
use crate::methods::sobol::scramble::ScrambleKey;
use crate::simd::dispatch;
use crate::simd::scratch::{Scratch, with_scratch};
use crate::table::output::Output;

/// Rows that are shuffled once and then used by every column.
const STRIP: usize = BLOCKS * BLOCK;
const BLOCKS: usize = 8;
/// The most columns that are staged together. Short ones would otherwise wait for their staging.
const TILE: usize = 32;

pub(super) fn fill<W: Word>(part: &Part<'_>, output: &mut Output<'_, W>) {
    let strip_len = (part.rows.len().min(STRIP as u64) as usize).next_multiple_of(BYTES);
    let tile_len = part.columns.len().min((2 * STRIP / strip_len).min(TILE) as u64) as usize;
    let (digits_len, most_blocks) =
        (tile_len * strip_len + BYTES, BLOCKS.min(strip_len / BLOCK + 2));
    let bytes = strip_len + digits_len + (most_blocks + 3) * Scratch::size::<u32>(TILE);
    with_scratch(bytes, &mut |mut scratch| {
        let (index_bytes, digits) = (scratch.take::<u8>(strip_len), scratch.take::<u8>(digits_len));
        let bases = scratch.take::<[u32; TILE]>(most_blocks);
        let mut keys = ColumnKeys {
            addends: scratch.take(TILE),
            multipliers: scratch.take(TILE),
            lows: scratch.take(TILE),
        };

        dispatch!(with_sse4 simd => for strip in part.rows.aligned_chunks(STRIP as u64) {
            let (finish, height, strip_len) = (part.finish, part.region.rows.len() as usize, strip_len);
            let (mut blocks, mut count) = ([const { (0..0, 0) }; BLOCKS], 0);
            for block in strip.aligned_chunks(BLOCK as u64) {
                let block_rev = part.net.shuffle_block(block.start() as u32, &mut index_bytes[block.within(strip)]);
                blocks[count] = (block.within(strip), block_rev);
                count += 1;
            }
            let blocks = &blocks[..count];
            let index_bytes = &index_bytes[..(strip.len() as usize).next_multiple_of(BYTES)];

            for tile in part.columns.chunks(tile_len as u64) {
                let (first_dimension, matrices) = matrices(tile);
                part.net.column_keys(first_dimension, matrices.len(), &mut keys);
                for (matrix, digits) in matrices.iter().zip(digits.chunks_exact_mut(strip_len)) {
                    DigitTables::new(simd, matrix).look_up(index_bytes, digits);
                }
                for ((_, block_rev), bases) in blocks.iter().zip(&mut *bases) {
                    for (base, matrix) in bases.iter_mut().zip(matrices) {
                        *base = point_rev(simd, matrix, *block_rev);
                    }
                }
                let (mut offset, mut digits) = (part.region.offset(strip.start(), tile.start()), &*digits);
                let keys = keys.addends.iter().zip(&*keys.multipliers).zip(&*keys.lows);
                for (((&addend, &multiplier), &low), column) in keys.zip(0..matrices.len().min(TILE)) {
                    let key = ColumnKey { scramble: ScrambleKey { addend, multiplier }, low };
                    let out = output.run(offset, strip.len() as usize);
                    for ((cells, _), bases) in blocks.iter().zip(&*bases) {
                        let staged = Staged { digits: &digits[cells.start..], base: bases[column], key };
                        finish.write(simd, staged, &mut out[cells.clone()]);
                    }
                    (offset, digits) = (offset + height, &digits[strip_len..]);
                }
            }
        });
    });
}
