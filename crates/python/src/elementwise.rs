//! Functions of several arrays of addresses.

use dicegrid::Value;
use numpy::{
    Element, IntoPyArray, PyArray1, PyArrayMethods, PyReadonlyArray1, PyUntypedArrayMethods,
};
use pyo3::prelude::*;

use crate::error::{Result, refuse};

pub type Addresses<'py> = Bound<'py, PyArray1<u64>>;

/// The array, ready to be viewed with any strides.
pub fn borrow<'py>(array: &Addresses<'py>) -> Result<PyReadonlyArray1<'py, u64>> {
    if array.is_aligned() { Ok(array.try_readonly()?) } else { refuse!("arrays must be aligned") }
}

/// A new array of `function` at each position. The package keeps the arrays short.
pub fn elementwise<'py, T: Element + Value, const N: usize>(
    arrays: [Addresses<'py>; N],
    function: impl Fn([u64; N]) -> dicegrid::Result<T> + Sync,
) -> Result<Bound<'py, PyAny>> {
    in_bulk(arrays, |arguments, out| {
        for (value, &arguments) in out.iter_mut().zip(arguments) {
            *value = function(arguments)?;
        }
        Ok(())
    })
}

/// [`elementwise`] for a function that takes all the positions at once.
pub fn in_bulk<'py, T: Element + Value, const N: usize>(
    arrays: [Addresses<'py>; N],
    fill: impl Fn(&[[u64; N]], &mut [T]) -> dicegrid::Result<()> + Sync,
) -> Result<Bound<'py, PyAny>> {
    let (py, len) = (arrays[0].py(), arrays[0].len());
    let mut arguments = vec![[0; N]; len];
    for (place, array) in arrays.iter().enumerate() {
        if array.len() != len {
            return refuse!("the arrays must be equally long");
        }
        for (arguments, &value) in arguments.iter_mut().zip(borrow(array)?.as_array()) {
            arguments[place] = value;
        }
    }
    let mut values = vec![T::zeroed(); len];
    py.detach(|| fill(&arguments, &mut values))?;
    Ok(values.into_pyarray(py).into_any())
}
