//! The reference generators, over arrays.

use dicegrid::Table;
use dicegrid::reference::sobol_burley::{SobolBurley, Version};
use dicegrid::reference::splitmix64_indexed as indexed;
use pyo3::prelude::*;

use crate::elementwise::{Addresses, elementwise};
use crate::error::{Result, refuse};

/// The package has checked that the seeds have 32 bits.
#[pyfunction]
pub fn sobol_burley<'py>(version: &str, arrays: [Addresses<'py>; 3]) -> Result<Bound<'py, PyAny>> {
    let version = match version {
        "0.3" => Version::V0_3,
        "0.4" | "0.5" => Version::V0_5,
        _ => return refuse!("version must be \"0.3\", \"0.4\" or \"0.5\", got {version:?}"),
    };
    elementwise(arrays, |[index, dimension, seed]| {
        SobolBurley::new(version, seed as u32).try_get::<f32>(index, dimension)
    })
}

#[pyfunction]
pub fn indexed_word(arrays: [Addresses<'_>; 6]) -> Result<Bound<'_, PyAny>> {
    elementwise(arrays, |[key, sweep, domain, item, component, draw]| {
        Ok(indexed::word(key, sweep, domain, item, component, draw))
    })
}

#[pyfunction]
pub fn indexed_unit(arrays: [Addresses<'_>; 6]) -> Result<Bound<'_, PyAny>> {
    elementwise(arrays, |[key, sweep, domain, item, component, draw]| {
        Ok(indexed::unit(key, sweep, domain, item, component, draw))
    })
}

#[pyfunction]
pub fn indexed_below(arrays: [Addresses<'_>; 6]) -> Result<Bound<'_, PyAny>> {
    elementwise(arrays, |[key, sweep, domain, item, component, upper]| {
        indexed::integer(key, sweep, domain, item, component, upper)
    })
}

#[pyfunction]
pub fn indexed_normal(arrays: [Addresses<'_>; 5]) -> Result<Bound<'_, PyAny>> {
    elementwise(arrays, |[key, sweep, domain, item, component]| {
        Ok(indexed::normal(key, sweep, domain, item, component))
    })
}
