//! A permutation as a table of one column, so that it is read like any other.

use dicegrid::permutation::Permutation;
use dicegrid::{Cells, Region, Result};

pub struct Shuffle(pub Permutation);

impl Cells<u64> for Shuffle {
    fn check(&self, Region { rows, .. }: Region) -> Result<()> {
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
