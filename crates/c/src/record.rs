//! Tables from records.

use std::ffi::c_char;

use dicegrid::record::{AnyTable, Dtype, Record};

use crate::pointers::{check, create, input};
use crate::region::dicegrid_region;
use crate::status::{Result, dicegrid_status, guard};
use crate::table::{Kind, dicegrid_table};

/// The type of a record's values, named as the functions that read them are.
pub type dicegrid_type = u32;

/// double.
pub const DICEGRID_F64: dicegrid_type = 1;
/// float.
pub const DICEGRID_F32: dicegrid_type = 2;
/// int64_t.
pub const DICEGRID_I64: dicegrid_type = 3;
/// uint64_t.
pub const DICEGRID_U64: dicegrid_type = 4;
/// uint32_t.
pub const DICEGRID_U32: dicegrid_type = 5;

/// What a record says was read.
#[repr(C)]
pub struct dicegrid_record_info {
    pub region: dicegrid_region,
    pub value_type: dicegrid_type,
}

/// # Safety
/// `json` is to `size` bytes.
unsafe fn read(json: *const c_char, size: usize) -> Result<(Record, AnyTable)> {
    // SAFETY: That is the function's condition.
    Ok(Record::open(unsafe { input(json.cast(), size, "json") }?)?)
}

/// The table that a record describes. The JSON has `size` bytes, without a NUL. The table comes
/// only in the record's type, and can be read outside the record's region too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_table_from_record(
    json: *const c_char,
    size: usize,
    info: *mut dicegrid_record_info,
    out: *mut *mut dicegrid_table,
) -> dicegrid_status {
    let make = || {
        check(info, "info")?;
        // SAFETY: The caller promises `size` bytes.
        let (Record { recipe, rows, columns, .. }, table) = unsafe { read(json, size) }?;
        let value_type = match recipe.dtype {
            Dtype::F64 => DICEGRID_F64,
            Dtype::F32 => DICEGRID_F32,
            Dtype::I64 => DICEGRID_I64,
            Dtype::U64 => DICEGRID_U64,
            Dtype::U32 => DICEGRID_U32,
        };
        let region = dicegrid_region::row_major(rows, columns);
        // SAFETY: It is aligned and not null, and the caller promises the room.
        unsafe { info.write(dicegrid_record_info { region, value_type }) };
        Ok(dicegrid_table(Kind::Recorded(table)))
    };
    // SAFETY: The caller promises room for the handle.
    unsafe { create(out, make) }
}

/// Makes all of a record's values again, in constant memory, and compares their digest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dicegrid_record_verify(
    json: *const c_char,
    size: usize,
) -> dicegrid_status {
    // SAFETY: The caller promises `size` bytes.
    guard(|| Ok(unsafe { read(json, size) }?.0.verify()?))
}
