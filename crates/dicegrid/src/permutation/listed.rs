//! Short shuffles, written out by Fisher and Yates's method.
//!
//! A Feistel network on so few items needs very many rounds to make all orders equally likely.

use crate::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Listed {
    /// Items past the length stay in place.
    items: [u8; Self::MAX_LEN as usize],
}

impl Listed {
    pub(super) const MAX_LEN: u64 = 64;

    pub(super) fn new(key: Key, len: u64) -> Self {
        let mut items = core::array::from_fn(|index| index as u8);
        for first in (0..len).step_by(2) {
            let words: [[u32; 2]; 2] = bytemuck::cast(key.block(first / 2, len));
            for (last, [low, high]) in (first..len).zip(words) {
                let word = u128::from(high) << 32 | u128::from(low);
                items.swap(last as usize, ((word * u128::from(last + 1)) >> 64) as usize);
            }
        }
        Self { items }
    }

    pub(super) fn inverse(mut self) -> Self {
        for (position, item) in (0..).zip(self.items) {
            self.items[usize::from(item)] = position;
        }
        self
    }

    #[inline]
    pub(super) fn element(&self, index: u32) -> u32 {
        self.items[index as usize].into()
    }
}
