//! The integers in which programs hold their rows.

use crate::error::{Result, error};

/// A particle's identity or any other row, as a `u64`, `usize`, `u32`, `i64` or `i32`.
///
/// The same number is the same row in every type. A negative one is refused. A literal of 2^31 or
/// more needs its suffix, as in `1u64 << 40`.
pub trait Item: bytemuck::Pod + Ord + Sync + core::fmt::Display {
    /// The row, if the number is not negative.
    #[doc(hidden)]
    fn as_row(self) -> u64;

    #[doc(hidden)]
    #[inline(always)]
    fn to_row(self) -> Result<u64> {
        if self < Self::zeroed() {
            return Err(error!(Range, "a row must not be negative", "{self}"));
        }
        Ok(self.as_row())
    }
}

macro_rules! items {
    ($($type:ty),+) => {$(
        impl Item for $type {
            #[inline(always)]
            fn as_row(self) -> u64 {
                self as u64
            }
        }
    )+};
}
items!(u64, usize, u32, i64, i32);
