//! Reading lists of cells. cbindgen cannot expand macros, so each type is written out.

use crate::element::Element;
use crate::pointers::{borrow, check_apart, input, output};
use crate::status::{dicegrid_status, guard};
use crate::table::dicegrid_table;

/// # Safety
/// `table` is a live handle, `rows` and `columns` are to `len` addresses each, and `out` has room
/// for `len` values.
unsafe fn gather<T: Element>(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut T,
    len: usize,
) -> dicegrid_status {
    guard(|| {
        // SAFETY: These are the function's conditions. `out` is borrowed once it is known to be
        // apart from the addresses, and C cannot point into a table's own memory.
        unsafe {
            let (rows, columns) = (input(rows, len, "rows")?, input(columns, len, "columns")?);
            check_apart(rows, "rows", out, len)?;
            check_apart(columns, "columns", out, len)?;
            T::gather(&borrow(table, "table")?.0, rows, columns, output(out, len, "out")?)
        }
    })
}

/// Writes the cell at `rows[i]` and `columns[i]` to `out[i]` for each i below `len`, with SIMD.
/// Both lists must hold `len` addresses. For the same columns of each row, see
/// dicegrid_gather_rows_f64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_f64(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut f64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and `len` elements in each array.
    unsafe { gather(table, rows, columns, out, len) }
}

/// dicegrid_gather_f64 for the values of dicegrid_fill_f32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_f32(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut f32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and `len` elements in each array.
    unsafe { gather(table, rows, columns, out, len) }
}

/// dicegrid_gather_f64 for the values of dicegrid_fill_u64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_u64(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut u64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and `len` elements in each array.
    unsafe { gather(table, rows, columns, out, len) }
}

/// dicegrid_gather_f64 for the values of dicegrid_fill_u32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_u32(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut u32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and `len` elements in each array.
    unsafe { gather(table, rows, columns, out, len) }
}

/// dicegrid_gather_f64 for the values of dicegrid_fill_i64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_i64(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut i64,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and `len` elements in each array.
    unsafe { gather(table, rows, columns, out, len) }
}

/// dicegrid_gather_f64 for the values of dicegrid_fill_i32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_gather_i32(
    table: *const dicegrid_table,
    rows: *const u64,
    columns: *const u64,
    out: *mut i32,
    len: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises a live handle, and `len` elements in each array.
    unsafe { gather(table, rows, columns, out, len) }
}
