//! Partial results.

use alloc::collections::BTreeMap;
use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Range};

use super::Piece;
use super::node::Node;
use super::tree::{self, Scratch};
use crate::error::{Error, Result, ensure, error};
use crate::{AnyMethod, Method};

/// What decides the value at a row. Sums are only ever combined within one job.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Job {
    pub(super) method: AnyMethod,
    pub(super) dimensions: u64,
    pub(super) label: String,
}

impl Job {
    pub(super) fn check_same(&self, other: &Self) -> Result<()> {
        ensure!(self == other, Mismatch, "sums must belong to the same job", "{self} and {other}");
        Ok(())
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { method, dimensions, label } = self;
        write!(
            f,
            "({}, key {}, {dimensions} dimensions, label {label:?})",
            method.method_name(),
            method.key()
        )
    }
}

/// A replicate and a row.
pub(super) type Address = (u32, u64);

/// The sums of an integrand over any set of rows of any replicates: a checkpoint, or a worker's
/// answer. Start from [`Integral::sums`](super::Integral::sums).
///
/// Sums over the same rows are equal to the bit, however they were cut and in whatever order they
/// were merged. They also hold the extremes that the interval's guards need. Their size grows with
/// the logarithm of the number of rows.
///
/// With the `serde` feature they can be stored, exactly, in a form that later releases will read.
#[derive(Clone, Debug, PartialEq)]
pub struct Sums {
    pub(super) job: Job,
    /// By first row. No two overlap, and no two are the halves of a larger node.
    pub(super) nodes: BTreeMap<Address, Node>,
}

impl Sums {
    /// The number of points that have been added, over all replicates.
    pub fn points(&self) -> u64 {
        self.nodes.values().map(|node| node.rows).sum()
    }

    /// Adds an integrand's values at a piece's points: the same number for each, point after point.
    ///
    /// # Errors
    /// If a value is NaN or infinite, the number of values is wrong, or a row has been added
    /// before. Nothing is added then.
    pub fn add(&mut self, piece: &Piece, values: &[f64]) -> Result<()> {
        piece.check()?;
        let (points, len) = (piece.points(), values.len() as u64);
        if points == 0 && len == 0 {
            return Ok(());
        }
        ensure!(
            len > 0 && len.is_multiple_of(points),
            Buffer,
            "an integrand must give the same number of values, at least 1, for each point",
            "{len} values for {points} points"
        );
        let outputs = (len / points) as usize;
        let (mut nodes, mut rest, mut scratch) = (Vec::new(), values, Scratch::default());
        for replicate in piece.replicates.clone() {
            for rows in tree::nodes(piece.rows.clone()) {
                let (address, rows) = ((replicate, rows.start), rows.end - rows.start);
                let values;
                (values, rest) = rest.split_at(rows as usize * outputs);
                let node = Node::new(address.1, values, outputs, &mut scratch);
                // A NaN or an infinity survives every addition.
                if !node.whole().iter().all(|summary| summary.sum.high.is_finite()) {
                    return Err(not_finite(address, values, outputs));
                }
                self.check_fits(address, &node)?;
                nodes.push((address, node));
            }
        }
        nodes.into_iter().for_each(|(address, node)| self.insert(address, node));
        Ok(())
    }

    /// Adds the sums of other rows.
    ///
    /// # Errors
    /// If they have another method, key, number of dimensions, label or number of outputs, or share
    /// a row with these. Nothing is added then.
    pub fn merge(&mut self, other: Self) -> Result<()> {
        self.job.check_same(&other.job)?;
        other.nodes.iter().try_for_each(|(&address, node)| self.check_fits(address, node))?;
        other.nodes.into_iter().for_each(|(address, node)| self.insert(address, node));
        Ok(())
    }

    /// The number of the integrand's values at a point, once any have been added.
    pub fn outputs(&self) -> Option<usize> {
        self.nodes.values().next().map(|node| node.outputs)
    }

    pub(super) fn check_fits(&self, (replicate, start): Address, node: &Node) -> Result<()> {
        let (outputs, end) = (node.outputs, start + node.rows);
        let earlier = self.outputs().unwrap_or(outputs);
        ensure!(
            outputs == earlier,
            Mismatch,
            "an integrand must always give the same number of values for a point",
            "{earlier} and then {outputs}"
        );
        if let Some((&(_, first), last)) =
            self.nodes.range((replicate, 0)..(replicate, end)).next_back()
        {
            ensure!(
                first + last.rows <= start,
                Mismatch,
                "a row must be added only once",
                "row {} of replicate {replicate} again",
                first.max(start)
            );
        }
        Ok(())
    }

    /// Adds a node that [fits](Self::check_fits), and joins halves as they meet.
    pub(super) fn insert(&mut self, (replicate, mut start): Address, mut node: Node) {
        use alloc::collections::btree_map::Entry::Occupied;

        while let Occupied(sibling) = self.nodes.entry((replicate, start ^ node.rows))
            && sibling.get().rows == node.rows
        {
            let mut right = sibling.remove();
            if start & node.rows != 0 {
                start -= node.rows;
                core::mem::swap(&mut node, &mut right);
            }
            node.join(start, right);
        }
        self.nodes.insert((replicate, start), node);
    }

    /// The rows below `points` that the first `replicates` lack. No node may reach past them.
    pub(super) fn missing(&self, replicates: u32, points: u64) -> Vec<Piece> {
        let mut pieces = Vec::<Piece>::new();
        let mut note = |replicate: u32, rows: Range<u64>| match pieces.last_mut() {
            _ if rows.is_empty() => {}
            Some(last) if last.rows == rows && last.replicates.end == replicate => {
                last.replicates.end += 1;
            }
            _ => pieces.push(Piece { replicates: replicate..replicate + 1, rows }),
        };
        let mut nodes = self.nodes.iter().peekable();
        for replicate in 0..replicates {
            let mut next = 0;
            while let Some((&(_, start), node)) = nodes.next_if(|(at, _)| at.0 == replicate) {
                note(replicate, next..start);
                next = start + node.rows;
            }
            note(replicate, next..points);
        }
        pieces
    }
}

#[cold]
fn not_finite((replicate, start): Address, values: &[f64], outputs: usize) -> Error {
    let Some(at) = values.iter().position(|value| !value.is_finite()) else {
        return error!(
            NotFinite,
            "the sum of an integrand's values must fit an f64",
            "an overflow in replicate {replicate}, from row {start}"
        );
    };
    error!(
        NotFinite,
        "an integrand's values must be finite",
        "{} in replicate {replicate}, row {}, output {}",
        values[at],
        start + (at / outputs) as u64,
        at % outputs
    )
}
