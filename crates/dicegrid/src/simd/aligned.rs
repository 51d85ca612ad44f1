//! Memory that starts on a cache line, so that no vector straddles two lines or two pages.

/// Bytes in a cache line.
pub(crate) const LINE: usize = 64;

/// A local or a static on a cache line.
#[repr(align(64))]
pub(crate) struct Aligned<T>(pub(crate) T);

#[cfg(feature = "alloc")]
pub(crate) use heap::AlignedVec;

#[cfg(feature = "alloc")]
mod heap {
    use alloc::{vec, vec::Vec};
    use core::ops::{Deref, DerefMut, Range};

    use bytemuck::Pod;

    use super::LINE;

    /// A slice on the heap. It lies inside a longer `Vec`, since aligned allocations are slower.
    pub(crate) struct AlignedVec<T> {
        memory: Vec<T>,
        used: Range<usize>,
    }

    impl<T: Pod> AlignedVec<T> {
        const SPARE: usize = LINE / size_of::<T>();
        pub(crate) const EMPTY: Self = Self { memory: Vec::new(), used: 0..0 };

        pub(crate) fn zeroed(len: usize) -> Self {
            Self::inside(vec![T::zeroed(); len + Self::SPARE])
        }

        /// For a length that the user chose, which memory may not allow.
        pub(crate) fn try_zeroed(len: usize) -> Option<Self> {
            let (mut memory, len) = (Vec::new(), len.checked_add(Self::SPARE)?);
            memory.try_reserve_exact(len).ok()?;
            memory.resize(len, T::zeroed());
            Some(Self::inside(memory))
        }

        fn inside(memory: Vec<T>) -> Self {
            let start = memory.as_ptr().addr().wrapping_neg() % LINE / size_of::<T>();
            Self { used: start..start + memory.len() - Self::SPARE, memory }
        }
    }

    impl<T> Deref for AlignedVec<T> {
        type Target = [T];

        #[inline]
        fn deref(&self) -> &[T] {
            &self.memory[self.used.clone()]
        }
    }

    impl<T> DerefMut for AlignedVec<T> {
        #[inline]
        fn deref_mut(&mut self) -> &mut [T] {
            &mut self.memory[self.used.clone()]
        }
    }
}
