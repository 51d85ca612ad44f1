//! One sample of one pixel, in one domain.

use super::draw::{self, RANDOM_KEY};
use super::seed::{Salt, Seed};
use crate::cipher::philox4x32::{PhiloxLanes, philox4x32_10};
use crate::error::ensure;
use crate::{Key, Plain, Result};

/// One sample of one pixel, in one domain: twelve bytes that name a point in four dimensions.
///
/// Drawing changes nothing, so a second draw repeats the first. For new numbers, give
/// [`Sampler::uniform_at`] the next step, or call [`Sampler::domain`]. Over any aligned 2^m sample
/// indices, each dimension has one value in each of 2^m strata, and dimensions 0 and 1, like 2 and
/// 3, have one point in every binary box of area 2^-m.
///
/// ```
/// use dicegrid::{Key, render::Sampler};
///
/// let sampler = Sampler::new(Key::new(1), [3, 4], 0).domain(7);
/// let [u, v] = sampler.uniform();
/// assert_eq!([u, v], sampler.uniform::<4>()[..2]);
/// ```
///
/// A draw has at most four dimensions:
///
/// ```compile_fail,E0080
/// # use dicegrid::{Key, render::Sampler};
/// Sampler::new(Key::new(1), [3, 4], 0).uniform::<5>();
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Sampler([u32; 3]);

impl Sampler {
    /// The most dimensions that one draw has.
    pub const DIMENSIONS: usize = 4;

    /// Sample `index` of the pixel `[x, y]`. Pixels are independent of each other; for error that
    /// cancels between neighbours, see [`BlueNoise`](super::BlueNoise).
    #[inline(always)]
    pub fn new(key: Key, pixel: [u32; 2], index: u32) -> Self {
        Self::at(Seed::of(key).grandchild(Salt::Pixel, pixel), index.reverse_bits())
    }

    /// The same sample in an independent domain, for another use or the next bounce.
    ///
    /// Domains form a tree, so a draw added in one place changes no other.
    #[must_use]
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn domain(self, label: u32) -> Self {
        Self::at(self.seed().child(label), self.index_rev())
    }

    /// Sub-sample `branch` of `count`, in a new domain.
    ///
    /// Sample i gives the indices from `i * count` on, so its sub-samples are stratified among
    /// themselves and with those of the pixel's other samples. Every sample should use the same
    /// count, at best a power of two.
    ///
    /// # Errors
    /// Unless `branch < count`.
    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn split(self, count: u32, branch: u32) -> Result<Self> {
        check_split(count, branch)?;
        Ok(self.checked_split(count, branch))
    }

    /// Up to four stratified numbers strictly inside (0, 1): (k + 1/2) / 2^23 for the top 23 bits k
    /// of [`Sampler::bits`].
    #[inline(always)]
    pub fn uniform<const N: usize>(self) -> [f32; N] {
        prefix(four_uniforms(self.bits()))
    }

    /// Up to four stratified words. A shorter draw is a prefix of a longer one.
    #[inline(always)]
    pub fn bits<const N: usize>(self) -> [u32; N] {
        prefix(draw::alone(self.seed(), self.index_rev()))
    }

    /// Up to four stratified integers in `0..bound`: [`Sampler::bits`] times `bound` / 2^32,
    /// rounded down. Each has probability 1 / `bound` to within 2^-32.
    ///
    /// # Errors
    /// If `bound` is 0.
    #[inline(always)]
    pub fn below<const N: usize>(self, bound: u32) -> Result<[u32; N]> {
        check_bound(bound)?;
        Ok(scaled(self.bits(), bound))
    }

    /// Draw number `step` of a path: [`Sampler::uniform`], stratified jointly with nearby steps.
    ///
    /// Each step alone has the strata of any draw. Steps 0 to 3 are also stratified together, as
    /// are steps 4 to 7, and so on, which lowers the error from about 128 samples a pixel on. Such
    /// groups are independent of each other, and of every domain's draws.
    ///
    /// ```
    /// use dicegrid::{Key, render::Sampler};
    ///
    /// // Over 256 samples, two steps have one point in each of 16 × 16 boxes.
    /// let mut boxes = [[0; 16]; 16];
    /// for index in 0..256 {
    ///     let path = Sampler::new(Key::new(1), [3, 4], index);
    ///     let ([u], [v]) = (path.uniform_at(1), path.uniform_at(2));
    ///     boxes[(16.0 * u) as usize][(16.0 * v) as usize] += 1;
    /// }
    /// assert_eq!(boxes, [[1; 16]; 16]);
    /// ```
    #[inline(always)]
    pub fn uniform_at<const N: usize>(self, step: u32) -> [f32; N] {
        prefix(four_uniforms(self.bits_at(step)))
    }

    /// The words behind [`Sampler::uniform_at`].
    #[inline(always)]
    pub fn bits_at<const N: usize>(self, step: u32) -> [u32; N] {
        prefix(draw::alone_at(self.seed(), step, self.index_rev()))
    }

    /// [`Sampler::below`] from the words of [`Sampler::bits_at`].
    ///
    /// # Errors
    /// If `bound` is 0.
    #[inline(always)]
    pub fn below_at<const N: usize>(self, step: u32, bound: u32) -> Result<[u32; N]> {
        check_bound(bound)?;
        Ok(scaled(self.bits_at(step), bound))
    }

    /// [`Sampler::random_bits`] as numbers strictly inside (0, 1).
    #[inline(always)]
    pub fn random<const N: usize>(self, attempt: u32) -> [f32; N] {
        prefix(four_uniforms(self.random_bits(attempt)))
    }

    /// Up to four pseudo-random words for each attempt of a rejection loop, independent of every
    /// other draw. They are a block of Philox4x32-10.
    #[inline(always)]
    pub fn random_bits<const N: usize>(self, attempt: u32) -> [u32; N] {
        prefix(self.random_alone(attempt))
    }

    #[cfg_attr(debug_assertions, inline(never))]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn random_alone(self, attempt: u32) -> [u32; 4] {
        self.random_in_packet(attempt)
    }

    #[inline(always)]
    pub(super) fn random_in_packet(self, attempt: u32) -> [u32; 4] {
        let [first, second, index_rev] = self.0;
        philox4x32_10([[first, second, index_rev, attempt]], RANDOM_KEY)[0]
    }

    /// The whole state, to store in a ray or pass to C or a shader. `Sampler` is
    /// `repr(transparent)` over these words.
    #[inline(always)]
    pub const fn to_words(self) -> [u32; 3] {
        self.0
    }

    /// The sampler that [`Sampler::to_words`] described. Any three words are a valid sampler.
    #[inline(always)]
    pub const fn from_words(words: [u32; 3]) -> Self {
        Self(words)
    }

    #[inline(always)]
    pub(super) fn at(Seed([first, second]): Seed, index_rev: u32) -> Self {
        Self([first, second, index_rev])
    }

    #[inline(always)]
    pub(super) fn seed(self) -> Seed {
        Seed([self.0[0], self.0[1]])
    }

    #[inline(always)]
    pub(super) fn index_rev(self) -> u32 {
        self.0[2]
    }

    /// What the new index has above 32 bits picks an independent sequence, so nothing wraps.
    #[inline(always)]
    pub(super) fn checked_split(self, count: u32, branch: u32) -> Self {
        let (high, low) = self.index_rev().reverse_bits().multiply(count);
        let (index, carry) = low.overflowing_add(branch);
        let seed = self.seed().grandchild(Salt::Split, [count, high + u32::from(carry)]);
        Self::at(seed, index.reverse_bits())
    }
}

#[inline(always)]
pub(super) fn check_split(count: u32, branch: u32) -> Result<()> {
    ensure!(
        branch < count,
        Parameter,
        "a split needs branch < count",
        "branch = {branch}, count = {count}"
    );
    Ok(())
}

#[inline(always)]
pub(super) fn check_bound(bound: u32) -> Result<()> {
    ensure!(bound > 0, Parameter, "a bounded draw needs bound > 0", "bound = 0");
    Ok(())
}

#[inline(always)]
pub(super) fn prefix<T: Copy, const N: usize>(values: [T; 4]) -> [T; N] {
    const { assert!(1 <= N && N <= Sampler::DIMENSIONS, "a draw has 1 to 4 dimensions") };
    *values.first_chunk().expect("N is at most 4")
}

#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
fn four_uniforms(words: [u32; 4]) -> [f32; 4] {
    uniforms(words)
}

#[inline(always)]
pub(super) fn uniforms<const N: usize>(words: [u32; N]) -> [f32; N] {
    let mut values = [0.0; N];
    for (value, word) in values.iter_mut().zip(words) {
        *value = f32::from_word(word);
    }
    values
}

#[inline(always)]
pub(super) fn scaled<const N: usize>(mut words: [u32; N], bound: u32) -> [u32; N] {
    for word in &mut words {
        *word = word.multiply(bound).0;
    }
    words
}
