//! The first three rounds, done once for each row and each column instead of for each block.
//!
//! Each row and each column gets a *partial state*: three words, from which XORs give the cipher's
//! state after round 3 for any block at their crossing.
//!
//! A counter is (a, b, c, d). In a *patch* of 2^32 rows by 2^32 columns, a and c are fixed, b
//! follows the row, and d follows the column. A round multiplies only its first and third words, so
//! no product sees both b and d before the fourth round:
//!
//! ```text
//! counter    -         row   -         column
//! round 1    row       -     column    -
//! round 2    column    column  row     row
//! round 3    row ^ column  row   row ^ column   column
//! ```

use fearless_simd::prelude::*;

use super::counter;
use crate::address::key::Plane;
use crate::cipher::philox4x32::{Packed, rounds};
use crate::simd::lanes::LANES;
use crate::simd::register::{lanes_at, register_len, store_at};
use crate::{Key, Layout, Region, Word};

/// The rounds that partial states stand for.
pub(super) const FIRST_ROUNDS: u32 = 3;
/// Rows or columns in a patch.
pub(super) const PATCH: u64 = 1 << 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Axis {
    Quads,
    Columns,
}

impl Axis {
    /// The axis of a buffer's lines, and the one along them.
    #[inline(always)]
    pub(super) fn of(layout: Layout) -> [Self; 2] {
        match layout {
            Layout::RowMajor => [Self::Quads, Self::Columns],
            Layout::ColumnMajor => [Self::Columns, Self::Quads],
        }
    }
}

/// Writes what `len` quads or columns give to the first and to the third word of the state, and the
/// word that they alone decide. It makes whole registers.
///
/// `offsets` gives a register's addresses, counted from the first of `blocks`, which lie in one
/// patch. For `u64` the lanes alternate between high and low words, and so make whole cells.
#[inline(always)]
pub(super) fn write_partials<S: Simd, W: Word>(
    simd: S,
    key: Key,
    blocks: Region,
    axis: Axis,
    len: usize,
    [first, third, own]: &mut [&mut [W]; 3],
    offsets: impl Fn(usize) -> S::u32s,
) {
    let (row, column) = (4 * blocks.rows.start(), blocks.columns.start());
    let [a, b, c, _] = counter(key, Plane::HighWords, row, column);
    let (corner, register) = (Packed::splat(simd, [a, 0, c, 0]), register_len::<S, W>(simd));
    let len = len.next_multiple_of(register);
    let mut partials = [&mut first[..len], &mut third[..len], &mut own[..len]];
    if axis == Axis::Quads {
        let cells = [W::from_halves(b, || counter(key, Plane::LowWords, row, column)[1]); LANES];
        let start = S::u32s::from_slice(simd, lanes_at(simd, &cells, 0));
        for at in (0..len).step_by(register) {
            let counter = [corner[0], Packed(start + offsets(at)), corner[2], corner[3]];
            let [state] = rounds::<0, FIRST_ROUNDS, _, 1>([counter], key.cipher);
            store::<S, W>(&mut partials, at, [state[0].0, state[2].0, state[1].0]);
        }
    } else {
        // The quads' partial states already hold the part that comes from neither.
        let [neither] = rounds::<0, FIRST_ROUNDS, _, 1>([[a, 0, c, 0]], key.cipher);
        for at in (0..len).step_by(register) {
            let d = (offsets(at) + column as u32) ^ (key.mask >> 32) as u32;
            let counter = [corner[0], corner[1], corner[2], Packed(d)];
            let [state] = rounds::<0, FIRST_ROUNDS, _, 1>([counter], key.cipher);
            store::<S, W>(
                &mut partials,
                at,
                [state[0].0 ^ neither[0], state[2].0 ^ neither[2], state[3].0],
            );
        }
    }
}

#[inline(always)]
fn store<S: Simd, W: Word>(partials: &mut [&mut [W]; 3], at: usize, registers: [S::u32s; 3]) {
    for (words, lanes) in partials.iter_mut().zip(registers) {
        store_at::<S, W>(lanes, words, at);
    }
}
