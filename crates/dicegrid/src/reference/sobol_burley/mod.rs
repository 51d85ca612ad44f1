//! The values of Vegdahl's `sobol_burley` crate: 2^16 samples by 256 dimensions for each seed.
//!
//! [`v0_3`] and [`v0_5`] each stand in for that crate, and [`SobolBurley`] adds bulk fills.
//!
//! ```
//! use dicegrid::Table;
//! use dicegrid::reference::sobol_burley::v0_5 as sobol_burley;
//!
//! assert_eq!(sobol_burley::sample(0, 0, 0).to_bits(), 0x3e86_3900);
//!
//! let mut points = vec![0.0f32; 1024 * 8];
//! sobol_burley::table(7).fill(0..1024, 0..8, &mut points)?;
//! assert_eq!(points[5 * 8 + 4..][..4], sobol_burley::sample_4d(5, 1, 7));
//! # Ok::<(), dicegrid::Error>(())
//! ```

mod single;

use crate::error::{Result, ensure};
use crate::methods::sobol::fill::fill;
use crate::methods::sobol::gather::gather_net;
use crate::methods::sobol::net::{ColumnKey, Net};
use crate::methods::sobol::scramble::{ScrambleKey, scramble_rev};
use crate::simd::lanes::{Lanes, mix};
use crate::table::output::{AnyOutput, write_words};
use crate::table::value::{Form, Word as _};
use crate::{Cells, Region, Scattered, Table};

/// The number of dimensions.
pub const NUM_DIMENSIONS: u32 = 256;
/// The number of sets of four dimensions.
pub const NUM_DIMENSION_SETS_4D: u32 = NUM_DIMENSIONS / 4;
/// The number of samples for one seed.
pub const NUM_SAMPLES: u32 = 1 << 16;

const SHUFFLE_SALT: u32 = 0x79c6_8e4a;
const SEED_FACTOR: u32 = 0x9c8f_2d3b;
/// One for each dimension of a set.
const LANE_SALTS: [u32; 4] = [0x912f_69ba, 0x174f_18ab, 0x691e_72ca, 0xb40c_c1b8];

/// A release of `sobol_burley`. The two give different sequences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Version {
    /// 0.3.0.
    V0_3,
    /// 0.4.0 and 0.5.0.
    V0_5,
}

/// `sobol_burley` as a [`Table`]: a row is a sample index and a column is a dimension.
///
/// A cell is a multiple of 2^-23 in [0, 1), and its `f64` equals its `f32`. Rows from 2^16 on and
/// columns from 256 on are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SobolBurley {
    version: Version,
    seed: u32,
}

impl SobolBurley {
    /// The table of one seed.
    #[inline]
    pub const fn new(version: Version, seed: u32) -> Self {
        Self { version, seed }
    }

    #[inline(always)]
    fn scramble_key<L: Lanes>(self, word: L) -> ScrambleKey<L> {
        let salt = match self.version {
            Version::V0_3 => 0,
            Version::V0_5 => 0xe6fe_3beb,
        };
        let hash = mix(word ^ word.constant(salt));
        ScrambleKey::new(hash, hash >> 16)
    }

    #[inline(always)]
    fn dimension_key<L: Lanes>(self, set: u32, lane_salt: L) -> ScrambleKey<L> {
        self.scramble_key(lane_salt ^ lane_salt.constant(set ^ self.seed.wrapping_mul(SEED_FACTOR)))
    }

    #[inline]
    fn check_limits(Region { rows, columns, .. }: Region) -> Result<()> {
        ensure!(
            rows.end() <= NUM_SAMPLES.into(),
            Range,
            "sobol_burley has 2^16 rows",
            "rows {rows}"
        );
        ensure!(
            columns.end() <= NUM_DIMENSIONS.into(),
            Range,
            "sobol_burley has 256 columns",
            "columns {columns}"
        );
        Ok(())
    }

    fn write_words(&self, region: Region, output: AnyOutput<'_>) {
        write_words!(output, output => fill(self, region.rows, region.columns, region, output));
    }
}

impl Net for SobolBurley {
    /// The original keeps 16 bits of the shuffled index.
    #[inline(always)]
    fn index_rev(&self, row_rev: u32) -> u32 {
        scramble_rev(row_rev, self.scramble_key(self.seed ^ SHUFFLE_SALT)) & 0xffff_0000
    }

    #[inline(always)]
    fn column_key(&self, dimension: u32) -> ColumnKey<u32> {
        let scramble = self.dimension_key(dimension / 4, LANE_SALTS[dimension as usize % 4]);
        ColumnKey { scramble, low: 0 }
    }
}

impl Table for SobolBurley {}

impl Cells<f32> for SobolBurley {
    #[inline]
    fn check(&self, region: Region) -> Result<()> {
        Self::check_limits(region)
    }

    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> f32 {
        self.sample(row as u32, column as u32)
    }

    #[inline]
    fn read_region(&self, region: Region, out: &mut [f32]) {
        self.write_words(region, AnyOutput::new(out, Form::Corner, None));
    }

    #[inline]
    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [f32]) {
        cells.assert_fits(out);
        gather_net(*self, cells, AnyOutput::new(out, Form::Corner, None));
    }
}

impl Cells<f64> for SobolBurley {
    #[inline]
    fn check(&self, region: Region) -> Result<()> {
        Self::check_limits(region)
    }

    #[inline]
    fn read_cell(&self, row: u64, column: u64) -> f64 {
        self.sample(row as u32, column as u32).into()
    }

    #[inline]
    fn read_region(&self, region: Region, out: &mut [f64]) {
        self.write_words(region, AnyOutput::new(out, Form::Bits, Some(&widened_uniforms)));
    }

    #[inline]
    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [f64]) {
        cells.assert_fits(out);
        gather_net(*self, cells, AnyOutput::new(out, Form::Bits, Some(&widened_uniforms)));
    }
}

/// Turns words into the bits of `f64` uniforms that have only the 23 digits of an `f32`.
fn widened_uniforms(words: &mut [u32]) {
    let words: &mut [u64] = bytemuck::cast_slice_mut(words);
    crate::simd::dispatch!(_ => for word in words {
        *word = (*word & !(u64::MAX >> 23)).unit_bits(false);
    });
}

macro_rules! stand_in {
    ($(#[$doc:meta])* $module:ident, $version:ident) => {
        $(#[$doc])*
        pub mod $module {
            pub use super::{NUM_DIMENSION_SETS_4D, NUM_DIMENSIONS};
            use super::{SobolBurley, Version};

            /// Every sample of one seed, for bulk fills and for look-ups that cannot panic.
            #[inline]
            pub const fn table(seed: u32) -> SobolBurley {
                SobolBurley::new(Version::$version, seed)
            }

            /// One dimension of one sample, in [0, 1).
            ///
            /// # Panics
            /// In every build, if the index is 2^16 or more, or the dimension is 256 or more.
            #[inline]
            #[track_caller]
            pub fn sample(sample_index: u32, dimension: u32, seed: u32) -> f32 {
                table(seed).sample(sample_index, dimension)
            }

            /// The four dimensions from `4 * dimension_set` on.
            ///
            /// # Panics
            /// In every build, if the index is 2^16 or more, or the set is 64 or more.
            #[inline]
            #[track_caller]
            pub fn sample_4d(sample_index: u32, dimension_set: u32, seed: u32) -> [f32; 4] {
                table(seed).sample_4d(sample_index, dimension_set)
            }
        }
    };
}
stand_in! {
    /// Stands in for `sobol_burley` 0.3.0.
    v0_3, V0_3
}
stand_in! {
    /// Stands in for `sobol_burley` 0.4.0 and 0.5.0.
    v0_5, V0_5
}
