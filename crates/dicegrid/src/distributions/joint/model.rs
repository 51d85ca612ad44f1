//! What computes each law of a whole row, behind one interface.

use super::copula::Copula;
use super::multivariate_normal::Normals;
use super::sphere::Directions;
use super::vectors::Inputs;
use crate::distributions::AnyDistribution;
use crate::distributions::paths::{Brownian, Paths};
use crate::math::Float;
use crate::{Cells, Method, Region, Result};

/// A law of a whole row, with its factors and other tables built.
#[derive(Debug)]
pub(crate) enum Model {
    Sphere(Directions),
    Normal(Normals),
    Path(Brownian),
    Copula(Copula),
}

impl Model {
    /// The values in a row.
    pub(crate) fn columns(&self) -> u64 {
        match self {
            Self::Sphere(sphere) => sphere.dimensions as u64,
            Self::Normal(normal) => normal.mean.len() as u64,
            Self::Path(motion) => motion.columns(),
            Self::Copula(copula) => copula.marginals.len() as u64,
        }
    }

    /// The distribution of each column, for a law that is given them.
    pub(crate) fn marginals(&self) -> &[AnyDistribution] {
        if let Self::Copula(copula) = self { &copula.marginals } else { &[] }
    }

    /// The method's columns that are set aside for a row. A singular covariance leaves some unused,
    /// so that a change of rank moves no later law of a list.
    pub(crate) fn inputs(&self) -> u64 {
        match self {
            Self::Sphere(sphere) => sphere.inputs() as u64,
            Self::Copula(copula) => copula.inputs() as u64,
            _ => self.columns(),
        }
    }

    /// Roughly the plain cells that could be made in the time of a row.
    pub(crate) fn row_cost(&self) -> u64 {
        let factors = match self {
            Self::Sphere(_) => 0,
            Self::Normal(normal) => normal.rank as u64,
            Self::Path(motion) => motion.terms(),
            Self::Copula(copula) => 32 + copula.normals.rank as u64,
        };
        self.columns() * (1 + factors / 16)
    }

    pub(crate) fn check<F: Float>(&self, region: Region) -> Result<()> {
        match self {
            Self::Sphere(sphere) => sphere.check(region.columns),
            Self::Normal(normal) => normal.check::<F>(region.columns),
            Self::Path(motion) => motion.check::<F>(region.columns),
            Self::Copula(copula) => copula.check::<F>(region.columns),
        }
    }

    /// `first` is the method's first column that the law takes.
    pub(crate) fn read_cell<F: Float>(&self, method: &impl Method, first: u64, at: [u64; 2]) -> F {
        if let Self::Path(motion) = self {
            return paths(motion, method, first).read_cell(at[0], at[1]);
        }
        let mut cell = [F::zeroed()];
        self.read_region(method, first, Region::at(at[0], at[1]), &mut cell);
        cell[0]
    }

    pub(crate) fn read_region<F: Float>(
        &self,
        method: &impl Method,
        first: u64,
        region: Region,
        out: &mut [F],
    ) {
        match self {
            Self::Sphere(sphere) => sphere.read_region(Inputs { method, first }, region, out),
            Self::Normal(normal) => normal.read_region(Inputs { method, first }, region, out),
            Self::Path(motion) => paths(motion, method, first).read_region(region, out),
            Self::Copula(copula) => copula.read_region(Inputs { method, first }, region, out),
        }
    }
}

fn paths<'a, M>(motion: &'a Brownian, method: &'a M, first: u64) -> Paths<'a, Variates<'a, M>> {
    motion.driven_by(Variates { method, first })
}

/// The standard normals of a method's columns from `first` on.
struct Variates<'a, M> {
    method: &'a M,
    first: u64,
}

impl<M: Method, F: Float> Cells<F> for Variates<'_, M> {
    fn read_cell(&self, row: u64, column: u64) -> F {
        F::standard_normal(self.method.word(row, self.first + column))
    }

    fn read_region(&self, region: Region, out: &mut [F]) {
        Inputs { method: self.method, first: self.first }.normals_in(region, out);
    }
}
