//! The types that C can read a table as.

use dicegrid::record::AnyTable;
use dicegrid::{Region, Span, Table, Value};

use crate::status::{Failure, Result, failure};
use crate::table::Kind;

/// Each kind of table has its own arm, since a `dyn Cells` would add nanoseconds to every call.
pub(crate) trait Element: Value {
    fn get(table: &Kind, row: u64, column: u64) -> Result<Self>;

    fn fill(table: &Kind, region: Region, out: &mut [Self]) -> Result<()>;

    fn gather(table: &Kind, rows: &[u64], columns: &[u64], out: &mut [Self]) -> Result<()>;

    fn gather_rows(table: &Kind, items: &[u64], columns: Span, out: &mut [Self]) -> Result<()>;
}

/// Calls a method of whichever table this is, if it comes in the type.
macro_rules! call {
    ($table:ident.$method:ident $arguments:tt, $type:ty: $($recorded:ident)?) => {
        Ok(match $table {
            Kind::Keyed(table) => table.$method $arguments,
            $(Kind::Recorded(AnyTable::$recorded(table)) => table.$method $arguments,)?
            Kind::Recorded(_) => return Err(refuse(stringify!($type))),
        }?)
    };
}

/// After each type, the recorded table that comes in it, and itself again if plain tables do.
macro_rules! elements {
    ($($type:ty: $($recorded:ident)? $(, $plain:ty)?;)+) => {$(
        impl Element for $type {
            #[inline(always)]
            fn get(table: &Kind, row: u64, column: u64) -> Result<Self> {
                // Without the law, a plain cell comes a nanosecond sooner.
                $(if let Kind::Keyed(table) = table && table.distribution.is_plain() {
                    return Ok(table.method.try_get::<$plain>(row, column)?);
                })?
                call!(table.try_get(row, column), $type: $($recorded)?)
            }

            #[inline(always)]
            fn fill(table: &Kind, region: Region, out: &mut [Self]) -> Result<()> {
                call!(table.fill_region(region, out), $type: $($recorded)?)
            }

            fn gather(table: &Kind, rows: &[u64], columns: &[u64], out: &mut [Self]) -> Result<()> {
                call!(table.gather(rows, columns, out), $type: $($recorded)?)
            }

            fn gather_rows(table: &Kind, items: &[u64], columns: Span, out: &mut [Self]) -> Result<()> {
                call!(table.gather_rows(items, columns.bounds(), out), $type: $($recorded)?)
            }
        }
    )+};
}
elements! {
    f32: F32, f32;
    f64: F64, f64;
    u32: U32, u32;
    u64: U64, u64;
    i32: ;
    i64: I64;
}

#[cold]
fn refuse(name: &str) -> Failure {
    failure!(
        DICEGRID_ERROR_PARAMETER,
        "a record's table must be read as the record's type, got {name}"
    )
}
