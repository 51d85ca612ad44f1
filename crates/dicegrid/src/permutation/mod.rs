//! Shuffles that need no memory.

mod feistel;
mod listed;

use core::ops::RangeBounds;

use crate::error::{Result, ensure};
use crate::simd::dispatch;
use crate::{Key, Region, Span, Word};
use feistel::{Narrow, Wide};
use listed::Listed;

/// Indices that are shuffled in one go: enough to hide a call, and still in the nearest cache.
const RUN: usize = 1024;

/// A random order of `0..len`, in which any element can be read alone.
///
/// It takes constant memory and time to make, for any `len` up to 2^64 - 1. Up to 64 items every
/// order is equally likely. Longer shuffles are Feistel networks, which are not meant for
/// cryptography. Shuffles of different lengths are independent, even with one key.
///
/// ```
/// use dicegrid::{Key, permutation::Permutation};
///
/// let shuffle = Permutation::new(Key::new(1), 1000);
/// let mut order = [0u32; 1000];
/// shuffle.fill(0..1000, &mut order)?;
/// assert_eq!(shuffle.get(17)?, u64::from(order[17]));
/// assert_eq!(shuffle.inverse().get(order[17].into())?, 17);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permutation {
    len: u64,
    shuffle: Shuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shuffle {
    Listed(Listed),
    Narrow(Narrow),
    Wide(Wide),
}

impl Permutation {
    /// The shuffle of `0..len` that a key names.
    pub fn new(key: Key, len: u64) -> Self {
        let key = key.role(b"shuffle.");
        let shuffle = match len {
            ..=Listed::MAX_LEN => Shuffle::Listed(Listed::new(key, len)),
            _ if len <= 1 << 30 => Shuffle::Narrow(Narrow::new(key, len)),
            _ => Shuffle::Wide(Wide::new(key, len)),
        };
        Self { len, shuffle }
    }

    /// The number of items.
    pub const fn len(&self) -> u64 {
        self.len
    }

    /// Whether there are no items.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The shuffle that undoes this one: its element `i` is the position of `i` here.
    #[must_use]
    #[inline]
    pub fn inverse(&self) -> Self {
        let shuffle = match self.shuffle {
            Shuffle::Listed(list) => Shuffle::Listed(list.inverse()),
            Shuffle::Narrow(network) => Shuffle::Narrow(network.inverse()),
            Shuffle::Wide(network) => Shuffle::Wide(network.inverse()),
        };
        Self { shuffle, ..*self }
    }

    /// One element. For more than a few, [`Permutation::fill`] is many times faster.
    ///
    /// # Errors
    /// If `index` is not below the length.
    #[inline]
    pub fn get(&self, index: u64) -> Result<u64> {
        self.check_index(index)?;
        Ok(self.element(index))
    }

    /// Writes consecutive elements as `u32` or `u64`, with SIMD, on this thread.
    ///
    /// # Errors
    /// If the range passes the length, `out` does not have exactly one element for each index, or
    /// a `u32` cannot hold every item. Nothing is written then.
    pub fn fill<W: Word>(&self, indices: impl RangeBounds<u64>, out: &mut [W]) -> Result<()> {
        let start = self.check_fill::<W>(Span::new(indices)?, out.len())?.rows.start();
        self.write(Some(start), out);
        Ok(())
    }

    /// [`Permutation::fill`] on the threads of the current Rayon pool.
    ///
    /// # Errors
    /// As [`Permutation::fill`].
    #[cfg(feature = "rayon")]
    pub fn par_fill<W: Word>(&self, indices: impl RangeBounds<u64>, out: &mut [W]) -> Result<()> {
        let region = self.check_fill::<W>(Span::new(indices)?, out.len())?;
        let job = |part: Region, out: &mut [W]| self.write(Some(part.rows.start()), out);
        crate::table::parallel::for_each_part(region, out, &job);
        Ok(())
    }

    /// Replaces each index by its element, with SIMD.
    ///
    /// # Errors
    /// If an index is not below the length, or a `u32` cannot hold every item. Nothing is changed
    /// then.
    pub fn look_up<W: Word + Into<u64>>(&self, indices: &mut [W]) -> Result<()> {
        self.check_width::<W>()?;
        if let Some(largest) = indices.iter().copied().max() {
            self.check_index(largest.into())?;
        }
        self.write(None, indices);
        Ok(())
    }

    /// The element at an index that is known to be below the length.
    #[inline]
    pub(crate) fn element(&self, index: u64) -> u64 {
        match &self.shuffle {
            Shuffle::Listed(list) => list.element(index as u32).into(),
            Shuffle::Narrow(network) => network.element(index as u32).into(),
            Shuffle::Wide(network) => network.element(index),
        }
    }

    #[inline]
    fn check_index(&self, index: u64) -> Result<()> {
        let len = self.len;
        ensure!(index < len, Range, "a shuffle needs index < length", "index {index} of {len}");
        Ok(())
    }

    fn check_width<W: Word>(&self) -> Result<()> {
        let len = self.len;
        ensure!(
            W::HAS_LOW || len <= 1 << 32,
            TooLarge,
            "a shuffle of more than 2^32 items needs a buffer of u64",
            "u32 for {len} items"
        );
        Ok(())
    }

    fn check_fill<W: Word>(&self, indices: Span, buffer: usize) -> Result<Region> {
        indices.check_within(self.len, "items", "a range must end within the shuffle")?;
        self.check_width::<W>()?;
        let region = Region { rows: indices, ..Region::at(0, 0) };
        region.check_buffer(buffer)?;
        Ok(region)
    }

    /// Writes the elements from `start` on, or without one, those at the indices in `out`.
    fn write<W: Word>(&self, start: Option<u64>, out: &mut [W]) {
        if W::HAS_LOW {
            self.write_u64(start, bytemuck::cast_slice_mut(out));
        } else {
            self.write_u32(start, bytemuck::cast_slice_mut(out));
        }
    }
}

/// Shuffles `$out` a run at a time, in a buffer of the type that the shuffle works in.
macro_rules! in_runs {
    ($shuffle:ident: $working:ty, $start:ident, $out:ident) => {{
        let mut buffer: [$working; RUN] = [0; RUN];
        dispatch!(_ => for (run, out) in $out.chunks_mut(RUN).enumerate() {
            let items = &mut buffer[..out.len()];
            if let Some(start) = $start {
                let mut index = (start + (run * RUN) as u64) as $working;
                for item in &mut *items {
                    (*item, index) = (index, index.wrapping_add(1));
                }
            } else {
                for (item, &index) in items.iter_mut().zip(&*out) {
                    *item = index as $working;
                }
            }
            $shuffle.look_up(items);
            for (slot, &item) in out.iter_mut().zip(&*items) {
                *slot = item as _;
            }
        })
    }};
}

macro_rules! writer {
    ($name:ident, $word:ty) => {
        impl Permutation {
            fn $name(&self, start: Option<u64>, out: &mut [$word]) {
                match &self.shuffle {
                    Shuffle::Listed(list) => {
                        for (offset, slot) in (0..).zip(out) {
                            // A fill must not read `out`, which C callers leave uninitialised.
                            let index = match start {
                                Some(start) => start as u32 + offset,
                                None => *slot as u32,
                            };
                            *slot = list.element(index).into();
                        }
                    }
                    Shuffle::Narrow(network) => in_runs!(network: u32, start, out),
                    Shuffle::Wide(network) => in_runs!(network: u64, start, out),
                }
            }
        }
    };
}
writer!(write_u32, u32);
writer!(write_u64, u64);
