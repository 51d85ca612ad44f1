//! A plan of an integration.

use dicegrid::integration;
use pyo3::prelude::*;

use crate::error::Result;

#[pyclass(frozen)]
pub struct Plan(pub integration::Plan);

#[pymethods]
impl Plan {
    #[new]
    fn new(text: &str) -> Result<Self> {
        Ok(Self(integration::Plan::from_json(text)?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn is_plain(&self) -> bool {
        self.0.is_plain()
    }
}
