//! From raw coordinates to sites.

use super::check_shape;
use crate::error::{Result, ensure, error};

/// How the original's lattice reads a coordinate that lies outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoundaryCondition {
    /// Modulo the extent.
    Periodic,
    /// In a mirror through the edge site: -1 is 1. Proposals at a wall are not symmetric.
    Reflective,
}

impl BoundaryCondition {
    /// The coordinate below `extent` that a raw one stands for.
    ///
    /// # Errors
    /// If `extent` is 0 or above 2^62.
    #[inline]
    pub fn wrap(self, extent: u64, coordinate: i64) -> Result<u64> {
        check_shape(&[extent])?;
        Ok(self.inside(extent, coordinate))
    }

    /// The row-major index of the site that raw coordinates stand for.
    ///
    /// # Errors
    /// If an extent is 0 or above 2^62, the ranks differ, or the lattice has 2^64 sites or more.
    #[inline]
    pub fn site(self, shape: &[u64], coordinates: &[i64]) -> Result<u64> {
        check_shape(shape)?;
        let (rank, given) = (shape.len(), coordinates.len());
        ensure!(
            given == rank,
            Parameter,
            "a site needs one coordinate for each axis",
            "{given} for {rank} axes"
        );
        let (mut sites, mut site) = (1u64, 0);
        for (&extent, &coordinate) in shape.iter().zip(coordinates) {
            sites = sites.checked_mul(extent).ok_or_else(|| {
                error!(TooLarge, "a lattice must have fewer than 2^64 sites", "shape {shape:?}")
            })?;
            site = site * extent + self.inside(extent, coordinate);
        }
        Ok(site)
    }

    #[inline]
    pub(super) fn inside(self, extent: u64, coordinate: i64) -> u64 {
        let extent = extent as i64;
        if (0..extent).contains(&coordinate) {
            return coordinate as u64;
        }
        match self {
            Self::Periodic => coordinate.rem_euclid(extent) as u64,
            Self::Reflective => {
                let period = (2 * (extent - 1)).max(1);
                let phase = coordinate.rem_euclid(period);
                phase.min(period - phase) as u64
            }
        }
    }
}
