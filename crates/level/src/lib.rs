//! The SIMD level that dicegrid runs at.
//!
//! It is a crate of its own for the sake of small programs. All else that the renderer's sampler
//! needs is inline, so such a program links none of the library's object files. The linker would
//! keep their exception tables, some 30 KB, even where it drops their code.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "std")]
extern crate std;

use fearless_simd::Level;

/// With `std`, the level is chosen at the first call. Without, it is the one compiled for.
#[inline]
pub fn level() -> Level {
    #[cfg(feature = "std")]
    {
        static CHOSEN: std::sync::LazyLock<Level> = std::sync::LazyLock::new(capped);
        *CHOSEN
    }
    #[cfg(not(feature = "std"))]
    Level::baseline()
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

/// The value of `DICEGRID_SIMD`.
#[cfg(feature = "std")]
pub fn cap() -> std::ffi::OsString {
    std::env::var_os("DICEGRID_SIMD").unwrap_or_default()
}

/// The name by which `DICEGRID_SIMD` knows a level.
pub fn name(level: Level) -> &'static str {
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
