//! Gathers that Ctrl-C can stop, from tables whose rows are slow to make.

use std::sync::Mutex;

use dicegrid::{Cells, Region, Table, Value};
use pyo3::prelude::*;

use crate::error::Result;
use crate::work::Watch;

/// A table that makes no more rows once a signal's handler has raised an exception.
struct Watched<'a, T> {
    table: &'a dyn Cells<T>,
    watch: Mutex<PyResult<Watch>>,
}

/// [`Table::gather`] from a table that makes whole rows.
pub fn gather<T: Value>(
    table: &dyn Cells<T>,
    [rows, columns]: [&[u64]; 2],
    out: &mut [T],
) -> Result<()> {
    let watched = Watched { table, watch: Mutex::new(Ok(Watch::new())) };
    watched.gather(rows, columns, out)?;
    watched.watch.into_inner().expect("nothing panics under the lock")?;
    Ok(())
}

impl<T> Watched<'_, T> {
    fn goes_on(&self) -> bool {
        let mut watch = self.watch.lock().expect("nothing panics under the lock");
        if let Ok(Err(raised)) = watch.as_mut().map(Watch::look) {
            *watch = Err(raised);
        }
        watch.is_ok()
    }
}

impl<T> Table for Watched<'_, T> {}

impl<T: Value> Cells<T> for Watched<'_, T> {
    fn check(&self, region: Region) -> dicegrid::Result<()> {
        self.table.check(region)
    }

    fn read_cell(&self, row: u64, column: u64) -> T {
        if self.goes_on() { self.table.read_cell(row, column) } else { T::zeroed() }
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        if self.goes_on() {
            self.table.read_region(region, out);
        }
    }

    fn makes_whole_rows(&self) -> bool {
        true
    }
}
