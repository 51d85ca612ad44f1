//! `dicegrid sample`.

use anyhow::Context;
use dicegrid::distributions::AnyDistribution;
use dicegrid::record::{Column, Content, Dtype, MethodName, Recipe};
use dicegrid::{Layout, Region, Span};

use crate::address::{Address, one_of};
use crate::export::Export;

/// Write a rectangle of a table: a row for each sample, and a column for each dimension
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    table: TableOptions,
    #[command(flatten)]
    export: Export,
}

/// The options that `sample` and `plot` share.
#[derive(clap::Args)]
pub struct TableOptions {
    /// What fills the table
    #[arg(long, default_value_t, value_parser = one_of::<MethodName>(MethodName::FORMS))]
    method: MethodName,
    #[command(flatten)]
    address: Address,
    /// A..B excludes B, and N means 0..N. Powers of two, such as 2^20, suit Sobol
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    rows: Span,
    /// As --rows [default: one column, two for a plot, or all that --column names]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    columns: Option<Span>,
    /// For every column, such as normal or 'uniform(300,400)'; `dicegrid info` lists them
    #[arg(long, default_value = "uniform")]
    distribution: AnyDistribution,
    /// The next column of a design, such as 'layers=integer(2,9)'; repeat it for each
    #[arg(long, value_name = "NAME=DISTRIBUTION", value_parser = column, conflicts_with = "distribution", allow_hyphen_values = true)]
    column: Vec<Column>,
    /// Uniforms as u64 or u32 are raw bits [default: f64, or i64 if every column is discrete]
    #[arg(long, value_parser = one_of::<Dtype>(Dtype::FORMS))]
    dtype: Option<Dtype>,
}

impl TableOptions {
    pub fn resolve(self, default_columns: u64) -> anyhow::Result<(Recipe, Region)> {
        let (width, content) = match self.column.len() {
            0 => (default_columns, Content::Values(self.distribution)),
            named => (named as u64, Content::Design(self.column)),
        };
        let columns = self.columns.unwrap_or(Span::new(0..width)?);
        let recipe = self.address.recipe(self.method, content, self.dtype)?;
        Ok((recipe, Region { rows: self.rows, columns, layout: Layout::RowMajor }))
    }
}

/// A name may hold `=` and brackets. A distribution has one opening bracket at most, and no `=`
/// before it.
fn column(text: &str) -> anyhow::Result<Column> {
    let arguments = text.rfind('(').filter(|_| text.trim_end().ends_with(')'));
    let equals = text[..arguments.unwrap_or(text.len())].rfind('=');
    let equals =
        equals.context("a column needs the form NAME=DISTRIBUTION, such as x=uniform(0,1)")?;
    Ok(Column { name: text[..equals].trim().into(), distribution: text[equals + 1..].parse()? })
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let (recipe, region) = arguments.table.resolve(1)?;
    arguments.export.run(recipe, region)
}
