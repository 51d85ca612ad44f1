//! `dicegrid sample`.

use anyhow::Context;
use dicegrid::distributions::Law;
use dicegrid::record::{Column, Content, Dtype, MethodName};
use dicegrid::{Layout, Region, Span};

use crate::address::{Address, Built, one_of};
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
    #[arg(long, default_value_t, help = format!("What fills the table: {}", Vec::from_iter(MethodName::all(1).map(MethodName::form)).join(", ")))]
    method: MethodName,
    #[command(flatten)]
    address: Address,
    /// A..B excludes B, and N means 0..N. Powers of two, such as 2^20, suit Sobol
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    rows: Span,
    /// As --rows [default: one column, two for a plot, or all that the distribution has]
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    columns: Option<Span>,
    /// For every column, such as normal or 'uniform(300,400)'; or for whole rows, such as 'sphere(3)'.
    /// `dicegrid info` lists them
    #[arg(long, default_value = "uniform")]
    distribution: Law,
    /// The next column of a design, such as 'layers=integer(2,9)' or 'solvent=choice(water,ethanol)'; repeat it for each
    #[arg(long, value_name = "NAME=DISTRIBUTION", value_parser = column, conflicts_with = "distribution", allow_hyphen_values = true)]
    column: Vec<Column>,
    /// Uniforms as u64 or u32 are raw bits [default: f64, or i64 if every column is discrete]
    #[arg(long, value_parser = one_of::<Dtype>(Dtype::FORMS))]
    dtype: Option<Dtype>,
}

impl TableOptions {
    pub fn resolve(self, default_columns: u64) -> anyhow::Result<(Built, Region)> {
        let content = match self.column.is_empty() {
            true => Content::Values(self.distribution),
            false => Content::Design(self.column),
        };
        let all = Span::new(0..content.columns().unwrap_or(default_columns))?;
        let (rows, columns) = (self.rows, self.columns.unwrap_or(all));
        let built = self.address.build(self.method, content, self.dtype)?;
        Ok((built, Region { rows, columns, layout: Layout::RowMajor }))
    }
}

/// A name may hold `=` and brackets, so this takes the last `=` that is outside the law's brackets.
fn column(text: &str) -> anyhow::Result<Column> {
    let (mut depth, mut is_quoted) = (0, false);
    let equals = text.rfind(|character| {
        match character {
            '"' => is_quoted = !is_quoted,
            ')' | ']' if !is_quoted => depth += 1,
            '(' | '[' if !is_quoted => depth -= 1,
            _ => {}
        }
        character == '=' && depth <= 0
    });
    let equals =
        equals.context("a column needs the form NAME=DISTRIBUTION, such as x=uniform(0,1)")?;
    Ok(Column { name: text[..equals].trim().into(), distribution: text[equals + 1..].parse()? })
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let (built, region) = arguments.table.resolve(1)?;
    arguments.export.run(built, region)
}
