//! Shuffles.

use dicegrid::Word;
use dicegrid::permutation::Permutation;

use crate::key::dicegrid_key;
use crate::pointers::{answer, borrow, create, free, output};
use crate::region::indices;
use crate::status::{dicegrid_status, guard};

/// A random order of the numbers below a length, in which any element can be read alone.
pub struct dicegrid_permutation(Permutation);

/// # Safety
/// `permutation` is a live handle, and `out` has room for `count` elements.
unsafe fn fill<W: Word>(
    permutation: *const dicegrid_permutation,
    first: u64,
    out: *mut W,
    count: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: These are the function's conditions. C cannot point into a handle's own memory.
        let (permutation, out) =
            unsafe { (borrow(permutation, "permutation")?, output(out, count, "out")?) };
        Ok(permutation.0.fill(indices(first, count as u64)?, out)?)
    })
}

/// The shuffle of `len` items that a key names. It takes constant time and memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_new(
    key: dicegrid_key,
    len: u64,
    out: *mut *mut dicegrid_permutation,
) -> dicegrid_status {
    // SAFETY: The caller promises room for the handle.
    unsafe { create(out, || Ok(dicegrid_permutation(Permutation::new(key.into(), len)))) }
}

/// A new shuffle that undoes this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_inverse(
    permutation: *const dicegrid_permutation,
    out: *mut *mut dicegrid_permutation,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and room for the new one.
    unsafe {
        create(out, || Ok(dicegrid_permutation(borrow(permutation, "permutation")?.0.inverse())))
    }
}

/// One element. Fails unless `index` is below the length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_get(
    permutation: *const dicegrid_permutation,
    index: u64,
    out: *mut u64,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { answer(out, || Ok(borrow(permutation, "permutation")?.0.get(index)?)) }
}

/// Writes the `count` elements from `first` on, with SIMD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_fill_u64(
    permutation: *const dicegrid_permutation,
    first: u64,
    out: *mut u64,
    count: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and `count` elements.
    unsafe { fill(permutation, first, out, count) }
}

/// dicegrid_permutation_fill_u64 for a shuffle of up to 2^32 items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_fill_u32(
    permutation: *const dicegrid_permutation,
    first: u64,
    out: *mut u32,
    count: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and `count` elements.
    unsafe { fill(permutation, first, out, count) }
}

/// Replaces each of `count` indices by its element, with SIMD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_look_up(
    permutation: *const dicegrid_permutation,
    indices: *mut u64,
    count: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: The caller promises a live handle and `count` indices.
        let (permutation, indices) =
            unsafe { (borrow(permutation, "permutation")?, output(indices, count, "indices")?) };
        Ok(permutation.0.look_up(indices)?)
    })
}

/// Frees a shuffle, or does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_permutation_free(permutation: *mut dicegrid_permutation) {
    // SAFETY: The caller promises a live handle, and gives it up.
    unsafe { free(permutation) }
}
