//! Many samplers at once, for wavefront renderers: the values of [`Sampler`]'s methods, in SIMD.
//!
//! ```
//! use dicegrid::{Key, render::{Sampler, packet}};
//!
//! let key = Key::new(1);
//! let pixels: Vec<_> = (0..100).map(|x| [x, 20]).collect();
//! let mut paths = [Sampler::default(); 100];
//! let mut points = [[0.0; 2]; 100];
//! packet::new(key, &pixels, &[5], &mut paths)?;
//! packet::uniform_at(&paths, 1, &mut points)?;
//! assert_eq!(points[9], Sampler::new(key, [9, 20], 5).uniform_at(1));
//! # Ok::<(), dicegrid::Error>(())
//! ```
//!
//! Packets can have any length. An output of the wrong length is an error, and is left untouched.

use super::sampler::{check_bound, check_split, prefix, scaled, uniforms};
use super::step_chunk::StepChunk;
use super::{BlueNoise, Sampler, draw};
use crate::error::ensure;
use crate::simd::dispatch;
use crate::{Key, Result};

/// [`Sampler::new`] for each pixel and index. A single pixel or index serves the whole packet.
#[inline]
pub fn new(key: Key, pixels: &[[u32; 2]], indices: &[u32], out: &mut [Sampler]) -> Result<()> {
    start(
        pixels,
        indices,
        out,
        #[inline(always)]
        move |pixel, index| Sampler::new(key, pixel, index),
    )
}

/// [`BlueNoise::sampler`] for each pixel and index. A single pixel or index serves the whole
/// packet.
#[inline]
pub fn blue_noise(
    image: BlueNoise,
    pixels: &[[u32; 2]],
    indices: &[u32],
    out: &mut [Sampler],
) -> Result<()> {
    start(
        pixels,
        indices,
        out,
        #[inline(always)]
        move |pixel, index| image.sampler(pixel, index),
    )
}

/// Replaces each sampler by its [`Sampler::domain`].
#[inline]
pub fn domain(samplers: &mut [Sampler], label: u32) {
    // If the compiler sees that the indices stay, it stores the seeds a word at a time.
    let zero = core::hint::black_box(0);
    update(
        samplers,
        #[inline(always)]
        move |sampler| Sampler::at(sampler.seed().child(label), sampler.index_rev() ^ zero),
    );
}

/// Replaces each sampler by its [`Sampler::split`].
#[inline]
pub fn split(samplers: &mut [Sampler], count: u32, branch: u32) -> Result<()> {
    check_split(count, branch)?;
    update(
        samplers,
        #[inline(always)]
        move |sampler| sampler.checked_split(count, branch),
    );
    Ok(())
}

/// [`Sampler::uniform`] of each sampler.
pub fn uniform<const N: usize>(samplers: &[Sampler], out: &mut [[f32; N]]) -> Result<()> {
    map(
        samplers,
        out,
        #[inline(always)]
        |sampler| uniforms(prefix(words(sampler))),
    )
}

/// [`Sampler::bits`] of each sampler.
pub fn bits<const N: usize>(samplers: &[Sampler], out: &mut [[u32; N]]) -> Result<()> {
    map(
        samplers,
        out,
        #[inline(always)]
        |sampler| prefix(words(sampler)),
    )
}

/// [`Sampler::below`] of each sampler.
pub fn below<const N: usize>(samplers: &[Sampler], bound: u32, out: &mut [[u32; N]]) -> Result<()> {
    check_bound(bound)?;
    map(
        samplers,
        out,
        #[inline(always)]
        move |sampler| scaled(prefix(words(sampler)), bound),
    )
}

/// [`Sampler::uniform_at`] of each sampler.
pub fn uniform_at<const N: usize>(
    samplers: &[Sampler],
    step: u32,
    out: &mut [[f32; N]],
) -> Result<()> {
    map_at(
        samplers,
        step,
        out,
        #[inline(always)]
        |words| uniforms(prefix(words)),
    )
}

/// [`Sampler::bits_at`] of each sampler.
pub fn bits_at<const N: usize>(
    samplers: &[Sampler],
    step: u32,
    out: &mut [[u32; N]],
) -> Result<()> {
    map_at(samplers, step, out, prefix)
}

/// [`Sampler::below_at`] of each sampler.
pub fn below_at<const N: usize>(
    samplers: &[Sampler],
    step: u32,
    bound: u32,
    out: &mut [[u32; N]],
) -> Result<()> {
    check_bound(bound)?;
    map_at(
        samplers,
        step,
        out,
        #[inline(always)]
        move |words| scaled(prefix(words), bound),
    )
}

/// [`Sampler::random`] of each sampler.
pub fn random<const N: usize>(
    samplers: &[Sampler],
    attempt: u32,
    out: &mut [[f32; N]],
) -> Result<()> {
    map(
        samplers,
        out,
        #[inline(always)]
        move |sampler| uniforms(prefix(sampler.random_in_packet(attempt))),
    )
}

/// [`Sampler::random_bits`] of each sampler.
pub fn random_bits<const N: usize>(
    samplers: &[Sampler],
    attempt: u32,
    out: &mut [[u32; N]],
) -> Result<()> {
    map(
        samplers,
        out,
        #[inline(always)]
        move |sampler| prefix(sampler.random_in_packet(attempt)),
    )
}

#[inline(always)]
fn words(sampler: Sampler) -> [u32; 4] {
    draw::in_packet(sampler.seed(), sampler.index_rev())
}

/// Lays the addresses out in the output first, so that one loop serves every kind of input.
#[inline(always)]
fn start(
    pixels: &[[u32; 2]],
    indices: &[u32],
    out: &mut [Sampler],
    make: impl Fn([u32; 2], u32) -> Sampler + Copy,
) -> Result<()> {
    ensure!(
        [pixels.len(), indices.len()].iter().all(|&len| len == 1 || len == out.len()),
        Buffer,
        "a packet needs one pixel or one for each sampler, and likewise indices",
        "{} pixels and {} indices for {} samplers",
        pixels.len(),
        indices.len(),
        out.len()
    );
    let (pixel_step, index_step) = (usize::from(pixels.len() > 1), usize::from(indices.len() > 1));
    for (number, slot) in out.iter_mut().enumerate() {
        let [x, y] = pixels[number * pixel_step];
        // Side by side, x and y would be loaded as one 64-bit word, which stops vectorisation.
        *slot = Sampler::from_words([x, indices[number * index_step], y]);
    }
    update(
        out,
        #[inline(always)]
        move |address| {
            let [x, index, y] = address.to_words();
            make([x, y], index)
        },
    );
    Ok(())
}

#[inline(always)]
fn update(samplers: &mut [Sampler], step: impl Fn(Sampler) -> Sampler + Copy) {
    dispatch!(with_sse4 _ => update_each(samplers, step));
}

#[inline(always)]
fn map<T>(samplers: &[Sampler], out: &mut [T], draw: impl Fn(Sampler) -> T + Copy) -> Result<()> {
    check_lengths(samplers.len(), out.len())?;
    dispatch!(with_sse4 _ => map_each(samplers, out, draw));
    Ok(())
}

#[inline(always)]
fn map_at<T>(
    samplers: &[Sampler],
    step: u32,
    out: &mut [T],
    convert: impl Fn([u32; 4]) -> T + Copy,
) -> Result<()> {
    check_lengths(samplers.len(), out.len())?;
    let chunk = &mut StepChunk::new();
    for (samplers, out) in samplers.chunks(StepChunk::LEN).zip(out.chunks_mut(StepChunk::LEN)) {
        chunk.prepare(samplers, step);
        dispatch!(with_sse4 _ => chunk.draw(out, convert));
    }
    Ok(())
}

#[inline(always)]
fn check_lengths(samplers: usize, outputs: usize) -> Result<()> {
    ensure!(
        outputs == samplers,
        Buffer,
        "a packet needs one output for each sampler",
        "{outputs} for {samplers} samplers"
    );
    Ok(())
}

// As arguments, unlike captures, the slices and the closure are known not to overlap.

#[inline(always)]
fn update_each(samplers: &mut [Sampler], step: impl Fn(Sampler) -> Sampler) {
    for sampler in samplers {
        *sampler = step(*sampler);
    }
}

#[inline(always)]
fn map_each<T>(samplers: &[Sampler], out: &mut [T], draw: impl Fn(Sampler) -> T) {
    for (slot, sampler) in out.iter_mut().zip(samplers) {
        *slot = draw(*sampler);
    }
}
