//! The steps of an integration. The package runs the loop, and so calls the integrand itself.

use dicegrid::distributions::Law;
use dicegrid::integration::{self, Options, Piece, Step, Sums};
use dicegrid::{AnyMethod, Layout, Method};
use numpy::{PyArray2, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

use crate::content::Content;
use crate::error::Result;
use crate::key;

/// The first replicate and the end of the replicates, and likewise for the rows.
type Bounds = (u32, u32, u64, u64);

fn piece((first, end, first_row, end_row): Bounds) -> Piece {
    Piece { replicates: first..end, rows: first_row..end_row }
}

fn bounds(Piece { replicates, rows }: Piece) -> Bounds {
    (replicates.start, replicates.end, rows.start, rows.end)
}

/// The fields of the package's `Job` that the library needs.
#[derive(FromPyObject)]
struct Job {
    method: String,
    seed: u64,
    path: Vec<String>,
    dimensions: u64,
    points: u64,
    replicates: u32,
    abs_tol: Option<f64>,
    rel_tol: Option<f64>,
    max_points: u64,
    confidence: f64,
    block_points: u64,
}

/// For each output its value, standard error, low and high; the points; and whether it converged.
type Outcome = (Vec<[f64; 4]>, u64, bool);

/// An integral, and its sums so far.
#[pyclass]
pub struct Integral {
    integral: integration::Integral,
    law: Law,
    sums: Sums,
}

#[pymethods]
impl Integral {
    #[new]
    fn new(job: Job, content: &Content) -> Result<Self> {
        let options = Options {
            points: job.points,
            replicates: job.replicates,
            absolute: job.abs_tol,
            relative: job.rel_tol,
            max_points: job.max_points,
            confidence: job.confidence,
            block_points: Some(job.block_points),
            // NumPy works along a short contiguous axis many times slower than along a long one.
            layout: Layout::ColumnMajor,
            ..Options::default()
        };
        let method = AnyMethod::new(job.method.parse()?, key(job.seed, &job.path))?;
        let integral = integration::Integral::new(method, job.dimensions, options)?;
        Ok(Self { sums: integral.sums(), integral, law: content.0.law()? })
    }

    /// The pieces that are needed next, or none and the outcome.
    fn next(&self) -> Result<(Vec<Bounds>, Option<Outcome>)> {
        Ok(match self.integral.next(&self.sums)? {
            Step::Work { pieces, .. } => (pieces.into_iter().map(bounds).collect(), None),
            Step::Done(estimate) => {
                let outputs = estimate.outputs.iter();
                let outputs = outputs.map(|one| [one.value, one.standard_error, one.low, one.high]);
                (Vec::new(), Some((outputs.collect(), estimate.points, estimate.converged())))
            }
        })
    }

    /// `out` is in Fortran order.
    fn fill(&self, block: Bounds, out: &Bound<'_, PyArray2<f64>>) -> Result<()> {
        let (py, mut out) = (out.py(), out.try_readwrite()?);
        let (table, out) = (|method: AnyMethod| method.map(self.law.clone()), out.as_slice_mut()?);
        Ok(py.detach(|| self.integral.fill(&piece(block), table, out))?)
    }

    /// `values` is in C order.
    fn add(&mut self, block: Bounds, values: &Bound<'_, PyArrayDyn<f64>>) -> Result<()> {
        Ok(self.sums.add(&piece(block), values.try_readonly()?.as_slice()?)?)
    }

    fn sums(&self) -> String {
        self.sums.to_json()
    }

    fn merge(&mut self, sums: &str) -> Result<()> {
        Ok(self.sums.merge(Sums::from_json(sums)?)?)
    }
}

/// [`Piece::split`].
#[pyclass]
pub struct Pieces(Box<dyn Iterator<Item = Piece> + Send + Sync>);

#[pymethods]
impl Pieces {
    #[new]
    fn new(whole: Bounds, points: u64) -> Self {
        Self(Box::new(piece(whole).split(points)))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<Bounds> {
        self.0.next().map(bounds)
    }
}
