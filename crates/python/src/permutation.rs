//! Permutations. Their slices are read as a table of one column, with its threads and Ctrl-C.

use dicegrid::Region;
use dicegrid::permutation::Permutation;
use dicegrid::record::AnyTable;
use numpy::IntoPyArray;
use pyo3::prelude::*;

use crate::cells::Cells;
use crate::elementwise::{Addresses, borrow};
use crate::error::Result;
use crate::key;

#[pyclass(frozen)]
pub struct Shuffle(Permutation);

#[pymethods]
impl Shuffle {
    #[new]
    fn new(len: u64, seed: u64, path: Vec<String>, inverted: bool) -> Self {
        let forward = Permutation::new(key(seed, &path), len);
        Self(if inverted { forward.inverse() } else { forward })
    }

    fn cells(&self, py: Python<'_>) -> Cells {
        Cells::of(py, AnyTable::U64(Box::new(Self(self.0))), None)
    }

    fn look_up<'py>(&self, arrays: [Addresses<'py>; 1]) -> Result<Addresses<'py>> {
        let (py, mut indices) = (arrays[0].py(), borrow(&arrays[0])?.as_array().to_vec());
        py.detach(|| self.0.look_up(&mut indices))?;
        Ok(indices.into_pyarray(py))
    }
}

impl dicegrid::Cells<u64> for Shuffle {
    fn check(&self, Region { rows, .. }: Region) -> dicegrid::Result<()> {
        rows.iter().next_back().map_or(Ok(()), |last| self.0.get(last).map(drop))
    }

    fn read_cell(&self, row: u64, _: u64) -> u64 {
        self.0.get(row).expect("the row has been checked")
    }

    fn read_region(&self, Region { rows, .. }: Region, out: &mut [u64]) {
        if !out.is_empty() {
            let rows = rows.start()..rows.start() + rows.len();
            self.0.fill(rows, out).expect("the rows have been checked, and there is one column");
        }
    }
}
