//! Direction numbers: Joe and Kuo, "Constructing Sobol sequences with better two-dimensional
//! projections" (2008), criterion D(6). `build.rs` expands them from the authors' file.

use fearless_simd::prelude::*;

use crate::simd::aligned::Aligned;
use crate::simd::lanes::{LANES, Vector};

pub(crate) const DIMENSIONS: usize = 21_201;

/// One dimension's generator matrix. Entry `j` is the bit-reversed direction number that bit `j`
/// of a bit-reversed index selects.
pub(crate) type Matrix = [u32; 32];

pub(crate) static MATRICES: Aligned<[Matrix; DIMENSIONS]> =
    Aligned(bytemuck::must_cast(*include_bytes!(concat!(env!("OUT_DIR"), "/directions.bin"))));

/// Entry `24 + bit` of the matrices from a dimension on: the last eight entries fit in a byte.
/// At least 64 bytes follow the last dimension's, so that whole vectors can be read.
#[inline(always)]
pub(super) fn byte_digits(bit: usize, first_dimension: usize) -> &'static [u8] {
    static DIGITS: [u8; 8 * DIMENSIONS + 64] =
        *include_bytes!(concat!(env!("OUT_DIR"), "/byte_digits.bin"));
    &DIGITS[bit * DIMENSIONS + first_dimension..]
}

/// The first `N` matrices. A `const` or `static` made from them does not link the other 2.7 MB.
pub(crate) const fn leading<const N: usize>() -> [Matrix; N] {
    *MATRICES.0.first_chunk().expect("N is at most the number of dimensions")
}

/// The unscrambled point: the XOR of the direction numbers that the index selects.
///
/// Masking all 32 of them at once beats a loop over the set bits, which would mispredict.
#[inline(always)]
pub(crate) fn point_rev<S: Simd>(simd: S, matrix: &Matrix, index_rev: u32) -> u32 {
    let mut sum = Vector::splat(simd, 0);
    for (half, directions) in matrix.as_chunks().0.iter().enumerate() {
        let bits = Vector::from_fn(
            simd,
            #[inline(always)]
            |lane| 1 << (half * LANES + lane),
        );
        let unselected = (bits & index_rev).simd_eq(0);
        sum ^= unselected.select(Vector::splat(simd, 0), Vector::load_array_ref(simd, directions));
    }
    let (low, high) = sum.split();
    let (low, high) = (low ^ high).split();
    let sum = low ^ high;
    let sum = sum ^ sum.rotate_elements_left::<2>();
    (sum ^ sum.rotate_elements_left::<1>())[0]
}
