//! Operations on one register of words that `fearless_simd` lacks, or does slowly on x86.
//!
//! Kernels inline these hundreds of times before anything is simplified. So a level is chosen by
//! `if const`, which leaves the others' code out at once.

use bytemuck::Pod;
use fearless_simd::prelude::*;

/// Elements in a register.
#[inline(always)]
pub(crate) fn register_len<S: Simd, T>(_: S) -> usize {
    size_of::<S::u32s>() / size_of::<T>()
}

/// The register's worth of elements from `at` on.
#[inline(always)]
pub(crate) fn lanes_at<S: Simd, T: Pod>(simd: S, elements: &[T], at: usize) -> &[u32] {
    bytemuck::must_cast_slice(&elements[at..at + register_len::<S, T>(simd)])
}

#[inline(always)]
pub(crate) fn store_at<S: Simd, T: Pod>(lanes: S::u32s, elements: &mut [T], at: usize) {
    let len = register_len::<S, T>(lanes.token());
    lanes.store_slice(bytemuck::must_cast_slice_mut(&mut elements[at..at + len]));
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub(crate) fn lane_numbers<S: Simd>(simd: S) -> S::u32s {
    const NUMBERS: [u32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    S::u32s::from_slice(simd, &NUMBERS[..S::u32s::LEN])
}

/// A function of each 64-bit lane's number.
#[inline(always)]
pub(crate) fn wide_lanes<S: Simd>(simd: S, value: impl Fn(u64) -> u64) -> S::u64s {
    S::u64s::from_fn(
        simd,
        #[inline(always)]
        |lane| value(lane as u64),
    )
}

/// The first words, padded with zeros if they are too few.
#[inline(always)]
pub(crate) fn load_padded<S: Simd>(simd: S, words: &[u64]) -> S::u64s {
    match words.get(..S::u64s::LEN) {
        Some(words) => S::u64s::from_slice(simd, words),
        None => wide_lanes(simd, |lane| words.get(lane as usize).copied().unwrap_or(0)),
    }
}

/// On AVX-512, swaps the middle two lanes of every four. Elsewhere it changes nothing.
#[inline(always)]
pub(crate) fn skew<S: Simd>(words: S::u32s) -> S::u32s {
    #[cfg(target_arch = "x86_64")]
    if const { S::u32s::LEN == 16 } {
        return x86::skew(words.token(), words, words)[0];
    }
    words
}

/// The high and the low words of each lane's 64-bit product. The high ones are [`skew`]ed, which
/// saves a shuffle.
#[inline(always)]
pub(crate) fn multiply_wide<S: Simd>(words: S::u32s, factor: u32) -> (S::u32s, S::u32s) {
    let factor = S::u32s::splat(words.token(), factor);
    #[cfg(target_arch = "x86_64")]
    if const { cfg!(target_feature = "sse2") } {
        let [high, low] = x86::multiply_wide(words.token(), words, factor);
        return (high, low);
    }
    let (first, second) = words.widening_mul(factor);
    let halves = first.bitcast::<S::u32s>().deinterleave(second.bitcast::<S::u32s>());
    if cfg!(target_endian = "little") { (halves.1, halves.0) } else { halves }
}

/// `words[indices[lane] % lanes]` in each lane. Both slices are a register long.
#[inline(always)]
pub(crate) fn permute<S: Simd>(simd: S, words: &[u32], indices: &[u32]) -> S::u32s {
    #[cfg(target_arch = "x86_64")]
    if const { S::u32s::LEN >= 8 } {
        let indices = S::u32s::from_slice(simd, indices);
        return x86::permute(simd, S::u32s::from_slice(simd, words), indices)[0];
    }
    S::u32s::from_fn(
        simd,
        #[inline(always)]
        |lane| words[indices[lane] as usize % S::u32s::LEN],
    )
}

/// `top << 52 | words >> 12`, where one instruction does that.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn shift_in_12<S: Simd>(top: u64, words: S::u64s) -> Option<S::u64s> {
    #[cfg(target_arch = "x86_64")]
    if const { S::u32s::LEN == 16 } {
        let top = S::u64s::splat(words.token(), top).bitcast();
        return Some(x86::shift_in_12(words.token(), words.bitcast(), top)[0].bitcast());
    }
    None
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::*;

    use bytemuck::cast;
    use fearless_simd::{kernel, prelude::*};

    /// A function of two registers, for the levels whose registers have the widths listed.
    macro_rules! wide {
        ($name:ident($a:ident, $b:ident) -> $results:tt; $($level:ident $as:ident $type:ident => $body:expr;)+) => {
            #[inline(always)]
            pub(super) fn $name<S: Simd>(simd: S, a: S::u32s, b: S::u32s) -> [S::u32s; wide!(count $results)] {
                $(if const { size_of::<S::u32s>() == size_of::<$type>() } {
                    kernel!(
                        #[inline(always)]
                        fn $name(level: $level, a: &[u32], b: &[u32]) -> [[u32; size_of::<$type>() / 4]; wide!(count $results)] {
                            let ($a, $b): ($type, $type) = (raw(a), raw(b));
                            let results: [$type; _] = $body;
                            cast(results)
                        }
                    );
                    let level = simd.level().$as().expect("the width tells the level");
                    let $results = $name(level, a.as_slice(), b.as_slice());
                    return wide!(load simd $results);
                })+
                unreachable!("no level has this width")
            }
        };
        (count [$($result:ident),+]) => { [$(stringify!($result)),+].len() };
        (load $simd:ident [$($result:ident),+]) => { [$(S::u32s::from_slice($simd, &$result)),+] };
    }

    #[inline(always)]
    fn raw<T: bytemuck::Pod>(words: &[u32]) -> T {
        bytemuck::pod_read_unaligned(bytemuck::must_cast_slice(words))
    }

    // Each shuffles only within 128-bit blocks, which is cheap.
    wide! { multiply_wide(words, factor) -> [high, low];
        Avx512 as_avx512 __m512i => {
            let even = cast(_mm512_mul_epu32(words, factor));
            let odd = cast(_mm512_mul_epu32(_mm512_srli_epi64::<32>(words), factor));
            [cast(_mm512_shuffle_ps::<0xdd>(even, odd)), _mm512_mullo_epi32(words, factor)]
        };
        Avx2 as_avx2 __m256i => {
            let first = cast(_mm256_mul_epu32(_mm256_unpacklo_epi32(words, words), factor));
            let second = cast(_mm256_mul_epu32(_mm256_unpackhi_epi32(words, words), factor));
            [cast(_mm256_shuffle_ps::<0xdd>(first, second)), cast(_mm256_shuffle_ps::<0x88>(first, second))]
        };
        Sse2 as_sse2 __m128i => {
            let first = cast(_mm_mul_epu32(_mm_shuffle_epi32::<0x50>(words), factor));
            let second = cast(_mm_mul_epu32(_mm_shuffle_epi32::<0xfa>(words), factor));
            [cast(_mm_shuffle_ps::<0xdd>(first, second)), cast(_mm_shuffle_ps::<0x88>(first, second))]
        };
    }

    wide! { skew(words, _same) -> [skewed];
        Avx512 as_avx512 __m512i => [_mm512_shuffle_epi32::<0xd8>(words)];
    }

    wide! { shift_in_12(words, top) -> [shifted];
        Avx512 as_avx512 __m512i => [_mm512_shrdi_epi64::<12>(words, top)];
    }

    wide! { permute(words, indices) -> [permuted];
        Avx512 as_avx512 __m512i => [_mm512_permutexvar_epi32(indices, words)];
        Avx2 as_avx2 __m256i => [_mm256_permutevar8x32_epi32(words, indices)];
    }
}
