//! Working memory on the stack, sized so that a small job does not pay to clear a large buffer.

use bytemuck::Pod;

use crate::aligned::{Aligned, LINE};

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
    match bytes.div_ceil(8) {
        0..=128 => run::<128>(job),
        129..=320 => run::<320>(job),
        321..=1024 => run::<1024>(job),
        1025..=2560 => run::<2560>(job),
        _ => run::<8192>(job),
    }
}
