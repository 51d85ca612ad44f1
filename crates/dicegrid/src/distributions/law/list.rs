//! Laws side by side.

use alloc::{sync::Arc, vec::Vec};

use super::Law;
use crate::distributions::marginals::Marginals;
use crate::distributions::{AnyDistribution, Joint};
use crate::error::{Result, ensure};
use crate::{Region, Span};

/// The most lists within one another.
const DEEPEST: usize = 8;

/// Laws side by side, each on the method's next columns. A distribution of one value takes one.
#[derive(Clone, Debug)]
pub struct List(Arc<Arranged>);

#[derive(Debug)]
struct Arranged {
    laws: Vec<Law>,
    /// In the order of their columns, and never none.
    parts: Vec<Part>,
    depth: usize,
    row_cost: u64,
}

/// Columns that are made together.
#[derive(Debug)]
pub(super) struct Part {
    pub(super) columns: Span,
    /// The method's columns that they are made from.
    pub(super) inputs: Span,
    pub(super) maker: Maker,
}

#[derive(Debug)]
pub(super) enum Maker {
    /// Neighbouring distributions of one value, and the same on their columns of the method.
    Scalars(Vec<AnyDistribution>, Marginals),
    Joint(Joint),
}

impl List {
    /// # Errors
    /// If there are no laws, or lists lie more than 8 deep.
    pub fn new(laws: Vec<Law>) -> Result<Self> {
        ensure!(!laws.is_empty(), Parameter, "a design needs a column", "none");
        let depths =
            laws.iter().map(|law| if let Law::List(list) = law { list.0.depth } else { 0 });
        let depth = depths.max().unwrap_or(0) + 1;
        Self::check_depth(depth)?;

        let mut leaves = Vec::new();
        collect_leaves(&laws, &mut leaves);
        let (mut parts, mut column, mut input) = (Vec::new(), 0, 0);
        for run in leaves.chunk_by(|a, b| matches!((a, b), (Law::Scalar(_), Law::Scalar(_)))) {
            let count = |own: Option<u64>| own.unwrap_or(run.len() as u64);
            let columns = Span::with_len(column, count(run[0].columns()))?;
            let inputs = Span::with_len(input, count(run[0].inputs()))?;
            let maker = if let Law::Joint(joint) = run[0] {
                Maker::Joint(joint.clone())
            } else {
                let scalars =
                    Vec::from_iter(run.iter().filter_map(|law| law.scalar_at(0).cloned()));
                let marginals = Marginals::listed(scalars.iter().map(Into::into))?;
                Maker::Scalars(scalars, marginals.starting_at(input)?)
            };
            parts.push(Part { columns, inputs, maker });
            (column, input) = (column + columns.len(), input + inputs.len());
        }
        let row_cost = laws.iter().map(Law::row_cost).sum();
        Ok(Self(Arc::new(Arranged { laws, parts, depth, row_cost })))
    }

    /// The laws, as they were given.
    pub fn laws(&self) -> &[Law] {
        &self.0.laws
    }

    pub(super) fn check_depth(depth: usize) -> Result<()> {
        ensure!(depth <= DEEPEST, TooLarge, "lists of laws lie at most 8 deep", "more");
        Ok(())
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.0.parts
    }

    fn last(&self) -> &Part {
        &self.0.parts[self.0.parts.len() - 1]
    }

    pub(super) fn columns(&self) -> u64 {
        self.last().columns.end() as u64
    }

    pub(super) fn inputs(&self) -> u64 {
        self.last().inputs.end() as u64
    }

    pub(super) fn row_cost(&self) -> u64 {
        self.0.row_cost
    }

    /// The parts from the one that holds a column on.
    pub(super) fn parts_from(&self, column: u64) -> &[Part] {
        let parts = self.parts();
        &parts[parts.partition_point(|part| part.columns.end() <= column.into())..]
    }

    /// Each part that has some of a region's columns, with its cells among them.
    pub(super) fn cut(&self, region: Region) -> impl Iterator<Item = (&Part, Region)> {
        self.parts_from(region.columns.start()).iter().map_while(move |part| {
            let start = part.columns.start().max(region.columns.start());
            let columns = Span::between(start.into(), part.columns.end().min(region.columns.end()));
            Some((
                part,
                Region { columns: columns.ok().filter(|span| !span.is_empty())?, ..region },
            ))
        })
    }

    pub(super) fn scalar_at(&self, column: u64) -> Option<&AnyDistribution> {
        match self.parts_from(column).first()? {
            Part { columns, maker: Maker::Scalars(scalars, _), .. } => {
                scalars.get((column - columns.start()) as usize)
            }
            Part { columns, maker: Maker::Joint(joint), .. } => {
                joint.model.marginals().get((column - columns.start()) as usize)
            }
        }
    }
}

impl Part {
    /// Some of the part's cells, with columns that count from its first.
    pub(super) fn own(&self, region: Region) -> Region {
        let start = region.columns.start() - self.columns.start();
        Region { columns: Span::first(region.columns.len()), ..region }.moved_right(start)
    }
}

fn collect_leaves<'a>(laws: &'a [Law], leaves: &mut Vec<&'a Law>) {
    for law in laws {
        match law {
            Law::List(list) => collect_leaves(list.laws(), leaves),
            leaf => leaves.push(leaf),
        }
    }
}

impl PartialEq for List {
    fn eq(&self, other: &Self) -> bool {
        self.laws() == other.laws()
    }
}
