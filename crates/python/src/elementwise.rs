//! Functions of several arrays of addresses.

use dicegrid::{Cells, Table, Value};
use numpy::{
    Element, IntoPyArray, PyArray1, PyArrayMethods, PyReadonlyArray1, PyUntypedArrayMethods,
};
use pyo3::prelude::*;

use crate::error::{Error, Result, refuse};

pub type Addresses<'py> = Bound<'py, PyArray1<u64>>;

/// The array, ready to be viewed with any strides.
pub fn borrow<'py>(array: &Addresses<'py>) -> Result<PyReadonlyArray1<'py, u64>> {
    if array.is_aligned() { Ok(array.try_readonly()?) } else { refuse!("arrays must be aligned") }
}

/// A new array that `fill` makes from the arrays' values. The package keeps the arrays short.
///
/// An array that was broadcast from one value is passed as that value alone.
pub fn elementwise<'py, T: Element + Value, E: Send, const N: usize>(
    arrays: [Addresses<'py>; N],
    fill: impl Fn([&[u64]; N], &mut [T]) -> std::result::Result<(), E> + Sync,
) -> Result<Bound<'py, PyAny>>
where
    Error: From<E>,
{
    let (py, len) = (arrays[0].py(), arrays[0].len());
    // Copies, because another thread may change an array once its addresses have been checked.
    let mut lists = [const { Vec::new() }; N];
    for (list, array) in lists.iter_mut().zip(&arrays) {
        if array.len() != len {
            return refuse!("the arrays must be equally long");
        }
        let array = borrow(array)?;
        let array = array.as_array();
        *list = if array.strides() == [0] {
            array.first().copied().into_iter().collect()
        } else {
            array.to_vec()
        };
    }
    let mut values = vec![T::zeroed(); len];
    py.detach(|| fill(lists.each_ref().map(Vec::as_slice), &mut values))?;
    Ok(values.into_pyarray(py).into_any())
}

/// Gathers cells from the tables that some of those lists name, a run of one table at a time.
pub fn gather<T: Value, C: Table + Cells<T>, const N: usize>(
    names: [&[u64]; N],
    table: impl Fn([u64; N]) -> dicegrid::Result<C>,
    cells: [&[u64]; 2],
    out: &mut [T],
) -> dicegrid::Result<()> {
    let names = dicegrid::Addresses::new(names, out.len())?;
    let cells = dicegrid::Addresses::new(cells, out.len())?;
    names.runs().try_for_each(|run| {
        let [rows, columns] = cells.lists(run.clone());
        table(names.at(run.start))?.gather(rows, columns, &mut out[run])
    })
}
