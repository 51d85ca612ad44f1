//! Functions of several arrays of addresses.

use numpy::{Element, IntoPyArray, PyArray1, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::error::{Result, refuse};

pub type Addresses<'py> = Bound<'py, PyArray1<u64>>;

/// A new array of `function` at each position. The package keeps the arrays short.
pub fn elementwise<'py, T: Element, const N: usize>(
    arrays: [Addresses<'py>; N],
    function: impl Fn([u64; N]) -> dicegrid::Result<T> + Sync,
) -> Result<Bound<'py, PyAny>> {
    let (py, len) = (arrays[0].py(), arrays[0].len());
    let mut arguments = vec![[0; N]; len];
    for (place, array) in arrays.iter().enumerate() {
        if array.len() != len || !array.is_aligned() {
            return refuse!("the arrays must be aligned and equally long");
        }
        for (arguments, &value) in arguments.iter_mut().zip(array.try_readonly()?.as_array()) {
            arguments[place] = value;
        }
    }
    let values: dicegrid::Result<Vec<T>> =
        py.detach(|| arguments.into_iter().map(&function).collect());
    Ok(values?.into_pyarray(py).into_any())
}
