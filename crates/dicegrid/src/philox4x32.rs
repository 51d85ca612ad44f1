//! The Philox4x32-10 block function of Salmon, Moraes, Dror and Shaw, "Parallel random numbers:
//! as easy as 1, 2, 3" (2011), unmodified.

use fearless_simd::prelude::*;

pub(crate) const MULTIPLIERS: [u32; 2] = [0xd251_1f53, 0xcd9e_8d57];
pub(crate) const KEY_STEPS: [u32; 2] = [0x9e37_79b9, 0xbb67_ae85];

/// A `u32`, or a vector of them, with the operations of a Philox round.
pub(crate) trait PhiloxLanes: Copy {
    /// The high and low words of the 64-bit product.
    fn multiply(self, multiplier: u32) -> (Self, Self);
    fn xor(self, other: Self, key: u32) -> Self;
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

/// Words in the low halves of 64-bit lanes, whose high halves hold junk.
///
/// That is the form which the widening multiply of x86 takes and gives, so rounds need no shuffles.
#[derive(Clone, Copy)]
pub(crate) struct LowHalves<S: Simd>(pub(crate) S::u64s);

impl<S: Simd> PhiloxLanes for LowHalves<S> {
    #[inline(always)]
    fn multiply(self, multiplier: u32) -> (Self, Self) {
        // NEON has no 64-bit multiply for the compiler to narrow; it widens from packed words.
        let product = if cfg!(target_arch = "aarch64") {
            self.0.narrow(self.0).widening_mul(S::u32s::splat(self.0.token(), multiplier)).0
        } else {
            (self.0 & 0xffff_ffff) * u64::from(multiplier)
        };
        (Self(product >> 32), Self(product))
    }
    #[inline(always)]
    fn xor(self, other: Self, key: u32) -> Self {
        Self(self.0 ^ (other.0 ^ u64::from(key)))
    }
}

/// Encrypts `N` counters in step, so that their multiplies hide each other's latency.
#[inline(always)]
pub(crate) fn philox4x32_10<L: PhiloxLanes, const N: usize>(
    mut counters: [[L; 4]; N],
    key: [u32; 2],
) -> [[L; 4]; N] {
    // Unrolled, a round needs no moves, and work that counters share is done once.
    macro_rules! rounds {
        ($($round:literal)+) => {$(
            round(&mut counters, key, $round);
        )+};
    }
    rounds!(0 1 2 3 4 5 6 7 8 9);
    counters
}

#[inline(always)]
fn round<L: PhiloxLanes, const N: usize>(counters: &mut [[L; 4]; N], key: [u32; 2], number: u32) {
    let key = [0, 1].map(|half| key[half].wrapping_add(KEY_STEPS[half].wrapping_mul(number)));
    for counter in counters {
        let (high0, low0) = counter[0].multiply(MULTIPLIERS[0]);
        let (high2, low2) = counter[2].multiply(MULTIPLIERS[1]);
        *counter = [high2.xor(counter[1], key[0]), low2, high0.xor(counter[3], key[1]), low0];
    }
}
