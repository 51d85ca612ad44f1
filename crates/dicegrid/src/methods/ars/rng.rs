//! A small generator over one of a key's streams.

use super::kernels::write_blocks;
use super::{Ars, STREAMS};
use crate::Key;
use crate::cipher::ars4x32::{Block, encrypt};

/// The stream of 2^64 32-bit words that belongs to one item; see [`Ars::rng`].
///
/// It takes 48 bytes, and starting it costs nothing. With the `rand_core` feature it works wherever
/// `rand` and `rand_distr` take a generator. After its last word it starts again.
///
/// ```
/// use dicegrid::{Ars, Key};
///
/// let mut rng = Ars::new(Key::new(1)).rng(17);
/// let first = rng.next_word();
/// rng.seek(0);
/// assert_eq!(rng.next_word(), first);
/// ```
#[derive(Clone)]
// The item is loaded as a vector. Next to the position, that would wait for each draw's store.
#[repr(C)]
pub struct ArsRng {
    item: u64,
    table: Ars,
    position: u64,
    /// The block that holds the next word, unless that is a block's first.
    block: Block,
}

impl ArsRng {
    #[inline]
    pub(crate) fn new(key: Key, item: u64) -> Self {
        Self { table: Ars::new(key), item, position: 0, block: [0; 2] }
    }

    /// The key of the table that this stream belongs to.
    pub fn key(&self) -> Key {
        crate::Method::key(&self.table)
    }

    /// The item that this stream belongs to.
    pub fn item(&self) -> u64 {
        self.item
    }

    /// The index of the next word. A 64-bit draw takes two words, the low one first.
    pub fn position(&self) -> u64 {
        self.position
    }

    /// Moves to any word, for at most the cost of a draw.
    #[inline]
    pub fn seek(&mut self, position: u64) {
        self.position = position;
        if !position.is_multiple_of(4) {
            self.refill(position);
        }
    }

    /// The next 32 bits.
    #[inline(always)]
    pub fn next_word(&mut self) -> u32 {
        let place = self.position % 4;
        if place == 0 {
            self.refill(self.position);
        }
        self.position = self.position.wrapping_add(1);
        ((if place < 2 { self.block[0] } else { self.block[1] }) >> (place % 2 * 32)) as u32
    }

    /// The next 64 bits.
    #[inline(always)]
    pub fn next_pair(&mut self) -> u64 {
        let (place, last_half) = (self.position % 4, self.block[1]);
        if place == 0 || place == 3 {
            self.refill(self.position.wrapping_add(1));
        }
        self.position = self.position.wrapping_add(2);
        let [low, high] = self.block;
        if place.is_multiple_of(2) {
            return if place == 0 { low } else { high };
        }
        if place == 1 { low >> 32 | high << 32 } else { last_half >> 32 | low << 32 }
    }

    /// The next words, as [`ArsRng::next_word`] would give them, but many times faster.
    pub fn fill_words(&mut self, mut words: &mut [u32]) {
        const STAGED: usize = 256;
        while words.len() >= 16 {
            if !self.position.is_multiple_of(4) {
                *words.split_off_first_mut().expect("there are words") = self.next_word();
                continue;
            }
            let before_end = (!self.position / 4 + 1).min(STAGED as u64 / 2) as usize;
            let halves = &mut [0; STAGED][..2 * before_end.min(words.len() / 4)];
            write_blocks(self.table.key, self.counter(self.position), halves);
            let part = words.split_off_mut(..2 * halves.len()).expect("there are enough words");
            for (pair, &half) in part.as_chunks_mut().0.iter_mut().zip(&*halves) {
                *pair = [half as u32, (half >> 32) as u32];
            }
            self.position = self.position.wrapping_add(part.len() as u64);
        }
        words.fill_with(|| self.next_word());
    }

    #[inline(always)]
    fn counter(&self, position: u64) -> Block {
        [self.item, STREAMS | (position / 4)]
    }

    #[inline(always)]
    fn refill(&mut self, position: u64) {
        self.block = encrypt(self.table.key, self.counter(position));
    }
}

crate::methods::stream::stream_traits!(ArsRng);
