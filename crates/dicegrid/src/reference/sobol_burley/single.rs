//! One or four values a call, from 32 KiB of tables, so that a caller links no other matrices.

use fearless_simd::{prelude::*, u32x4};

use super::{LANE_SALTS, NUM_DIMENSION_SETS_4D, NUM_DIMENSIONS, NUM_SAMPLES, SobolBurley};
use crate::Word as _;
use crate::methods::sobol::directions::leading;
use crate::methods::sobol::net::Net;
use crate::methods::sobol::scramble::scramble_rev;
use crate::simd::dispatch;
use crate::simd::lanes::Lanes;

const SETS: usize = NUM_DIMENSION_SETS_4D as usize;

/// For each set, and each value of each of the top four nibbles of a bit-reversed index: what it
/// adds to the set's bit-reversed points. A 16-bit index gives 16 digits, so four points share a
/// word, with the first dimension lowest.
static NIBBLE_POINTS: [[[u64; 16]; 4]; SETS] = {
    let matrices = leading::<{ NUM_DIMENSIONS as usize }>();
    let mut tables = [[[0; 16]; 4]; SETS];
    let mut entry = 0;
    while entry < SETS * 64 {
        let (set, nibble, value) = (entry / 64, entry / 16 % 4, entry % 16);
        if value != 0 {
            let bit = 16 + 4 * nibble + value.trailing_zeros() as usize;
            let mut points = tables[set][nibble][value & (value - 1)];
            let mut lane = 0;
            while lane < 4 {
                points ^= (matrices[4 * set + lane][bit] as u64) << (16 * lane);
                lane += 1;
            }
            tables[set][nibble][value] = points;
        }
        entry += 1;
    }
    tables
};

impl SobolBurley {
    #[inline]
    #[track_caller]
    pub(super) fn sample(self, index: u32, dimension: u32) -> f32 {
        check("sample index", index, NUM_SAMPLES);
        check("dimension", dimension, NUM_DIMENSIONS);
        let point_rev = (self.points_rev(index, dimension / 4) >> (dimension % 4 * 16)) as u16;
        let key = self.column_key(dimension).scramble;
        uniform(scramble_rev(point_rev.into(), key).reverse_bits())
    }

    #[inline]
    #[track_caller]
    pub(super) fn sample_4d(self, index: u32, set: u32) -> [f32; 4] {
        check("sample index", index, NUM_SAMPLES);
        check("dimension set", set, NUM_DIMENSION_SETS_4D);
        dispatch!(with_sse4 in_registers simd => {
            let points = self.points_rev(index, set);
            let points = u32x4::from_fn(simd, #[inline(always)] |lane| u32::from((points >> (16 * lane)) as u16));
            let key = self.dimension_key(set, u32x4::load_array(simd, LANE_SALTS));
            let [a, b, c, d] = Lanes::reverse_bits(scramble_rev(points, key)).to_array();
            [uniform(a), uniform(b), uniform(c), uniform(d)]
        })
    }

    #[inline(always)]
    fn points_rev(self, index: u32, set: u32) -> u64 {
        let index_rev = self.index_rev(index.reverse_bits()) as usize;
        let mut points = 0;
        for (nibble, table) in NIBBLE_POINTS[set as usize % SETS].iter().enumerate() {
            points ^= table[(index_rev >> (16 + 4 * nibble)) % 16];
        }
        points
    }
}

#[inline(always)]
fn uniform(word: u32) -> f32 {
    f32::from_bits(word.unit_bits(false))
}

/// The original's signatures leave no room for an error.
#[inline(always)]
#[track_caller]
fn check(name: &'static str, value: u32, limit: u32) {
    #[cold]
    #[track_caller]
    fn refuse(name: &str, value: u32, limit: u32) -> ! {
        panic!("sobol_burley needs a {name} below {limit}, got {value}")
    }
    if value >= limit {
        refuse(name, value, limit);
    }
}
