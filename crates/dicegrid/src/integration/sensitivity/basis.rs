//! Polynomials of each input that are orthonormal whatever its distribution.
//!
//! They are Legendre's in the input's uniform, or Hermite's in the normal of the same cell.

use alloc::{vec, vec::Vec};

use crate::distributions::Law;
use crate::math::Float;
use crate::simd::dispatch;
use crate::{Key, Method, Table, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    Legendre,
    Hermite,
}

impl Basis {
    /// An input without bounds is nearer to a polynomial of a normal than of a uniform.
    pub(super) fn suiting(input: &Law) -> Self {
        let quantiles = RowNumbers.map(input.clone());
        let at = |word: u64| quantiles.get::<f64>(word, 0);
        // From the probability 2^-25 to 2^-50, in both tails.
        let far = (at(1 << 39) - at(1 << 14)) + (at(!(1 << 14)) - at(!(1 << 39)));
        if far > (at(3 << 62) - at(1 << 62)) / 100.0 { Self::Hermite } else { Self::Legendre }
    }

    /// The law of the polynomials' argument.
    pub(super) fn variable(self) -> Law {
        match self {
            Self::Legendre => Law::default(),
            Self::Hermite => "normal".parse().expect("the standard normal is valid"),
        }
    }

    /// Hermite's polynomials of higher degree have their weight where a pilot has no points.
    pub(super) fn highest_degree(self) -> u8 {
        match self {
            Self::Legendre => 16,
            Self::Hermite => 5,
        }
    }

    /// The coefficient of the recurrence t p[k - 1] = link(k) p[k] + link(k - 1) p[k - 2].
    fn link(self, degree: u8) -> f64 {
        let k = f64::from(degree);
        match self {
            Self::Legendre => k / Float::sqrt((4.0 * k * k - 1.0).abs()),
            Self::Hermite => Float::sqrt(k),
        }
    }

    /// The polynomials of degree 0 to `highest` at some arguments, a column for each degree.
    pub(super) fn tabulate(self, arguments: &[f64], highest: u8) -> Vec<Vec<f64>> {
        let (slope, offset) = if self == Self::Legendre { (2.0, -1.0) } else { (1.0, 0.0) };
        let mut columns = vec![vec![1.0; arguments.len()]];
        for degree in 1..=highest {
            let (scale, link) = (1.0 / self.link(degree), self.link(degree - 1));
            let (last, before) = (columns.len() - 1, columns.len().saturating_sub(2));
            let mut column = columns[before].clone();
            dispatch!(_ => for ((value, argument), last) in column.iter_mut().zip(arguments).zip(&columns[last]) {
                *value = ((slope * argument + offset) * last - link * *value) * scale;
            });
            columns.push(column);
        }
        columns
    }
}

/// The table whose cells are their rows' numbers, so that a law on it lists the law's quantiles.
#[derive(Clone, Copy, Debug)]
struct RowNumbers;

impl Method for RowNumbers {
    fn key(&self) -> Key {
        Key::new(0)
    }

    fn with_key(&self, _: Key) -> Self {
        Self
    }

    fn word<W: Word>(&self, row: u64, _: u64) -> W {
        W::from_halves((row >> 32) as u32, || row as u32)
    }
}

/// A product of polynomials: its inputs in order, each with a positive degree.
pub(super) type Term = Vec<(usize, u8)>;

/// Sets `out` to the product of some columns.
#[inline(always)]
pub(super) fn multiply<'a>(mut columns: impl Iterator<Item = &'a Vec<f64>>, out: &mut [f64]) {
    match columns.next() {
        Some(first) => out.copy_from_slice(first),
        None => out.fill(1.0),
    }
    for column in columns {
        out.iter_mut().zip(column).for_each(|(product, factor)| *product *= factor);
    }
}

#[inline(always)]
pub(super) fn add_multiple(out: &mut [f64], factor: f64, column: &[f64]) {
    out.iter_mut().zip(column).for_each(|(sum, value)| *sum += factor * value);
}
