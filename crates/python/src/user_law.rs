//! Users' quantile functions, which the library tabulates or else calls.
//!
//! The library's reads cannot fail, so an exception in such a function unwinds through them, as far
//! as [`raising`].

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use dicegrid::distributions::{AnyDistribution, Tabulated};
use numpy::{PyReadonlyArray1, ToPyArray};
use pyo3::prelude::*;

use crate::error::Result;
use crate::law::Law;

/// Runs work that may call a user's function, and raises what that raises.
#[inline]
pub fn raising<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| match panic.downcast::<PyErr>() {
        Ok(raised) => Err((*raised).into()),
        Err(panic) => resume_unwind(panic),
    })
}

/// The package's function takes an array, and gives a contiguous one of the same length.
fn in_place(function: Py<PyAny>) -> impl Fn(&mut [f64]) + Send + Sync {
    move |values| {
        let called = Python::attach(|py| {
            let found: PyReadonlyArray1<'_, f64> =
                function.bind(py).call1((values.to_pyarray(py),))?.extract()?;
            values.copy_from_slice(found.as_slice()?);
            PyResult::Ok(())
        });
        called.unwrap_or_else(|raised| resume_unwind(Box::new(raised)));
    }
}

/// The law of the functions of the two tails, and the uniforms that its table covers.
#[pyfunction]
pub fn tabulate(
    lower: Py<PyAny>,
    upper: Py<PyAny>,
    integers: bool,
    direct: bool,
) -> Result<(Law, (f64, f64))> {
    let (lower, upper) = (in_place(lower), in_place(upper));
    raising(|| {
        let table = if direct {
            Tabulated::direct(lower, upper)
        } else {
            Tabulated::from_tails(lower, upper)?
        };
        let coverage = table.coverage().into_inner();
        let law = if integers { AnyDistribution::of_integers(table)? } else { table.into() };
        Ok((Law(law.into()), coverage))
    })
}
