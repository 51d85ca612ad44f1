//! The laws of a whole row: vectors and paths.

mod argument;
pub(super) mod copula;
mod family;
mod model;
pub(super) mod multivariate_normal;
pub(super) mod sphere;
pub(super) mod vectors;

pub use argument::Argument;
pub use family::{Joint, JointFamily};
pub(super) use model::Model;
pub use multivariate_normal::MultivariateNormal;
pub use sphere::Sphere;
