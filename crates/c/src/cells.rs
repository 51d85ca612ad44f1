//! Reading cells and rectangles. cbindgen cannot expand macros, so each type is written out.

use crate::element::Element;
use crate::pointers::{answer, borrow, output};
use crate::region::{self, dicegrid_region};
use crate::status::{dicegrid_status, guard};
use crate::table::dicegrid_table;

/// # Safety
/// `table` is a live handle, `region` is to a region, and `out` has room for `len` values.
#[inline(always)]
unsafe fn fill<T: Element>(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut T,
    len: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: These are the function's conditions. The region is copied before `out` is
        // borrowed, and C cannot point into a table's own memory.
        unsafe {
            let (table, region) = (borrow(table, "table")?, region::read(region)?);
            T::fill(&table.0, region, output(out, len, "out")?)
        }
    })
}

/// # Safety
/// `table` is a live handle, and `out` has room for a value.
#[inline(always)]
unsafe fn get<T: Element>(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut T,
) -> dicegrid_status {
    // SAFETY: These are the function's conditions.
    unsafe { answer(out, || T::get(&borrow(table, "table")?.0, row, column)) }
}

/// Writes a region to `len` elements, one for each cell, with SIMD and on this thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_fill_f64(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut f64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a region and `len` elements.
    unsafe { fill(table, region, out, len) }
}

/// dicegrid_fill_f64 in single precision.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_fill_f32(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut f32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a region and `len` elements.
    unsafe { fill(table, region, out, len) }
}

/// dicegrid_fill_f64 for a discrete distribution, or for the raw bits of "uniform".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_fill_u64(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut u64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a region and `len` elements.
    unsafe { fill(table, region, out, len) }
}

/// dicegrid_fill_u64 in 32 bits. The raw bits are the high half.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_fill_u32(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a region and `len` elements.
    unsafe { fill(table, region, out, len) }
}

/// dicegrid_fill_f64 for a discrete distribution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_fill_i64(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut i64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a region and `len` elements.
    unsafe { fill(table, region, out, len) }
}

/// dicegrid_fill_i64 in 32 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_fill_i32(
    table: *const dicegrid_table,
    region: *const dicegrid_region,
    out: *mut i32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, a region and `len` elements.
    unsafe { fill(table, region, out, len) }
}

/// One cell of dicegrid_fill_f64. For more than a few, a fill is many times faster.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_get_f64(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut f64,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { get(table, row, column, out) }
}

/// One cell of dicegrid_fill_f32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_get_f32(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut f32,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { get(table, row, column, out) }
}

/// One cell of dicegrid_fill_u64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_get_u64(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut u64,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { get(table, row, column, out) }
}

/// One cell of dicegrid_fill_u32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_get_u32(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut u32,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { get(table, row, column, out) }
}

/// One cell of dicegrid_fill_i64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_get_i64(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut i64,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { get(table, row, column, out) }
}

/// One cell of dicegrid_fill_i32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_get_i32(
    table: *const dicegrid_table,
    row: u64,
    column: u64,
    out: *mut i32,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle and room for the result.
    unsafe { get(table, row, column, out) }
}
