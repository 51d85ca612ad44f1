//! Distributions, for [`Method::map`].
//!
//! Each makes one value from one cell by inversion, so values keep their addresses and Sobol's
//! strata. They use only arithmetic that IEEE 754 defines exactly, in a fixed order, so the bits
//! are the same on every platform.

mod distribution;
mod normal;
mod normal_pieces;
mod piecewise;

pub use distribution::Distribution;
pub use normal::Normal;

#[cfg(doc)]
use crate::Method;
