//! The tables of one key, sweep and domain. A row is an item and a column is a component.

use super::box_muller::{normal, squared_radius};
use super::chain::{LAST_DIGIT, Prefix, digits, word, words};
use crate::error::{Result, ensure};
use crate::simd::dispatch;
use crate::{Cells, Region, Scattered, Table};

/// Normals that are transformed together.
const RUN: usize = 256;

/// The bulk reads of a table, from what turns a run of seeds into the bits of its values.
macro_rules! in_bulk {
    ($value:ty, $finish:ident) => {
        fn read_region(&self, region: Region, out: &mut [$value]) {
            self.prefix.fill(region, bytemuck::cast_slice_mut(out), &|seeds, out| {
                self.$finish(seeds, out)
            });
        }

        fn read_scattered(&self, cells: Scattered<'_>, out: &mut [$value]) {
            cells.assert_fits(out);
            self.prefix.gather(cells, bytemuck::cast_slice_mut(out), &|seeds, out| {
                self.$finish(seeds, out)
            });
        }
    };
}

/// The words (`u64`) and unit reals (`f64`) of one key, sweep, domain and draw.
///
/// A row is an item and a column is a component. Read them through [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Indexed {
    prefix: Prefix,
    draw: u64,
}

impl Indexed {
    /// The table of draw 0.
    #[inline]
    pub fn new(key: u64, sweep: u64, domain: u64) -> Self {
        Self { prefix: Prefix::new(key, sweep, domain), draw: 0 }
    }

    /// The table of another draw.
    #[inline]
    #[must_use]
    pub const fn with_draw(self, draw: u64) -> Self {
        Self { draw, ..self }
    }

    /// Integers below `bound`. They start at draw 0, whichever draw this table is of.
    ///
    /// # Errors
    /// If `bound` is 0.
    #[inline]
    pub fn integers(self, bound: u64) -> Result<Integers> {
        ensure!(bound > 0, Parameter, "a bound must be at least 1", "0");
        Ok(Integers { prefix: self.prefix, bound, threshold: bound.wrapping_neg() % bound })
    }

    /// Standard normals. They use draws 0 and 1, whichever draw this table is of.
    #[inline]
    pub const fn normals(self) -> Normals {
        Normals { prefix: self.prefix }
    }

    fn words(self, seeds: &[u64], out: &mut [u64]) {
        words(seeds, self.draw, out);
    }

    fn units(self, seeds: &[u64], out: &mut [u64]) {
        self.words(seeds, out);
        dispatch!(_ => for out in out {
            *out = unit(*out).to_bits();
        });
    }
}

impl Table for Indexed {}

impl Cells<u64> for Indexed {
    #[inline]
    fn read_cell(&self, item: u64, component: u64) -> u64 {
        word(self.prefix.seed(item, component), self.draw)
    }

    in_bulk!(u64, words);
}

impl Cells<f64> for Indexed {
    #[inline]
    fn read_cell(&self, item: u64, component: u64) -> f64 {
        unit(self.read_cell(item, component))
    }

    in_bulk!(f64, units);
}

#[inline(always)]
fn unit(word: u64) -> f64 {
    digits(word) * LAST_DIGIT
}

/// Exactly uniform integers below a bound, by Lemire's multiplication with rejection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Integers {
    prefix: Prefix,
    bound: u64,
    /// 2^64 modulo the bound.
    threshold: u64,
}

impl Integers {
    /// `candidate` is the seed's word at draw 0.
    #[inline(always)]
    fn accept(self, seed: u64, mut candidate: u64) -> u64 {
        let mut draw = 0;
        loop {
            let product = u128::from(candidate) * u128::from(self.bound);
            if product as u64 >= self.threshold {
                return (product >> 64) as u64;
            }
            draw += 1;
            candidate = word(seed, draw);
        }
    }

    fn accept_all(self, seeds: &[u64], out: &mut [u64]) {
        words(seeds, 0, out);
        for (out, &seed) in out.iter_mut().zip(seeds) {
            *out = self.accept(seed, *out);
        }
    }
}

impl Table for Integers {}

impl Cells<u64> for Integers {
    #[inline]
    fn read_cell(&self, item: u64, component: u64) -> u64 {
        let seed = self.prefix.seed(item, component);
        self.accept(seed, word(seed, 0))
    }

    in_bulk!(u64, accept_all);
}

/// Standard normals, by the Box-Muller transform.
///
/// The original takes its logarithm and cosine from the platform, so its last bits vary. These are
/// the same everywhere, and within 4 ulp of the original's with glibc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Normals {
    prefix: Prefix,
}

impl Normals {
    fn transform(self, seeds: &[u64], out: &mut [u64]) {
        let mut angles = [0; RUN];
        for (seeds, out) in seeds.chunks(RUN).zip(out.chunks_mut(RUN)) {
            words(seeds, 0, out);
            words(seeds, 1, &mut angles[..out.len()]);
            // Two short loops let the processor overlap more of their chains than one would.
            dispatch!(_ => {
                for out in &mut *out {
                    *out = squared_radius(*out).to_bits();
                }
                for (out, &angle) in out.iter_mut().zip(&angles) {
                    *out = normal(f64::from_bits(*out), angle).to_bits();
                }
            });
        }
    }
}

impl Table for Normals {}

impl Cells<f64> for Normals {
    #[inline]
    fn read_cell(&self, item: u64, component: u64) -> f64 {
        let seed = self.prefix.seed(item, component);
        normal(squared_radius(word(seed, 0)), word(seed, 1))
    }

    in_bulk!(f64, transform);
}
