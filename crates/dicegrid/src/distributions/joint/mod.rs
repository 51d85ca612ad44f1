//! The distributions of a vector, which takes a whole row.

mod multivariate_normal;
mod sphere;
mod vectors;

pub use multivariate_normal::MultivariateNormal;
pub use sphere::Sphere;
