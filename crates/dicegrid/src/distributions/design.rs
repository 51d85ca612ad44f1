//! Tables whose distributions are chosen at run time.

use super::Marginal;
use super::marginals::Marginals;
use crate::{AnyMethod, Cells, Method, Region, Result, Scattered, Span, Table, Value};

/// A table under one distribution, or under one for each column.
///
/// A cell has the value that [`Method::map`] gives at the same address. It can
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
    marginals: Marginals,
}

impl<S: Method> Design<S> {
    /// Every column under the same distribution.
    pub fn new(source: S, distribution: impl Into<Marginal>) -> Self {
        Self { source, marginals: Marginals::everywhere(distribution.into()) }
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
        Ok(Self {
            source,
            marginals: Marginals::listed(distributions.into_iter().map(Into::into))?,
        })
    }

    /// Moves the list of [`Design::per_column`], so that its `j`-th distribution is on column
    /// `first + j`. One distribution for every column stays so.
    ///
    /// # Errors
    /// If the list would pass the last column.
    pub fn starting_at(self, first: u64) -> Result<Self> {
        Ok(Self { marginals: self.marginals.starting_at(first)?, ..self })
    }

    /// The same distributions on another source.
    pub fn with_source<R: Method>(&self, source: R) -> Design<R> {
        Design { source, marginals: self.marginals.clone() }
    }

    /// The uniform table.
    pub fn source(&self) -> &S {
        &self.source
    }

    /// The table's columns, unless it has them all.
    pub fn columns(&self) -> Option<Span> {
        self.marginals.columns
    }
}

impl<S> Table for Design<S> {}

impl<S: Method, T: Value> Cells<T> for Design<S> {
    fn check(&self, region: Region) -> Result<()> {
        self.source.check_limits(region, size_of::<T>())?;
        self.marginals.check::<T>(region.columns)
    }

    fn read_cell(&self, row: u64, column: u64) -> T {
        self.marginals.reader(column).read_cell(&self.source, row, column)
    }

    fn read_scattered(&self, cells: Scattered<'_>, out: &mut [T]) {
        self.marginals.read_scattered(&self.source, cells, out);
    }

    fn read_region(&self, region: Region, out: &mut [T]) {
        self.marginals.read_region(&self.source, region, out);
    }
}
