//! Running code at the chosen SIMD level.

pub(crate) use dicegrid_level::level;
use dicegrid_level::name;

use crate::Result;
use crate::simd::aligned::Aligned;

/// Runs the body at the chosen level, with its token bound to the pattern.
///
/// Only code that is inlined into the body is compiled for that level, so every function and
/// closure on the way to a kernel needs `#[inline(always)]`. With `_` for the token this is how a
/// plain loop over a scalar function is vectorised by the compiler.
///
/// `in_registers` is for one short step that spills nothing, and would only pay for an aligned frame.
///
/// Each level is another copy to compile. So SSE4.2 shares SSE2's, unless the body asks for
/// `with_sse4` because it multiplies 32-bit lanes, shuffles bytes or uses AES.
///
/// `baseline` is the level that the crate was compiled for, which needs no call.
macro_rules! dispatch {
    (baseline $simd:ident => $body:expr) => {
        $crate::simd::without_sse4!(baseline $simd => $body)
    };
    (with_sse4 in_registers $simd:pat => $body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $body)
    };
    (with_sse4 $simd:pat => $body:expr) => {
        $crate::simd::dispatch!(with_sse4 in_registers $simd => {
            $crate::simd::align_frame();
            $body
        })
    };
    (in_registers _ => $body:expr) => {
        $crate::simd::vectorised(#[inline(always)] || $body)
    };
    (in_registers $simd:ident => $body:expr) => {
        $crate::simd::without_sse4!($simd => $body)
    };
    ($simd:tt => $body:expr) => {
        $crate::simd::dispatch!(in_registers $simd => {
            $crate::simd::align_frame();
            $body
        })
    };
}
pub(crate) use dispatch;

#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(target_feature = "sse4.2")))]
macro_rules! without_sse4 {
    (at $simd:ident => $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
    (baseline $simd:ident => $body:expr) => {{
        let $simd = fearless_simd::Level::baseline().as_sse2().expect("the build has SSE2");
        $crate::simd::without_sse4!(at $simd => $body)
    }};
    ($simd:ident => $body:expr) => {{
        let level = $crate::simd::level();
        if let Some($simd) = level.as_avx512() {
            $crate::simd::without_sse4!(at $simd => $body)
        } else if let Some($simd) = level.as_avx2() {
            $crate::simd::without_sse4!(at $simd => $body)
        } else {
            $crate::simd::without_sse4!(baseline $simd => $body)
        }
    }};
}

/// These builds have no copy to spare.
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2", not(target_feature = "sse4.2"))))]
macro_rules! without_sse4 {
    (baseline $simd:ident => $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::baseline(), $simd => $body)
    };
    ($simd:ident => $body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $body)
    };
}
pub(crate) use without_sse4;

/// A body with no token is one closure for all levels, so its types are checked only once.
#[inline(always)]
pub(crate) fn vectorised<R>(body: impl FnOnce() -> R) -> R {
    without_sse4!(_simd => body())
}

/// Makes the compiler align the calling function's frame to a cache line.
///
/// It otherwise spills vectors to unaligned slots, and in a process whose stack puts one across a
/// page boundary the kernel runs at half speed.
#[inline(always)]
pub(crate) fn align_frame() {
    let mut anchor = core::mem::MaybeUninit::<Aligned<u8>>::uninit();
    core::hint::black_box(&mut anchor);
}

/// Asks for the cache lines of `len` elements at an address that will soon be written. The address
/// need not be valid. This lets memory work while a kernel computes into its scratch.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<S: fearless_simd::Simd, T>(simd: S, address: *const T, len: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use crate::simd::aligned::LINE;
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn prefetch_line(sse2: Sse2, line: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(line);
            }
        );
        for line in 0..(len * size_of::<T>()).div_ceil(LINE) {
            prefetch_line(sse2, address.cast::<i8>().wrapping_add(LINE * line));
        }
    }
}

/// The name of the SIMD level that fills run at: `avx512`, `avx2`, `sse4.2`, `sse2`, `neon`,
/// `wasm128` or `scalar`. The level changes speed, never a value.
///
/// The environment variable `DICEGRID_SIMD`, read at the first fill, caps the level. It cannot go
/// below the level that the crate was compiled for.
///
/// # Errors
/// If `DICEGRID_SIMD` names no level. Fills then run uncapped.
pub fn simd_level() -> Result<&'static str> {
    #[cfg(feature = "std")]
    {
        let cap = dicegrid_level::cap();
        let names = ["", "avx512", "avx2", "sse4.2", "sse2", "neon", "wasm128"];
        crate::error::ensure!(
            names.iter().any(|name| cap.eq_ignore_ascii_case(name)),
            Parse,
            "DICEGRID_SIMD must be avx512, avx2, sse4.2, sse2, neon or wasm128",
            "{cap:?}"
        );
    }
    Ok(dispatch!(with_sse4 simd => name(fearless_simd::Simd::level(simd))))
}
