//! The Philox4x32-10 block function of Salmon, Moraes, Dror and Shaw, "Parallel random numbers:
//! as easy as 1, 2, 3" (2011), unmodified.

use fearless_simd::{prelude::*, u32x16, u64x8};

use crate::simd::register::{multiply_wide, skew};

pub(crate) const MULTIPLIERS: [u32; 2] = [0xd251_1f53, 0xcd9e_8d57];
pub(crate) const KEY_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];
pub(crate) const ROUNDS: u32 = 10;
/// Registers of blocks that are encrypted in step, to hide the multiplier's latency.
pub(crate) const CHAINS: usize = 4;

/// A `u32`, or a vector of them, with the operations of a Philox round.
pub(crate) trait PhiloxLanes: Copy {
    /// The high and low words of the 64-bit product. The high ones are skewed.
    fn multiply(self, multiplier: u32) -> (Self, Self);
    fn xor(self, other: Self, key: u32) -> Self;
    /// An order of the lanes that is its own inverse.
    #[inline(always)]
    fn skew(self) -> Self {
        self
    }
}

impl PhiloxLanes for u32 {
    #[inline(always)]
    fn multiply(self, multiplier: u32) -> (Self, Self) {
        let product = u64::from(self) * u64::from(multiplier);
        ((product >> 32) as u32, product as u32)
    }
    #[inline(always)]
    fn xor(self, other: Self, key: u32) -> Self {
        self ^ (other ^ key)
    }
}

/// One register of words.
///
/// A word in each 64-bit lane would need no shuffles, but twice the registers, of which AVX2 has
/// too few to hide the multiplier's latency.
#[derive(Clone, Copy)]
pub(crate) struct Packed<S: Simd>(pub(crate) S::u32s);

impl<S: Simd> Packed<S> {
    #[inline(always)]
    pub(crate) fn splat(simd: S, [a, b, c, d]: [u32; 4]) -> [Self; 4] {
        let splat = S::u32s::splat;
        [Self(splat(simd, a)), Self(splat(simd, b)), Self(splat(simd, c)), Self(splat(simd, d))]
    }
}

impl<S: Simd> PhiloxLanes for Packed<S> {
    #[inline(always)]
    fn multiply(self, multiplier: u32) -> (Self, Self) {
        let (high, low) = multiply_wide::<S>(self.0, multiplier);
        (Self(high), Self(low))
    }
    #[inline(always)]
    fn xor(self, other: Self, key: u32) -> Self {
        Self(self.0 ^ (other.0 ^ key))
    }
    #[inline(always)]
    fn skew(self) -> Self {
        Self(skew::<S>(self.0))
    }
}

/// Eight words, each in the low half of a 64-bit lane whose high half is ignored. With no shuffles,
/// one register of blocks is done sooner than a [`Packed`] one.
#[derive(Clone, Copy)]
pub(crate) struct Spread<S: Simd>(pub(crate) u64x8<S>);

impl<S: Simd> PhiloxLanes for Spread<S> {
    #[inline(always)]
    fn multiply(self, multiplier: u32) -> (Self, Self) {
        let product = (self.0 & 0xffff_ffff) * u64::from(multiplier);
        (Self(product >> 32), Self(product))
    }
    #[inline(always)]
    fn xor(self, other: Self, key: u32) -> Self {
        let key = u32x16::splat(self.0.token(), key).bitcast::<u64x8<S>>();
        Self(self.0 ^ (other.0 ^ key))
    }
}

/// Two blocks side by side, with both of each word. On x86 they share registers, which takes a
/// quarter less time than scalars do, and needs no choice of SIMD level.
#[inline(always)]
pub(crate) fn two_blocks([first, second]: [[u32; 4]; 2], key: [u32; 2]) -> [[u32; 2]; 4] {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        let pair = |word: usize| x86::Pair::new(sse2, [first[word], second[word]]);
        let [[a, b, c, d]] = philox4x32_10([[pair(0), pair(1), pair(2), pair(3)]], key);
        return [a.words(), b.words(), c.words(), d.words()];
    }
    let [first, second] = philox4x32_10([first, second], key);
    core::array::from_fn(|word| [first[word], second[word]])
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::{__m128i, _mm_mul_epu32};

    use fearless_simd::{Sse2, kernel, prelude::*, u32x4, u64x2};

    /// Two words, laid out as in a [`Spread`](super::Spread).
    #[derive(Clone, Copy)]
    pub(super) struct Pair(u64x2<Sse2>);

    impl Pair {
        #[inline(always)]
        pub(super) fn new(simd: Sse2, [first, second]: [u32; 2]) -> Self {
            Self(u64x2::from_slice(simd, &[first.into(), second.into()]))
        }

        #[inline(always)]
        pub(super) fn words(self) -> [u32; 2] {
            [self.0[0] as u32, self.0[1] as u32]
        }

        #[inline(always)]
        fn splat(self, word: u32) -> u64x2<Sse2> {
            u32x4::splat(self.0.token(), word).bitcast()
        }
    }

    impl super::PhiloxLanes for Pair {
        #[inline(always)]
        fn multiply(self, multiplier: u32) -> (Self, Self) {
            kernel!(
                #[inline(always)]
                fn multiply(simd: Sse2, a: __m128i, b: __m128i) -> u64x2<Sse2> {
                    _mm_mul_epu32(a, b).simd_into(simd)
                }
            );
            let product = multiply(self.0.token(), self.0.into(), self.splat(multiplier).into());
            (Self(product >> 32), Self(product))
        }
        #[inline(always)]
        fn xor(self, other: Self, key: u32) -> Self {
            Self(self.0 ^ (other.0 ^ self.splat(key)))
        }
    }
}

/// Encrypts `N` counters in step, so that their multiplies hide each other's latency.
#[inline(always)]
pub(crate) fn philox4x32_10<L: PhiloxLanes, const N: usize>(
    counters: [[L; 4]; N],
    key: [u32; 2],
) -> [[L; 4]; N] {
    rounds::<0, ROUNDS, L, N>(counters, key)
}

/// The rounds from `FIRST` up to but excluding `END`.
#[inline(always)]
pub(crate) fn rounds<const FIRST: u32, const END: u32, L: PhiloxLanes, const N: usize>(
    mut states: [[L; 4]; N],
    key: [u32; 2],
) -> [[L; 4]; N] {
    // Unrolled, a round needs no moves, and work that counters share is done once.
    macro_rules! rounds {
        ($($round:literal)+) => {$(
            if const { FIRST <= $round && $round < END } {
                round(&mut states, key, $round);
            }
        )+};
    }
    // A high word meets the low word of the round before, so two of the four words stay skewed:
    // the odd ones and the even ones by turns.
    skew_pair(&mut states, 1);
    rounds!(0 1 2 3 4 5 6 7 8 9);
    skew_pair(&mut states, (1 + END - FIRST) as usize % 2);
    states
}

#[inline(always)]
fn skew_pair<L: PhiloxLanes, const N: usize>(states: &mut [[L; 4]; N], first: usize) {
    for state in states {
        (state[first], state[first + 2]) = (state[first].skew(), state[first + 2].skew());
    }
}

#[inline(always)]
fn round<L: PhiloxLanes, const N: usize>(states: &mut [[L; 4]; N], key: [u32; 2], number: u32) {
    let key = [0, 1].map(|half| key[half].wrapping_add(KEY_STEPS[half].wrapping_mul(number)));
    for state in states {
        let (high0, low0) = state[0].multiply(MULTIPLIERS[0]);
        let (high2, low2) = state[2].multiply(MULTIPLIERS[1]);
        *state = [high2.xor(state[1], key[0]), low2, high0.xor(state[3], key[1]), low0];
    }
}
