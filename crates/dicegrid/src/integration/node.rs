//! What is kept of an aligned power of two of rows.
//!
//! Beside the sums, the guards need each replicate's first values, and its summaries over the first
//! 16, 32, 64, ... rows. The latter are nodes of the same tree, so they cost no further additions.

use alloc::vec::Vec;

use super::tree::{self, Scratch, Summary};

/// The rows of each replicate whose values are kept, and the rows of the shortest prefix.
pub(super) const FIRST_ROWS: u64 = 16;

/// A node of the [`tree`].
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub(super) rows: u64,
    pub(super) outputs: usize,
    /// A summary for each output. In a node that starts at row 0, those of its prefixes come
    /// first, shortest first.
    pub(super) summaries: Vec<Summary>,
    /// The values of those of its rows that are below [`FIRST_ROWS`], or none if some are unknown.
    pub(super) first_values: Vec<f64>,
}

impl Node {
    /// From a row of `outputs` values for each row from `start` on.
    pub(super) fn new(start: u64, values: &[f64], outputs: usize, scratch: &mut Scratch) -> Self {
        let rows = (values.len() / outputs) as u64;
        let shortest = if start == 0 { rows.min(FIRST_ROWS) } else { rows };
        let mut summaries = Vec::with_capacity((1 + (rows / shortest).ilog2() as usize) * outputs);
        let mut done = shortest as usize * outputs;
        tree::summarise(&values[..done], outputs, scratch, &mut summaries);
        let mut prefix = shortest;
        while prefix < rows {
            tree::summarise(&values[done..2 * done], outputs, scratch, &mut summaries);
            (done, prefix) = (2 * done, 2 * prefix);
            join_last_two(&mut summaries, outputs, prefix);
        }
        let first_values = values[..first_rows(start, rows) * outputs].to_vec();
        Self { rows, outputs, summaries, first_values }
    }

    /// Turns the first half of a node, which starts at `start`, into the whole.
    pub(super) fn join(&mut self, start: u64, second: Self) {
        let (half, own) = (self.rows, self.summaries.len() - self.outputs);
        self.rows *= 2;
        self.summaries.reserve_exact(self.outputs);
        self.summaries.extend(second.summaries);
        join_last_two(&mut self.summaries, self.outputs, self.rows);
        if start > 0 || half < FIRST_ROWS {
            self.summaries.drain(own..own + self.outputs);
        }
        self.first_values.extend(second.first_values);
        if self.first_values.len() != first_rows(start, self.rows) * self.outputs {
            self.first_values.clear();
        }
    }

    /// The summaries over all its rows.
    pub(super) fn whole(&self) -> &[Summary] {
        &self.summaries[self.summaries.len() - self.outputs..]
    }

    /// The summary of one output over its first 2^`level` rows, if that is kept.
    pub(super) fn prefix(&self, level: u32, output: usize) -> Option<&Summary> {
        let halvings = self.rows.ilog2().checked_sub(level)? as usize;
        let first = self.summaries.len().checked_sub((halvings + 1) * self.outputs)?;
        Some(&self.summaries[first + output])
    }
}

/// How many of a node's rows are below [`FIRST_ROWS`].
pub(super) fn first_rows(start: u64, rows: u64) -> usize {
    FIRST_ROWS.saturating_sub(start).min(rows) as usize
}

/// The last summaries are those of the two halves of `rows` rows. The second become the whole's.
fn join_last_two(summaries: &mut [Summary], outputs: usize, rows: u64) {
    let (before, second) = summaries.split_at_mut(summaries.len() - outputs);
    for (second, &first) in second.iter_mut().zip(&before[before.len() - outputs..]) {
        *second = Summary::parent(first, *second, rows);
    }
}
