//! Tables whose distributions are chosen at run time.

use alloc::sync::Arc;

use super::marginal::Reader;
use super::{Marginal, Source};
use crate::error::{Result, ensure};
use crate::table::output::AnyOutput;
use crate::table::tiles::by_columns;
use crate::table::value::Form;
use crate::{AnyMethod, Cells, Region, Scattered, Span, Table, Value};

/// A table under one distribution, or under one for each column.
///
/// A cell has the value that [`Method::map`](crate::Method::map) gives at the same address. It can
/// be read as `f32` or `f64`, and as an integer type where all the columns read are discrete. A
/// type that cannot hold the values, integers exactly, is refused. A clone shares its storage.
///
/// ```
/// use dicegrid::distributions::{AnyDistribution, Design};
/// use dicegrid::{Key, Sobol, Table};
///
/// let columns = ["uniform(300,400)", "loguniform(1e-3,1)", "integer(2,9)"];
/// let columns: Vec<AnyDistribution> = columns.map(str::parse).into_iter().collect::<Result<_, _>>()?;
/// let design = Design::per_column(Sobol::new(Key::new(1)), columns)?;
/// let mut task = [0.0; 3];
/// design.fill(17..18, 0..3, &mut task)?;
/// assert_eq!(task[2], design.try_get::<i64>(17, 2)? as f64);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Design<S = AnyMethod> {
    source: S,
    /// One for each of `columns`, or one for the whole table.
    marginals: Arc<[Marginal]>,
    columns: Option<Span>,
}

impl<S: Source> Design<S> {
    /// Every column under the same distribution.
    pub fn new(source: S, distribution: impl Into<Marginal>) -> Self {
        Self { source, marginals: [distribution.into()].into(), columns: None }
    }

    /// Column `j` under the `j`-th distribution, whichever region is read. The table has no other
    /// columns.
    ///
    /// # Errors
    /// If there are no distributions.
    pub fn per_column(
        source: S,
        distributions: impl IntoIterator<Item: Into<Marginal>>,
    ) -> Result<Self> {
        let marginals: Arc<[Marginal]> = distributions.into_iter().map(Into::into).collect();
        ensure!(!marginals.is_empty(), Parameter, "a design needs a column", "none");
        Ok(Self { source, columns: Some(Span::first(marginals.len() as u64)), marginals })
    }

    /// Moves the list of [`Design::per_column`], so that its `j`-th distribution is on column
    /// `first + j`. One distribution for every column stays so.
    ///
    /// # Errors
    /// If the list would pass the last column.
    pub fn starting_at(self, first: u64) -> Result<Self> {
        let columns = self.columns.map(|columns| Span::with_len(first, columns.len()));
        Ok(Self { columns: columns.transpose()?, ..self })
    }

    /// The same distributions on another source.
    pub fn with_source<R: Source>(&self, source: R) -> Design<R> {
        Design { source, marginals: self.marginals.clone(), columns: self.columns }
    }

    /// The uniform table.
    pub fn source(&self) -> &S {
        &self.source
    }

    /// The table's columns, unless it has them all.
    pub fn columns(&self) -> Option<Span> {
        self.columns
    }

    fn reader<T: Value>(&self, column: u64) -> Reader<'_, T> {
        let index = self.columns.map_or(0, |columns| column - columns.start());
        self.marginals[index as usize].reader().expect("the region has been checked")
    }
}

impl<S> Table for Design<S> {}

impl<S: Source, T: Value> Cells<T> for Design<S> {
    fn check(&self, region: Region) -> Result<()> {
        self.source.check_words(region, size_of::<T>())?;
        let wanted = region.columns;
        let marginals = match self.columns {
            Some(columns) if !wanted.is_empty() => {
                ensure!(
                    columns.start() <= wanted.start() && wanted.end() <= columns.end(),
                    Range,
                    "a design has only the columns that have a distribution",
                    "columns {wanted} of {columns}"
                );
                &self.marginals[wanted.within(columns)]
            }
            _ => &self.marginals[..],
        };
        marginals.iter().try_for_each(|marginal| marginal.reader::<T>()?.check())
    }

    fn read_cell(&self, row: u64, column: u64) -> T {
        self.reader(column).read_cell(&self.source, row, column)
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        let Some(&first) = cells.columns().first() else { return };
        if self.columns.is_none() || cells.columns().iter().all(|&column| column == first) {
            return self.reader(first).read_scattered(&self.source, cells, out);
        }
        self.source.read_scattered_words(cells, AnyOutput::new(out, Form::Bits, None));
        for (value, (row, column)) in out.iter_mut().zip(cells.iter()) {
            *value =
                self.reader(column).at_word(&self.source, bytemuck::cast(*value), [row, column]);
        }
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        if out.is_empty() {
            return;
        }
        if self.columns.is_none() || region.columns.len() == 1 {
            return self.reader(region.columns.start()).read_region(&self.source, region, out);
        }
        by_columns(region, out, &mut |tile, values| {
            self.source.read_words(tile, AnyOutput::new(values, Form::Bits, None));
            let height = tile.rows.len() as usize;
            for (columns, values) in tile.columns.chunks(1).zip(values.chunks_mut(height)) {
                self.reader(columns.start()).invert(
                    &self.source,
                    Region { columns, ..tile },
                    values,
                );
            }
        });
    }
}
