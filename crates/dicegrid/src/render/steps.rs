//! The draws along a path, of which each group of four is stratified jointly.
//!
//! Every step is an ordinary draw, so it has a draw's strata. Only the order in which it takes the
//! points differs. Domains take them in unrelated orders. The steps of a group share one shuffle,
//! and each then reorders the shuffled index in two stages:
//!
//! 1. Read the index as a polynomial over GF(16), four bits a coefficient, and shift its argument.
//!    A draw's four dimensions add the four elements of the subfield GF(4) to that shift. The four
//!    steps' shifts differ by more than such elements, so the 16 dimensions use all of GF(16) and
//!    are Faure's (0, 16)-sequence in base 16. Ahmed and others (2025) nest SZ sequences likewise.
//! 2. The first stage leaves the order of 16 samples alone, so at low counts the steps would all
//!    be alike. Three random bits therefore pick one of the eight reorderings that only exchange a
//!    draw's dimensions. Up to 16 samples, this gives any two points the law that they have in
//!    independent domains, and so gives every integrand the same variance.

use super::matrices::{FIRST_BITS, RECEIVERS, point_rev};
use super::seed::{Salt, Seed};
use crate::simd::aligned::Aligned;

/// Steps in a group.
const GROUP: u32 = 4;

/// The shift of each step of a group. `scripts/choose_step_shifts.py` chose them and the field's
/// basis, which decide the error at counts that are not powers of 16.
const SHIFTS: [u32; GROUP as usize] = [0, 6, 10, 12];

/// The lowest bit of every base-16 digit.
pub(crate) const DIGIT_ONES: u32 = 0x1111_1111;

/// Where a step's three random bits start in its seed. A child's best-mixed bits are there.
pub(crate) const COINS_BIT: u32 = 13;

/// For each step of a group, the factors for digits 1, 2 and 4 apart: its shift to those powers.
/// Each factor is given as its products with the four bits of a digit.
pub(crate) const STEP_FACTORS: [[[u32; 4]; 3]; GROUP as usize] = {
    let mut factors = [[[0; 4]; 3]; GROUP as usize];
    let mut step = 0;
    while step < factors.len() {
        let (mut stage, mut power) = (0, SHIFTS[step]);
        while stage < 3 {
            factors[step][stage] = [power, times(power, 2), times(power, 4), times(power, 8)];
            (stage, power) = (stage + 1, times(power, power));
        }
        step += 1;
    }
    factors
};

/// The product in GF(16). The element u + 4v stands for u + vh, with u and v in GF(4) and
/// h^2 = h + g.
const fn times(a: u32, b: u32) -> u32 {
    const GF4: [[u32; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];
    let [au, av, bu, bv] = [a as usize & 3, a as usize >> 2, b as usize & 3, b as usize >> 2];
    let square = GF4[av][bv];
    (GF4[au][bu] ^ GF4[square as usize][2]) | (GF4[au][bv] ^ GF4[av][bu] ^ square) << 2
}

/// The seed of the shuffle that a step's group shares, and the step's own seed.
///
/// The halves are exchanged because a child's second half depends only on its parent's first. A
/// group would otherwise have that half in common with the domain of the same number.
#[inline(always)]
pub(super) fn seeds(Seed([first, second]): Seed, step: u32) -> (Seed, Seed) {
    let group = Seed([second, first ^ Salt::Step as u32]).child(step / GROUP);
    (group, group.child(step % GROUP))
}

/// Two random bits that choose a dimension's shift, and a mask that says whether to conjugate.
#[inline(always)]
fn coins(Seed(own): Seed) -> (u32, u32) {
    let coins = own[0] >> COINS_BIT;
    (coins & 3, (coins >> 2 & 1).wrapping_neg())
}

/// Both stages, in arithmetic that the compiler can spread over a packet.
#[inline(always)]
pub(super) fn reorder(own: Seed, step: u32, index: u32) -> u32 {
    let (dimension, conjugates) = coins(own);
    let index = shift(index, (step % GROUP) as usize, dimension);
    index ^ (index >> 1 & FIRST_BITS & conjugates)
}

/// [`reorder`] of a bit-reversed index, by look-ups, which are faster for one draw.
#[inline(always)]
pub(super) fn reorder_rev(own: Seed, step: u32, index_rev: u32) -> u32 {
    let (dimension, conjugates) = coins(own);
    let tables = &SHIFT_TABLES.0[(step % GROUP) as usize][dimension as usize];
    let mut shifted_rev = 0;
    for (digit, table) in (0..).zip(tables) {
        shifted_rev ^= table[(index_rev >> (4 * digit)) as usize % 16];
    }
    shifted_rev ^ (shifted_rev & FIRST_BITS & conjugates) << 1
}

/// The shift of a group's member, and then that of one of a draw's dimensions.
#[inline(always)]
const fn shift(mut digits: u32, member: usize, dimension: u32) -> u32 {
    let mut stage = 0;
    while stage < 3 {
        let terms = (digits >> (4 << stage)) & RECEIVERS[stage + 1];
        let mut bit = 0;
        while bit < 4 {
            // Each digit is 0 or 1, so one integer product serves all eight without a carry.
            digits ^= (terms >> bit & DIGIT_ONES).wrapping_mul(STEP_FACTORS[member][stage][bit]);
            bit += 1;
        }
        stage += 1;
    }
    let digits = if dimension & 2 == 0 { digits } else { point_rev(digits)[2] };
    if dimension & 1 == 0 { digits } else { point_rev(digits)[1] }
}

/// [`shift`] for each member and dimension, of each base-16 digit alone, with the bits reversed.
/// It is linear, so a whole index takes the XOR of one entry for each digit.
const SHIFT_TABLES: &Aligned<[[[[u32; 16]; 8]; 4]; GROUP as usize]> = &{
    let mut tables = [[[[0; 16]; 8]; 4]; GROUP as usize];
    let mut entry = 0;
    while entry < size_of_val(&tables) / size_of::<u32>() {
        let (member, dimension, digit, value) =
            (entry >> 9, entry >> 7 & 3, entry >> 4 & 7, entry & 15);
        let index = ((value as u32) << (4 * digit)).reverse_bits();
        tables[member][dimension][digit][value] =
            shift(index, member, dimension as u32).reverse_bits();
        entry += 1;
    }
    Aligned(tables)
};
