//! The renderer's sampler, by value.

use dicegrid::render::{BlueNoise, Sampler};

use crate::key::dicegrid_key;
use crate::pointers::answer;
use crate::status::dicegrid_status;

/// One sample of one pixel, in one domain: a point in four dimensions. Drawing changes nothing, so
/// take the next step or a new domain for new numbers. The words are the same in Rust
/// and in shaders.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct dicegrid_sampler {
    pub words: [u32; 3],
}

/// The four dimensions of a draw.
#[repr(C)]
pub struct dicegrid_f32x4 {
    pub v: [f32; 4],
}

/// The four dimensions of a draw of integers.
#[repr(C)]
pub struct dicegrid_u32x4 {
    pub v: [u32; 4],
}

impl From<Sampler> for dicegrid_sampler {
    #[inline]
    fn from(sampler: Sampler) -> Self {
        Self { words: sampler.to_words() }
    }
}

impl From<dicegrid_sampler> for Sampler {
    #[inline]
    fn from(sampler: dicegrid_sampler) -> Self {
        Self::from_words(sampler.words)
    }
}

/// Sample `index` of the pixel (x, y). Pixels are independent of each other.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_new(
    key: dicegrid_key,
    x: u32,
    y: u32,
    index: u32,
) -> dicegrid_sampler {
    Sampler::new(key.into(), [x, y], index).into()
}

/// dicegrid_sampler_new with error that is blue noise across the image at `planned` samples a
/// pixel, which must be at least 1. Later samples are still new and stratified.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_sampler_blue_noise(
    key: dicegrid_key,
    planned: u32,
    x: u32,
    y: u32,
    index: u32,
    out: *mut dicegrid_sampler,
) -> dicegrid_status {
    let make = || Ok(BlueNoise::new(key.into(), planned)?.sampler([x, y], index).into());
    // SAFETY: The caller promises room for the result.
    unsafe { answer(out, make) }
}

/// The same sample in an independent domain, for another use or the next bounce.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_domain(
    sampler: dicegrid_sampler,
    label: u32,
) -> dicegrid_sampler {
    Sampler::from(sampler).domain(label).into()
}

/// Sub-sample `branch` of `count`, in a new domain. Fails unless branch < count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_sampler_split(
    sampler: dicegrid_sampler,
    count: u32,
    branch: u32,
    out: *mut dicegrid_sampler,
) -> dicegrid_status {
    let make = || Ok(Sampler::from(sampler).split(count, branch)?.into());
    // SAFETY: The caller promises room for the result.
    unsafe { answer(out, make) }
}

/// Four stratified numbers strictly inside (0, 1).
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_uniform(sampler: dicegrid_sampler) -> dicegrid_f32x4 {
    dicegrid_f32x4 { v: Sampler::from(sampler).uniform() }
}

/// The words from which dicegrid_sampler_uniform makes its numbers.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_bits(sampler: dicegrid_sampler) -> dicegrid_u32x4 {
    dicegrid_u32x4 { v: Sampler::from(sampler).bits() }
}

/// Four stratified integers below `bound`, which must be at least 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_sampler_below(
    sampler: dicegrid_sampler,
    bound: u32,
    out: *mut dicegrid_u32x4,
) -> dicegrid_status {
    let make = || Ok(dicegrid_u32x4 { v: Sampler::from(sampler).below(bound)? });
    // SAFETY: The caller promises room for the result.
    unsafe { answer(out, make) }
}

/// Draw number `step` of a path. It is stratified as dicegrid_sampler_uniform is, and also jointly
/// with the other steps of its group: 0 to 3, 4 to 7, and so on.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_uniform_at(
    sampler: dicegrid_sampler,
    step: u32,
) -> dicegrid_f32x4 {
    dicegrid_f32x4 { v: Sampler::from(sampler).uniform_at(step) }
}

/// The words from which dicegrid_sampler_uniform_at makes its numbers.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_bits_at(sampler: dicegrid_sampler, step: u32) -> dicegrid_u32x4 {
    dicegrid_u32x4 { v: Sampler::from(sampler).bits_at(step) }
}

/// dicegrid_sampler_below from the words of dicegrid_sampler_bits_at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_sampler_below_at(
    sampler: dicegrid_sampler,
    step: u32,
    bound: u32,
    out: *mut dicegrid_u32x4,
) -> dicegrid_status {
    let make = || Ok(dicegrid_u32x4 { v: Sampler::from(sampler).below_at(step, bound)? });
    // SAFETY: The caller promises room for the result.
    unsafe { answer(out, make) }
}

/// Four pseudo-random numbers strictly inside (0, 1), new for each attempt of a rejection loop.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_random(
    sampler: dicegrid_sampler,
    attempt: u32,
) -> dicegrid_f32x4 {
    dicegrid_f32x4 { v: Sampler::from(sampler).random(attempt) }
}

/// The words from which dicegrid_sampler_random makes its numbers.
#[unsafe(no_mangle)]
pub extern "C" fn dicegrid_sampler_random_bits(
    sampler: dicegrid_sampler,
    attempt: u32,
) -> dicegrid_u32x4 {
    dicegrid_u32x4 { v: Sampler::from(sampler).random_bits(attempt) }
}
