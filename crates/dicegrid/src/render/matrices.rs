//! The generator matrices of a draw: a (0, 4)-sequence in base 4 whose two halves are
//! (0, 2)-sequences in base 2. Renderers know the kind as SZ sequences (Ahmed and others, 2025).
//!
//! Read the index as a polynomial over GF(4), two bits a coefficient. Dimension d is that
//! polynomial with its argument shifted by the d-th element of the field, which is Faure's
//! construction. Dimensions 1 and 3 then XOR each digit's second bit into its first. That makes
//! dimensions 0 and 1 Sobol's first two, and dimensions 2 and 3 the same pair in another order.

use crate::simd::aligned::Aligned;

/// Masks of the digits that receive a term, when digits 1, 2, 4 and 8 apart are combined.
pub(crate) const RECEIVERS: [u32; 4] = [0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0x0000_ffff];
/// The first bit of every digit.
pub(crate) const FIRST_BITS: u32 = 0x5555_5555;

/// The four unscrambled coordinates of an index.
#[inline(always)]
pub(crate) const fn point_rev(index: u32) -> [u32; 4] {
    let shifted = shift_by_generator(index);
    [index, pascal(index), shifted, pascal(shifted)]
}

/// Sobol's second matrix: a shift by 1, and the XOR within digits, which conjugates them.
#[inline(always)]
const fn pascal(mut digits: u32) -> u32 {
    let mut step = 0;
    while step < RECEIVERS.len() {
        digits ^= (digits >> (2 << step)) & RECEIVERS[step];
        step += 1;
    }
    digits ^ ((digits >> 1) & FIRST_BITS)
}

/// A shift by g, where g^2 = g + 1. The step over 2^k digits multiplies by g^(2^k), which is g and
/// g + 1 in turn.
#[inline(always)]
const fn shift_by_generator(mut digits: u32) -> u32 {
    let mut step = 0;
    while step < RECEIVERS.len() {
        let terms = (digits >> (2 << step)) & RECEIVERS[step];
        let times_g = ((terms >> 1) & FIRST_BITS) | ((terms ^ (terms << 1)) & !FIRST_BITS);
        digits ^= if step % 2 == 0 { times_g } else { times_g ^ terms };
        step += 1;
    }
    digits
}

/// Bits of an index that one look-up covers. Bytes would save two look-ups, but need 16 KiB.
pub(super) const PIECE_BITS: u32 = 6;
const PIECES: usize = 32u32.div_ceil(PIECE_BITS) as usize;

/// [`point_rev`] of each piece of a bit-reversed index. The matrices are linear, so a point is the
/// XOR of one entry from each table.
///
/// A static would tie a program to the library's object files; see [`dicegrid_level`].
pub(super) const PIECE_TABLES: &Aligned<[[[u32; 4]; 1 << PIECE_BITS]; PIECES]> = &{
    let mut tables = [[[0; 4]; 1 << PIECE_BITS]; PIECES];
    let mut entry = 0;
    while entry < PIECES << PIECE_BITS {
        let (table, piece) = (entry >> PIECE_BITS, entry % (1 << PIECE_BITS));
        let index_rev = (piece as u32) << (PIECE_BITS * table as u32);
        tables[table][piece] = point_rev(index_rev.reverse_bits());
        entry += 1;
    }
    Aligned(tables)
};
