//! Streams, which live in C's own memory.

use std::mem::MaybeUninit;

use dicegrid::distributions::{Distribution, Normal};
use dicegrid::{AnyMethod, AnyRng, Ars, Key, MethodName, Philox, Plain};

use crate::key::dicegrid_key;
use crate::pointers::{answer, check};
use crate::status::{Result, dicegrid_status, failure, guard};
use crate::table::{DICEGRID_PHILOX, dicegrid_method, numbered};

/// The stream of one particle, site or other item, for code that needs an unknown number of draws.
/// It needs no freeing, and a copy draws the same numbers. To store it, store its position.
#[repr(C)]
pub struct dicegrid_rng {
    /// Private: only dicegrid's functions may change it.
    state: [u64; 136],
}

/// What a `dicegrid_rng` holds.
#[repr(C)]
struct Stream {
    mark: u64,
    rng: AnyRng,
}

/// Tells a stream from memory that has not been through `dicegrid_rng_init`.
const MARK: u64 = u64::from_le_bytes(*b"dicegrid");

const _: () = assert!(
    size_of::<Stream>() <= size_of::<dicegrid_rng>()
        && align_of::<Stream>() <= align_of::<dicegrid_rng>()
        && !std::mem::needs_drop::<Stream>()
);

/// # Safety
/// Unless null or misaligned, `rng` is to a `dicegrid_rng` that only this module has filled in.
#[inline(always)]
unsafe fn checked(rng: *const dicegrid_rng) -> Result<*mut AnyRng> {
    check(rng, "rng")?;
    let stream = rng.cast::<Stream>().cast_mut();
    // SAFETY: A `Stream` fits in a `dicegrid_rng`, and only its first word is read.
    unsafe {
        if (*stream).mark != MARK {
            return Err(failure!(DICEGRID_ERROR_PARAMETER, "rng must be from dicegrid_rng_init"));
        }
        Ok(&raw mut (*stream).rng)
    }
}

/// # Safety
/// As [`checked`], and no other thread uses `rng`, and `out` has room for a `T`.
#[inline(always)]
unsafe fn draw<T>(
    rng: *mut dicegrid_rng,
    out: *mut T,
    next: impl FnOnce(&mut AnyRng) -> T,
) -> dicegrid_status {
    // SAFETY: The mark shows that there is a generator. Its borrow ends before `out` is written.
    unsafe { answer(out, || Ok(next(&mut *checked(rng)?))) }
}

/// Starts an item's Philox stream, which shares no bits with other items or with the key's tables.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_init(
    key: dicegrid_key,
    item: u64,
    out: *mut dicegrid_rng,
) -> dicegrid_status {
    // SAFETY: The caller promises room for a `dicegrid_rng`.
    unsafe { dicegrid_rng_init_method(DICEGRID_PHILOX, key, item, out) }
}

/// dicegrid_rng_init for DICEGRID_PHILOX or DICEGRID_ARS, whose streams are quicker to start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_init_method(
    method: dicegrid_method,
    key: dicegrid_key,
    item: u64,
    out: *mut dicegrid_rng,
) -> dicegrid_status {
    guard(|| {
        check(out, "out")?;
        // SAFETY: The caller promises room for a `dicegrid_rng`, in which a `Stream` fits.
        let out = unsafe { &mut *out.cast::<MaybeUninit<Stream>>() };
        match numbered(method)? {
            MethodName::Philox => {
                start(out, key, item, |key, item| AnyRng::Philox(Philox::new(key).rng(item)));
            }
            MethodName::Ars => {
                start(out, key, item, |key, item| AnyRng::Ars(Ars::new(key).rng(item)));
            }
            other => {
                out.write(Stream {
                    mark: MARK,
                    rng: AnyMethod::new(other, key.into())?.rng(item)?,
                });
            }
        }
        Ok(())
    })
}

/// In a function of its own, a stream is built in place. Copying it there would add 20 ns.
#[inline(never)]
fn start(
    out: &mut MaybeUninit<Stream>,
    key: dicegrid_key,
    item: u64,
    rng: impl Fn(Key, u64) -> AnyRng,
) {
    out.write(Stream { mark: MARK, rng: rng(key.into(), item) });
}

/// The index of the next 32-bit word. Draws of 64 bits take two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_position(
    rng: *const dicegrid_rng,
    out: *mut u64,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream, which is only read, and room for the result.
    unsafe { answer(out, || Ok((*checked(rng)?).position())) }
}

/// Moves to any word, in constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_seek(
    rng: *mut dicegrid_rng,
    position: u64,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises a stream of its own.
        unsafe { (*checked(rng)?).seek(position) };
        Ok(())
    })
}

/// The next word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_u32(
    rng: *mut dicegrid_rng,
    out: *mut u32,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream of its own, and room for the result.
    unsafe { draw(rng, out, AnyRng::next_word) }
}

/// The next two words, the low one first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_u64(
    rng: *mut dicegrid_rng,
    out: *mut u64,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream of its own, and room for the result.
    unsafe { draw(rng, out, AnyRng::next_pair) }
}

/// A uniform strictly inside (0, 1), from one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_f32(
    rng: *mut dicegrid_rng,
    out: *mut f32,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream of its own, and room for the result.
    unsafe { draw(rng, out, |rng| f32::from_word(rng.next_word())) }
}

/// A uniform strictly inside (0, 1), from two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_f64(
    rng: *mut dicegrid_rng,
    out: *mut f64,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream of its own, and room for the result.
    unsafe { draw(rng, out, |rng| f64::from_word(rng.next_pair())) }
}

/// A standard normal, from one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_normal_f32(
    rng: *mut dicegrid_rng,
    out: *mut f32,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream of its own, and room for the result.
    unsafe { draw(rng, out, |rng| Normal::STANDARD.quantile(rng.next_word())) }
}

/// A standard normal, from two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_rng_normal_f64(
    rng: *mut dicegrid_rng,
    out: *mut f64,
) -> dicegrid_status {
    // SAFETY: The caller promises a stream of its own, and room for the result.
    unsafe { draw(rng, out, |rng| Normal::STANDARD.quantile(rng.next_pair())) }
}
