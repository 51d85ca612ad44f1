//! Elementary functions with the same bits everywhere, for `f32` and `f64`.
//!
//! They have no branch, call or table, so a plain loop over them vectorises inside `dispatch!`.
//! None checks its domain: outside it the result is meaningless, though never a panic.

#[cfg(feature = "alloc")]
mod circular;
mod coefficients;
mod digit;
mod exponential;
#[cfg(feature = "alloc")]
mod factors;
mod float;
pub(crate) mod normal;
#[cfg(feature = "alloc")]
mod order;
pub(crate) mod piecewise;
#[cfg(feature = "alloc")]
pub(crate) mod special;
#[cfg(all(test, feature = "alloc"))]
mod tests;

#[cfg(feature = "alloc")]
pub(crate) use circular::{on_circle, on_sphere};
pub(crate) use digit::next_digit;
pub(crate) use exponential::{exp, ln, ln_near_one};
#[cfg(feature = "alloc")]
pub use factors::Factor;
#[cfg(feature = "alloc")]
pub(crate) use factors::{Factors, dot};
pub(crate) use float::{Float, polynomial};
#[cfg(feature = "alloc")]
pub(crate) use order::sort_by_float;
