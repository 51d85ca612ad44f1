//! The known answers in `vectors/`: the code that makes each file, beside its committed text.
//!
//! This needs no file system, so the same check runs on every platform.

#![no_std]

extern crate alloc;

use alloc::string::String;

mod distributions;
mod integration;
mod lattice;
#[cfg(feature = "std")]
mod plans;
mod reference;
mod render;
mod table;

/// One file of known answers.
pub struct File {
    /// Its name in `vectors/`.
    pub name: &'static str,
    /// Its committed text.
    pub committed: &'static str,
    /// Computes its text.
    pub make: fn() -> String,
}

/// The [`File`] with this name and maker.
macro_rules! answers {
    ($name:literal, $make:expr) => {
        $crate::File {
            name: $name,
            committed: include_str!(concat!("../../../vectors/", $name)),
            make: $make,
        }
    };
}
use answers;

/// Every file.
pub fn files() -> impl Iterator<Item = &'static File> {
    [
        table::FILES,
        distributions::FILES,
        integration::FILES,
        lattice::FILES,
        #[cfg(feature = "std")]
        plans::FILES,
        reference::FILES,
        render::FILES,
    ]
    .into_iter()
    .flatten()
}

/// A digest of many values' bits, which a few lines of any language can repeat: FNV-1a a word at
/// a time, with a rotation so that high bits reach low ones.
fn digest(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, word| {
        (hash.rotate_left(32) ^ word).wrapping_mul(0x0100_0000_01b3)
    })
}
