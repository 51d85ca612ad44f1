//! Philox blocks whose counters follow no pattern.

use fearless_simd::prelude::*;

use crate::cipher::philox4x32::{CHAINS, Packed, philox4x32_10};

/// Counters, and then their blocks, with an array for each word.
///
/// Plain loops that set and get them vectorise. So would the cipher, but in half as many lanes.
#[repr(align(64))]
pub(crate) struct Blocks([[u32; Self::LEN]; 4]);

impl Blocks {
    pub(crate) const LEN: usize = 256;
    pub(crate) const ZERO: Self = Self([[0; Self::LEN]; 4]);

    #[inline(always)]
    pub(crate) fn set(&mut self, index: usize, counter: [u32; 4]) {
        for (words, word) in self.0.iter_mut().zip(counter) {
            words[index] = word;
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> [u32; 4] {
        [self.0[0][index], self.0[1][index], self.0[2][index], self.0[3][index]]
    }

    /// Encrypts at least the first `len`.
    pub(crate) fn encrypt(&mut self, key: [u32; 2], len: usize) {
        crate::simd::dispatch!(simd => self.encrypt_with(simd, key, len));
    }

    #[inline(always)]
    fn encrypt_with<S: Simd>(&mut self, simd: S, key: [u32; 2], len: usize) {
        let lanes = S::u32s::LEN;
        for step in 0..len.min(Self::LEN).div_ceil(CHAINS * lanes) {
            let start = |chain: usize| (step * CHAINS + chain) * lanes;
            let mut counters = [Packed::splat(simd, [0; 4]); CHAINS];
            for (chain, counter) in counters.iter_mut().enumerate() {
                for (word, words) in counter.iter_mut().zip(&self.0) {
                    word.0 = S::u32s::from_slice(simd, &words[start(chain)..][..lanes]);
                }
            }
            for (chain, block) in philox4x32_10(counters, key).iter().enumerate() {
                for (word, words) in block.iter().zip(&mut self.0) {
                    word.0.store_slice(&mut words[start(chain)..][..lanes]);
                }
            }
        }
    }
}
