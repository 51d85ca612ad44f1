//! Cutting a read into pieces that stay in cache.
//!
//! The kernels write 64-bit cells to one stretch of memory. For 32-bit cells, and for a pair of long
//! columns, that is a staging buffer.

use super::kernels::{Piece, write_piece, write_scattered};
use crate::cipher::ars4x32::Block;
use crate::simd::dispatch;
use crate::simd::scratch::with_scratch;
use crate::table::output::{AnyOutput, Output, write_words};
use crate::table::value::Form;
use crate::{Layout, Region, Scattered, Word};

/// The most cells in a piece.
const PIECE: u64 = 2048;

pub(super) fn fill_any(key: Block, whole: Piece<'_>, output: AnyOutput<'_>) {
    write_words!(output, output => fill(key, whole, output));
}

#[inline(always)]
fn fill<W: Word>(key: Block, whole: Piece<'_>, output: &mut Output<'_, W>) {
    let (region, form) = (whole.region, output.form);
    let has_long_columns = region.layout == Layout::ColumnMajor
        && region.rows.len() > PIECE / 2
        && region.columns.len() > 1;
    if W::HAS_LOW && !has_long_columns {
        return for_pieces(region, |part| {
            let out =
                output.run(region.offset(part.rows.start(), part.columns.start()), part.len());
            write_piece(key, form, Piece { region: part, ..whole }, bytemuck::cast_slice_mut(out));
        });
    }
    let most = region.len().min(PIECE as usize);
    with_scratch(most * size_of::<u64>(), &mut |mut scratch| {
        let staging = scratch.take::<u64>(most);
        let mut write = |part: Region, run: usize| {
            let cells = &mut staging[..part.len()];
            write_piece(key, Form::Bits, Piece { region: part, ..whole }, cells);
            let first = region.offset(part.rows.start(), part.columns.start());
            for (index, cells) in cells.chunks(run).enumerate() {
                place(form, cells, output.run(first + index * region.rows.len() as usize, run));
            }
        };
        if !has_long_columns {
            return for_pieces(region, |part| write(part, part.len()));
        }
        for columns in region.columns.aligned_chunks(2) {
            for rows in region.rows.chunks(PIECE / 2) {
                write(Region { rows, columns, ..region }, rows.len() as usize);
            }
        }
    });
}

#[inline(always)]
fn for_pieces(region: Region, mut job: impl FnMut(Region)) {
    if region.len() as u64 <= PIECE { job(region) } else { region.parts(PIECE).for_each(job) }
}

pub(super) fn gather<W: Word>(key: Block, cells: Scattered<'_>, output: &mut Output<'_, W>) {
    let (form, out) = (output.form, output.run(0, cells.len()));
    if W::HAS_LOW {
        return write_scattered(key, form, cells, bytemuck::cast_slice_mut(out));
    }
    with_scratch(cells.len() * size_of::<u64>(), &mut |mut scratch| {
        let staging = scratch.take(cells.len());
        write_scattered(key, Form::Bits, cells, staging);
        place(form, staging, out);
    });
}

fn place<W: Word>(form: Form, cells: &[u64], out: &mut [W]) {
    dispatch!(_ => {
        let form = { form };
        for (slot, &cell) in out.iter_mut().zip(cells) {
            *slot = form.apply(W::from_cell(cell));
        }
    });
}
