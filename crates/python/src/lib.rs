//! The extension module behind the Python package `dicegrid`.
//!
//! The package checks and shapes the arguments, and this hands them to the library.
//! `_native.pyi` gives the types of what is exported here.

mod cells;
mod content;
mod distribution;
mod elementwise;
mod error;
mod integral;
mod lattice;
mod law;
mod permutation;
mod record;
mod reference;
mod sampler;
mod stream;
mod work;

use dicegrid::record::MethodName;
use dicegrid::{AnyMethod, Key, Philox, Sobol};
use pyo3::prelude::*;

use error::{Result, refuse};

fn key(seed: u64, path: &[String]) -> Key {
    path.iter().fold(Key::new(seed), |key, label| key.named(label))
}

/// One of the methods that take every distribution, for a `purpose` that the others cannot serve.
fn keyed_method(
    name: &str,
    seed: Option<u64>,
    path: &[String],
    purpose: &str,
) -> Result<AnyMethod> {
    match (name.parse()?, seed) {
        (MethodName::Sobol, Some(seed)) => Ok(Sobol::new(key(seed, path)).into()),
        (MethodName::Philox, Some(seed)) => Ok(Philox::new(key(seed, path)).into()),
        _ => refuse!("{purpose} needs the method sobol or philox and a seed, got {name}"),
    }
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
        distribution::{Distribution, families},
        integral::{Integral, Pieces},
        lattice::Sweep,
        permutation::Shuffle,
        record::Record,
        reference::{indexed_below, indexed_normal, indexed_unit, indexed_word, sobol_burley},
        sampler::Packet,
        simd_level,
        stream::Stream,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
