//! The random cells behind a batch of pairs. A pair is a row, and each use has its columns.

use crate::distributions::{Categorical, Distribution, Normal, discrete::Discrete};
use crate::math::{Float, next_digit, on_circle, on_sphere};
use crate::simd::dispatch;
use crate::{Key, Philox, Plain, Span};

/// The first column of each use. Directions take the columns from 0 on.
const LENGTH: u64 = 1 << 16;
const DIGITS: u64 = LENGTH + 1;

/// The most outcomes that one 64-bit cell chooses between. Their chances then differ by 2^-32.
const OUTCOMES: u64 = 1 << 32;

#[derive(Clone, Copy)]
pub(super) enum Rows<'a> {
    /// Rows of an aligned batch, which so lie on one side of row 2^63.
    Run(Span),
    Scattered(&'a [u64]),
}

pub(super) struct Draws<'a> {
    key: Key,
    rows: Rows<'a>,
    /// One cell for each row.
    words: &'a mut [u64],
    digit_columns: u64,
    /// The product of the radices that have been taken from `words`.
    outcomes: u64,
}

impl<'a> Draws<'a> {
    pub(super) fn new(key: Key, rows: Rows<'a>, words: &'a mut [u64]) -> Self {
        Self { key, rows, words, digit_columns: 0, outcomes: OUTCOMES }
    }

    /// Writes independent integers below `radix`: the next digit of each cell, read as a fraction.
    /// So one cell usually gives a pair's neighbour and all of its coordinates.
    pub(super) fn digits(&mut self, radix: u32, out: &mut [i64]) {
        if self.outcomes * u64::from(radix) > OUTCOMES {
            read(self.key, self.rows, DIGITS + self.digit_columns, self.words);
            (self.digit_columns, self.outcomes) = (self.digit_columns + 1, 1);
        }
        self.outcomes *= u64::from(radix);
        let words = &mut *self.words;
        dispatch!(_ => for (digit, word) in out.iter_mut().zip(words) {
            let (whole, fraction) = next_digit(*word, radix);
            (*digit, *word) = (whole as i64, fraction);
        });
    }

    /// Writes each jump's position in a list of offsets.
    pub(super) fn choices(&self, law: &Categorical, out: &mut [u64]) {
        read(self.key, self.rows, LENGTH, out);
        law.integers(out, &|_| unreachable!("a category takes only its cell's bits"));
    }

    pub(super) fn lengths(&self, law: &dyn Distribution<f64>, out: &mut [f64]) {
        read(self.key, self.rows, LENGTH, bytemuck::cast_slice_mut(out));
        law.quantiles(bytemuck::cast_slice_mut(out));
    }

    /// Writes isotropic vectors, an axis every `stride` elements, and divides `lengths` by their
    /// norms. It must follow the last [`Draws::digits`].
    ///
    /// Flipping the sign of any one axis leaves the law exactly as it was, which is what makes
    /// diagonal jumps at a reflecting wall symmetric.
    pub(super) fn directions(&mut self, lengths: &mut [f64], axes: &mut [f64], stride: usize) {
        let (len, rank) = (lengths.len(), axes.len() / stride);
        if !(2..=3).contains(&rank) {
            return self.normal_directions(lengths, axes, stride);
        }
        let (xs, rest) = axes.split_at_mut(stride);
        let (ys, zs) = rest.split_at_mut(stride);
        let (xs, ys) = (&mut xs[..len], &mut ys[..len]);
        read(self.key, self.rows, 0, bytemuck::cast_slice_mut(xs));
        dispatch!(_ => for (x, y) in xs.iter_mut().zip(&mut *ys) {
            [*x, *y] = on_circle(f64::from_word(x.to_bits()));
        });
        if rank == 3 {
            read(self.key, self.rows, 1, bytemuck::cast_slice_mut(&mut zs[..len]));
            dispatch!(_ => for ((x, y), z) in xs.iter_mut().zip(ys).zip(zs) {
                [*x, *y, *z] = on_sphere(f64::from_word(z.to_bits()), [*x, *y]);
            });
        }
    }

    fn normal_directions(&mut self, lengths: &mut [f64], axes: &mut [f64], stride: usize) {
        let squares: &mut [f64] = bytemuck::cast_slice_mut(self.words);
        squares.fill(0.0);
        for (column, axis) in (0..).zip(axes.chunks_exact_mut(stride)) {
            let words = bytemuck::cast_slice_mut(&mut axis[..lengths.len()]);
            read(self.key, self.rows, column, words);
            Distribution::<f64>::quantiles(&Normal::STANDARD, words);
            dispatch!(_ => for (square, z) in squares.iter_mut().zip(&*axis) {
                *square += z * z;
            });
        }
        dispatch!(_ => for (length, &square) in lengths.iter_mut().zip(&*squares) {
            *length /= Float::sqrt(square);
        });
    }
}

/// A pair's cell is a 64-bit draw from a column's stream. A stream has only 2^63 of them, so the top
/// bit of the row chooses between two. Streams start faster than fills of the table do.
fn read(key: Key, rows: Rows<'_>, column: u64, out: &mut [u64]) {
    let stream = |row: u64| {
        let mut stream = Philox::new(key).rng(row & 1 << 63 | column);
        stream.seek(row << 1);
        stream
    };
    match rows {
        Rows::Run(rows) => {
            stream(rows.start()).fill_words(bytemuck::cast_slice_mut(out));
            if cfg!(target_endian = "big") {
                out.iter_mut().for_each(|cell| *cell = cell.rotate_left(32));
            }
        }
        Rows::Scattered(rows) => {
            for (cell, &row) in out.iter_mut().zip(rows) {
                *cell = stream(row).next_pair();
            }
        }
    }
}
