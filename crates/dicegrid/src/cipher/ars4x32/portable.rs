//! The rounds of AES (FIPS 197) by table look-up, for processors without its instructions.
//!
//! A block is four columns of four bytes, each held as a little-endian word.

use super::{Block, ROUNDS, round_keys};

/// For each byte, the column that mixing makes of its substitute in the first row. Its second byte
/// is the substitute itself.
static MIXED: [u32; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        let once = substitute(byte as u8);
        table[byte] = u32::from_le_bytes([multiply(once, 2), once, once, multiply(once, 3)]);
        byte += 1;
    }
    table
};

/// In the field of 256 elements that AES uses.
const fn multiply(mut a: u8, mut b: u8) -> u8 {
    let mut product = 0;
    while b != 0 {
        product ^= a * (b & 1);
        (a, b) = ((a << 1) ^ (0x1b * (a >> 7)), b >> 1);
    }
    product
}

/// The S-box: the inverse, which is the 254th power, and then an affine map.
const fn substitute(byte: u8) -> u8 {
    let (mut x, mut square, mut doublings) = (1, byte, 0);
    while doublings < 7 {
        square = multiply(square, square);
        (x, doublings) = (multiply(x, square), doublings + 1);
    }
    x ^ x.rotate_left(1) ^ x.rotate_left(2) ^ x.rotate_left(3) ^ x.rotate_left(4) ^ 0x63
}

pub(super) fn encrypt(key: Block, counter: Block) -> Block {
    let keys = round_keys(key, |key, steps| [0, 1].map(|at| key[at].wrapping_add(steps[at])));
    let column_of = |block: Block, column: usize| (block[column / 2] >> (column % 2 * 32)) as u32;
    let mut state = [0, 1, 2, 3].map(|at| column_of(counter, at) ^ column_of(keys[0], at));
    for (round, &key) in keys.iter().enumerate().skip(1) {
        let before = state;
        for (at, column) in state.iter_mut().enumerate() {
            *column = column_of(key, at);
            for row in 0..4 {
                let mixed = MIXED[usize::from(before[(at + row) % 4].to_le_bytes()[row])];
                // The last round does not mix.
                let share = if round < ROUNDS { mixed } else { mixed >> 8 & 0xff };
                *column ^= share.rotate_left(8 * row as u32);
            }
        }
    }
    [0, 2].map(|at| u64::from(state[at + 1]) << 32 | u64::from(state[at]))
}
