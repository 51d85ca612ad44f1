//! Sobol points of order two. Each axis takes its bits in turn from two columns: Dick, "Higher order
//! scrambled digital nets achieve the optimal rate of the root mean square error" (2011).
//!
//! The columns are scrambled by a random matrix and a shift. That has the variance of Owen's scramble,
//! but on an integrand that is nearly a polynomial, rare runs carry nearly all of it.

use crate::methods::sobol::directions::{DIMENSIONS, MATRICES};
use crate::{AnyMethod, Cells, Method, Plain, Region, Span};

/// Writes some rows of one column. `random` is a pseudo-random table.
pub(super) fn fill(random: &AnyMethod, rows: Span, column: u64, mut out: &mut [f64]) {
    let bits = (rows.end().ilog2() + 1).min(32) as usize;
    let [first, second] = [0, 1].map(|half| scrambled(random, 2 * column + half, bits));
    // A step to the next row flips the row's lowest `k + 1` bits, which select `flips[k]`.
    let (mut directions, mut flips, mut flip) = ([0; 32], [0; 32], 0);
    for bit in 0..bits {
        directions[bit] = spread(first[bit]) << 1 | spread(second[bit]);
        flip ^= directions[bit];
        flips[bit] = flip;
    }
    for rows in rows.aligned_chunks(1 << 32) {
        let (start, shift) =
            (rows.start() as u32, random.word(32 + (rows.start() >> 32), 2 * column));
        let selected = (0..bits).filter(|bit| start >> bit & 1 != 0);
        let mut word: u64 = selected.fold(shift, |word, bit| word ^ directions[bit]);
        let values;
        (values, out) = out.split_at_mut(rows.len() as usize);
        for (index, value) in values.iter_mut().enumerate() {
            *value = f64::from_word(word);
            word ^= flips[(start + index as u32).trailing_ones() as usize % 32];
        }
    }
}

/// A Sobol column's first direction numbers, times a random triangular matrix.
fn scrambled(random: &AnyMethod, column: u64, bits: usize) -> [u32; 32] {
    let (mut words, mut directions) = ([0u32; 32], [0; 32]);
    let rows = Span::first(bits as u64);
    random.read_region(Region { rows, ..Region::at(0, column) }, &mut words[..bits]);
    let matrix = &MATRICES.0[(column % DIMENSIONS as u64) as usize];
    for (bit, direction) in directions[..bits].iter_mut().enumerate() {
        let mut digits_rev = matrix[31 - bit];
        while digits_rev != 0 {
            let digit = digits_rev.trailing_zeros();
            *direction ^= (words[digit as usize] | 1 << 31) >> digit;
            digits_rev &= digits_rev - 1;
        }
    }
    directions
}

/// Puts a zero above each bit.
fn spread(bits: u32) -> u64 {
    let bits = u64::from(bits);
    let bits = (bits | bits << 16) & 0x0000_ffff_0000_ffff;
    let bits = (bits | bits << 8) & 0x00ff_00ff_00ff_00ff;
    let bits = (bits | bits << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    let bits = (bits | bits << 2) & 0x3333_3333_3333_3333;
    (bits | bits << 1) & 0x5555_5555_5555_5555
}
