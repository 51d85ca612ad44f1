//! The randomly shifted rank-1 lattice sequence, after Hickernell, Hong, L'Ecuyer and Lemieux,
//! "Extensible lattice sequences for quasi-Monte Carlo quadrature" (2000).
//!
//! A cell is the row's reversed bits times the column's generator, plus the column's random shift,
//! modulo 1. `scripts/rank1_vector.py` constructs the generators.

mod fill;

use crate::simd::lanes::mix;
use crate::table::output::{AnyOutput, write_words};
use crate::{Key, Method, Philox, Region, Word};

/// The low [`CONSTRUCTED_BITS`] of the first columns' generators.
static CONSTRUCTED: [u32; 512] = include!("../../../data/rank1.txt");
const CONSTRUCTED_BITS: u32 = 20;

/// A table whose rows are a randomly shifted rank-1 lattice sequence.
///
/// Every aligned block of 2^m rows is a shifted lattice, so use powers of two. On smooth periodic
/// integrands its error falls much faster than [`Sobol`](crate::Sobol)'s. On others it needs a
/// change of variables first, which an automatic integration finds.
///
/// The generators are chosen for up to 2^20 rows and 512 columns, the first columns being the best.
/// Past those they are pseudo-random. Each further 2^32 rows have an independent shift.
///
/// ```
/// use dicegrid::{Key, Rank1, Table};
///
/// // A lattice integrates a slow wave exactly.
/// let table = Rank1::new(Key::new(1));
/// let wave = |row| table.get::<f64>(row, 0) + table.get::<f64>(row, 1);
/// let sum: f64 = (0..64).map(|row| (std::f64::consts::TAU * wave(row)).cos()).sum();
/// assert!(sum.abs() < 1e-12);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rank1 {
    key: Key,
    /// A row of shifts for each 2^32 rows.
    shifts: Philox,
}

impl Rank1 {
    /// The table that a key names. This takes constant time and allocates nothing.
    pub fn new(key: Key) -> Self {
        Self { key, shifts: Philox::new(key.role(b"rank1   ")) }
    }
}

/// It is odd, so that 2^m rows have one value in each of 2^m strata.
#[inline(always)]
fn generator(column: u64) -> u32 {
    let hashed = mix(mix((column >> 32) as u32) ^ column as u32) | 1;
    match usize::try_from(column).ok().and_then(|column| CONSTRUCTED.get(column)) {
        Some(low) => hashed >> CONSTRUCTED_BITS << CONSTRUCTED_BITS | low,
        None => hashed,
    }
}

impl Method for Rank1 {
    fn key(&self) -> Key {
        self.key
    }

    fn with_key(&self, key: Key) -> Self {
        Self::new(key)
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline)]
    fn word<W: Word>(&self, row: u64, column: u64) -> W {
        let step = (row as u32).reverse_bits().wrapping_mul(generator(column));
        fill::advanced(self.shifts.word(row >> 32, column), step)
    }

    fn fastest_error_decay(&self) -> f64 {
        4.0
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        write_words!(output, output => fill::fill(self, region.straightened(), output));
    }
}
