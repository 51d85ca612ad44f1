//! A randomisation of the Sobol net: what the kernels take as a parameter.

use super::directions::{MATRICES, point_rev};
use super::scramble::{ScrambleKey, low_word, scramble_rev, stir};
use crate::Word;
use crate::simd::dispatch;
use crate::simd::lanes::Lanes;

/// Rows in a block. A shuffle maps an aligned block of rows onto an aligned block of indices.
pub(super) const BLOCK: usize = 256;

/// The even positions in a block.
const EVENS_REV: [u32; BLOCK / 2] = {
    let (mut positions, mut pair) = ([0; BLOCK / 2], 0);
    while pair < BLOCK / 2 {
        positions[pair] = (2 * pair as u32).reverse_bits();
        pair += 1;
    }
    positions
};

#[derive(Clone, Copy)]
pub(crate) struct ColumnKey<L> {
    pub(crate) scramble: ScrambleKey<L>,
    pub(crate) low: L,
}

impl<L: Lanes> ColumnKey<L> {
    /// The high word of an unscrambled point, and its low word before [`stir`].
    #[inline(always)]
    pub(super) fn words(self, point_rev: L, scrambled: bool) -> (L, L) {
        if scrambled {
            let high = scramble_rev(point_rev, self.scramble).reverse_bits();
            (high, low_word(high, self.low))
        } else {
            (point_rev.reverse_bits(), point_rev.constant(0))
        }
    }
}

impl ColumnKey<u32> {
    /// The cell of an unscrambled point.
    #[inline(always)]
    pub(super) fn word<W: Word>(self, point_rev: u32, scrambled: bool) -> W {
        let (high, low) = self.words(point_rev, scrambled);
        W::from_halves(high, || stir(low))
    }
}

/// The keys of consecutive columns, an array for each part.
pub(crate) struct ColumnKeys<'a> {
    pub(super) addends: &'a mut [u32],
    pub(super) multipliers: &'a mut [u32],
    pub(super) lows: &'a mut [u32],
}

/// A shuffle of the rows and a scramble of each column.
///
/// The provided methods are the bulk forms, which let one compiled fill serve every net.
pub(crate) trait Net {
    /// Each bit of `row_rev` may be flipped only by a function of those below it, or be dropped
    /// if it is not in the top byte.
    fn index_rev(&self, row_rev: u32) -> u32;

    fn column_key(&self, dimension: u32) -> ColumnKey<u32>;

    /// If false, the column keys are ignored.
    #[inline(always)]
    fn is_scrambled(&self) -> bool {
        true
    }

    /// Writes the top byte of `index_rev`, which tells a block's rows apart, for consecutive
    /// rows of one block. Returns the rest of `index_rev`, which is the same for them all.
    fn shuffle_block(&self, first_row: u32, index_bytes: &mut [u8]) -> u32 {
        let position = first_row as usize % BLOCK;
        let block_rev = (first_row - position as u32).reverse_bits();
        let (odd, rest) = index_bytes.split_at_mut(position % 2);
        let (pairs, even) = rest.as_chunks_mut();
        let evens_rev = &EVENS_REV[position.div_ceil(2)..];
        if let [byte] = odd {
            *byte = pair_of_bytes(self, block_rev | EVENS_REV[position / 2])[1];
        }
        if let [byte] = even {
            *byte = pair_of_bytes(self, block_rev | evens_rev[pairs.len()])[0];
        }
        dispatch!(with_sse4 in_registers _ => for (index_bytes, &even_rev) in pairs.iter_mut().zip(evens_rev) {
            *index_bytes = pair_of_bytes(self, block_rev | even_rev);
        });
        self.index_rev(block_rev) & 0x00ff_ffff
    }

    fn column_keys(&self, first_dimension: u32, count: usize, keys: &mut ColumnKeys<'_>) {
        let (addends, multipliers) = (&mut keys.addends[..count], &mut keys.multipliers[..count]);
        let lows = &mut keys.lows[..count];
        dispatch!(with_sse4 _ => for index in 0..count {
            let ColumnKey { scramble, low } = self.column_key(first_dimension + index as u32);
            (addends[index], multipliers[index], lows[index]) = (scramble.addend, scramble.multiplier, low);
        });
    }
}

/// The index bytes of an even row and of the next, whose index differs only in the top bit.
#[inline(always)]
fn pair_of_bytes(net: &(impl Net + ?Sized), row_rev: u32) -> [u8; 2] {
    let byte = (net.index_rev(row_rev) >> 24) as u16;
    ((byte << 8 | byte) ^ 0x8000).to_le_bytes()
}

/// One cell of a net.
#[inline(always)]
pub(crate) fn word<W: Word>(net: &(impl Net + ?Sized), row: u32, dimension: u32) -> W {
    let (matrix, index_rev) = (&MATRICES.0[dimension as usize], net.index_rev(row.reverse_bits()));
    // The baseline level inlines, where choosing a wider one would cost a call.
    let point_rev = dispatch!(baseline simd => point_rev(simd, matrix, index_rev));
    net.column_key(dimension).word(point_rev, net.is_scrambled())
}
