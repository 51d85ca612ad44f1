//! One type for every table of floats that can be put on a source of uniforms.

use std::sync::Arc;

use dicegrid::distributions::{Design, MultivariateNormal, Source, Sphere};
use dicegrid::paths::Brownian;
use dicegrid::record::{AnyTable, Dtype};
use dicegrid::{Cells, Region, Scattered};

use crate::error::{Result, refuse};

#[derive(Clone)]
pub enum Law<S> {
    Plain(S),
    Marginals(Design<S>),
    Sphere(Sphere<S>),
    Normal(MultivariateNormal<S>),
    /// With the standard normals that drive it.
    Brownian(Arc<Brownian>, Design<S>),
}

impl<S: Source> Law<S> {
    pub fn with_source<R: Source>(&self, source: R) -> Law<R> {
        match self {
            Self::Plain(_) => Law::Plain(source),
            Self::Marginals(design) => Law::Marginals(design.with_source(source)),
            Self::Sphere(sphere) => Law::Sphere(
                Sphere::new(source, sphere.dimensions()).expect("it was valid on another source"),
            ),
            Self::Normal(normal) => Law::Normal(normal.with_source(source)),
            Self::Brownian(motion, normals) => {
                Law::Brownian(motion.clone(), normals.with_source(source))
            }
        }
    }

    /// Roughly the plain cells that could be made in the time of a row, however few of its columns
    /// are read; 0 if columns are made apart.
    pub fn row_cost(&self) -> u64 {
        match self {
            Self::Plain(_) | Self::Marginals(_) => 0,
            Self::Sphere(sphere) => sphere.dimensions() as u64,
            Self::Normal(normal) => (normal.dimensions() * (1 + normal.rank() / 16)) as u64,
            Self::Brownian(motion, _) => motion.columns() * (1 + motion.factors() / 16),
        }
    }

    pub fn into_table(self, dtype: Dtype) -> Result<AnyTable>
    where
        Self: Cells<f32> + Cells<f64>,
        S: Send + 'static,
    {
        Ok(match (dtype, self) {
            (Dtype::F64, law) => AnyTable::F64(Box::new(law)),
            (Dtype::F32, law) => AnyTable::F32(Box::new(law)),
            (Dtype::I64, Self::Marginals(design)) => AnyTable::I64(Box::new(design)),
            (Dtype::U64, Self::Marginals(design)) => AnyTable::U64(Box::new(design)),
            (Dtype::U32, Self::Marginals(design)) => AnyTable::U32(Box::new(design)),
            _ => return refuse!("this table's dtype must be float64 or float32, got {dtype}"),
        })
    }
}

macro_rules! with_cells {
    ($law:expr, $cells:ident => $body:expr) => {
        match $law {
            Law::Plain($cells) => $body,
            Law::Marginals($cells) => $body,
            Law::Sphere($cells) => $body,
            Law::Normal($cells) => $body,
            Law::Brownian(motion, normals) => {
                let $cells = &motion.driven_by(normals.clone());
                $body
            }
        }
    };
}

macro_rules! cells {
    ($($float:ty),+) => {$(
        impl<S: Source + Clone + Cells<$float>> Cells<$float> for Law<S> {
            fn check(&self, region: Region) -> dicegrid::Result<()> {
                with_cells!(self, cells => Cells::<$float>::check(cells, region))
            }

            fn makes_whole_rows(&self) -> bool {
                with_cells!(self, cells => Cells::<$float>::makes_whole_rows(cells))
            }

            fn read_cell(&self, row: u64, column: u64) -> $float {
                with_cells!(self, cells => cells.read_cell(row, column))
            }

            fn read_region(&self, region: Region, out: &mut [$float]) {
                with_cells!(self, cells => cells.read_region(region, out))
            }

            fn read_scattered(&self, addresses: Scattered<'_>, out: &mut [$float]) {
                with_cells!(self, cells => cells.read_scattered(addresses, out))
            }
        }
    )+};
}
cells!(f32, f64);
