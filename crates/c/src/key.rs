//! Keys, by value.

use std::ffi::c_char;

use dicegrid::Key;

use crate::pointers::{self, answer, parse, write_text};
use crate::status::{dicegrid_status, guard};

/// The bytes in a key's text, with its NUL.
pub const DICEGRID_KEY_TEXT_SIZE: usize = 33;

/// The 128-bit name of a table, and the parent of a tree of keys. Make one with dicegrid_key_new.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct dicegrid_key {
    pub low: u64,
    pub high: u64,
}

const _: () = assert!(DICEGRID_KEY_TEXT_SIZE == 2 * size_of::<dicegrid_key>() + 1);

impl From<dicegrid_key> for Key {
    #[inline]
    fn from(key: dicegrid_key) -> Self {
        Self::from_bits(u128::from(key.high) << 64 | u128::from(key.low))
    }
}

impl From<Key> for dicegrid_key {
    #[inline]
    fn from(key: Key) -> Self {
        Self { low: key.to_bits() as u64, high: (key.to_bits() >> 64) as u64 }
    }
}

/// The key of a seed. Every seed is as good as any other.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_key_new(seed: u64) -> dicegrid_key {
    Key::new(seed).into()
}

/// An independent key for a sweep, a replicate or any other number.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_key_child(key: dicegrid_key, label: u64) -> dicegrid_key {
    Key::from(key).child(label).into()
}

/// An independent key for a UTF-8 label. A number as it prints, such as "3", names that child.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_key_named(
    key: dicegrid_key,
    label: *const c_char,
    out: *mut dicegrid_key,
) -> dicegrid_status {
    // SAFETY: The caller promises text that ends in NUL, and room for the result.
    unsafe { answer(out, || Ok(Key::from(key).named(pointers::text(label, "label")?).into())) }
}

/// Writes a key as 32 hexadecimal digits and a NUL, the form in which every language stores it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_key_format(
    key: dicegrid_key,
    out: *mut c_char,
    size: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises `size` bytes.
    guard(|| unsafe { write_text(&Key::from(key).to_string(), out, size) })
}

/// Reads what dicegrid_key_format writes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_key_parse(
    text: *const c_char,
    out: *mut dicegrid_key,
) -> dicegrid_status {
    // SAFETY: The caller promises text that ends in NUL, and room for the result.
    unsafe { answer(out, || parse::<Key>(text, "text").map(Into::into)) }
}
