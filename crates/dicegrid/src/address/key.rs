//! Keys, which name tables, and the tree of keys below a seed.

use core::{fmt, str::FromStr};

use crate::cipher::philox4x32::philox4x32_10;
use crate::error::{Error, error};
use crate::text::parse_hex_128;

/// The 128-bit name of a table, and the parent of a tree of further keys.
///
/// It prints and parses as 32 hexadecimal digits, and `serde` stores that string, because many
/// JSON readers round large integers.
///
/// ```
/// use dicegrid::Key;
///
/// let key = Key::new(42).named("thermostat").child(7);
/// assert_ne!(key.child(1).child(2), key.child(2).child(1));
/// assert_eq!(key.to_string().parse(), Ok(key));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    /// Philox's key: the low half of the 128 bits.
    pub(crate) cipher: [u32; 2],
    /// XORed into the column half of every counter.
    pub(crate) mask: u64,
}

/// A quarter of all counters, chosen by two of their bits. Each use of a key has its own, so that
/// no two uses meet.
#[derive(Clone, Copy)]
pub(crate) enum Plane {
    HighWords = 0,
    LowWords = 1,
    Streams = 2,
    Keys = 3,
}

impl Plane {
    /// The first half of a counter. `position` must be below 2^62.
    #[inline(always)]
    pub(crate) const fn at(self, position: u64) -> u64 {
        (self as u64) << 62 | position
    }
}

/// Positions in [`Plane::Keys`].
#[derive(Clone, Copy)]
pub(crate) enum Derivation {
    Origin = 0,
    Seed = 1,
    Child = 2,
    Text = 3,
    Role = 4,
}

impl Key {
    /// The key of a seed. Every seed is as good as any other, and no two share a key.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self::from_bits(0).derive(Derivation::Seed, seed)
    }

    /// An independent key for a sweep, a replicate or any other number.
    ///
    /// Different labels always give different keys, and a child never equals its parent.
    #[must_use]
    #[inline]
    pub fn child(self, label: u64) -> Self {
        self.derive(Derivation::Child, label)
    }

    /// An independent key for a text label.
    ///
    /// Text that is a `u64` as it prints, such as `"3"` but not `"03"`, names [`Key::child`] of
    /// that number, so a path can be stored or typed as a list of strings.
    #[must_use]
    pub fn named(self, label: &str) -> Self {
        let canonical = label == "0" || !label.starts_with(['0', '+']);
        if let (true, Ok(number)) = (canonical, label.parse()) {
            return self.child(number);
        }
        let start = self.derive(Derivation::Text, label.len() as u64);
        label.as_bytes().chunks(8).fold(start, |key, chunk| {
            let mut bytes = [0; 8];
            bytes[..chunk.len()].copy_from_slice(chunk);
            key.derive(Derivation::Text, u64::from_le_bytes(bytes))
        })
    }

    /// The key at the end of a path: [`Key::named`] of each label in turn.
    #[must_use]
    pub fn descend(self, path: impl IntoIterator<Item: AsRef<str>>) -> Self {
        path.into_iter().fold(self, |key, label| key.named(label.as_ref()))
    }

    /// A key for one of the library's own uses, which no label can reach.
    #[inline]
    pub(crate) fn role(self, name: &[u8; 8]) -> Self {
        self.derive(Derivation::Role, u64::from_le_bytes(*name))
    }

    /// The key with exactly these bits. For a number that is not already random, use [`Key::new`].
    #[inline]
    pub const fn from_bits(bits: u128) -> Self {
        Self { cipher: [bits as u32, (bits >> 32) as u32], mask: (bits >> 64) as u64 }
    }

    /// The 128 bits of the key.
    #[inline]
    pub const fn to_bits(self) -> u128 {
        (self.mask as u128) << 64 | (self.cipher[1] as u128) << 32 | self.cipher[0] as u128
    }

    /// Philox is a bijection of its counter, so the two blocks differ from each other and the
    /// first differs between labels. That makes the promises of `child` certain, not just likely.
    #[inline]
    fn derive(self, derivation: Derivation, label: u64) -> Self {
        let counters = [
            self.counter(Plane::Keys.at(derivation as u64), label),
            self.counter(Plane::Keys.at(Derivation::Origin as u64), 0),
        ];
        let [first, second] = philox4x32_10(counters, self.cipher);
        let change = (0..4)
            .fold(0, |bits, word| bits | u128::from(first[word] ^ second[word]) << (32 * word));
        Self::from_bits(self.to_bits() ^ change)
    }

    /// Philox's counter at a [`Plane::at`] position and a column.
    #[inline(always)]
    pub(crate) fn counter(self, position: u64, column: u64) -> [u32; 4] {
        let column = column ^ self.mask;
        [position as u32, (position >> 32) as u32, column as u32, (column >> 32) as u32]
    }

    /// The Philox block of that counter.
    #[inline(always)]
    pub(crate) fn block(self, position: u64, column: u64) -> [u32; 4] {
        self.encrypt(self.counter(position, column))
    }

    /// The Philox block of a counter that the caller laid out.
    #[inline(always)]
    pub(crate) fn encrypt(self, counter: [u32; 4]) -> [u32; 4] {
        philox4x32_10([counter], self.cipher)[0]
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.to_bits())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse_hex_128(text)
            .map(Self::from_bits)
            .ok_or_else(|| error!(Parse, "a key needs 32 hexadecimal digits", "{text:?}"))
    }
}

#[cfg(feature = "serde")]
crate::text::stored_as_text!(Key);
