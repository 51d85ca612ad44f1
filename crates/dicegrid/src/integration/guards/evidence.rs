//! One output's view of the sums of a finished round.

use alloc::vec::Vec;

use crate::integration::Sums;
use crate::integration::node::{FIRST_ROWS, Node};
use crate::integration::tree::Summary;

/// What the guards know of one output. *Level* j stands for the first 2^j rows of each replicate.
pub(in crate::integration) struct Evidence<'a> {
    /// Each replicate's node from row 0.
    first_nodes: &'a [&'a Node],
    output: usize,
    /// Each replicate's summary over all its rows.
    pub(super) totals: &'a [Summary],
    pub(super) means: &'a [f64],
}

impl<'a> Evidence<'a> {
    /// Calls `visit` for each output in turn, with its evidence and its replicates' means.
    pub(in crate::integration) fn for_each<E>(
        sums: &Sums,
        points: u64,
        mut visit: impl FnMut(&Evidence<'_>, &[f64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let first_nodes: Vec<&Node> =
            sums.nodes.iter().filter(|(address, _)| address.1 == 0).map(|(_, node)| node).collect();
        let mut totals = alloc::vec![Summary::EMPTY; first_nodes.len()];
        let mut means = Vec::new();
        for output in 0..sums.outputs().unwrap_or(0) {
            totals.fill(Summary::EMPTY);
            for (&(replicate, _), node) in &sums.nodes {
                let total = &mut totals[replicate as usize];
                *total = Summary::parent(*total, node.whole()[output], u64::MAX);
            }
            means.clear();
            means.extend(totals.iter().map(|total| total.sum.high / points as f64));
            let evidence =
                Evidence { first_nodes: &first_nodes, output, totals: &totals, means: &means };
            visit(&evidence, &means)?;
        }
        Ok(())
    }

    /// The greatest value less the least, or 0 if they are unknown.
    pub(super) fn range(&self) -> f64 {
        let mut all = Summary::EMPTY;
        self.totals.iter().for_each(|total| all.include(total.least, total.greatest));
        (all.greatest - all.least).max(0.0)
    }

    /// The highest level.
    pub(super) fn top(&self) -> u32 {
        self.first_nodes[0].rows.ilog2()
    }

    /// Fills `out` with a number for each replicate at a level. Returns whether all were known.
    pub(super) fn at_level(
        &self,
        level: u32,
        out: &mut Vec<f64>,
        number: impl Fn(&Summary) -> f64,
    ) -> bool {
        out.clear();
        if 1 << level >= FIRST_ROWS {
            let prefixes =
                self.first_nodes.iter().map_while(|node| node.prefix(level, self.output));
            out.extend(prefixes.map(number));
        } else {
            for node in self.first_nodes.iter().filter(|node| !node.first_values.is_empty()) {
                let mut summary = Summary::EMPTY;
                for value in self.values_of(node).take(1 << level) {
                    summary.sum.high += value;
                    summary.include(value, value);
                }
                out.push(number(&summary));
            }
        }
        out.len() == self.first_nodes.len() && out.iter().all(|number| number.is_finite())
    }

    /// The first values of every replicate, one replicate after another, if all are known.
    pub(super) fn first_values(&self) -> Option<Vec<f64>> {
        let mut values = Vec::with_capacity(self.first_nodes.len() * FIRST_ROWS as usize);
        for node in self.first_nodes {
            if node.first_values.is_empty() {
                return None;
            }
            values.extend(self.values_of(node));
        }
        Some(values)
    }

    fn values_of(&self, node: &'a Node) -> impl Iterator<Item = f64> + use<'a> {
        let output = self.output;
        node.first_values.chunks_exact(node.outputs).map(move |row| row[output])
    }
}
