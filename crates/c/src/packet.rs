//! Arrays of samplers.
//!
//! `dicegrid_sampler` and `Sampler` are both three `u32`s, and `dicegrid_pixel` is two, so their
//! arrays are cast and not copied. Any bits are valid in all of them.

use dicegrid::render::{BlueNoise, Sampler, packet};

use crate::key::dicegrid_key;
use crate::pointers::{check_apart, check_groups, input, output};
use crate::sampler::dicegrid_sampler;
use crate::status::{Result, dicegrid_status, failure, guard};

/// A pixel of a packet.
#[repr(C)]
pub struct dicegrid_pixel {
    pub x: u32,
    pub y: u32,
}

/// # Safety
/// Each pointer is to as many elements as the length beside it.
unsafe fn start(
    (pixels, pixel_count): (*const dicegrid_pixel, usize),
    (indices, index_count): (*const u32, usize),
    (out, count): (*mut dicegrid_sampler, usize),
    make: impl FnOnce(&[[u32; 2]], &[u32], &mut [Sampler]) -> dicegrid::Result<()>,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The lengths are true, and the casts keep the layout.
        let (pixels, indices) = unsafe {
            (input(pixels.cast(), pixel_count, "pixels")?, input(indices, index_count, "indices")?)
        };
        check_apart(pixels, "pixels", out, count)?;
        check_apart(indices, "indices", out, count)?;
        // SAFETY: Likewise, and it overlaps neither input.
        Ok(make(pixels, indices, unsafe { output(out.cast(), count, "out") }?)?)
    })
}

/// # Safety
/// Each pointer is to as many elements as the length beside it.
#[inline(always)]
unsafe fn draw<T: Copy>(
    (samplers, count): (*const dicegrid_sampler, usize),
    dimensions: usize,
    (out, len): (*mut T, usize),
    write: impl FnOnce(&[Sampler], &mut [T]) -> Result<()>,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The length is true, and the cast keeps the layout.
        let samplers = unsafe { input(samplers.cast(), count, "samplers") }?;
        check_groups(len, count as u64, dimensions, "out")?;
        check_apart(samplers, "samplers", out, len)?;
        // SAFETY: The length is true, and it does not overlap the input.
        write(samplers, unsafe { output(out, len, "out") }?)
    })
}

/// The closure for [`draw`] that calls a packet function with `$dimensions` as its constant.
macro_rules! in_dimensions {
    ($dimensions:ident, $function:ident $(, $argument:ident)*) => {
        |samplers, out| {
            Ok(match $dimensions {
                1 => packet::$function::<1>(samplers, $($argument,)* out.as_chunks_mut().0),
                2 => packet::$function::<2>(samplers, $($argument,)* out.as_chunks_mut().0),
                3 => packet::$function::<3>(samplers, $($argument,)* out.as_chunks_mut().0),
                4 => packet::$function::<4>(samplers, $($argument,)* out.as_chunks_mut().0),
                other => {
                    return Err(failure!(
                        DICEGRID_ERROR_PARAMETER,
                        "a draw has 1 to 4 dimensions, got {other}"
                    ));
                }
            }?)
        }
    };
}

/// dicegrid_sampler_new for `count` samplers. There is a pixel for each or one for all, and
/// likewise an index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_new(
    key: dicegrid_key,
    pixels: *const dicegrid_pixel,
    pixel_count: usize,
    indices: *const u32,
    index_count: usize,
    out: *mut dicegrid_sampler,
    count: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        start(
            (pixels, pixel_count),
            (indices, index_count),
            (out, count),
            |pixels, indices, out| packet::new(key.into(), pixels, indices, out),
        )
    }
}

/// dicegrid_packet_new with dicegrid_sampler_blue_noise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_blue_noise(
    key: dicegrid_key,
    planned: u32,
    pixels: *const dicegrid_pixel,
    pixel_count: usize,
    indices: *const u32,
    index_count: usize,
    out: *mut dicegrid_sampler,
    count: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        start(
            (pixels, pixel_count),
            (indices, index_count),
            (out, count),
            |pixels, indices, out| {
                packet::blue_noise(BlueNoise::new(key.into(), planned)?, pixels, indices, out)
            },
        )
    }
}

/// Replaces each sampler by its dicegrid_sampler_domain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_domain(
    samplers: *mut dicegrid_sampler,
    count: usize,
    label: u32,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises `count` samplers, and the cast keeps the layout.
        packet::domain(unsafe { output(samplers.cast(), count, "samplers") }?, label);
        Ok(())
    })
}

/// Replaces each sampler by its sub-sample `branch` of `branches`; see dicegrid_sampler_split.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_split(
    samplers: *mut dicegrid_sampler,
    count: usize,
    branches: u32,
    branch: u32,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises `count` samplers, and the cast keeps the layout.
        let samplers = unsafe { output(samplers.cast(), count, "samplers") }?;
        Ok(packet::split(samplers, branches, branch)?)
    })
}

/// Writes the first 1 to 4 `dimensions` of each sampler's dicegrid_sampler_uniform, sampler after
/// sampler. `len` is `count` times `dimensions`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_uniform(
    samplers: *const dicegrid_sampler,
    count: usize,
    dimensions: usize,
    out: *mut f32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe { draw((samplers, count), dimensions, (out, len), in_dimensions!(dimensions, uniform)) }
}

/// dicegrid_packet_uniform with dicegrid_sampler_bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_bits(
    samplers: *const dicegrid_sampler,
    count: usize,
    dimensions: usize,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe { draw((samplers, count), dimensions, (out, len), in_dimensions!(dimensions, bits)) }
}

/// dicegrid_packet_uniform with dicegrid_sampler_below.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_below(
    samplers: *const dicegrid_sampler,
    count: usize,
    bound: u32,
    dimensions: usize,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        draw((samplers, count), dimensions, (out, len), in_dimensions!(dimensions, below, bound))
    }
}

/// dicegrid_packet_uniform with dicegrid_sampler_uniform_at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_uniform_at(
    samplers: *const dicegrid_sampler,
    count: usize,
    step: u32,
    dimensions: usize,
    out: *mut f32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        draw(
            (samplers, count),
            dimensions,
            (out, len),
            in_dimensions!(dimensions, uniform_at, step),
        )
    }
}

/// dicegrid_packet_uniform with dicegrid_sampler_bits_at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_bits_at(
    samplers: *const dicegrid_sampler,
    count: usize,
    step: u32,
    dimensions: usize,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        draw((samplers, count), dimensions, (out, len), in_dimensions!(dimensions, bits_at, step))
    }
}

/// dicegrid_packet_uniform with dicegrid_sampler_below_at.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_below_at(
    samplers: *const dicegrid_sampler,
    count: usize,
    step: u32,
    bound: u32,
    dimensions: usize,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        draw(
            (samplers, count),
            dimensions,
            (out, len),
            in_dimensions!(dimensions, below_at, step, bound),
        )
    }
}

/// dicegrid_packet_uniform with dicegrid_sampler_random.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_random(
    samplers: *const dicegrid_sampler,
    count: usize,
    attempt: u32,
    dimensions: usize,
    out: *mut f32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        draw((samplers, count), dimensions, (out, len), in_dimensions!(dimensions, random, attempt))
    }
}

/// dicegrid_packet_uniform with dicegrid_sampler_random_bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_packet_random_bits(
    samplers: *const dicegrid_sampler,
    count: usize,
    attempt: u32,
    dimensions: usize,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises that the lengths are true.
    unsafe {
        draw(
            (samplers, count),
            dimensions,
            (out, len),
            in_dimensions!(dimensions, random_bits, attempt),
        )
    }
}
