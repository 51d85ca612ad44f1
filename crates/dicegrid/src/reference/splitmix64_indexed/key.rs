//! The key, as it is stored.

use core::fmt;
use core::str::FromStr;

use crate::error::{Error, Result, error};

/// A key that prints and parses in decimal, which is [`KEY_ENCODING`](super::KEY_ENCODING).
///
/// In text formats `serde` writes that string, because many JSON readers round large integers. It
/// reads the string, and also the bare number that `physics_in_parallel` wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IndexedKey(pub u64);

impl fmt::Display for IndexedKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for IndexedKey {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self).map_err(|_| {
            error!(Parse, "a key must be a decimal integer from 0 to 2^64 - 1", "{text:?}")
        })
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::de::{Error, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{IndexedKey, fmt};

    impl Serialize for IndexedKey {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            if serializer.is_human_readable() {
                serializer.collect_str(self)
            } else {
                serializer.serialize_u64(self.0)
            }
        }
    }

    impl<'de> Deserialize<'de> for IndexedKey {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            if deserializer.is_human_readable() {
                deserializer.deserialize_any(NumberOrString)
            } else {
                u64::deserialize(deserializer).map(Self)
            }
        }
    }

    struct NumberOrString;

    impl Visitor<'_> for NumberOrString {
        type Value = IndexedKey;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a key from 0 to 2^64 - 1, as an integer or a decimal string")
        }

        fn visit_u64<E: Error>(self, key: u64) -> Result<IndexedKey, E> {
            Ok(IndexedKey(key))
        }

        /// TOML has only signed integers.
        fn visit_i64<E: Error>(self, key: i64) -> Result<IndexedKey, E> {
            self.visit_str(&alloc::format!("{key}"))
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<IndexedKey, E> {
            text.parse().map_err(E::custom)
        }
    }
}
