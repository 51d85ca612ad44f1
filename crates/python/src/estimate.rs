//! The result of an integration, which the package gives the shape of the integrand's values.

use dicegrid::integration;
use numpy::{PyArray1, PyReadonlyArrayDyn};
use pyo3::prelude::*;

use crate::error::Result;

#[pyclass(frozen)]
pub struct Estimate(pub integration::Estimate);

#[pymethods]
impl Estimate {
    #[new]
    fn new(text: &str) -> Result<Self> {
        Ok(Self(integration::Estimate::from_json(text)?))
    }

    fn __str__(&self) -> String {
        self.0.to_json()
    }

    /// Whether it converged, the points in each replicate, and the replicates.
    fn outcome(&self) -> (bool, u64, u32) {
        (self.0.converged(), self.0.points, self.0.replicates)
    }

    /// Every value, then every standard error, low, high and half-width.
    fn intervals<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f64>> {
        let field = |field: usize| {
            let outputs = self.0.outputs.iter();
            outputs.map(move |one| {
                [one.value, one.standard_error, one.low, one.high, one.half_width][field]
            })
        };
        PyArray1::from_iter(py, (0..5).flat_map(field))
    }

    /// Replicate after replicate.
    fn means<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f64>> {
        let row = |replicate| self.0.means.iter().map(move |means: &Vec<f64>| means[replicate]);
        PyArray1::from_iter(py, (0..self.0.replicates as usize).flat_map(row))
    }

    /// The name of the status, and its advice.
    fn status(&self) -> (&'static str, String) {
        (self.0.status.name(), self.0.status.to_string())
    }

    fn statuses(&self) -> Vec<&'static str> {
        self.0.statuses.iter().map(|status| status.name()).collect()
    }

    /// `function` maps a flat array to one in C order.
    fn apply(&self, function: &Bound<'_, PyAny>) -> Result<Self> {
        let call = |means: &[f64]| -> Result<Vec<f64>> {
            let values = function.call1((PyArray1::from_slice(function.py(), means),))?;
            let values: PyReadonlyArrayDyn<f64> = values.extract()?;
            Ok(values.as_slice()?.to_vec())
        };
        Ok(Self(self.0.try_apply(call)?))
    }
}
