//! The 64-bit names of domains, derived in 32-bit arithmetic.

use crate::Key;

/// Odd factors that Wellons's hash prospector found to mix well.
pub(crate) const CHILD_FACTORS: [u32; 3] = [0x7feb_352d, 0x21f0_aaad, 0x846c_a68b];
/// Keeps the zero seed from being its own child: the fraction of the root of 11.
pub(crate) const LABEL_OFFSET: u32 = 0x510e_527f;

/// The derivations that must not meet those of `domain`. The numbers are the fractions of the
/// roots of 13, 17, 19 and 59.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Salt {
    Pixel = 0x9b05_688c,
    BlueNoise = 0x1f83_d9ab,
    Split = 0x5be0_cd19,
    Step = 0xae5f_9156,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seed(pub(crate) [u32; 2]);

impl Seed {
    /// A key's bits are random already, so folding them is enough.
    #[inline(always)]
    pub(super) fn of(key: Key) -> Self {
        Self([key.cipher[0] ^ key.mask as u32, key.cipher[1] ^ (key.mask >> 32) as u32])
    }

    /// A bijection of the seed for each label, and injective in the label. So two children collide
    /// only if their parents conspire in all 64 bits.
    ///
    /// A path's domains wait on each other, so the chain is short: the label meets two multiplies
    /// on its way to each half, and the rotations bring their best bits down to where a scramble
    /// needs them. The halves are unlike on purpose, or the compiler packs them into a slower
    /// vector.
    #[inline(always)]
    pub(super) fn child(self, label: u32) -> Self {
        let [first, second] = self.0;
        let label = (label ^ (label >> 16)).wrapping_add(LABEL_OFFSET);
        let shared = first.wrapping_add(label).wrapping_mul(CHILD_FACTORS[0]);
        Self([
            (second ^ shared.rotate_right(17)).wrapping_mul(CHILD_FACTORS[1]).rotate_right(16),
            (shared ^ (shared >> 15)).wrapping_mul(CHILD_FACTORS[2]).rotate_right(15),
        ])
    }

    #[inline(always)]
    pub(super) fn grandchild(self, salt: Salt, labels: [u32; 2]) -> Self {
        Self([self.0[0], self.0[1] ^ salt as u32]).child(labels[0]).child(labels[1])
    }
}
