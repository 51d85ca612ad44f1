//! The random cells behind a batch of pairs. A pair is a row of a Philox table.

use crate::distributions::{Distribution, Sphere};
use crate::simd::dispatch;
use crate::{Cells, Layout, Philox, Region, Span, Table};

/// The first column of each use. Directions take the columns from 0 on.
const LENGTH: u64 = 1 << 16;
const DIGITS: u64 = LENGTH + 1;

/// The most outcomes that one 64-bit cell chooses between. Their chances then differ by 2^-32.
const OUTCOMES: u64 = 1 << 32;

#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    Run(Span),
    Scattered(&'a [u64]),
}

pub(super) struct Draws<'a> {
    table: Philox,
    rows: Rows<'a>,
    /// One cell for each row.
    words: &'a mut [u64],
    digit_columns: u64,
    /// The product of the radices that have been taken from `words`.
    outcomes: u64,
}

impl<'a> Draws<'a> {
    pub(super) fn new(table: Philox, rows: Rows<'a>, words: &'a mut [u64]) -> Self {
        Self { table, rows, words, digit_columns: 0, outcomes: OUTCOMES }
    }

    /// Writes independent integers below `radix`: the next digit of each cell, read as a fraction.
    /// So one cell usually gives a pair's neighbour and all of its coordinates.
    pub(super) fn digits(&mut self, radix: u32, out: &mut [i64]) {
        if self.outcomes * u64::from(radix) > OUTCOMES {
            read(self.table, self.rows, DIGITS + self.digit_columns, self.words);
            (self.digit_columns, self.outcomes) = (self.digit_columns + 1, 1);
        }
        self.outcomes *= u64::from(radix);
        let words = &mut *self.words;
        dispatch!(_ => for (digit, word) in out.iter_mut().zip(words) {
            let low = (*word & 0xffff_ffff) * u64::from(radix);
            let high = (*word >> 32) * u64::from(radix) + (low >> 32);
            (*digit, *word) = ((high >> 32) as i64, high << 32 | low & 0xffff_ffff);
        });
    }

    pub(super) fn lengths(&self, law: &dyn Distribution<f64>, out: &mut [f64]) {
        read(self.table, self.rows, LENGTH, bytemuck::cast_slice_mut(out));
        law.quantiles(bytemuck::cast_slice_mut(out));
    }

    /// Writes unit vectors, an axis every `stride` elements. `spare` is as long as `axes`.
    ///
    /// Flipping the sign of any one axis leaves the law exactly as it was, which is what makes
    /// diagonal jumps at a reflecting wall symmetric.
    pub(super) fn directions(&self, axes: &mut [f64], stride: usize, spare: &mut [f64]) {
        let rank = axes.len() / stride;
        let sphere = Sphere::new(self.table, rank).expect("a lattice has 1 to 1024 axes");
        let mut read_run = |place: usize, rows: Span| {
            let len = rows.len() as usize;
            let vectors = &mut spare[..rank * len];
            sphere.read_region(columns_of(rows, 0, rank as u64), vectors);
            for (axis, values) in axes.chunks_exact_mut(stride).zip(vectors.chunks_exact(len)) {
                axis[place..][..len].copy_from_slice(values);
            }
        };
        match self.rows {
            Rows::Run(rows) => read_run(0, rows),
            Rows::Scattered(rows) => {
                for (place, &row) in rows.iter().enumerate() {
                    read_run(place, Span::with_len(row, 1).expect("one row is a span"));
                }
            }
        }
    }
}

fn columns_of(rows: Span, first: u64, count: u64) -> Region {
    let columns = Span::with_len(first, count).expect("pairs use few columns");
    Region { rows, columns, layout: Layout::ColumnMajor }
}

fn read(table: Philox, rows: Rows<'_>, column: u64, out: &mut [u64]) {
    match rows {
        Rows::Run(rows) => table.read_region(columns_of(rows, column, 1), out),
        Rows::Scattered(rows) => {
            for (word, &row) in out.iter_mut().zip(rows) {
                *word = table.get(row, column);
            }
        }
    }
}
