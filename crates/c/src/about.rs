//! What the library is, and how it runs.

use std::ffi::c_char;

use crate::pointers::write_text;
use crate::status::{dicegrid_status, guard};

/// The version of the library in use, in static storage. DICEGRID_VERSION is the header's.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Writes the name of the SIMD level in use, such as "avx2", for which 16 bytes are enough. Fails
/// if the environment variable DICEGRID_SIMD, which caps the level, names none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_simd_level(out: *mut c_char, size: usize) -> dicegrid_status {
    // SAFETY: The caller promises `size` bytes.
    guard(|| unsafe { write_text(dicegrid::simd_level()?, out, size) })
}
