//! One step for a piece of a packet.
//!
//! A step is a long chain of dependent operations. Cut into three loops, the chains are short
//! enough for the processor to overlap several vectors, which is 1.7 times as fast.

use super::seed::Seed;
use super::{Sampler, draw, steps};
use crate::simd::aligned::Aligned;
use crate::simd::dispatch;

/// The halves of each sampler's seed for the step, and its reordered index.
pub(super) struct StepChunk(Aligned<[[u32; Self::LEN]; 3]>);

impl StepChunk {
    /// The most samplers that it holds.
    pub(super) const LEN: usize = 128;

    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(Aligned([[0; Self::LEN]; 3]))
    }

    /// The part that every kind of output has in common, and so is compiled once.
    pub(super) fn prepare(&mut self, samplers: &[Sampler], step: u32) {
        dispatch!(with_sse4 _ => self.prepare_each(samplers, step));
    }

    // Indexing would add bounds checks, for which the compiler leaves a vector's worth to scalars.

    #[inline(always)]
    fn prepare_each(&mut self, samplers: &[Sampler], step: u32) {
        let Aligned([firsts, seconds, indices]) = &mut self.0;
        let slots = firsts.iter_mut().zip(&mut *seconds).zip(&mut *indices);
        for (((first, second), index), sampler) in slots.zip(samplers) {
            let (group, own) = steps::seeds(sampler.seed(), step);
            [*first, *second] = own.0;
            *index = draw::shuffle_rev(group, sampler.index_rev()).reverse_bits();
        }
        for ((index, &first), &second) in
            indices[..samplers.len()].iter_mut().zip(&*firsts).zip(&*seconds)
        {
            *index = steps::reorder(Seed([first, second]), step, *index);
        }
    }

    /// Converts the words of as many samplers as `out` has room for.
    #[inline(always)]
    pub(super) fn draw<T>(&self, out: &mut [T], convert: impl Fn([u32; 4]) -> T) {
        let Aligned([firsts, seconds, indices]) = &self.0;
        for (((slot, &first), &second), &index) in
            out.iter_mut().zip(firsts).zip(seconds).zip(indices)
        {
            *slot = convert(draw::computed(Seed([first, second]), index));
        }
    }
}
