//! Records, with digests that Ctrl-C can stop.

use dicegrid::record::{self, AnyTable, Digest, Digester};
use dicegrid::{Region, Value, with_table};
use pyo3::prelude::*;

use crate::cells::{Cells, region};
use crate::error::{Result, refuse};
use crate::work::interruptible;

/// Cells that are digested at a time: they stay in the cache.
const PART: usize = 1 << 15;

#[pyclass(frozen)]
pub struct Record(record::Record);

fn digest(py: Python<'_>, table: &AnyTable, region: Region) -> Result<Digest> {
    fn of<T: Value>(
        py: Python<'_>,
        table: &dyn dicegrid::Cells<T>,
        region: Region,
    ) -> Result<Digest> {
        let (mut digester, mut buffer) = (Digester::default(), vec![T::zeroed(); PART]);
        interruptible(py, region.parts(PART as u64), |part| {
            let values = &mut buffer[..(part.rows.len() * part.columns.len()) as usize];
            table.read_region(part, values);
            digester.update(values);
        })?;
        Ok(digester.finish())
    }
    table.check(region)?;
    with_table!(table, table => of(py, table, region))
}

#[pymethods]
impl Record {
    #[classattr]
    const MAX_BYTES: usize = record::Record::MAX_BYTES;

    #[new]
    fn new(json: &[u8]) -> Result<Self> {
        match record::Record::from_json(json) {
            Ok(record) => Ok(Self(record)),
            // A bad range in a document is no `IndexError`.
            Err(error) => refuse!("{error}"),
        }
    }

    #[staticmethod]
    fn of(py: Python<'_>, cells: &Cells, start: [u64; 2], shape: [u64; 2]) -> Result<Self> {
        let Some(recipe) = cells.recipe.clone() else {
            return refuse!("no record describes a Latin hypercube or a distribution of vectors");
        };
        let region @ Region { rows, columns, .. } = region(start, shape)?;
        Ok(Self(record::Record {
            recipe,
            rows,
            columns,
            digest: digest(py, &cells.table, region)?,
        }))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    fn verify(&self, py: Python<'_>) -> Result<()> {
        Ok(self.0.check_digest(digest(py, &self.0.recipe.table()?, self.0.region())?)?)
    }
}
