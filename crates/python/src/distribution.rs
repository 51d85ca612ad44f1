//! Distributions of one value.

use dicegrid::distributions::{AnyDistribution, Family, Number};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::error::Result;

#[pyclass(frozen)]
pub struct Distribution(pub AnyDistribution);

#[pymethods]
impl Distribution {
    #[new]
    fn new(name: &str, parameters: Vec<Bound<'_, PyAny>>) -> Result<Self> {
        let number = |value: &Bound<'_, PyAny>| match value.is_instance_of::<pyo3::types::PyInt>() {
            true => value.extract().map(Number::Integer),
            false => value.extract().map(Number::Real),
        };
        let numbers: PyResult<Vec<_>> = parameters.iter().map(number).collect();
        Ok(Self(AnyDistribution::new(name, &numbers?)?))
    }

    #[staticmethod]
    fn parse(text: &str) -> Result<Self> {
        Ok(Self(text.parse()?))
    }

    #[getter]
    fn name(&self) -> &'static str {
        self.0.family().name
    }

    #[getter]
    fn parameters(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let convert = |number: &Number| match *number {
            Number::Integer(integer) => integer.into_py_any(py),
            Number::Real(real) => real.into_py_any(py),
        };
        self.0.parameters().iter().map(convert).collect()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }
}

/// A name, a description, parameters with their defaults, and whether the one parameter is a list.
type Description = (&'static str, &'static str, Vec<(&'static str, Option<f64>)>, bool);

#[pyfunction]
pub fn families() -> Vec<Description> {
    let describe = |family: &Family| {
        let parameters = family.parameters.iter().map(|one| (one.name, one.default)).collect();
        (family.name, family.description, parameters, family.takes_list)
    };
    Family::ALL.iter().map(describe).collect()
}
