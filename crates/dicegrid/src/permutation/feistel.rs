//! Long shuffles: a Feistel network on a rectangle that barely covers the items.
//!
//! An index is split into a low half of whole bits and a high half with any radix. Each round
//! shifts one half, cyclically, by a keyed hash of the other. A result past the last item goes
//! through the network again until it lands on one. The rectangle's excess is less than one row,
//! so that is rare at every length; a network on whole bits would repeat up to half of its work.
//!
//! Rounds add rather than XOR, because XOR rounds make only even permutations.

use super::RUN;
use crate::Key;
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;

/// Indices that go through the rounds together: a whole number of vectors at every level.
const GROUP: usize = 64;

macro_rules! feistel {
    ($name:ident, $half:ty, $whole:ty, $multiplier:literal, $max_steps:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) struct $name {
            len: $whole,
            low_bits: u32,
            /// The high half's radix, which wraps to 0 when the half is full.
            radix: $half,
            /// For each step of two rounds, the keys that shift the low and the high half.
            keys: [[[$half; 2]; 2]; $max_steps],
            steps: usize,
            inverted: bool,
        }

        impl $name {
            pub(super) fn new(key: Key, len: u64) -> Self {
                // Two indices stay related with a chance of about one in the radix for each step.
                let steps = if len <= 1 << 16 { 8 } else { 4 };
                let mut keys = [[[0; 2]; 2]; $max_steps];
                let used = keys[..steps].as_flattened_mut().as_flattened_mut();
                let per_word = u32::BITS / <$half>::BITS;
                for (block, keys) in (0..).zip(used.chunks_mut(4 * per_word as usize)) {
                    let words = key.block(block, len);
                    for (index, key) in (0..).zip(keys) {
                        let word = words[(index / per_word) as usize];
                        *key = (word >> (index % per_word * <$half>::BITS)) as $half;
                    }
                }
                let low_bits = (len - 1).ilog2().div_ceil(2);
                let radix = len.div_ceil(1 << low_bits) as $half;
                Self { len: len as $whole, low_bits, radix, keys, steps, inverted: false }
            }

            pub(super) fn inverse(mut self) -> Self {
                self.keys[..self.steps].reverse();
                Self { inverted: !self.inverted, ..self }
            }

            /// The last multiplier is a key, so that the top bits of the hashes of any two halves
            /// are nearly independent.
            #[inline(always)]
            fn hash(half: $half, [mask, multiplier]: [$half; 2]) -> $half {
                let mixed = (half ^ mask).wrapping_mul($multiplier);
                (mixed ^ mixed >> (<$half>::BITS / 2)).wrapping_mul(multiplier | 1)
            }

            #[inline(always)]
            fn step(
                &self,
                (mut low, mut high): ($half, $half),
                [low_key, high_key]: [[$half; 2]; 2],
                inverted: bool,
            ) -> ($half, $half) {
                let unused = <$half>::BITS - self.low_bits;
                let low_mask = <$half>::MAX >> unused;
                let low_shift = |high| Self::hash(high, low_key) >> unused;
                // A full half is shifted by less than its largest value.
                let range = <$whole>::from(self.radix.wrapping_sub(1).saturating_add(1));
                let high_shift = |low| {
                    ((<$whole>::from(Self::hash(low, high_key)) * range) >> <$half>::BITS) as $half
                };
                let lowered = |high: $half, by: $half| {
                    high.wrapping_sub(by).wrapping_add(if high < by { self.radix } else { 0 })
                };
                if inverted {
                    high = lowered(high, self.radix.wrapping_sub(high_shift(low)));
                    low = low.wrapping_sub(low_shift(high)) & low_mask;
                } else {
                    low = low.wrapping_add(low_shift(high)) & low_mask;
                    high = lowered(high, high_shift(low));
                }
                (low, high)
            }

            #[inline(always)]
            fn split(&self, index: $whole) -> ($half, $half) {
                ((index & ((1 << self.low_bits) - 1)) as $half, (index >> self.low_bits) as $half)
            }

            #[inline(always)]
            fn join(&self, (low, high): ($half, $half)) -> $whole {
                <$whole>::from(high) << self.low_bits | <$whole>::from(low)
            }

            #[inline]
            pub(super) fn element(&self, index: $whole) -> $whole {
                let mut halves = self.split(index);
                loop {
                    for &keys in &self.keys[..self.steps] {
                        halves = self.step(halves, keys, self.inverted);
                    }
                    if self.join(halves) < self.len {
                        return self.join(halves);
                    }
                }
            }

            /// Replaces up to [`RUN`] indices by their elements.
            pub(super) fn look_up(&self, items: &mut [$whole]) {
                if !self.pass(items) {
                    return;
                }
                // The excess is small, but at short lengths too common to finish one at a time.
                let (mut positions, mut strays, mut count) = ([0; 2 * GROUP], [0; 2 * GROUP], 0);
                let groups = items.len().div_ceil(GROUP);
                for group in 0..groups {
                    let group_items = &items[group * GROUP..items.len().min((group + 1) * GROUP)];
                    let mut past = self.past_the_end(group_items);
                    while past != 0 {
                        let position = group * GROUP + past.trailing_zeros() as usize;
                        (positions[count], strays[count]) = (position, items[position]);
                        (count, past) = (count + 1, past & (past - 1));
                    }
                    if count >= GROUP || group + 1 == groups {
                        self.pass(&mut strays[..count]);
                        for (&position, &stray) in positions.iter().zip(&strays[..count]) {
                            items[position] =
                                if stray < self.len { stray } else { self.element(stray) };
                        }
                        count = 0;
                    }
                }
            }

            /// A bit for each item of a group that is not below the length.
            #[inline(always)]
            fn past_the_end(&self, items: &[$whole]) -> u64 {
                dispatch!(in_registers _ => {
                    let (len, bits) = (self.len, (0..GROUP).zip(items));
                    bits.fold(0, |past, (bit, &item)| past | u64::from(item >= len) << bit)
                })
            }

            /// Sends indices through the network once. Returns whether any is now past the end.
            fn pass(&self, items: &mut [$whole]) -> bool {
                let Aligned([lows, highs]) = &mut Aligned([[0; RUN]; 2]);
                let padded = items.len().next_multiple_of(GROUP);
                let (lows, highs) = (&mut lows[..padded], &mut highs[..padded]);
                dispatch!(with_sse4 _ => {
                    let network = *self;
                    for ((low, high), &item) in lows.iter_mut().zip(&mut *highs).zip(&*items) {
                        (*low, *high) = network.split(item);
                    }
                    for &keys in &network.keys[..network.steps] {
                        let halves = lows.iter_mut().zip(&mut *highs);
                        if network.inverted {
                            for (low, high) in halves {
                                (*low, *high) = network.step((*low, *high), keys, true);
                            }
                        } else {
                            for (low, high) in halves {
                                (*low, *high) = network.step((*low, *high), keys, false);
                            }
                        }
                    }
                    let mut largest = 0;
                    for ((&low, &high), item) in lows.iter().zip(&*highs).zip(items) {
                        *item = network.join((low, high));
                        largest = largest.max(*item);
                    }
                    largest >= network.len
                })
            }
        }
    };
}
// Halves of 16 bits fill twice as many lanes, and every SIMD level multiplies them quickly.
feistel!(Narrow, u16, u32, 0x9e37, 8);
feistel!(Wide, u32, u64, 0x9e37_79b9, 4);
