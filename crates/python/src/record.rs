//! Records, with digests that Ctrl-C can stop.

use std::path::PathBuf;

use dicegrid::record::{self, AnyTable, Digest, Digester};
use dicegrid::{Region, Span, Value, with_table};
use dicegrid_files::Sink;
use numpy::{Element, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::cells::{Cells, region};
use crate::content::Content;
use crate::error::{Error, Result, refuse};
use crate::work::{Watch, abandonable, interruptible};

/// Values that are digested between chances to stop.
const PART: usize = 1 << 20;

#[pyclass(frozen)]
pub struct Record(record::Record);

fn digest(py: Python<'_>, table: &AnyTable, region: Region) -> Result<Digest> {
    let mut watch = Watch::new();
    py.detach(|| Digest::of(table, region, || watch.look().map_err(Error::from)))
}

/// `values` is in C order, and has the table's type.
fn digest_of_array<T: Value + Element>(
    _table: &dyn dicegrid::Cells<T>,
    values: &Bound<'_, PyAny>,
) -> Result<Digest> {
    let array = values.cast::<PyArray2<T>>().map_err(PyErr::from)?.try_readonly()?;
    let mut digester = Digester::default();
    interruptible(values.py(), array.as_slice()?.chunks(PART), |part| digester.update(part))?;
    Ok(digester.finish())
}

fn ends(span: Span) -> (u64, u128) {
    (span.start(), span.end())
}

#[pymethods]
impl Record {
    #[classattr]
    const MAX_BYTES: usize = record::Record::MAX_BYTES;

    #[new]
    fn new(py: Python<'_>, json: Vec<u8>) -> Result<Self> {
        match abandonable(py, json.len(), move || record::Record::from_json(&json))? {
            Ok(record) => Ok(Self(record)),
            // A bad range in a document is no `IndexError`.
            Err(error) => refuse!("{error}"),
        }
    }

    #[staticmethod]
    fn of(py: Python<'_>, cells: &Cells, start: [u64; 2], shape: [u64; 2]) -> Result<Self> {
        let Some(recipe) = cells.recipe.clone() else {
            return refuse!("no record describes a permutation");
        };
        let Region { rows, columns, .. } = region(start, shape)?;
        let digest = |region| digest(py, &cells.table, region);
        record::Record::with_digest(recipe, rows, columns, digest).map(Self)
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let write = || {
            let mut sink = Sink::open(&path, |_| Ok(()))?;
            sink.write(self.0.to_json().as_bytes())?;
            sink.commit()
        };
        // Python picks the exception's class by the number, and names the file.
        py.detach(write).map_err(|error| match error.raw_os_error().filter(|_| cfg!(unix)) {
            Some(number) => {
                PyOSError::new_err((number, error.kind().to_string(), path.into_os_string()))
            }
            None => error.into(),
        })
    }

    /// The arguments of `Cells`.
    fn recipe(&self) -> (String, Option<u64>, Vec<String>, Content, &'static str) {
        let record::Recipe { method, seed, path, content, dtype } = self.0.recipe.clone();
        (method.to_string(), seed, path, Content(content), dtype.name())
    }

    #[getter]
    fn rows(&self) -> (u64, u128) {
        ends(self.0.rows)
    }

    #[getter]
    fn columns(&self) -> (u64, u128) {
        ends(self.0.columns)
    }

    #[getter]
    fn digest(&self) -> String {
        self.0.digest.to_string()
    }

    fn verify(&self, py: Python<'_>) -> Result<()> {
        Ok(self.0.check_digest(digest(py, &self.0.recipe.table()?, self.0.region())?)?)
    }

    /// Compares the digest of an array that was read from a table.
    fn check(&self, cells: &Cells, values: &Bound<'_, PyAny>) -> Result<()> {
        let found = with_table!(&cells.table, table => digest_of_array(table, values))?;
        Ok(self.0.check_digest(found)?)
    }
}
