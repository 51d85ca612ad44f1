//! What the cells of a recipe's table hold.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, collections::BTreeMap, format, vec::Vec};

use super::Dtype;
use crate::distributions::{Law, List};
use crate::error::{Result, ensure, error};
use crate::lattice::Settings;

/// What a table's cells hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// The values of a law.
    Values(Law),
    /// The values of a [`List`] whose laws have names.
    Design(Vec<Column>),
    /// One sweep of lattice pairs, a row for each.
    Pairs {
        /// Their law.
        settings: Settings,
        /// The sweep.
        sweep: u64,
        /// Whether a row is two `u64` site indices, or else `i64` coordinates.
        sites: bool,
    },
}

/// An entry of a design.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its heading. A law of several values has the headings `name_0`, `name_1` and so on.
    pub name: String,
    /// Its law.
    pub distribution: Law,
}

impl Column {
    fn headings(&self) -> impl Iterator<Item = String> {
        let count = self.distribution.columns();
        (0..count.unwrap_or(1)).map(move |index| match count {
            Some(_) => format!("{}_{index}", self.name),
            None => self.name.clone(),
        })
    }
}

impl Content {
    /// The law of the values.
    ///
    /// # Errors
    /// For pairs, and for a design with no entries or with a heading that is blank or repeated.
    pub fn law(&self) -> Result<Law> {
        match self {
            Self::Values(law) => Ok(law.clone()),
            Self::Design(columns) => {
                check_names(columns)?;
                let laws = columns.iter().map(|column| column.distribution.clone());
                List::new(laws.collect()).map(Law::List)
            }
            Self::Pairs { .. } => Err(error!(Parameter, "a distribution is needed", "pairs")),
        }
    }

    /// The number of columns, unless they have no end.
    pub fn columns(&self) -> Option<u64> {
        match self {
            Self::Values(law) => law.columns(),
            Self::Design(columns) => {
                Some(columns.iter().map(|column| column.distribution.columns().unwrap_or(1)).sum())
            }
            Self::Pairs { sites: true, .. } => Some(2),
            Self::Pairs { settings, .. } => Some(3 * settings.shape.rank() as u64),
        }
    }

    /// The heading of each column in turn, if the columns have names.
    pub fn column_names(&self) -> Option<Box<dyn Iterator<Item = String> + '_>> {
        Some(match self {
            Self::Values(_) => return None,
            Self::Design(columns) => Box::new(columns.iter().flat_map(Column::headings)),
            Self::Pairs { sites: true, .. } => {
                Box::new(["source", "target"].into_iter().map(Into::into))
            }
            Self::Pairs { settings, .. } => {
                let axes =
                    |part| (0..settings.shape.rank()).map(move |axis| format!("{part}_{axis}"));
                Box::new(["source", "displacement", "target"].into_iter().flat_map(axes))
            }
        })
    }

    /// `f64` unless every column is discrete. Then `i64`, or `u64` for site indices and for
    /// integers that pass 2^63.
    pub fn natural_dtype(&self) -> Dtype {
        let largest = |law: &Law| Some(law.integer_bounds()?.1);
        let largest = match self {
            Self::Pairs { sites, .. } => return if *sites { Dtype::U64 } else { Dtype::I64 },
            Self::Values(law) => largest(law),
            Self::Design(columns) => columns
                .iter()
                .try_fold(0, |most, column| Some(largest(&column.distribution)?.max(most))),
        };
        largest.map_or(
            Dtype::F64,
            |largest| if largest > i64::MAX.into() { Dtype::U64 } else { Dtype::I64 },
        )
    }

    /// As [`Law::row_cost`].
    pub fn row_cost(&self) -> u64 {
        match self {
            Self::Values(law) => law.row_cost(),
            Self::Design(columns) => columns.iter().map(|one| one.distribution.row_cost()).sum(),
            Self::Pairs { settings, .. } => 8 * settings.shape.rank() as u64,
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        matches!(self, Self::Values(law) if law.is_plain())
    }

    /// Enough to recognise it by in an error.
    pub(super) fn in_brief(&self) -> String {
        match self {
            Self::Values(Law::Scalar(scalar)) => crate::text::excerpt(&scalar.to_string()).into(),
            Self::Values(Law::Joint(joint)) => joint.family().name.into(),
            Self::Values(_) | Self::Design(_) => "a design".into(),
            Self::Pairs { .. } => "pairs".into(),
        }
    }
}

fn check_names(columns: &[Column]) -> Result<()> {
    let rule = "each column needs a name of its own";
    let mut widths = BTreeMap::new();
    for Column { name, distribution } in columns {
        let is_new = widths.insert(name.as_str(), distribution.columns()).is_none();
        ensure!(is_new && !name.trim().is_empty(), Parameter, rule, "{name:?}");
    }
    // The numbered headings are not listed, since a path may have millions.
    for Column { name, .. } in columns.iter().filter(|one| one.distribution.columns().is_none()) {
        let is_taken = name.rsplit_once('_').is_some_and(|(stem, digits)| {
            let index = digits.parse::<u64>().ok().filter(|index| index.to_string() == digits);
            index.is_some() && index < widths.get(stem).copied().flatten()
        });
        ensure!(!is_taken, Parameter, rule, "{name:?}");
    }
    Ok(())
}
