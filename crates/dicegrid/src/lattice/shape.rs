//! The extents of a square lattice.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use crate::error::{Error, Result, ensure, error};
use crate::text::{parse_count, write_joined};

/// The number of sites along each axis. It prints and parses as `64x64x8`.
///
/// Sites are numbered in row-major order: the last axis varies fastest.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Vec<u64>);

impl Shape {
    /// The lattice with these extents.
    ///
    /// # Errors
    /// Unless there are 1 to 1,024 extents, each from 1 to 2^32 - 1.
    pub fn new(extents: &[u64]) -> Result<Self> {
        let rank = extents.len();
        ensure!(
            (1..=1024).contains(&rank),
            Parameter,
            "a lattice's shape needs 1 to 1024 axes",
            "{rank}"
        );
        for (axis, extent) in extents.iter().enumerate() {
            ensure!(
                (1..1 << 32).contains(extent),
                Parameter,
                "a lattice needs 0 < extent < 2^32",
                "{extent} on axis {axis}"
            );
        }
        Ok(Self(extents.into()))
    }

    /// The number of sites along each axis.
    pub fn extents(&self) -> &[u64] {
        &self.0
    }

    /// The number of axes.
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    /// The number of sites.
    ///
    /// # Errors
    /// If that overflows a `u64`. Such a lattice has coordinates but no site indices.
    pub fn sites(&self) -> Result<u64> {
        self.0.iter().try_fold(1, |sites, &extent| extent.checked_mul(sites)).ok_or_else(|| {
            error!(TooLarge, "site indices need a lattice of fewer than 2^64 sites", "{self}")
        })
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_joined(f, &self.0, "x")
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let extents = text.split(['x', 'X']).map(|extent| parse_count(extent)?.try_into().ok());
        Self::new(&extents.collect::<Option<Vec<_>>>().ok_or_else(|| {
            error!(Parse, "a shape needs extents below 2^32 joined by x, as in 64x64", "{text:?}")
        })?)
    }
}
