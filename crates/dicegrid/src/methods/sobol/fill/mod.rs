//! Sobol cells in bulk, with no loop over the bits of an index.
//!
//! 1. In an aligned block of 256 rows, all shuffled indices have the same top 24 bits. These give
//!    each column a *base* point.
//! 2. The other eight bits, the *index byte*, change only the first eight binary digits of a point.
//!    So those *digits* are one byte a cell, from two 16-entry tables. Bytes are cheap to arrange,
//!    and they are staged: written to scratch memory in the order of the output.
//! 3. One flat pass XORs digits with bases, scrambles, and stores whole vectors.

mod columns;
mod finish;
mod rows;

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::directions::{DIMENSIONS, MATRICES, Matrix};
use super::net::{self, Net};
use crate::table::output::Output;
use crate::{Layout, Region, Span, Word};
use finish::Finish;

/// Bytes in the vectors that stage digits. Their buffers have this much room to spare.
const BYTES: usize = 64;
/// Up to this many cells, look-ups cost less than setting up a fill.
const FEW_CELLS: u64 = 12;

/// Writes a part of `region` that lies in one net: the low 32 bits of a row, and a column modulo
/// the number of dimensions, address the net.
pub(crate) fn fill<W: Word>(
    net: &dyn Net,
    rows: Span,
    columns: Span,
    region: Region,
    output: &mut Output<'_, W>,
) {
    if rows.len() * columns.len() <= FEW_CELLS {
        let to_dimension = matrices(columns).0.wrapping_sub(columns.start() as u32);
        return output.write_each(Region { rows, columns, ..region }, region, |row, column| {
            net::word(net, row as u32, to_dimension.wrapping_add(column as u32))
        });
    }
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

/// One column's digits for each value of the low and of the high half of an index byte.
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
            tables[bit / 4] ^= selects & matrix[24 + bit] as u8;
        }
        Self(tables)
    }

    /// Both slices are whole vectors long.
    #[inline(always)]
    fn look_up(self, index_bytes: &[u8], digits: &mut [u8]) {
        let (low, high) = (u8x64::block_splat(self.0[0]), u8x64::block_splat(self.0[1]));
        for (index_bytes, digits) in
            index_bytes.as_chunks::<BYTES>().0.iter().zip(digits.as_chunks_mut().0)
        {
            let index_bytes = u8x64::load_array_ref(low.simd, index_bytes);
            (low.swizzle_dyn_within_blocks(index_bytes & 15)
                ^ high.swizzle_dyn_within_blocks(index_bytes >> 4))
            .store_array(digits);
        }
    }
}
