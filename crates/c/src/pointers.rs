//! From C's pointers to Rust's references, with every check that can be made.

use std::ffi::{CStr, c_char};
use std::str::FromStr;
use std::{ptr, slice};

use crate::status::{Failure, Result, dicegrid_status, failure, guard};

/// Refuses a null or misaligned pointer. `name` is the argument's name in the header.
#[inline(always)]
pub(crate) fn check<T>(pointer: *const T, name: &str) -> Result<()> {
    #[cold]
    fn refuse(address: usize, alignment: usize, name: &str) -> Failure {
        match address {
            0 => failure!(DICEGRID_ERROR_POINTER, "{name} must not be null"),
            _ => failure!(
                DICEGRID_ERROR_POINTER,
                "{name} must be aligned to {alignment} bytes, got {address:#x}"
            ),
        }
    }
    if pointer.is_null() || !pointer.is_aligned() {
        return Err(refuse(pointer.addr(), align_of::<T>(), name));
    }
    Ok(())
}

/// A pointer from which a slice of `len` elements can be made. An empty array may be null.
#[inline(always)]
fn checked_array<T>(start: *const T, len: usize, name: &str) -> Result<*const T> {
    #[cold]
    fn refuse(len: usize, name: &str) -> Failure {
        failure!(DICEGRID_ERROR_TOO_LARGE, "{name} must fit in memory, got {len} elements")
    }
    if len == 0 {
        return Ok(ptr::dangling());
    }
    check(start, name)?;
    if len > isize::MAX as usize / size_of::<T>() || len * size_of::<T>() > !start.addr() {
        return Err(refuse(len, name));
    }
    Ok(start)
}

/// # Safety
/// Unless null or misaligned, `pointer` is to a valid `T` that nothing changes during `'a`.
#[inline(always)]
pub(crate) unsafe fn borrow<'a, T>(pointer: *const T, name: &str) -> Result<&'a T> {
    check(pointer, name)?;
    // SAFETY: It is aligned and not null, and the caller vouches for the value.
    Ok(unsafe { &*pointer })
}

/// # Safety
/// Unless the checks refuse it, `start` is to `len` valid elements that nothing changes during `'a`.
#[inline(always)]
pub(crate) unsafe fn input<'a, T>(start: *const T, len: usize, name: &str) -> Result<&'a [T]> {
    let start = checked_array(start, len, name)?;
    // SAFETY: It is aligned and not null, its size does not overflow, and the caller vouches for
    // the elements.
    Ok(unsafe { slice::from_raw_parts(start, len) })
}

/// An array to write to.
///
/// It is not cleared, which would take a second pass over memory. So it may be
/// uninitialised, and must go only to functions that write an element before they read it, as the
/// library's fills do. The tests check that under valgrind.
///
/// # Safety
/// Any bits are a valid `T`. Unless the checks refuse it, `start` is to room for `len` elements
/// that nothing else touches during `'a`.
#[inline(always)]
pub(crate) unsafe fn output<'a, T: Copy>(
    start: *mut T,
    len: usize,
    name: &str,
) -> Result<&'a mut [T]> {
    let start = checked_array(start, len, name)?.cast_mut();
    // SAFETY: It is aligned and not null, its size does not overflow, and the caller vouches for
    // the room and for having it alone.
    Ok(unsafe { slice::from_raw_parts_mut(start, len) })
}

/// Refuses an output that shares a byte with an input. Call it before [`output`].
#[inline]
pub(crate) fn check_apart<T, U>(input: &[T], name: &str, out: *mut U, len: usize) -> Result<()> {
    let (input, start) = (input.as_ptr_range(), checked_array(out, len, "out")?.addr());
    if input.start.addr().max(start) < input.end.addr().min(start + len * size_of::<U>()) {
        return Err(failure!(DICEGRID_ERROR_POINTER, "out must not overlap {name}"));
    }
    Ok(())
}

/// Refuses an array that is not exactly `count` groups of `size` elements.
#[inline]
pub(crate) fn check_groups(len: usize, count: u64, size: usize, name: &str) -> Result<()> {
    if len as u128 != u128::from(count) * size as u128 {
        return Err(failure!(
            DICEGRID_ERROR_BUFFER,
            "{name} needs {count} times {size} elements, got {len}"
        ));
    }
    Ok(())
}

/// # Safety
/// Unless null, `start` is to text that ends in NUL and that nothing changes during `'a`.
pub(crate) unsafe fn text<'a>(start: *const c_char, name: &str) -> Result<&'a str> {
    check(start, name)?;
    // SAFETY: It is not null, and the caller vouches for the NUL.
    let text = unsafe { CStr::from_ptr(start) };
    text.to_str().map_err(|_| failure!(DICEGRID_ERROR_PARSE, "{name} must be UTF-8, got {text:?}"))
}

/// # Safety
/// As [`text`].
pub(crate) unsafe fn parse<T>(start: *const c_char, name: &str) -> Result<T>
where
    T: FromStr<Err = dicegrid::Error>,
{
    // SAFETY: The conditions are the same.
    Ok(unsafe { text(start, name) }?.parse()?)
}

/// Copies text and a NUL to C.
///
/// # Safety
/// As [`output`].
pub(crate) unsafe fn write_text(text: &str, out: *mut c_char, size: usize) -> Result<()> {
    let (len, needed) = (text.len(), text.len() + 1);
    // SAFETY: The conditions are the same.
    let out = unsafe { output(out.cast::<u8>(), size, "out") }?;
    if size < needed {
        return Err(failure!(DICEGRID_ERROR_BUFFER, "out needs {needed} bytes, got {size}"));
    }
    out[..len].copy_from_slice(text.as_bytes());
    out[len] = 0;
    Ok(())
}

/// The whole of a C function with one result. It is stored last, so it may replace an input.
///
/// # Safety
/// Unless null or misaligned, `out` is to room for a `T`.
#[inline(always)]
pub(crate) unsafe fn answer<T>(out: *mut T, make: impl FnOnce() -> Result<T>) -> dicegrid_status {
    guard(
        #[inline(always)]
        || {
            check(out, "out")?;
            let value = make()?;
            // SAFETY: It is aligned and not null, and the caller vouches for the room.
            unsafe { out.write(value) };
            Ok(())
        },
    )
}

/// The whole of a constructor. On failure the handle is null, so it can always be freed.
///
/// # Safety
/// As [`answer`].
pub(crate) unsafe fn create<T>(
    out: *mut *mut T,
    make: impl FnOnce() -> Result<T>,
) -> dicegrid_status {
    guard(|| {
        check(out, "out")?;
        // SAFETY: It is aligned and not null, and the caller vouches for the room.
        let store = |handle| unsafe { out.write(handle) };
        store(ptr::null_mut());
        store(Box::into_raw(Box::new(make()?)));
        Ok(())
    })
}

/// # Safety
/// `handle` is null, or came from [`create`] and is never used again.
pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: `create` made it with `Box::into_raw`, and this is its last use.
        drop(unsafe { Box::from_raw(handle) });
    }
}
