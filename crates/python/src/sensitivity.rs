//! Sobol' indices of a model written in Python.

use dicegrid::integration::{Block, Options, Sensitivity};
use dicegrid::{AnyMethod, Layout};
use numpy::{PyArray1, PyReadonlyArrayDyn};
use pyo3::prelude::*;

use crate::content::Content;
use crate::error::Result;
use crate::estimate::Estimate;
use crate::integral::CALL_POINTS;
use crate::key;
use crate::user_law::raising;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Study {
    method: String,
    seed: u64,
    path: Vec<String>,
    dimensions: u64,
    points: u64,
    replicates: u32,
    abs_tol: Option<f64>,
    max_points: u64,
    confidence: f64,
    block_points: Option<u64>,
}

/// The first and the total indices, and the evaluations. `model` maps coordinates, column after
/// column, to values in C order.
#[pyfunction]
pub fn sensitivity(
    model: &Bound<'_, PyAny>,
    study: Study,
    content: &Content,
) -> Result<(Estimate, Estimate, u64)> {
    let options = Options {
        points: study.points,
        replicates: study.replicates,
        absolute: study.abs_tol,
        max_points: study.max_points,
        confidence: study.confidence,
        block_points: study.block_points,
        call_points: CALL_POINTS,
        layout: Layout::ColumnMajor,
        ..Options::default()
    };
    let method = AnyMethod::new(study.method.parse()?, key(study.seed, &study.path))?;
    let call = |block: Block<'_>, out: &mut Vec<f64>| -> Result<()> {
        let values = model.call1((PyArray1::from_slice(model.py(), block.coordinates()),))?;
        let values: PyReadonlyArrayDyn<f64> = values.extract()?;
        out.extend_from_slice(values.as_slice()?);
        Ok(())
    };
    let law = content.0.law()?;
    let indices =
        raising(|| Sensitivity::new(method, study.dimensions, &law, options)?.try_run(call))?;
    Ok((Estimate(indices.first), Estimate(indices.total), indices.evaluations))
}
