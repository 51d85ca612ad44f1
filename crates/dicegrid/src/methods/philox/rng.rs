//! A conventional generator over one of a key's streams.

use core::fmt;

use super::batch::{Batch, STEP, Target, Upcoming};
use crate::aligned::Aligned;
use crate::key::Plane;
use crate::lanes::interleave;
use crate::philox4x32::philox4x32_10;
use crate::simd::dispatch;
use crate::value::Form;
use crate::{Key, Span};

/// Words in a SIMD refill.
const BUFFER: usize = 4 * STEP;
/// Most items take a few draws, so this many words come first, two blocks at a time.
const SCALAR_WORDS: u64 = 32;

/// The stream of 2^64 32-bit words that belongs to one item; see [`Philox::rng`](crate::Philox::rng).
///
/// With the `rand_core` feature it works wherever `rand` and `rand_distr` take a generator. After
/// its last word it starts again.
///
/// ```
/// use dicegrid::{Key, Philox};
///
/// let mut rng = Philox::new(Key::new(1)).rng(17);
/// let first = rng.next_word();
/// rng.seek(0);
/// assert_eq!(rng.next_word(), first);
/// ```
#[derive(Clone)]
pub struct PhiloxRng {
    key: Key,
    item: u64,
    /// The position after the buffer's last word.
    end: u64,
    /// The words at the end of the buffer that have not been drawn yet.
    unread: usize,
    buffer: [u32; BUFFER],
    /// Words made since the last jump.
    made: u64,
}

impl PhiloxRng {
    #[inline]
    pub(super) fn new(key: Key, item: u64) -> Self {
        Self { key, item, end: 0, unread: 0, buffer: [0; BUFFER], made: 0 }
    }

    /// The key of the table that this stream belongs to.
    pub fn key(&self) -> Key {
        self.key
    }

    /// The item that this stream belongs to.
    pub fn item(&self) -> u64 {
        self.item
    }

    /// The index of the next word. A 64-bit draw takes two words, the low one first.
    pub fn position(&self) -> u64 {
        self.end.wrapping_sub(self.unread as u64)
    }

    /// Moves to any word, in constant time.
    pub fn seek(&mut self, position: u64) {
        (self.end, self.unread, self.made) = (position, 0, 0);
    }

    /// The next 32 bits.
    #[inline]
    pub fn next_word(&mut self) -> u32 {
        if self.unread == 0 {
            self.refill();
        }
        self.unread -= 1;
        self.buffer[BUFFER - 1 - self.unread]
    }

    /// The next 64 bits.
    #[inline]
    pub fn next_pair(&mut self) -> u64 {
        let (low, high) = if let Some(&[low, high, ..]) = self.buffer.get(BUFFER - self.unread..) {
            self.unread -= 2;
            (low, high)
        } else {
            (self.next_word(), self.next_word())
        };
        u64::from(high) << 32 | u64::from(low)
    }

    #[inline(never)]
    fn refill(&mut self) {
        let skipped = self.end % 8;
        let start = self.end - skipped;
        // The scalar path also takes a stream over its end.
        let len = if self.made >= SCALAR_WORDS && start.checked_add(BUFFER as u64).is_some() {
            self.refill_in_lanes(start / 4);
            BUFFER as u64
        } else {
            let counters = [0, 1]
                .map(|block| self.key.counter(Plane::Streams.at(start / 4 + block), self.item));
            self.buffer[BUFFER - 8..]
                .copy_from_slice(philox4x32_10(counters, self.key.cipher).as_flattened());
            8
        };
        self.unread = (len - skipped) as usize;
        self.end = start.wrapping_add(len);
        self.made = self.made.saturating_add(len);
    }

    /// A stream is a column of its own plane, and the buffer is one step of it.
    fn refill_in_lanes(&mut self, first_block: u64) {
        const OFFSETS: [u64; STEP] = {
            let (mut offsets, mut block) = ([0; STEP], 0);
            while block < STEP {
                offsets[block] = block as u64;
                block += 1;
            }
            offsets
        };
        let batch = Batch {
            key: self.key,
            plane: Plane::Streams,
            form: Form::Bits,
            quad_offsets: &OFFSETS,
            column_offsets: &[0; STEP],
        };
        let blocks = Span::with_len(first_block, STEP as u64).expect("a stream has 2^62 blocks");
        dispatch!(simd => {
            let Aligned(rows) = &mut Aligned([[0; STEP]; 4]);
            let target = Target { words: rows.as_flattened_mut(), row_step: STEP, quad_gap: 0 };
            let upcoming = Upcoming { start: self.buffer.as_ptr(), stride: None };
            batch.encrypt(simd, blocks, Span::at(self.item), target, upcoming);
            interleave([&rows[0], &rows[1], &rows[2], &rows[3]], self.buffer.as_chunks_mut().0);
        });
    }
}

impl PartialEq for PhiloxRng {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.item, self.position()) == (other.key, other.item, other.position())
    }
}

impl Eq for PhiloxRng {}

impl fmt::Debug for PhiloxRng {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PhiloxRng")
            .field("key", &self.key)
            .field("item", &self.item)
            .field("position", &self.position())
            .finish()
    }
}

#[cfg(feature = "rand_core")]
impl rand_core::TryRng for PhiloxRng {
    type Error = core::convert::Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        Ok(self.next_word())
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        Ok(self.next_pair())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        rand_core::utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

/// Seeding gives item 0. The 16 bytes are a key's bits, little-endian.
#[cfg(feature = "rand_core")]
impl rand_core::SeedableRng for PhiloxRng {
    type Seed = [u8; 16];

    fn from_seed(seed: [u8; 16]) -> Self {
        Self::new(Key::from_bits(u128::from_le_bytes(seed)), 0)
    }

    /// The same as `Philox::new(Key::new(seed)).rng(0)`.
    fn seed_from_u64(seed: u64) -> Self {
        Self::new(Key::new(seed), 0)
    }
}
