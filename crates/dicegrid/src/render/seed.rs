//! The 64-bit names of domains, derived in 32-bit arithmetic.

use crate::Key;
use crate::lanes::mix;

/// The odd step between labels and the offset of label 0: the fractions of the roots of 7 and 11.
/// They keep a child's seed apart from its parent's column keys, which use the same hash.
pub(crate) const LABEL_STEP: u32 = 0xa54f_f53b;
pub(crate) const LABEL_OFFSET: u32 = 0x510e_527f;

/// The derivations that must not meet those of `domain`. The numbers are the fractions of the
/// roots of 13, 17 and 19.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Salt {
    Pixel = 0x9b05_688c,
    BlueNoise = 0x1f83_d9ab,
    Split = 0x5be0_cd19,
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
    /// only if their parents conspire in all 64 bits. The two hashes run side by side.
    #[inline(always)]
    pub(super) fn child(self, label: u32) -> Self {
        let [first, second] = self.0;
        let labelled =
            first.wrapping_add(label.wrapping_mul(LABEL_STEP).wrapping_add(LABEL_OFFSET));
        Self([mix(labelled.wrapping_add(second)), mix(labelled)])
    }

    #[inline(always)]
    pub(super) fn grandchild(self, salt: Salt, labels: [u32; 2]) -> Self {
        Self([self.0[0], self.0[1] ^ salt as u32]).child(labels[0]).child(labels[1])
    }
}
