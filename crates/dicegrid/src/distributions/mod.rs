//! Distributions, by inversion: values keep their addresses, and Sobol's strata.
//!
//! | Kind | Types | Becomes a table by |
//! |---|---|---|
//! | Continuous, `f32` or `f64` | [`Uniform`], [`LogUniform`], [`Triangular`], [`Normal`], [`LogNormal`], [`TruncatedNormal`], [`Exponential`], [`PowerLaw`], your own [`Quantile`] or [`Distribution`] | [`Method::map`] |
//! | Discrete, any type that holds them | [`Integer`], [`Bernoulli`], `Categorical` | [`Method::map`] |
//! | Chosen at run time: one of these, a vector, a path or a list | `Law` | [`Method::map`] |
//! | One for each column, your own among them | `Marginal` | `Design` |
//! | Vectors | `Sphere`, `MultivariateNormal` | their constructors |
//!
//! ```
//! use dicegrid::distributions::{Integer, PowerLaw};
//! use dicegrid::{Key, Method, Sobol, Table};
//!
//! let table = Sobol::new(Key::new(1));
//! let mut jumps = [0.0f32; 100];
//! table.map(PowerLaw::new(1.0, 100.0, 2.0)?).fill(0..100, 0..1, &mut jumps)?;
//! let die: u32 = table.map(Integer::new(1..=6)?).get(0, 1);
//! # Ok::<(), dicegrid::Error>(())
//! ```
//!
//! They use only arithmetic that IEEE 754 defines exactly, in a fixed order, so the bits are the
//! same on every platform.
//!
//! A fill or a `try_get` refuses a type that cannot hold the values, such as `f32` for a mean of
//! 1e300 or `u32` for negative integers. [`Table::get`] has no error to return, so it panics then.

mod cell;
mod continuous;
pub(crate) mod discrete;
mod distribution;
mod draw;
pub(crate) mod limits;
mod scalar;

pub use crate::LatinHypercube;
pub use distribution::{Distribution, Quantile};
pub use draw::Draw;
pub use scalar::*;

#[cfg(feature = "alloc")]
mod any_distribution;
#[cfg(feature = "alloc")]
mod choice;
#[cfg(feature = "alloc")]
mod counts;
#[cfg(feature = "alloc")]
mod design;
#[cfg(feature = "alloc")]
mod family;
#[cfg(feature = "alloc")]
mod joint;
#[cfg(feature = "alloc")]
mod law;
#[cfg(feature = "alloc")]
mod marginal;
#[cfg(feature = "alloc")]
mod marginals;
#[cfg(feature = "alloc")]
mod number;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod paths;
#[cfg(feature = "alloc")]
mod quantile;
#[cfg(feature = "alloc")]
mod registry;
#[cfg(feature = "alloc")]
mod scaled;
#[cfg(feature = "alloc")]
mod tabulated;

#[cfg(feature = "alloc")]
pub use {
    crate::math::Factor,
    any_distribution::AnyDistribution,
    choice::{Choice, Options},
    design::Design,
    family::{Family, Parameter},
    joint::{Argument, Joint, JointFamily, MultivariateNormal, Sphere},
    law::{Law, List},
    marginal::Marginal,
    number::Number,
    quantile::{Values, quantile},
    tabulated::Tabulated,
};

#[cfg(doc)]
use crate::{Method, Table};
