//! The shuffles within and between 128-bit blocks, which `fearless_simd` does not name.

use core::arch::x86_64::*;

use fearless_simd::{Avx2, Avx512, f32x8, f32x16, f64x4, f64x8, kernel, prelude::*, u8x32};

use super::vectors::Blocks;

macro_rules! blocks {
    ($vector:ident<$level:ident>, $low:ident, $high:ident) => {
        impl Blocks for $vector<$level> {
            #[inline(always)]
            fn zip(self, other: Self) -> (Self, Self) {
                type V = $vector<$level>;
                kernel!(
                    #[inline(always)]
                    fn zip(simd: $level, a: V, b: V) -> (V, V) {
                        let (a, b) = (a.into(), b.into());
                        ($low(a, b).simd_into(simd), $high(a, b).simd_into(simd))
                    }
                );
                zip(self.simd, self, other)
            }
        }
    };
}
blocks!(f32x8<Avx2>, _mm256_unpacklo_ps, _mm256_unpackhi_ps);
blocks!(f64x4<Avx2>, _mm256_unpacklo_pd, _mm256_unpackhi_pd);
blocks!(f32x16<Avx512>, _mm512_unpacklo_ps, _mm512_unpackhi_ps);
blocks!(f64x8<Avx512>, _mm512_unpacklo_pd, _mm512_unpackhi_pd);

kernel!(
    /// The even blocks of both vectors, and the odd ones.
    #[inline(always)]
    fn unzip_blocks(simd: Avx512, a: __m512d, b: __m512d) -> (f64x8<Avx512>, f64x8<Avx512>) {
        let (even, odd) = (_mm512_shuffle_f64x2::<0x88>(a, b), _mm512_shuffle_f64x2::<0xdd>(a, b));
        (even.simd_into(simd), odd.simd_into(simd))
    }
);

#[inline(always)]
fn two_halves(simd: Avx512, low: &[u8; 64], high: &[u8; 64], half: usize) -> __m512d {
    let low = u8x32::load_array_ref(simd, &low.as_chunks().0[half]);
    low.combine(u8x32::load_array_ref(simd, &high.as_chunks().0[half])).bitcast::<f64x8<_>>().into()
}

/// Four coefficients of eight pieces. Loading block by block would take twice the loads.
#[inline(always)]
pub(super) fn half<'a>(
    simd: Avx512,
    pieces: impl Fn(usize) -> &'a [u8; 64],
    half: usize,
) -> [f64x8<Avx512>; 4] {
    let even = unzip_blocks(
        simd,
        two_halves(simd, pieces(0), pieces(2), half),
        two_halves(simd, pieces(4), pieces(6), half),
    );
    let odd = unzip_blocks(
        simd,
        two_halves(simd, pieces(1), pieces(3), half),
        two_halves(simd, pieces(5), pieces(7), half),
    );
    let ((c0, c1), (c2, c3)) = (even.0.zip(odd.0), even.1.zip(odd.1));
    [c0, c1, c2, c3]
}
