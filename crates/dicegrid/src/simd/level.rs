//! The choice of SIMD level.

use fearless_simd::Level;

use crate::Result;
use crate::simd::aligned::Aligned;

/// Runs the body at the chosen level, with its token bound to the pattern.
///
/// Only code that is inlined into the body is compiled for that level, so every function and
/// closure on the way to a kernel needs `#[inline(always)]`. With `_` for the token this is how a
/// plain loop over a scalar function is vectorised by the compiler.
///
/// `in_registers` is for one short step that spills nothing, and would only pay for an aligned frame.
macro_rules! dispatch {
    (in_registers $simd:pat => $body:expr) => {
        fearless_simd::dispatch!($crate::simd::level(), $simd => $body)
    };
    ($simd:pat => $body:expr) => {
        $crate::simd::dispatch!(in_registers $simd => {
            $crate::simd::align_frame();
            $body
        })
    };
}
pub(crate) use dispatch;

/// Makes the compiler align the calling function's frame to a cache line.
///
/// It otherwise spills vectors to unaligned slots, and in a process whose stack puts one across a
/// page boundary the kernel runs at half speed.
#[inline(always)]
pub(crate) fn align_frame() {
    let mut anchor = core::mem::MaybeUninit::<Aligned<u8>>::uninit();
    core::hint::black_box(&mut anchor);
}

#[inline]
pub(crate) fn level() -> Level {
    #[cfg(feature = "std")]
    {
        static CHOSEN: std::sync::LazyLock<Level> = std::sync::LazyLock::new(capped);
        *CHOSEN
    }
    #[cfg(not(feature = "std"))]
    Level::baseline()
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

/// The widest level that both the processor and `DICEGRID_SIMD` allow.
#[cfg(feature = "std")]
fn capped() -> Level {
    let widest = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        let cap = cap();
        let levels = [
            widest.as_avx2().map(Level::Avx2),
            widest.as_sse4_2().map(Level::Sse4_2),
            widest.as_sse2().map(Level::Sse2),
        ];
        if let Some(level) =
            levels.into_iter().flatten().find(|&level| cap.eq_ignore_ascii_case(name(level)))
        {
            return level;
        }
    }
    widest
}

#[cfg(feature = "std")]
fn cap() -> std::ffi::OsString {
    std::env::var_os("DICEGRID_SIMD").unwrap_or_default()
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
        let cap = cap();
        let names = ["", "avx512", "avx2", "sse4.2", "sse2", "neon", "wasm128"];
        crate::error::ensure!(
            names.iter().any(|name| cap.eq_ignore_ascii_case(name)),
            Parse,
            "DICEGRID_SIMD must be avx512, avx2, sse4.2, sse2, neon or wasm128",
            "{cap:?}"
        );
    }
    Ok(dispatch!(simd => name(fearless_simd::Simd::level(simd))))
}

fn name(level: Level) -> &'static str {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "wasm128",
        _ => "scalar",
    }
}
