//! Random numbers that belong to an unordered pair.

use fearless_simd::prelude::*;

use crate::cipher::blocks::Blocks;
use crate::cipher::philox4x32::{Packed, philox4x32_10};
use crate::distributions::Distribution;
use crate::error::{Result, ensure};
use crate::simd::dispatch;
use crate::table::value::Form;
use crate::{Key, Plain, Value, Word};

/// Up to this many pairs take less time singly than in a register.
const SINGLY: usize = 5;
/// Up to this many pairs, clearing a batch's buffer would cost more than its speed saves.
const FEW: usize = 32;

/// One independent cell for each unordered pair of `u64` items in a sweep.
///
/// The workers that own `i` and `j` get the same number without talking to each other, as the
/// thermostat of dissipative particle dynamics needs to conserve momentum. For several numbers a
/// pair, make one of these from each of several [child](Key::child) keys.
///
/// ```
/// use dicegrid::{Key, distributions::Normal, lattice::PairNoise};
///
/// let noise = PairNoise::new(Key::new(1), 7);
/// assert_eq!(noise.get::<f64>(3, 8), noise.get::<f64>(8, 3));
/// let mut forces = [0.0f64; 2];
/// noise.fill_samples(&Normal::STANDARD, &[[3, 8], [8, 3]], &mut forces)?;
/// assert_eq!(forces[0], forces[1]);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PairNoise {
    key: Key,
}

impl PairNoise {
    /// The noise of a sweep.
    pub fn new(key: Key, sweep: u64) -> Self {
        Self { key: key.role(b"pairwise").child(sweep) }
    }

    /// The pair's uniform or raw bits; see [`Plain`].
    #[inline]
    pub fn get<T: Plain>(&self, i: u64, j: u64) -> T {
        T::from_word(self.word(i, j))
    }

    /// The pair's cell under a distribution.
    ///
    /// # Errors
    /// If `T` cannot hold the distribution's values.
    #[inline]
    pub fn sample<T: Value>(
        &self,
        distribution: &impl Distribution<T>,
        i: u64,
        j: u64,
    ) -> Result<T> {
        distribution.check()?;
        Ok(distribution.quantile(self.word(i, j)))
    }

    /// [`PairNoise::get`] for a list of pairs, with SIMD.
    ///
    /// # Errors
    /// Unless `out` is as long as `pairs`.
    pub fn fill<T: Plain>(&self, pairs: &[[u64; 2]], out: &mut [T]) -> Result<()> {
        self.write::<T::Word>(pairs, Form::centred::<T>(), bytemuck::cast_slice_mut(out))
    }

    /// [`PairNoise::sample`] for a list of pairs, with SIMD.
    ///
    /// # Errors
    /// Unless `out` is as long as `pairs`, and `T` can hold the distribution's values.
    pub fn fill_samples<T: Value>(
        &self,
        distribution: &impl Distribution<T>,
        pairs: &[[u64; 2]],
        out: &mut [T],
    ) -> Result<()> {
        distribution.check()?;
        let words = bytemuck::cast_slice_mut(out);
        self.write(pairs, Form::Bits, words)?;
        distribution.quantiles(words);
        Ok(())
    }

    /// The two items are the whole of a Philox counter, so no two pairs share a block.
    #[inline(always)]
    fn counter(&self, i: u64, j: u64) -> [u32; 4] {
        self.key.counter(i.min(j), i.max(j))
    }

    #[inline(always)]
    fn word<W: Word>(&self, i: u64, j: u64) -> W {
        word_of(self.key.encrypt(self.counter(i, j)))
    }

    fn write<W: Word>(&self, pairs: &[[u64; 2]], form: Form, out: &mut [W]) -> Result<()> {
        let (pairs_len, len) = (pairs.len(), out.len());
        ensure!(
            len == pairs_len,
            Buffer,
            "the buffer needs one element for each pair",
            "{len} elements for {pairs_len} pairs"
        );
        if len <= SINGLY {
            out.iter_mut()
                .zip(pairs)
                .for_each(|(slot, &[i, j])| *slot = form.apply(self.word(i, j)));
            return Ok(());
        }
        if len <= FEW {
            dispatch!(simd => self.write_few(simd, pairs, form, out));
            return Ok(());
        }
        let mut blocks = Blocks::ZERO;
        dispatch!(_ => for (pairs, out) in pairs.chunks(Blocks::LEN).zip(out.chunks_mut(Blocks::LEN)) {
            let (noise, form) = (*self, form);
            for (index, &[i, j]) in (0..Blocks::LEN).zip(pairs) {
                blocks.set(index, noise.counter(i, j));
            }
            blocks.encrypt(noise.key.cipher, pairs.len());
            for (index, slot) in (0..Blocks::LEN).zip(out) {
                *slot = form.apply(word_of(blocks.get(index)));
            }
        });
        Ok(())
    }

    /// A register at a time, with no buffer to clear.
    #[inline(always)]
    fn write_few<S: Simd, W: Word>(&self, simd: S, pairs: &[[u64; 2]], form: Form, out: &mut [W]) {
        let lanes = S::u32s::LEN;
        for (pairs, out) in pairs.chunks(lanes).zip(out.chunks_mut(lanes)) {
            let mut counters = Packed::splat(simd, [0; 4]);
            for (lane, &[i, j]) in (0..lanes).zip(pairs) {
                for (words, word) in counters.iter_mut().zip(self.counter(i, j)) {
                    words.0[lane] = word;
                }
            }
            let [[high, low, ..]] = philox4x32_10([counters], self.key.cipher);
            for (lane, slot) in (0..lanes).zip(out) {
                *slot = form.apply(W::from_halves(high.0[lane], || low.0[lane]));
            }
        }
    }
}

#[inline(always)]
fn word_of<W: Word>([high, low, ..]: [u32; 4]) -> W {
    W::from_halves(high, || low)
}
