//! The reference generators, over arrays.

use dicegrid::reference::sobol_burley::{SobolBurley, Version};
use dicegrid::reference::splitmix64_indexed::Indexed;
use dicegrid::{Cells, Table, Value};
use numpy::Element;
use pyo3::prelude::*;

use crate::elementwise::{Addresses, elementwise, gather};
use crate::error::Result;

/// The package has checked that the seeds have 32 bits.
#[pyfunction]
pub fn sobol_burley(is_0_3: bool, arrays: [Addresses<'_>; 3]) -> Result<Bound<'_, PyAny>> {
    let version = if is_0_3 { Version::V0_3 } else { Version::V0_5 };
    elementwise::<f32, _, 3>(arrays, |[indices, dimensions, seeds], out| {
        gather(
            [seeds],
            |[seed]| Ok(SobolBurley::new(version, seed as u32)),
            [indices, dimensions],
            out,
        )
    })
}

/// The arrays are the keys, sweeps, domains, items and components, and then `table`'s argument.
fn indexed<'py, T: Element + Value, C: Table + Cells<T>>(
    arrays: [Addresses<'py>; 6],
    table: impl Fn(Indexed, u64) -> dicegrid::Result<C> + Sync,
) -> Result<Bound<'py, PyAny>> {
    let table =
        |[key, sweep, domain, last]: [u64; 4]| table(Indexed::new(key, sweep, domain), last);
    elementwise(arrays, |[keys, sweeps, domains, items, components, lasts], out| {
        gather([keys, sweeps, domains, lasts], table, [items, components], out)
    })
}

#[pyfunction]
pub fn indexed_word(arrays: [Addresses<'_>; 6]) -> Result<Bound<'_, PyAny>> {
    indexed::<u64, _>(arrays, |words, draw| Ok(words.with_draw(draw)))
}

#[pyfunction]
pub fn indexed_unit(arrays: [Addresses<'_>; 6]) -> Result<Bound<'_, PyAny>> {
    indexed::<f64, _>(arrays, |words, draw| Ok(words.with_draw(draw)))
}

#[pyfunction]
pub fn indexed_below(arrays: [Addresses<'_>; 6]) -> Result<Bound<'_, PyAny>> {
    indexed(arrays, Indexed::integers)
}

#[pyfunction]
pub fn indexed_normal(arrays: [Addresses<'_>; 5]) -> Result<Bound<'_, PyAny>> {
    elementwise(arrays, |[keys, sweeps, domains, items, components], out| {
        let table = |[key, sweep, domain]: [u64; 3]| Ok(Indexed::new(key, sweep, domain).normals());
        gather([keys, sweeps, domains], table, [items, components], out)
    })
}
