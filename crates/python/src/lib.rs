//! The extension module behind the Python package `dicegrid`.
//!
//! The package checks and shapes the arguments, and this hands them to the library.
//! `_native.pyi` gives the types of what is exported here.

mod cells;
mod content;
mod elementwise;
mod error;
mod estimate;
mod integral;
mod lattice;
mod law;
mod numba;
mod permutation;
mod plan;
mod quantile;
mod record;
mod reference;
mod rows;
mod sampler;
mod sensitivity;
mod stream;
mod user_law;
mod watched;
mod work;

use dicegrid::{Key, MethodName};
use pyo3::prelude::*;

use error::Result;

fn key(seed: u64, path: &[String]) -> Key {
    Key::new(seed).descend(path)
}

/// The name and the summary of the method that a text names, however it is spelt.
#[pyfunction]
fn method(text: &str) -> Result<(&'static str, &'static str)> {
    let method: MethodName = text.parse()?;
    Ok((method.name(), method.summary()))
}

/// The SIMD level that fills run at, which the variable DICEGRID_SIMD caps. It changes no value.
#[pyfunction]
fn simd_level() -> Result<&'static str> {
    Ok(dicegrid::simd_level()?)
}

// `work::pool` relies on the GIL.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use super::{
        cells::Cells,
        content::Content,
        estimate::Estimate,
        integral::{Bounds, Integral, Pieces, Sums},
        lattice::Sweep,
        law::{Law, families, family},
        method,
        numba::Reader,
        permutation::Shuffle,
        plan::Plan,
        quantile::{quantiles, quantiles_each},
        record::Record,
        reference::{indexed_below, indexed_normal, indexed_unit, indexed_word, sobol_burley},
        sampler::Packet,
        sensitivity::sensitivity,
        simd_level,
        stream::Stream,
        user_law::tabulate,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
