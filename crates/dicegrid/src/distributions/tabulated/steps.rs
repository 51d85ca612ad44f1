//! The search that every tabulated discrete distribution shares.
//!
//! The alias method would scatter a step over the unit interval and lose Sobol's strata. A guide
//! table keeps the order, and also takes constant time on average.

use alloc::{sync::Arc, vec::Vec};

use crate::Word;
use crate::simd::dispatch;

/// Up to this many steps, comparing with all of them is faster than the guide.
const FEW: usize = 8;

/// An end that most lists of a few hundred words do not pass.
const NEARLY_ALL: u64 = Steps::WHOLE - (Steps::WHOLE >> 10);

/// The mark of an interval that holds more than one step.
const SHARED: u32 = 1 << 31;

/// The steps of a distribution function. A clone shares its storage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Steps {
    /// The cumulative probabilities, times 2^63. The last is 2^63.
    ends: Arc<[u64]>,
    /// The first step in each of a power of two of equal intervals, marked if it is [`SHARED`].
    guide: Arc<[u32]>,
    /// Whether so few intervals are shared that it pays to mark them.
    is_sparse: bool,
}

impl Steps {
    /// The last end.
    pub(crate) const WHOLE: u64 = 1 << 63;

    /// From ends that never fall, and finish at [`Self::WHOLE`].
    pub(crate) fn new(ends: Vec<u64>) -> Self {
        // A finer guide misleads less often, until it falls out of the cache.
        let bits = (ends.len().ilog2() + if ends.len() > FEW { 7 } else { 5 })
            .min(14)
            .max(ends.len().ilog2() + 1);
        let (mut step, mut shared, width) = (0, 0, 1u64 << (63 - bits));
        let mut guide = Vec::from_iter((0..1usize << bits).map(|interval| {
            let start = interval as u64 * width;
            while ends[step] <= start {
                step += 1;
            }
            let is_shared = ends[step] < start + width;
            shared += usize::from(is_shared);
            step as u32 | if is_shared { SHARED } else { 0 }
        }));
        let is_sparse = 40 * shared < guide.len();
        if !is_sparse {
            guide.iter_mut().for_each(|step| *step &= !SHARED);
        }
        Self { is_sparse, guide: guide.into(), ends: ends.into() }
    }

    /// The end after this many `f64` cells.
    pub(crate) fn after_cells(cells: u64) -> u64 {
        cells << 11
    }

    pub(crate) fn ends(&self) -> &[u64] {
        &self.ends
    }

    /// The step that holds a cell.
    #[inline]
    pub(crate) fn index(&self, word: u64) -> u64 {
        search(&self.ends, interval(&self.guide, word) & !SHARED, word)
    }

    /// Replaces each word by `first` plus its [`Self::index`].
    pub(crate) fn indices(&self, words: &mut [u64], first: u64) {
        let (ends, guide) = (self.reached(words), &*self.guide);
        match ends.len() {
            ..=2 => compare::<1>(ends, words, first),
            3..=5 => compare::<4>(ends, words, first),
            6..=FEW => compare::<{ FEW - 1 }>(ends, words, first),
            _ if self.is_sparse => {
                for word in words {
                    let step = interval(guide, *word);
                    *word = first
                        + if step < SHARED {
                            step.into()
                        } else {
                            search(ends, step - SHARED, *word)
                        };
                }
            }
            _ => {
                for word in &mut *words {
                    *word = search(ends, interval(guide, *word), *word);
                }
                // Inside the search, even adding 0 takes a tenth longer.
                if first != 0 {
                    words.iter_mut().for_each(|word| *word += first);
                }
            }
        }
    }

    /// The ends, without those after the largest word's where that is likely to leave [`FEW`]. A
    /// count with a small mean has many steps, but seldom gets past the first few.
    fn reached(&self, words: &[u64]) -> &[u64] {
        if self.ends.len() <= FEW || self.ends[FEW - 1] < NEARLY_ALL {
            return &self.ends;
        }
        // AVX2 has no maximum of 64-bit words.
        let high =
            dispatch!(_ => words.iter().fold(0u32, |high, word| high.max((word >> 32) as u32)));
        &self.ends[..=self.index(u64::from_halves(high, || u32::MAX)) as usize]
    }
}

/// Counts the ends that each word has passed. Their number is fixed, so that the loop vectorises.
fn compare<const N: usize>(ends: &[u64], words: &mut [u64], first: u64) {
    let last = |step: usize| ends[step.min(ends.len() - 1)].wrapping_sub(1) as i64;
    let lasts: [i64; N] = core::array::from_fn(last);
    dispatch!(_ => {
        let (lasts, first) = (lasts, first);
        for word in words {
            let position = (*word >> 1) as i64;
            *word = lasts.iter().fold(first, |count, &last| count + u64::from(position > last));
        }
    });
}

#[inline(always)]
fn interval(guide: &[u32], word: u64) -> u32 {
    guide[(word >> (64 - guide.len().trailing_zeros())) as usize]
}

#[inline(always)]
fn search(ends: &[u64], first: u32, word: u64) -> u64 {
    let position = word >> 1;
    let first = first as usize;
    let step = first + usize::from(ends[first] <= position);
    if ends[step] > position { step as u64 } else { gallop(ends, step, position) }
}

/// The first end above `position`, which is after `passed`.
#[cold]
fn gallop(ends: &[u64], mut passed: usize, position: u64) -> u64 {
    let mut step = 1;
    while ends.get(passed + step).is_some_and(|&end| end <= position) {
        (passed, step) = (passed + step, 2 * step);
    }
    let candidates = &ends[passed..ends.len().min(passed + step)];
    (passed + candidates.partition_point(|&end| end <= position)) as u64
}
