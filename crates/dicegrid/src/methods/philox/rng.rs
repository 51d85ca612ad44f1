//! A conventional generator over one of a key's streams.

use fearless_simd::prelude::*;

use super::batch::in_row_order;
use super::counter;
use crate::Key;
use crate::address::key::Plane;
use crate::cipher::philox4x32::{CHAINS, Packed, philox4x32_10, two_blocks};
use crate::simd::dispatch;
use crate::simd::lanes::LANES;
use crate::simd::register::lane_numbers;

/// Words in a SIMD refill.
const BUFFER: usize = 4 * CHAINS * LANES;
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
    /// The position in the buffer of the first word that has not been drawn.
    next: usize,
    buffer: [u32; BUFFER],
    /// Words made since the last jump.
    made: u64,
}

impl PhiloxRng {
    #[inline]
    pub(super) fn new(key: Key, item: u64) -> Self {
        Self { key, item, end: 0, next: BUFFER, buffer: [0; BUFFER], made: 0 }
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
        self.end.wrapping_sub((BUFFER - self.next) as u64)
    }

    /// Moves to any word, in constant time.
    pub fn seek(&mut self, position: u64) {
        (self.end, self.next, self.made) = (position, BUFFER, 0);
    }

    /// The next 32 bits.
    #[inline]
    pub fn next_word(&mut self) -> u32 {
        if self.next >= BUFFER {
            self.next = self.refill();
        }
        self.next += 1;
        self.buffer[(self.next - 1) % BUFFER]
    }

    /// The next 64 bits.
    #[inline]
    pub fn next_pair(&mut self) -> u64 {
        let next = self.next;
        let (pair, next) = if next < BUFFER - 1 {
            (u64::from(self.buffer[next + 1]) << 32 | u64::from(self.buffer[next]), next + 2)
        } else {
            self.pair_across_refill()
        };
        self.next = next;
        pair
    }

    /// The next words, as [`PhiloxRng::next_word`] would give them, but many times faster.
    pub fn fill_words(&mut self, mut words: &mut [u32]) {
        self.made = self.made.max(words.len() as u64);
        while !words.is_empty() {
            if self.next == BUFFER {
                if self.end.is_multiple_of(BUFFER as u64) {
                    let buffers;
                    (buffers, words) = words.as_chunks_mut();
                    for buffer in buffers {
                        encrypt_from(self.counter(self.end), self.key.cipher, buffer);
                        self.end = self.end.wrapping_add(BUFFER as u64);
                    }
                }
                if !words.is_empty() {
                    self.next = self.refill();
                }
            }
            let len = words.len().min(BUFFER - self.next);
            let part;
            (part, words) = words.split_at_mut(len);
            part.copy_from_slice(&self.buffer[self.next..][..len]);
            self.next += len;
        }
    }

    #[inline]
    fn counter(&self, position: u64) -> [u32; 4] {
        counter(self.key, Plane::Streams, position, self.item)
    }

    /// Returning `next` lets a caller's loop keep it in a register.
    #[cold]
    #[inline(never)]
    fn pair_across_refill(&mut self) -> (u64, usize) {
        let (low, high) = (self.next_word(), self.next_word());
        (u64::from(high) << 32 | u64::from(low), self.next)
    }

    /// Returns the position in the buffer of the next word.
    #[inline(never)]
    fn refill(&mut self) -> usize {
        let len = if self.made >= SCALAR_WORDS { BUFFER as u64 } else { 8 };
        let (start, skipped) = (self.end & !(len - 1), self.end & (len - 1));
        let first = self.counter(start);
        if len == 8 {
            let second = [first[0], first[1] + 1, first[2], first[3]];
            for (at, words) in (BUFFER - 8..).zip(two_blocks([first, second], self.key.cipher)) {
                [self.buffer[at], self.buffer[at + 4]] = words;
            }
        } else {
            encrypt_from(first, self.key.cipher, &mut self.buffer);
        }
        self.end = start.wrapping_add(len);
        self.made = self.made.saturating_add(len);
        BUFFER - (len - skipped) as usize
    }
}

/// The blocks of consecutive quads.
fn encrypt_from(first: [u32; 4], cipher: [u32; 2], buffer: &mut [u32; BUFFER]) {
    #[inline(always)]
    fn in_lanes<S: Simd>(simd: S, first: [u32; 4], cipher: [u32; 2], buffer: &mut [u32; BUFFER]) {
        let lanes = S::u32s::LEN;
        let offsets = lane_numbers(simd);
        for (step, words) in buffer.chunks_exact_mut(4 * CHAINS * lanes).enumerate() {
            let mut counters = [Packed::splat(simd, first); CHAINS];
            for (chain, counter) in counters.iter_mut().enumerate() {
                counter[1].0 += offsets + ((step * CHAINS + chain) * lanes) as u32;
            }
            for (block, words) in
                philox4x32_10(counters, cipher).into_iter().zip(words.chunks_exact_mut(4 * lanes))
            {
                for (part, words) in
                    in_row_order::<S, u32>(block).iter().zip(words.chunks_exact_mut(lanes))
                {
                    part.0.store_slice(words);
                }
            }
        }
    }
    dispatch!(simd => in_lanes(simd, first, cipher, buffer));
}

crate::methods::stream::stream_traits!(PhiloxRng);
