//! The types that C can read a table as.

use dicegrid::record::AnyTable;
use dicegrid::{Region, Table, Value};

use crate::status::{Failure, Result, failure};
use crate::table::Kind;

/// Each kind of table has its own arm, since a `dyn Cells` would add nanoseconds to every call.
pub(crate) trait Element: Value {
    fn get(table: &Kind, row: u64, column: u64) -> Result<Self>;

    fn fill(table: &Kind, region: Region, out: &mut [Self]) -> Result<()>;

    fn gather(table: &Kind, rows: &[u64], columns: &[u64], out: &mut [Self]) -> Result<()>;
}

/// Calls a method of whichever table this is, if it comes in the type.
macro_rules! call {
    ($table:ident.$method:ident $arguments:tt, $type:ty: $($plain:ident)? / $($recorded:ident)?) => {
        Ok(match $table {
            $(Kind::$plain(method) => method.$method $arguments,)?
            Kind::Design(design) => design.$method $arguments,
            $(Kind::Recorded(AnyTable::$recorded(table)) => table.$method $arguments,)?
            _ => return Err(refuse($table, stringify!($type))),
        }?)
    };
}

/// After each type, the plain and the recorded tables that come in it.
macro_rules! elements {
    ($($type:ty: $($plain:ident)? / $($recorded:ident)?;)+) => {$(
        impl Element for $type {
            #[inline(always)]
            fn get(table: &Kind, row: u64, column: u64) -> Result<Self> {
                call!(table.try_get(row, column), $type: $($plain)? / $($recorded)?)
            }

            #[inline(always)]
            fn fill(table: &Kind, region: Region, out: &mut [Self]) -> Result<()> {
                call!(table.fill_region(region, out), $type: $($plain)? / $($recorded)?)
            }

            fn gather(table: &Kind, rows: &[u64], columns: &[u64], out: &mut [Self]) -> Result<()> {
                call!(table.gather(rows, columns, out), $type: $($plain)? / $($recorded)?)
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
