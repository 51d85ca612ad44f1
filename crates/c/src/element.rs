//! The types that C can read a table as.

use dicegrid::record::AnyTable;
use dicegrid::{Region, Table, Value};

use crate::status::{Failure, Result, failure};
use crate::table::Kind;

/// Each kind of table has its own arm, since a `dyn Cells` would add nanoseconds to every call.
pub(crate) trait Element: Value {
    fn get(table: &Kind, row: u64, column: u64) -> Result<Self>;

    fn fill(table: &Kind, region: Region, out: &mut [Self]) -> Result<()>;
}

/// After each type, the plain and the recorded tables that come in it.
macro_rules! elements {
    ($($type:ty: $($plain:ident)? / $($recorded:ident)?;)+) => {$(
        impl Element for $type {
            #[inline(always)]
            fn get(table: &Kind, row: u64, column: u64) -> Result<Self> {
                Ok(match table {
                    $(Kind::$plain(method) => method.get(row, column),)?
                    Kind::Design(design) => design.try_get(row, column)?,
                    $(Kind::Recorded(AnyTable::$recorded(table)) => table.try_get(row, column)?,)?
                    _ => return Err(refuse(table, stringify!($type))),
                })
            }

            #[inline(always)]
            fn fill(table: &Kind, region: Region, out: &mut [Self]) -> Result<()> {
                Ok(match table {
                    $(Kind::$plain(method) => method.fill_region(region, out),)?
                    Kind::Design(design) => design.fill_region(region, out),
                    $(Kind::Recorded(AnyTable::$recorded(table)) => table.fill_region(region, out),)?
                    _ => return Err(refuse(table, stringify!($type))),
                }?)
            }
        }
    )+};
}
elements! {
    f32: Plain / F32;
    f64: Plain / F64;
    u32: Plain / U32;
    u64: Plain / U64;
    i32: / ;
    i64: / I64;
}

#[cold]
fn refuse(table: &Kind, name: &str) -> Failure {
    let rule = match table {
        Kind::Recorded(_) => "a record's table must be read as the record's type",
        _ => "plain uniforms must be read as f32 or f64, or as raw bits in u32 or u64",
    };
    failure!(DICEGRID_ERROR_PARAMETER, "{rule}, got {name}")
}
