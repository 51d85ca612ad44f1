//! The distributions of one value, a file for each.

mod bernoulli;
#[cfg(feature = "alloc")]
mod categorical;
mod exponential;
mod integer;
mod normal;
mod power_law;
mod triangular;
mod truncated_normal;
mod uniform;

pub use bernoulli::Bernoulli;
#[cfg(feature = "alloc")]
pub use categorical::Categorical;
pub use exponential::Exponential;
pub use integer::Integer;
pub use normal::{LogNormal, Normal};
pub use power_law::PowerLaw;
pub use triangular::Triangular;
pub use truncated_normal::TruncatedNormal;
pub use uniform::{LogUniform, Uniform};

// These make tables.
#[cfg(feature = "alloc")]
mod counts;
#[cfg(feature = "alloc")]
mod empirical;
#[cfg(feature = "alloc")]
mod shaped;

#[cfg(feature = "alloc")]
pub(super) use empirical::Index;
#[cfg(feature = "alloc")]
pub use {counts::*, empirical::Empirical, shaped::*};
