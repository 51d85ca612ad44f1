//! Philox cells of a few rows, a register at a time and with nothing to set up.

use fearless_simd::{prelude::*, u64x8};

use crate::address::key::Plane;
use crate::cipher::philox4x32::{Packed, Spread, philox4x32_10};
use crate::simd::dispatch;
use crate::simd::register::load_padded;
use crate::table::output::Output;
use crate::{Key, Span, Word};

/// The cells of [`Philox::word`](crate::Method::word) at each lane's row and column. The two
/// halves of a lane take their words from the two planes.
#[inline(always)]
fn cells<S: Simd>(key: Key, rows: S::u64s, columns: S::u64s) -> S::u64s {
    #[inline(always)]
    fn twice<S: Simd>(words: S::u64s) -> S::u64s {
        (words & 0xffff_ffff) | (words << 32)
    }
    let planes = Plane::HighWords.at(0) | Plane::LowWords.at(0) >> 32;
    let columns = columns ^ key.mask.rotate_left(32);
    let counters = [
        Packed::<S>(twice::<S>(rows >> 32).bitcast()),
        Packed((twice::<S>((rows & 0xffff_ffff) >> 2) | planes).bitcast()),
        Packed(twice::<S>(columns >> 32).bitcast()),
        Packed(twice::<S>(columns).bitcast()),
    ];
    let [[a, b, c, d]] = philox4x32_10([counters], key.cipher);
    #[inline(always)]
    fn pick<S: Simd>(bits: S::u64s, zero: S::u64s, one: S::u64s) -> S::u64s {
        one ^ (one ^ zero) & ((bits & 1) - 1)
    }
    let first = pick::<S>(rows, a.0.bitcast(), b.0.bitcast());
    pick::<S>(rows >> 1, first, pick::<S>(rows, c.0.bitcast(), d.0.bitcast()))
}

/// The cells of a row in four columns, from a multiple of four on. A lane is one plane of one cell.
pub(super) fn four_cells(key: Key, row: u64, first: u64) -> [u64; 4] {
    #[inline(always)]
    fn cells<S: Simd>(simd: S, key: Key, row: u64, first: u64) -> [u64; 4] {
        let [a, b, c, d] = super::counter(key, Plane::HighWords, row, first);
        #[inline(always)]
        fn lanes<S: Simd>(simd: S, word: u32, flips: [u64; 8]) -> Spread<S> {
            Spread(u64x8::splat(simd, word.into()) ^ u64x8::from_slice(simd, &flips))
        }
        let low = Plane::LowWords.at(0) >> 32;
        let counters = [
            lanes(simd, a, [0; 8]),
            lanes(simd, b, [low, 0, low, 0, low, 0, low, 0]),
            lanes(simd, c, [0; 8]),
            lanes(simd, d, [0, 0, 1, 1, 2, 2, 3, 3]),
        ];
        let [block] = philox4x32_10([counters], key.cipher);
        let words = block[(row % 4) as usize].0.to_array();
        core::array::from_fn(|cell| words[2 * cell + 1] << 32 | words[2 * cell] & 0xffff_ffff)
    }
    dispatch!(in_registers simd => cells(simd, key, row, first))
}

/// Writes the same columns of each row.
pub(super) fn write_rows<W: Word>(
    key: Key,
    rows: &[u64],
    columns: Span,
    output: &mut Output<'_, W>,
) {
    #[inline(always)]
    fn write<S: Simd, W: Word>(simd: S, key: Key, rows: &[u64], columns: Span, out: &mut [W]) {
        let (lanes, width) = (S::u64s::LEN, columns.len() as usize);
        for (rows, out) in rows.chunks(lanes).zip(out.chunks_mut(lanes * width)) {
            let rows = load_padded(simd, rows);
            for (first, column) in columns.iter().enumerate() {
                let cells = cells::<S>(key, rows, S::u64s::splat(simd, column));
                for (lane, &cell) in cells.as_slice().iter().enumerate() {
                    let Some(slot) = out.get_mut(lane * width + first) else { break };
                    *slot = W::from_cell(cell);
                }
            }
        }
    }
    let (form, out) = (output.form, output.run(0, rows.len() * columns.len() as usize));
    dispatch!(simd => {
        write(simd, key, rows, columns, out);
        let form = { form };
        out.iter_mut().for_each(|word| *word = form.apply(*word));
    });
}
