//! Direction numbers: Joe and Kuo, "Constructing Sobol sequences with better two-dimensional
//! projections" (2008), criterion D(6). `build.rs` expands them from the authors' file.

pub(crate) const DIMENSIONS: usize = 21_201;

/// One dimension's generator matrix. Entry `j` is the bit-reversed direction number that bit `j`
/// of a bit-reversed index selects.
pub(crate) type Matrix = [u32; 32];

#[repr(align(64))]
pub(crate) struct Matrices(pub(crate) [Matrix; DIMENSIONS]);

pub(crate) static MATRICES: Matrices =
    Matrices(bytemuck::must_cast(*include_bytes!(concat!(env!("OUT_DIR"), "/directions.bin"))));

/// The first `N` matrices. A `const` or `static` made from them does not link the other 2.7 MB.
pub(crate) const fn leading<const N: usize>() -> [Matrix; N] {
    *MATRICES.0.first_chunk().expect("N is at most the number of dimensions")
}

/// The unscrambled point: the XOR of the direction numbers that the index selects.
///
/// Masking all 32 of them vectorises, where a loop over the set bits would mispredict.
#[inline(always)]
pub(crate) fn point_rev(matrix: &Matrix, index_rev: u32) -> u32 {
    let mut point_rev = 0;
    for (bit, direction) in matrix.iter().enumerate() {
        point_rev ^= if index_rev & (1 << bit) == 0 { 0 } else { *direction };
    }
    point_rev
}
