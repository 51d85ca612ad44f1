//! Working memory on the stack, sized so that a small job does not pay to clear a large buffer.

use bytemuck::Pod;

use crate::simd::aligned::{Aligned, LINE};

/// Zeroed memory that is handed out in slices, each on its own cache line.
pub(crate) struct Scratch<'a>(&'a mut [u8]);

impl<'a> Scratch<'a> {
    /// The bytes that [`Scratch::take`] uses up for `len` elements.
    pub(crate) const fn size<T>(len: usize) -> usize {
        (len * size_of::<T>()).next_multiple_of(LINE)
    }

    #[inline(always)]
    pub(crate) fn take<T: Pod>(&mut self, len: usize) -> &'a mut [T] {
        let (taken, rest) = core::mem::take(&mut self.0).split_at_mut(Self::size::<T>(len));
        self.0 = rest;
        bytemuck::cast_slice_mut(&mut taken[..len * size_of::<T>()])
    }
}

/// Runs `job` with at least `bytes` of scratch, up to 64 KiB.
pub(crate) fn with_scratch(bytes: usize, job: &mut dyn FnMut(Scratch<'_>)) {
    #[inline(never)]
    fn run<const WORDS: usize>(job: &mut dyn FnMut(Scratch<'_>)) {
        let mut memory = Aligned([0u64; WORDS]);
        job(Scratch(bytemuck::cast_slice_mut(&mut memory.0)));
    }
    macro_rules! smallest_of {
        ($($kib:literal)+) => {
            match bytes.div_ceil(1024) {
                $(needed if needed <= $kib => run::<{ $kib * 128 }>(job),)+
                _ => run::<{ 64 * 128 }>(job),
            }
        };
    }
    smallest_of!(1 2 3 4 6 8 12 16 20 24 32 36 48);
}
