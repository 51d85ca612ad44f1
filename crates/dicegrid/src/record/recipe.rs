//! A table described as data.

use alloc::{string::String, vec::Vec};

use super::any_table::boxed;
use super::{AnyTable, Content, Dtype, reference};
use crate::distributions::Law;
use crate::error::{Result, ensure, error};
use crate::lattice::Pairs;
use crate::{AnyMethod, Key, Method, MethodName};

/// All that defines a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// What fills the table, and its version.
    pub method: MethodName,
    /// Of at most [`MethodName::seed_bits`] bits, and `None` only where that is 0.
    pub seed: Option<u64>,
    /// Labels below the seed, as for [`Key::descend`]. For `splitmix64-indexed` values, the sweep
    /// and the domain.
    pub path: Vec<String>,
    /// What the cells hold.
    pub content: Content,
    /// The type of the values. A plain uniform read as `u64` or `u32` is the cell's raw bits.
    pub dtype: Dtype,
}

impl Recipe {
    /// Builds the table.
    ///
    /// # Errors
    /// If a parameter is invalid, or the method does not take this seed, path, content or dtype.
    pub fn table(&self) -> Result<AnyTable> {
        let (seed, dtype) = (self.checked_seed()?, self.dtype);
        let table = match self.method.keyed(Key::new(seed).descend(&self.path))? {
            Some(method) => self.keyed_table(method)?,
            None => reference::table(self, seed)?,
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

    fn keyed_table(&self, method: AnyMethod) -> Result<Option<AnyTable>> {
        let Content::Pairs { settings, sweep, sites } = &self.content else {
            let table = method.map(self.content.law()?);
            return Ok(match &table.distribution {
                law if law.is_plain() => boxed!(self.dtype, table, F64 | F32 | U64 | U32),
                Law::Joint(_) => boxed!(self.dtype, table, F64 | F32),
                _ => boxed!(self.dtype, table, F64 | F32 | I64 | U64 | U32),
            });
        };
        ensure!(
            self.method == MethodName::Philox,
            Parameter,
            "pairs need the method philox or splitmix64-indexed",
            "{}",
            self.method
        );
        let pairs = Pairs::new(method.key(), settings.clone())?;
        Ok(if *sites {
            boxed!(self.dtype, pairs.sites(*sweep)?, U64)
        } else {
            boxed!(self.dtype, pairs.coordinates(*sweep), I64)
        })
    }
}
