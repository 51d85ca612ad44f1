//! The functions that numba's compiled code calls, without the GIL. `_numba.py` is the other side.

use std::mem::MaybeUninit;

use dicegrid::distributions::Law;
use dicegrid::record::{AnyTable, Content, Recipe};
use dicegrid::{AnyMethod, Ars, Cells as _, Mapped, Method, Table, Value, with_table};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::cells::Cells;
use crate::error::Result;
use crate::key;

/// Writes a cell, unless it is past the table's limits.
type Read<T> = unsafe extern "C" fn(*const State, u64, u64, *mut T) -> bool;

/// What compiled code holds, and copies freely. It knows only the first two fields.
#[repr(C)]
#[derive(Clone, Copy)]
struct State {
    /// A [`Read`] of the table's type.
    read: usize,
    child: unsafe extern "C" fn(*mut State, u64),
    /// The [`Law`] or, where there is no `method`, the [`AnyTable`].
    source: usize,
    method: MaybeUninit<AnyMethod>,
}

/// A table for compiled code, which keeps this alive while it holds the state.
#[pyclass(frozen)]
pub struct Reader {
    /// The state points into these.
    _cells: Py<Cells>,
    #[pyo3(get)]
    state: Py<PyBytes>,
    #[pyo3(get)]
    has_children: bool,
}

#[pymethods]
impl Reader {
    /// The 64-bit words in a state.
    #[classattr]
    const WORDS: usize = size_of::<State>().div_ceil(8);
}

impl Reader {
    pub fn new(owner: Bound<'_, Cells>) -> Result<Self> {
        let cells = owner.get();
        let keyed = match &cells.recipe {
            Some(Recipe {
                method, seed: Some(seed), path, content: Content::Values(law), ..
            }) => method.keyed(key(*seed, path))?.zip(Some(law)),
            _ => None,
        };
        let state = State {
            read: with_table!(&cells.table, table => reading(table, keyed)),
            child,
            source: keyed
                .map_or(&raw const cells.table as usize, |(_, law)| &raw const *law as usize),
            method: keyed.map_or(MaybeUninit::zeroed(), |(method, _)| MaybeUninit::new(method)),
        };
        // SAFETY: Python copies the bytes, padding included, without looking at them.
        let state =
            unsafe { PyBytes::from_ptr(owner.py(), (&raw const state).cast(), size_of::<State>()) };
        Ok(Self { has_children: keyed.is_some(), state: state.unbind(), _cells: owner.unbind() })
    }
}

fn reading<T: Value>(table: &dyn dicegrid::Cells<T>, keyed: Option<(AnyMethod, &Law)>) -> usize
where
    for<'a> Mapped<Ars, &'a Law>: dicegrid::Cells<T>,
    for<'a> Mapped<AnyMethod, &'a Law>: dicegrid::Cells<T>,
{
    let read: Read<T> = match keyed {
        Some((AnyMethod::Ars(_), Law::Scalar(_))) if table.try_get(0, 0).is_ok() => read_ars::<T>,
        Some(_) => read_keyed::<T>,
        None => read_any::<T>,
    };
    read as usize
}

/// Ars under a scalar law has every cell, if it has one.
///
/// # Safety
/// `state` is a copy of a live [`Reader`]'s for which this was chosen, and `out` has room for a `T`.
unsafe extern "C" fn read_ars<T: Value>(
    state: *const State,
    row: u64,
    column: u64,
    out: *mut T,
) -> bool
where
    for<'a> Mapped<Ars, &'a Law>: dicegrid::Cells<T>,
{
    // SAFETY: These are the function's conditions.
    unsafe {
        let AnyMethod::Ars(method) = (*state).method.assume_init_ref() else { return false };
        out.write(method.map(&*((*state).source as *const Law)).read_cell(row, column));
    }
    true
}

/// # Safety
/// As [`read_ars`].
unsafe extern "C" fn read_keyed<T: Value>(
    state: *const State,
    row: u64,
    column: u64,
    out: *mut T,
) -> bool
where
    for<'a> Mapped<AnyMethod, &'a Law>: dicegrid::Cells<T>,
{
    // SAFETY: These are the function's conditions.
    unsafe {
        let table = (*state).method.assume_init().map(&*((*state).source as *const Law));
        table.try_get(row, column).map(|value| out.write(value)).is_ok()
    }
}

/// # Safety
/// As [`read_ars`].
unsafe extern "C" fn read_any<T>(state: *const State, row: u64, column: u64, out: *mut T) -> bool {
    // SAFETY: These are the function's conditions, and `T` is the table's type.
    unsafe {
        with_table!(&*((*state).source as *const AnyTable), table => {
            table.try_get(row, column).map(|value| write_as(out, value)).is_ok()
        })
    }
}

/// # Safety
/// `out` has room for a `V`.
unsafe fn write_as<T, V>(out: *mut T, value: V) {
    // SAFETY: The conditions are the same.
    unsafe { out.cast::<V>().write(value) }
}

/// # Safety
/// `state` is a copy of the state of a [`Reader`] that has children.
unsafe extern "C" fn child(state: *mut State, label: u64) {
    // SAFETY: Such a state has a method.
    let method = unsafe { (*state).method.assume_init_mut() };
    *method = method.with_key(method.key().child(label));
}
