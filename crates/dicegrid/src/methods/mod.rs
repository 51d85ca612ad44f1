//! The methods, which make uniform cells from a key. [`registry`] lists them.

mod ars;
mod latin_hypercube;
mod philox;
mod rank1;
pub(crate) mod sobol;
mod stream;

#[cfg(feature = "alloc")]
mod any_rng;
mod method;
pub(crate) mod registry;
#[cfg(feature = "alloc")]
mod text;

#[cfg(feature = "alloc")]
pub use any_rng::AnyRng;
pub use ars::ArsRng;
pub(crate) use method::{DynMethod, read_row_with};
pub use method::{Mapped, Method};
pub use philox::PhiloxRng;
pub use sobol::UnscrambledSobol;
