//! Reading the same columns of listed rows.

use dicegrid::{Item, Span, Table, Value, with_table};
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::cells::{Cells, PART, WITH_THREADS, WITHOUT_GIL};
use crate::elementwise::{Addresses, borrow};
use crate::error::Result;
use crate::work;

/// A new array, if `items` is a short, plain array of valid rows.
pub fn read_few<'py>(
    cells: &Cells,
    items: &Bound<'py, PyAny>,
    columns: Span,
) -> Result<Option<Bound<'py, PyAny>>> {
    fn read<'py, I: Item + Element>(
        cells: &Cells,
        items: &Bound<'py, PyArray1<I>>,
        columns: Span,
    ) -> Result<Option<Bound<'py, PyAny>>> {
        let (py, len) = (items.py(), items.len() as u64);
        let is_few = len.max(1).saturating_mul(columns.len().max(cells.row_cost)) < WITHOUT_GIL;
        // A copy, because another thread may change an array once its rows have been checked.
        let Some(items) = (is_few && items.is_aligned()).then(|| items.to_vec().ok()).flatten()
        else {
            return Ok(None);
        };
        let out = cells.empty(py, len, columns.len())?;
        let is_valid = with_table!(&cells.table, table => {
            writing(table, &out, |out| Ok(table.gather_rows(&items, columns.bounds(), out).is_ok()))?
        });
        Ok(is_valid.then_some(out))
    }
    if let Ok(items) = items.cast_exact::<PyArray1<i64>>() {
        read(cells, items, columns)
    } else if let Ok(items) = items.cast_exact::<PyArray1<u64>>() {
        read(cells, items, columns)
    } else {
        Ok(None)
    }
}

/// A new array, made off the GIL, on threads if it is large.
pub fn read<'py>(
    cells: &Cells,
    items: &Addresses<'py>,
    columns: Span,
    threads: Option<usize>,
) -> Result<Bound<'py, PyAny>> {
    let (py, len) = (items.py(), items.len() as u64);
    let out = cells.empty(py, len, columns.len())?;
    let row_cost = columns.len().max(cells.row_cost).max(1);
    let is_large = len.saturating_mul(row_cost) >= WITH_THREADS && threads != Some(1);
    let pool = is_large.then(|| work::pool(py, threads)).transpose()?;
    let budget = PART / 8 * pool.as_ref().map_or(1, |pool| pool.current_num_threads() as u64);
    let items = borrow(items)?;
    let (items, height) = (items.as_array(), (budget / row_cost).max(1) as usize);
    with_table!(&cells.table, table => writing(table, &out, |mut rest| {
        let mut outcome = Ok(());
        work::interruptible(py, items.axis_chunks_iter(numpy::ndarray::Axis(0), height), |part| {
            let (items, bounds) = (part.to_vec(), columns.bounds());
            let out = rest.split_off_mut(..items.len() * columns.len() as usize).expect("it fits");
            outcome = outcome.clone().and_then(|()| match &pool {
                None => table.gather_rows(&items, bounds, out),
                Some(pool) => pool.install(|| table.par_gather_rows(&items, bounds, out)),
            });
        })?;
        Ok(outcome?)
    }))?;
    Ok(out)
}

/// Runs `write` on an array of a table's type.
fn writing<T: Value + Element, R>(
    _: &dyn dicegrid::Cells<T>,
    out: &Bound<'_, PyAny>,
    write: impl FnOnce(&mut [T]) -> Result<R>,
) -> Result<R> {
    write(out.cast::<PyArray2<T>>().map_err(PyErr::from)?.try_readwrite()?.as_slice_mut()?)
}
