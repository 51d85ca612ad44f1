//! What a table's cells hold, apart from its method and key.

use dicegrid::lattice::{Settings, Shape, Source};
use dicegrid::record::{self, Column};
use pyo3::prelude::*;

use crate::error::Result;
use crate::law::Law;

#[pyclass(frozen)]
pub struct Content(pub record::Content);

/// The shape, the kernel, the source's site, the boundary and the rule for self-pairs.
type PairSettings = (Vec<u64>, String, Option<Start>, String, String);

#[pymethods]
impl Content {
    #[staticmethod]
    fn values(law: &Law) -> Self {
        Self(record::Content::Values(law.0.clone()))
    }

    #[staticmethod]
    fn design(columns: Vec<(String, PyRef<'_, Law>)>) -> Self {
        let columns =
            columns.into_iter().map(|(name, law)| Column { name, distribution: law.0.clone() });
        Self(record::Content::Design(columns.collect()))
    }

    #[staticmethod]
    fn pairs(settings: PairSettings, sweep: u64, sites: bool) -> Result<Self> {
        let (shape, kernel, source, boundary, self_pairs) = settings;
        let settings = Settings {
            shape: Shape::new(&shape)?,
            kernel: kernel.parse()?,
            source: match source {
                None => Source::Uniform,
                Some(Start::Named(name)) => name.parse()?,
                Some(Start::Site(site)) => Source::Site(site),
            },
            boundary: boundary.parse()?,
            self_pairs: self_pairs.parse()?,
        };
        Ok(Self(record::Content::Pairs { settings, sweep, sites }))
    }

    /// The one way in which a kernel of pairs prints.
    #[staticmethod]
    fn kernel_text(kernel: &str) -> Result<String> {
        Ok(kernel.parse::<dicegrid::lattice::Kernel>()?.to_string())
    }

    /// The arguments of [`Content::pairs`], if that made it.
    fn as_pairs(&self) -> Option<(PairSettings, u64, bool)> {
        let record::Content::Pairs { settings, sweep, sites } = &self.0 else { return None };
        let Settings { shape, kernel, source, boundary, self_pairs } = settings;
        let site = match source {
            Source::Uniform => None,
            Source::Site(site) => Some(Start::Site(site.clone())),
            _ => Some(Start::Named(source.to_string())),
        };
        let (boundary, self_pairs) = (boundary.to_string(), self_pairs.to_string());
        Some((
            (shape.extents().into(), kernel.to_string(), site, boundary, self_pairs),
            *sweep,
            *sites,
        ))
    }

    fn law(&self) -> Result<Law> {
        Ok(Law(self.0.law()?))
    }

    /// The names of a design's entries.
    #[getter]
    fn names(&self) -> Option<Vec<&str>> {
        let record::Content::Design(columns) = &self.0 else { return None };
        Some(columns.iter().map(|column| column.name.as_str()).collect())
    }

    /// The heading of each column, if they have names.
    fn headings(&self) -> Option<Vec<String>> {
        self.0.column_names().map(Iterator::collect)
    }

    #[getter]
    fn columns(&self) -> Option<u64> {
        self.0.columns()
    }

    /// The library's name for the type that the values come in by default.
    #[getter]
    fn dtype(&self) -> &'static str {
        self.0.natural_dtype().name()
    }
}

/// A source of pairs, by its name or its coordinates.
#[derive(FromPyObject, IntoPyObject)]
enum Start {
    Named(String),
    Site(Vec<u64>),
}
