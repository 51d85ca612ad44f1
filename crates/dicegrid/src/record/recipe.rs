//! A table described as data.

use alloc::{collections::BTreeSet, format, string::String, vec, vec::Vec};

use super::any_table::boxed;
use super::{AnyTable, Dtype, MethodName, reference};
use crate::distributions::{AnyDistribution, Design};
use crate::error::{Result, ensure, error};
use crate::lattice::{Pairs, Settings};
use crate::reference::sobol_burley::{SobolBurley, Version};
use crate::{AnyMethod, Key, Philox, Sobol, UnscrambledSobol};

/// All that defines a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// What fills the table.
    pub method: MethodName,
    /// Of at most [`MethodName::seed_bits`] bits, and `None` only where that is 0.
    pub seed: Option<u64>,
    /// Labels below the seed, as for [`Key::named`]. For `splitmix64-indexed` values, the sweep
    /// and the domain.
    pub path: Vec<String>,
    /// What the cells hold.
    pub content: Content,
    /// The type of the values. A plain uniform read as `u64` or `u32` is the cell's raw bits.
    pub dtype: Dtype,
}

/// What a table's cells hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// One distribution in every column.
    Values(AnyDistribution),
    /// A distribution for each of the first columns.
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

/// A column of a design.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its heading.
    pub name: String,
    /// Its distribution.
    pub distribution: AnyDistribution,
}

impl Content {
    /// The heading of every column, unless the columns are endless.
    pub fn column_names(&self) -> Option<Vec<String>> {
        match self {
            Self::Values(_) => None,
            Self::Design(columns) => {
                Some(columns.iter().map(|column| column.name.clone()).collect())
            }
            Self::Pairs { sites: true, .. } => Some(vec!["source".into(), "target".into()]),
            Self::Pairs { settings, .. } => {
                let axes =
                    |part| (0..settings.shape.rank()).map(move |axis| format!("{part}_{axis}"));
                Some(["source", "displacement", "target"].into_iter().flat_map(axes).collect())
            }
        }
    }

    /// Whether a column holds only whole numbers.
    pub fn is_discrete(&self, column: u64) -> bool {
        match self {
            Self::Values(distribution) => distribution.is_discrete(),
            Self::Design(columns) => {
                let column = usize::try_from(column).ok().and_then(|column| columns.get(column));
                column.is_some_and(|column| column.distribution.is_discrete())
            }
            Self::Pairs { .. } => true,
        }
    }

    /// `f64` unless every column is discrete. Then `i64`, or `u64` for site indices and for
    /// integers that pass 2^63.
    pub fn natural_dtype(&self) -> Dtype {
        let largest = |distribution: &AnyDistribution| Some(distribution.integer_bounds()?.1);
        let largest = match self {
            Self::Pairs { sites, .. } => return if *sites { Dtype::U64 } else { Dtype::I64 },
            Self::Values(distribution) => largest(distribution),
            Self::Design(columns) => columns
                .iter()
                .try_fold(0, |most, column| Some(largest(&column.distribution)?.max(most))),
        };
        largest.map_or(
            Dtype::F64,
            |largest| if largest > i64::MAX.into() { Dtype::U64 } else { Dtype::I64 },
        )
    }

    pub(super) fn is_plain(&self) -> bool {
        matches!(self, Self::Values(distribution) if *distribution == AnyDistribution::default())
    }
}

impl Recipe {
    /// Builds the table.
    ///
    /// # Errors
    /// If a parameter is invalid, or the method does not take this seed, path, content or dtype.
    pub fn table(&self) -> Result<AnyTable> {
        let (seed, dtype) = (self.checked_seed()?, self.dtype);
        let key = || self.path.iter().fold(Key::new(seed), |key, label| key.named(label));
        let table = match self.method {
            MethodName::Sobol => self.keyed_table(AnyMethod::Sobol(Sobol::new(key())))?,
            MethodName::Philox => self.keyed_table(AnyMethod::Philox(Philox::new(key())))?,
            MethodName::Splitmix64Indexed => reference::indexed_table(self, seed)?,
            MethodName::SobolUnscrambled => {
                self.check_plain()?;
                boxed!(dtype, UnscrambledSobol, F64 | F32 | U64 | U32)
            }
            MethodName::SobolBurley03 | MethodName::SobolBurley05 => {
                self.check_plain()?;
                let version = if self.method == MethodName::SobolBurley03 {
                    Version::V0_3
                } else {
                    Version::V0_5
                };
                boxed!(dtype, SobolBurley::new(version, seed as u32), F64 | F32)
            }
        };
        table.ok_or_else(|| {
            let (method, natural) = (self.method, self.content.natural_dtype());
            error!(
                Parameter,
                "the dtype must be one that the values come in",
                "{dtype} from {method}; try {natural}"
            )
        })
    }

    fn checked_seed(&self) -> Result<u64> {
        let (method, bits) = (self.method, self.method.seed_bits());
        let Some(seed) = self.seed else {
            ensure!(bits == 0, Parameter, "this method needs a seed", "none for {method}");
            return Ok(0);
        };
        ensure!(
            bits > 0,
            Parameter,
            "this method is not random and takes no seed",
            "seed {seed} for {method}"
        );
        ensure!(
            seed.leading_zeros() >= 64 - bits,
            Parameter,
            "the seed must fit the method",
            "{seed} for the {bits} bits of {method}"
        );
        Ok(seed)
    }

    fn check_plain(&self) -> Result<()> {
        let method = self.method;
        ensure!(
            self.path.is_empty(),
            Parameter,
            "this method has no keys and takes no path",
            "{:?} for {method}",
            self.path
        );
        let given: &dyn core::fmt::Display = match &self.content {
            Content::Values(distribution) => distribution,
            Content::Design(_) => &"a design",
            Content::Pairs { .. } => &"pairs",
        };
        ensure!(
            self.content.is_plain(),
            Parameter,
            "this method takes no distribution, since its points are corners such as the origin",
            "{given} for {method}; try sobol"
        );
        Ok(())
    }

    fn keyed_table(&self, method: AnyMethod) -> Result<Option<AnyTable>> {
        let design = match &self.content {
            content if content.is_plain() => {
                return Ok(boxed!(self.dtype, method, F64 | F32 | U64 | U32));
            }
            Content::Values(distribution) => Design::new(method, distribution),
            Content::Design(columns) => {
                check_names(columns)?;
                Design::per_column(method, columns.iter().map(|column| &column.distribution))?
            }
            Content::Pairs { settings, sweep, sites } => {
                let AnyMethod::Philox(_) = method else {
                    return Err(error!(
                        Parameter,
                        "pairs need the method philox or splitmix64-indexed", "{}", self.method
                    ));
                };
                let pairs = Pairs::new(crate::Method::key(&method), settings.clone())?;
                return Ok(if *sites {
                    boxed!(self.dtype, pairs.sites(*sweep)?, U64)
                } else {
                    boxed!(self.dtype, pairs.coordinates(*sweep), I64)
                });
            }
        };
        Ok(boxed!(self.dtype, design, F64 | F32 | I64 | U64 | U32))
    }
}

fn check_names(columns: &[Column]) -> Result<()> {
    let mut seen = BTreeSet::new();
    for Column { name, .. } in columns {
        ensure!(
            !name.trim().is_empty() && seen.insert(name),
            Parameter,
            "each column needs a name of its own",
            "{name:?}"
        );
    }
    Ok(())
}
