//! Ranges of addresses.

use core::ops::{Bound, Range, RangeBounds};
use core::{fmt, str::FromStr};

use crate::error::{Error, Result, ensure, error};
use crate::text::parse_count;

/// Consecutive rows or columns. Unlike a `Range<u64>`, it can include `u64::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    start: u64,
    len: u64,
}

impl Span {
    /// The span of `a..b`, `a..=b`, `..b` or `..=b`.
    ///
    /// # Errors
    /// If the range is reversed, has no end, or holds all 2^64 addresses.
    #[inline]
    pub fn new(range: impl RangeBounds<u64>) -> Result<Self> {
        let start = match range.start_bound() {
            Bound::Included(&start) => u128::from(start),
            Bound::Excluded(&before) => u128::from(before) + 1,
            Bound::Unbounded => 0,
        };
        match range.end_bound() {
            Bound::Included(&last) => Self::between(start, u128::from(last) + 1),
            Bound::Excluded(&end) => Self::between(start, end.into()),
            Bound::Unbounded => Err(error!(Range, "a range needs an end", "{start}..")),
        }
    }

    /// The `len` addresses from `start` on.
    ///
    /// # Errors
    /// If they pass `u64::MAX`.
    #[inline]
    pub fn with_len(start: u64, len: u64) -> Result<Self> {
        Self::between(start.into(), u128::from(start) + u128::from(len))
    }

    /// The addresses from `start` up to but excluding `end`, which may be 2^64.
    ///
    /// # Errors
    /// If the range is reversed, passes 2^64, or holds all 2^64 addresses.
    #[inline]
    pub fn between(start: u128, end: u128) -> Result<Self> {
        if start <= end && start < 1 << 64 && end <= 1 << 64 && end - start < 1 << 64 {
            Ok(Self { start: start as u64, len: (end - start) as u64 })
        } else {
            Err(refusal(start, end))
        }
    }

    /// One address.
    #[inline]
    pub(crate) const fn at(address: u64) -> Self {
        Self { start: address, len: 1 }
    }

    /// The addresses from `start` up to but excluding `end`, which is not below it.
    #[inline]
    pub(crate) const fn from_to(start: u64, end: u64) -> Self {
        Self { start, len: end - start }
    }

    /// The first `len` addresses.
    #[inline]
    pub(crate) const fn first(len: u64) -> Self {
        Self { start: 0, len }
    }

    /// The first address.
    pub const fn start(self) -> u64 {
        self.start
    }

    /// One past the last address: at most 2^64.
    pub const fn end(self) -> u128 {
        self.start as u128 + self.len as u128
    }

    /// The number of addresses.
    pub const fn len(self) -> u64 {
        self.len
    }

    /// Whether there are no addresses.
    pub const fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The span as a range, for the reads that take one.
    #[inline]
    pub fn bounds(self) -> (Bound<u64>, Bound<u64>) {
        let end =
            self.start.checked_add(self.len).map_or(Bound::Included(u64::MAX), Bound::Excluded);
        (Bound::Included(self.start), end)
    }

    /// The addresses in order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u64> + Clone {
        (0..self.len).map(move |offset| self.start + offset)
    }

    /// Cuts the span at every multiple of `size`.
    ///
    /// # Panics
    /// If `size` is zero.
    #[inline]
    pub fn aligned_chunks(self, size: u64) -> impl Iterator<Item = Self> + Clone {
        self.cut(size - self.start % size, size)
    }

    /// Cuts the span into pieces of `size` addresses and a remainder.
    ///
    /// # Panics
    /// If `size` is zero.
    #[inline]
    pub fn chunks(self, size: u64) -> impl Iterator<Item = Self> + Clone {
        assert!(size > 0, "chunks need a size");
        self.cut(size, size)
    }

    #[inline]
    fn cut(mut self, mut next: u64, size: u64) -> impl Iterator<Item = Self> + Clone {
        core::iter::from_fn(move || {
            let piece;
            (piece, self) = self.split_at(core::mem::replace(&mut next, size));
            (!piece.is_empty()).then_some(piece)
        })
    }

    /// Refuses a span that passes the `count` rows, columns or other `items` that there are.
    #[inline]
    pub(crate) fn check_within(self, count: u64, items: &str, rule: &'static str) -> Result<()> {
        ensure!(self.end() <= count.into(), Range, rule, "{items} {self} of {count}");
        Ok(())
    }

    /// The first `len` addresses, or all if there are fewer, and the rest.
    #[inline]
    pub(crate) fn split_at(self, len: u64) -> (Self, Self) {
        let len = len.min(self.len);
        (Self { len, ..self }, Self { start: self.start.saturating_add(len), len: self.len - len })
    }

    /// Where this piece lies in a buffer that has one element for each address of `whole`.
    #[inline]
    pub(crate) fn within(self, whole: Self) -> Range<usize> {
        let offset = (self.start - whole.start) as usize;
        offset..offset + self.len as usize
    }
}

/// Out of line, so that [`Span::between`] is small enough to inline into a look-up.
#[cold]
fn refusal(start: u128, end: u128) -> Error {
    if start > end {
        error!(Range, "a range must not be reversed", "{start}..{end}")
    } else if start >= 1 << 64 || end > 1 << 64 {
        error!(Range, "addresses must be below 2^64", "{start}..{end}")
    } else {
        error!(TooLarge, "a range's length must be below 2^64", "{start}..{end}")
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.start, self.end())
    }
}

/// Reads `A..B`, `A..=B` or `N` for `0..N`. A number may be written `1_000`, `2^10` or `1e3`.
impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (start, end) = text.split_once("..").unwrap_or(("0", text));
        let (end, inclusive) = end.strip_prefix('=').map_or((end, false), |last| (last, true));
        let (Some(start), Some(end)) = (parse_count(start), parse_count(end)) else {
            return Err(error!(
                Parse,
                "a range must be A..B, A..=B or N, in whole numbers from 0 to 2^64 such as 1000, 1e3 or 2^10",
                "{text:?}"
            ));
        };
        ensure!(start <= end, Range, "a range must not be reversed", "{}", text.trim());
        Self::between(start, end.saturating_add(inclusive.into()))
    }
}
