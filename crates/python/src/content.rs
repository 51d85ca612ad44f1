//! What a table's cells hold, apart from its method and key.

use dicegrid::distributions::{AnyDistribution, Design, MultivariateNormal, Normal, Sphere};
use dicegrid::lattice::Settings;
use dicegrid::paths::Brownian;
use dicegrid::record::{self, Column, Dtype};
use dicegrid::{Key, Philox};
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;

use crate::distribution::Distribution;
use crate::error::{Result, refuse};
use crate::law::Law;
use crate::work::abandonable;

/// The source of a law until a table gives it its own.
const NO_SOURCE: Philox = Philox::new(Key::from_bits(0));

#[pyclass(frozen)]
pub struct Content(pub Kind);

pub enum Kind {
    /// What the library's recipes, and so its records, describe.
    Recordable(record::Content),
    /// A vector in each row.
    Joint(Law<Philox>),
}

type Floats<'py> = Bound<'py, PyArrayDyn<f64>>;

impl Content {
    pub fn law(&self) -> Result<Law<Philox>> {
        use record::Content::{Design as Columns, Values};
        Ok(match &self.0 {
            Kind::Joint(law) => law.clone(),
            Kind::Recordable(Values(one)) if *one == AnyDistribution::default() => {
                Law::Plain(NO_SOURCE)
            }
            Kind::Recordable(Values(one)) => Law::Marginals(Design::new(NO_SOURCE, one)),
            Kind::Recordable(Columns(columns)) => {
                let distributions = columns.iter().map(|column| &column.distribution);
                Law::Marginals(Design::per_column(NO_SOURCE, distributions)?)
            }
            Kind::Recordable(_) => return refuse!("pairs are not a distribution"),
        })
    }

    /// See [`Law::row_cost`].
    pub fn row_cost(&self) -> u64 {
        match &self.0 {
            Kind::Joint(law) => law.row_cost(),
            Kind::Recordable(record::Content::Pairs { settings, .. }) => {
                8 * settings.shape.rank() as u64
            }
            Kind::Recordable(_) => 0,
        }
    }

    pub fn natural_dtype(&self) -> Dtype {
        match &self.0 {
            Kind::Recordable(content) => content.natural_dtype(),
            Kind::Joint(_) => Dtype::F64,
        }
    }

    fn brownian_motion(motion: Brownian) -> Self {
        Self(Kind::Joint(Law::Brownian(motion.into(), Design::new(NO_SOURCE, Normal::STANDARD))))
    }
}

#[pymethods]
impl Content {
    #[staticmethod]
    fn values(distribution: &Distribution) -> Self {
        Self(Kind::Recordable(record::Content::Values(distribution.0.clone())))
    }

    #[staticmethod]
    fn design(columns: Vec<(String, PyRef<'_, Distribution>)>) -> Self {
        let columns =
            columns.into_iter().map(|(name, one)| Column { name, distribution: one.0.clone() });
        Self(Kind::Recordable(record::Content::Design(columns.collect())))
    }

    /// The settings are in their text forms.
    #[staticmethod]
    fn pairs(settings: [String; 5], sweep: u64, sites: bool) -> Result<Self> {
        let [shape, kernel, source, boundary, self_pairs] = settings;
        let settings = Settings {
            shape: shape.parse()?,
            kernel: kernel.parse()?,
            source: source.parse()?,
            boundary: boundary.parse()?,
            self_pairs: self_pairs.parse()?,
        };
        Ok(Self(Kind::Recordable(record::Content::Pairs { settings, sweep, sites })))
    }

    /// The one way in which a kernel of pairs prints.
    #[staticmethod]
    fn kernel_text(kernel: &str) -> Result<String> {
        Ok(kernel.parse::<dicegrid::lattice::Kernel>()?.to_string())
    }

    #[staticmethod]
    fn sphere(dimensions: usize) -> Result<Self> {
        Ok(Self(Kind::Joint(Law::Sphere(Sphere::new(NO_SOURCE, dimensions)?))))
    }

    #[staticmethod]
    fn normal(py: Python<'_>, mean: Floats<'_>, covariance: Floats<'_>) -> Result<Self> {
        let (mean, covariance) = (mean.to_vec()?, covariance.to_vec()?);
        let normal =
            abandonable(py, move || MultivariateNormal::new(NO_SOURCE, &mean, &covariance));
        Ok(Self(Kind::Joint(Law::Normal(normal??))))
    }

    #[staticmethod]
    fn brownian(py: Python<'_>, times: Floats<'_>, covariance: Option<Floats<'_>>) -> Result<Self> {
        let times = times.to_vec()?;
        let Some(covariance) = covariance else {
            return Ok(Self::brownian_motion(py.detach(|| Brownian::new(&times))?));
        };
        let covariance = covariance.to_vec()?;
        let factors = covariance.len().isqrt();
        let motion = abandonable(py, move || Brownian::correlated(&times, factors, &covariance));
        Ok(Self::brownian_motion(motion??))
    }

    /// The library's name for the type that the values come in by default.
    #[getter]
    fn dtype(&self) -> String {
        self.natural_dtype().to_string()
    }
}
