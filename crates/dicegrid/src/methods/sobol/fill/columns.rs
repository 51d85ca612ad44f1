//! The column-major fill: lanes run down a column, under one key.

use super::finish::Staged;
use super::{BYTES, DigitTables, Part, matrices};
use crate::Word;
use crate::methods::sobol::directions::point_rev;
use crate::methods::sobol::net::{BLOCK, ColumnKey, ColumnKeys};
use crate::methods::sobol::scramble::ScrambleKey;
use crate::output::Output;
use crate::scratch::{Scratch, with_scratch};
use crate::simd::dispatch;

/// Rows that are shuffled once and then used by every column.
const STRIP: usize = BLOCKS * BLOCK;
const BLOCKS: usize = 8;
/// The most columns that are staged together. Short ones would otherwise wait for their staging.
const TILE: usize = 32;

pub(super) fn fill<W: Word>(part: &Part<'_>, output: &mut Output<'_, W>) {
    let strip_len = (part.rows.len().min(STRIP as u64) as usize).next_multiple_of(BYTES);
    let tile_len = part.columns.len().min((2 * STRIP / strip_len).min(TILE) as u64) as usize;
    let (digits_len, bases_len) = (tile_len * strip_len + BYTES, tile_len * BLOCKS);
    let bytes =
        strip_len + digits_len + Scratch::size::<u32>(bases_len) + 3 * Scratch::size::<u32>(TILE);
    with_scratch(bytes, &mut |mut scratch| {
        let (places, digits) = (scratch.take::<u8>(strip_len), scratch.take::<u8>(digits_len));
        let bases = scratch.take::<[u32; BLOCKS]>(tile_len);
        let mut keys = ColumnKeys {
            addends: scratch.take(TILE),
            multipliers: scratch.take(TILE),
            lows: scratch.take(TILE),
        };
        let finish = part.finish;

        dispatch!(simd => for strip in part.rows.aligned_chunks(STRIP as u64) {
            let (mut blocks, mut count) = ([const { (0..0, 0) }; BLOCKS], 0);
            for block in strip.aligned_chunks(BLOCK as u64) {
                let block_rev = part.net.shuffle_block(block.start() as u32, &mut places[block.within(strip)]);
                blocks[count] = (block.within(strip), block_rev);
                count += 1;
            }
            let blocks = &blocks[..count];
            let places = &places[..(strip.len() as usize).next_multiple_of(BYTES)];

            for tile in part.columns.chunks(tile_len as u64) {
                let (first_dimension, matrices) = matrices(tile);
                part.net.column_keys(first_dimension, matrices.len(), &mut keys);
                for ((matrix, digits), bases) in matrices.iter().zip(digits.chunks_mut(strip_len)).zip(&mut *bases) {
                    DigitTables::new(simd, matrix).look_up(places, digits);
                    for (base, (_, block_rev)) in bases.iter_mut().zip(blocks) {
                        *base = point_rev(simd, matrix, *block_rev);
                    }
                }
                for (index, column) in tile.iter().enumerate() {
                    let scramble = ScrambleKey { addend: keys.addends[index], multiplier: keys.multipliers[index] };
                    let key = ColumnKey { scramble, low: keys.lows[index] };
                    let out = output.run(part.region.offset(strip.start(), column), strip.len() as usize);
                    for ((cells, _), &base) in blocks.iter().zip(&bases[index]) {
                        let digits = &digits[index * strip_len + cells.start..];
                        finish.write(simd, Staged { digits, base, key }, &mut out[cells.clone()]);
                    }
                }
            }
        });
    });
}
