//! Sobol cells in bulk, with no loop over the bits of an index.
//!
//! 1. The 256 rows of a block share the top 24 bits of their indices, which give each column a
//!    *base* point.
//! 2. The other eight bits, a row's *place*, change only the first eight digits of a point. So
//!    the *digits* are one byte a cell, from two 16-entry tables. Bytes are cheap to arrange, and
//!    they are staged in the order of the output.
//! 3. One flat pass XORs digits with bases, scrambles, and stores whole vectors.

mod columns;
mod rows;

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::directions::{DIMENSIONS, MATRICES, Matrix};
use super::net::{ColumnKey, Net};
use crate::lanes::{LANES, Vector};
use crate::output::Output;
use crate::value::Form;
use crate::{Layout, Region, Span, Word};

/// Bytes in the vectors that stage digits. Their buffers have this much room to spare.
const BYTES: usize = 64;

/// Writes a part of `region` that lies in one net: the low 32 bits of a row, and a column modulo
/// the number of dimensions, address the net.
pub(crate) fn fill<W: Word>(
    net: &dyn Net,
    rows: Span,
    columns: Span,
    region: Region,
    output: &mut Output<'_, W>,
) {
    let finish = Finish { scrambled: net.is_scrambled(), form: output.form };
    let part = Part { net, rows, columns, region: region.straightened(), finish };
    match part.region.layout {
        Layout::RowMajor => rows::fill(&part, output),
        Layout::ColumnMajor => columns::fill(&part, output),
    }
}

struct Part<'a> {
    net: &'a dyn Net,
    rows: Span,
    columns: Span,
    region: Region,
    finish: Finish,
}

/// The first dimension of some columns, and their matrices.
fn matrices(columns: Span) -> (u32, &'static [Matrix]) {
    let first = (columns.start() % DIMENSIONS as u64) as usize;
    (first as u32, &MATRICES.0[first..][..columns.len() as usize])
}

/// The first eight digits that a bit of the place contributes.
#[inline(always)]
fn place_digits(matrix: &Matrix, bit: usize) -> u8 {
    matrix[24 + bit] as u8
}

/// One column's digits for each value of the low and of the high half of a place.
#[derive(Clone, Copy)]
struct DigitTables<S: Simd>([u8x16<S>; 2]);

impl<S: Simd> DigitTables<S> {
    #[inline(always)]
    fn new(simd: S, matrix: &Matrix) -> Self {
        let mut tables = [u8x16::splat(simd, 0); 2];
        for bit in 0..8 {
            let selects = u8x16::from_fn(
                simd,
                #[inline(always)]
                |half| 0u8.wrapping_sub((half >> (bit % 4)) as u8 & 1),
            );
            tables[bit / 4] ^= selects & place_digits(matrix, bit);
        }
        Self(tables)
    }

    /// Both slices are whole vectors long.
    #[inline(always)]
    fn look_up(self, places: &[u8], digits: &mut [u8]) {
        let (low, high) = (u8x64::block_splat(self.0[0]), u8x64::block_splat(self.0[1]));
        for (places, digits) in places.as_chunks::<BYTES>().0.iter().zip(digits.as_chunks_mut().0) {
            let places = u8x64::load_array_ref(low.simd, places);
            (low.swizzle_dyn_within_blocks(places & 15)
                ^ high.swizzle_dyn_within_blocks(places >> 4))
            .store_array(digits);
        }
    }
}

/// The flat pass.
#[derive(Clone, Copy)]
struct Finish {
    scrambled: bool,
    form: Form,
}

impl Finish {
    /// `column_at` gives the bases and keys of the cells from an offset on. It and `digits` must
    /// reach a whole vector even if `out` is shorter.
    #[inline(always)]
    fn write<S: Simd, W: Word>(
        self,
        simd: S,
        digits: &[u8],
        column_at: impl Fn(usize) -> (Vector<S>, ColumnKey<Vector<S>>),
        out: &mut [W],
    ) {
        let Some(last) = out.len().checked_sub(LANES) else {
            let mut whole = [W::zeroed(); LANES];
            self.write_vector(simd, &digits[..LANES], column_at(0), &mut whole);
            return out.copy_from_slice(&whole[..out.len()]);
        };
        let digits = &digits[..out.len()];
        let mut at = 0;
        while at < last {
            self.write_vector(simd, &digits[at..][..LANES], column_at(at), &mut out[at..][..LANES]);
            at += LANES;
        }
        // The last vector overlaps its neighbour, where the length is ragged.
        self.write_vector(simd, &digits[last..], column_at(last), &mut out[last..]);
    }

    #[inline(always)]
    fn write_vector<S: Simd, W: Word>(
        self,
        simd: S,
        digits: &[u8],
        (base, key): (Vector<S>, ColumnKey<Vector<S>>),
        out: &mut [W],
    ) {
        let digits = u8x16::from_slice(simd, digits).widen();
        let digits = digits.0.combine(digits.1).widen();
        let (high, low) = key.words(base ^ digits.0.combine(digits.1), self.scrambled);
        if W::HAS_LOW {
            let halves = if cfg!(target_endian = "little") {
                low.interleave(high)
            } else {
                high.interleave(low)
            };
            let words = [halves.0.to_array(), halves.1.to_array()];
            self.form.store(&bytemuck::cast::<_, [W; LANES]>(words), out);
        } else {
            self.form.store(&bytemuck::cast::<_, [W; LANES]>(high.to_array()), out);
        }
    }
}
