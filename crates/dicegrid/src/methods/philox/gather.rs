//! Philox cells at scattered addresses. Each takes a block of its own, and uses a quarter of it.

use super::counter;
use crate::address::key::Plane;
use crate::address::scattered::SCATTERED;
use crate::cipher::blocks::Blocks;
use crate::simd::dispatch;
use crate::table::output::Output;
use crate::{Key, Scattered, Word};

pub(super) fn gather<W: Word>(key: Key, cells: Scattered<'_>, output: &mut Output<'_, W>) {
    let (mut blocks, mut halves) = (Blocks::ZERO, [[0; SCATTERED]; 2]);
    read(key, Plane::HighWords, cells, &mut blocks, &mut halves[0]);
    if W::HAS_LOW {
        read(key, Plane::LowWords, cells, &mut blocks, &mut halves[1]);
    }
    let (form, [highs, lows]) = (output.form, &halves);
    let out = output.run(0, cells.len());
    dispatch!(_ => {
        let form = { form };
        for ((slot, &high), &low) in out.iter_mut().zip(highs).zip(lows) {
            *slot = form.apply(W::from_halves(high, || low));
        }
    });
}

fn read(
    key: Key,
    plane: Plane,
    cells: Scattered<'_>,
    blocks: &mut Blocks,
    out: &mut [u32; SCATTERED],
) {
    const { assert!(SCATTERED <= Blocks::LEN) };
    let len = cells.len().min(SCATTERED);
    dispatch!(_ => {
        let (key, plane, rows, columns) = (key, plane, &cells.rows()[..len], &cells.columns()[..len]);
        for index in 0..rows.len().min(SCATTERED) {
            blocks.set(index, counter(key, plane, rows[index], columns[index]));
        }
    });
    blocks.encrypt(key.cipher, len);
    dispatch!(_ => {
        let rows = cells.rows();
        for index in 0..rows.len().min(SCATTERED) {
            let (row, [a, b, c, d]) = (rows[index] as u32, blocks.get(index));
            // Indexing the block would compile to a gather.
            let pick = |bit: u32, zero: u32, one: u32| zero ^ (zero ^ one) & (row >> bit & 1).wrapping_neg();
            out[index] = pick(1, pick(0, a, b), pick(0, c, d));
        }
    });
}
