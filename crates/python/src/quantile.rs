//! Quantiles of given uniforms.

use std::ops::Range;

use dicegrid::distributions::{Values, quantile};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::error::Result;
use crate::law::Law;
use crate::user_law::raising;
use crate::work::Watch;

/// Values between chances to stop.
const PART: usize = 1 << 18;

#[derive(FromPyObject)]
pub enum Parameter<'py> {
    Each(PyReadonlyArray1<'py, f64>),
    One(f64),
}

/// Has `write` fill each part of `out`. With `integers`, the floats then become the bits of `int64`s.
fn in_parts(
    mut out: PyReadwriteArray1<'_, f64>,
    integers: bool,
    write: impl Fn(Range<usize>, &mut [f64]) -> dicegrid::Result<()> + Sync,
) -> Result<()> {
    let (py, out, mut watch) = (out.py(), out.as_slice_mut()?, Watch::new());
    let is_long = out.len() >= 1 << 10;
    let mut work = || {
        for start in (0..out.len().max(1)).step_by(PART) {
            let part = start..out.len().min(start + PART);
            if write(part.clone(), &mut out[part.clone()]).is_err() {
                // From the start, so that the error's index is the caller's.
                write(0..part.end, &mut out[..part.end])?;
            }
            if integers {
                out[part]
                    .iter_mut()
                    .for_each(|value| *value = f64::from_bits(*value as i64 as u64));
            }
            watch.look()?;
        }
        Ok(())
    };
    raising(|| if is_long { py.detach(work) } else { work() })
}

/// `out` is as long as `uniforms`.
#[pyfunction]
pub fn quantiles(
    law: &Law,
    uniforms: PyReadonlyArray1<'_, f64>,
    out: PyReadwriteArray1<'_, f64>,
    integers: bool,
) -> Result<()> {
    let (law, uniforms) = (law.of_one_value()?, uniforms.as_slice()?);
    in_parts(out, integers, |part, out| law.quantiles(&uniforms[part], out))
}

/// `out` and each array of parameters are as long as `uniforms`.
#[pyfunction]
pub fn quantiles_each(
    family: &str,
    parameters: Vec<Parameter<'_>>,
    uniforms: PyReadonlyArray1<'_, f64>,
    out: PyReadwriteArray1<'_, f64>,
    integers: bool,
) -> Result<()> {
    let (uniforms, mut all) = (uniforms.as_slice()?, Vec::new());
    for parameter in &parameters {
        all.push(match parameter {
            Parameter::Each(array) => Values::Each(array.as_slice()?),
            Parameter::One(value) => Values::One(*value),
        });
    }
    in_parts(out, integers, |part, out| {
        let parameters = Vec::from_iter(all.iter().map(|&values| match values {
            Values::Each(values) => Values::Each(&values[part.clone()]),
            one => one,
        }));
        quantile(family, &uniforms[part], &parameters, out)
    })
}
