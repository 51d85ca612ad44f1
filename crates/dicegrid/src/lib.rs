//! Reproducible parallel Monte Carlo.
//!
//! A [`Key`] names an endless table of random numbers: a row is a sample and a column is a
//! dimension. Every value is a pure function of its address, so it is the same for any threads,
//! chunks, SIMD level or machine.
//!
//! ```
//! use dicegrid::{Key, Method, Sobol, Table, distributions::Normal};
//!
//! let table = Sobol::new(Key::new(42).child(3)); // or Philox::new(..)
//! let mut points = vec![0.0; 1024 * 8];
//! table.fill(0..1024, 0..8, &mut points)?;
//! assert_eq!(points[5 * 8 + 2], table.get::<f64>(5, 2));
//!
//! let mut noise = vec![0.0f32; 1024 * 8];
//! table.map(Normal::STANDARD).fill(0..1024, 0..8, &mut noise)?;
//! # Ok::<(), dicegrid::Error>(())
//! ```
//!
//! | For | Take |
//! |---|---|
//! | An integral with an error bar | `integration::Auto` |
//! | Evenly spread points | [`Sobol`] |
//! | Independent values | [`Ars`]; or [`Philox`], to match a GPU or without AES instructions |
//! | Other laws than the uniform | [`distributions`] |
//! | Hops on a lattice, and shuffles | [`lattice`], [`permutation`] |
//! | A path tracer | [`render`] |
//!
//! [`Sobol`], [`Philox`] and [`Ars`] take every `u64` row and column. [`UnscrambledSobol`] stops at 2^32
//! rows and 21,201 columns.
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `std` | yes | SIMD chosen at run time; without it, the level that the crate was compiled for |
//! | `alloc` | yes | Whatever needs a heap, and the offending values in error messages |
//! | `rayon` | yes | `par_fill` |
//! | `rand_core` | yes | The `rand_core` traits for [`PhiloxRng`] and [`ArsRng`] |
//! | `rand` | yes | `rand`'s `Distribution` for the laws of one value |
//! | `auto` | no | Integration that finds its own plan. It lengthens the first build by about a fifth |
//! | `serde` | no | Serialisable keys, distributions and partial integrals |
//! | `record` | no | Tables chosen at run time, and JSON records that replay them |
//!
//! No feature changes a value.

#![no_std]
#![deny(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// What makes one value is inlined into the caller, except in debug builds. There the caller is not
// optimised, and this crate may be: hence `cfg_attr(debug_assertions, inline(never))`.

// In layers: a module imports only from its own group and those above it.
mod error;
mod simd;
mod text;

mod cipher;

mod address;

mod table;

mod math;
pub mod permutation;

mod methods;

pub mod distributions;

#[cfg(feature = "alloc")]
pub mod integration;
pub mod lattice;
pub mod reference;
pub mod render;

#[cfg(feature = "alloc")]
mod device;
#[cfg(feature = "record")]
pub mod record;

pub use address::{Addresses, Item, Key, Layout, Region, Scattered, Span};
pub use error::{Error, ErrorKind, Result};
#[cfg(feature = "alloc")]
pub use methods::AnyRng;
pub use methods::registry::*;
pub use methods::{ArsRng, Mapped, Method, PhiloxRng, UnscrambledSobol};
pub use simd::simd_level;
pub use table::{Cells, Element, Plain, Row, Table, Value, Word};
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use {device::shader, distributions::paths};
