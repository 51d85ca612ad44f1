//! The digest of a rectangle's values.

use alloc::{borrow::Cow, vec::Vec};
use core::{fmt, str::FromStr};

use twox_hash::XxHash3_128;

use super::AnyTable;
use crate::error::{Error, Result, error};
use crate::text::parse_hex_128;
use crate::{Region, Value, with_table};

const PREFIX: &str = "xxh3-128:";
/// Cells that are digested at a time: they stay in the cache.
const PART: u64 = 1 << 15;

/// Collet's XXH3-128 of the values' little-endian bytes in row-major order, so `xxhsum -H2` of a
/// raw file gives it too. It catches accidents, not forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(pub(super) u128);

impl Digest {
    /// Makes a row-major region's values in constant memory, and digests them. An error from
    /// `go_on`, which is called every few microseconds, stops the work.
    ///
    /// # Errors
    /// That error, or if the region passes the table's limits.
    pub fn of<E: From<Error>>(
        table: &AnyTable,
        region: Region,
        mut go_on: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        table.check(region)?;
        let mut digester = Digester::default();
        with_table!(table, cells => {
            let mut values = Vec::new();
            for part in table.parts(region, PART) {
                values.resize(part.len(), Default::default());
                cells.read_region(part, &mut values);
                digester.update(&values);
                go_on()?;
            }
        });
        Ok(digester.finish())
    }
}

/// Computes a [`Digest`] a piece at a time.
#[derive(Default)]
pub struct Digester(XxHash3_128);

impl Digester {
    /// Adds the next values.
    pub fn update<T: Value>(&mut self, values: &[T]) {
        self.0.write(&little_endian(values));
    }

    /// The digest of the values so far.
    pub fn finish(&self) -> Digest {
        Digest(self.0.finish_128())
    }
}

/// The bytes of values as digests and raw files hold them.
pub fn little_endian<T: Value>(values: &[T]) -> Cow<'_, [u8]> {
    let bytes: &[u8] = bytemuck::cast_slice(values);
    if cfg!(target_endian = "little") {
        bytes.into()
    } else {
        bytes.chunks(size_of::<T>()).flat_map(|value| value.iter().rev().copied()).collect()
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{:032x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let digits = text.strip_prefix(PREFIX).and_then(parse_hex_128);
        digits.map(Self).ok_or_else(|| {
            error!(Parse, "a digest needs xxh3-128: and 32 hexadecimal digits", "{text:?}")
        })
    }
}
