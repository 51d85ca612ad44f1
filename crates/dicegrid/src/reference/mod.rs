//! Other libraries' generators, bit for bit, so that published numbers can be kept.
//!
//! They keep their originals' statistical faults too. For new work use [`Sobol`](crate::Sobol),
//! [`Philox`](crate::Philox) and the `lattice` module.

#[cfg(feature = "alloc")]
pub mod physics_in_parallel;
pub mod sobol_burley;
pub mod splitmix64_indexed;
