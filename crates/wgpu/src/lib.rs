//! Fills [`wgpu`] buffers with dicegrid's tables, on the caller's device and with no read-back.
//!
//! ```no_run
//! use dicegrid::{Key, Sobol};
//! use dicegrid_wgpu::{Filler, Values};
//!
//! # fn run(device: &wgpu::Device, queue: &wgpu::Queue) -> dicegrid::Result<()> {
//! let filler = Filler::new(device)?;
//! let points = device.create_buffer(&wgpu::BufferDescriptor {
//!     label: None,
//!     size: 4 * 1024 * 8,
//!     usage: wgpu::BufferUsages::STORAGE,
//!     mapped_at_creation: false,
//! });
//! let mut encoder = device.create_command_encoder(&Default::default());
//! let table = Sobol::new(Key::new(42)); // or Philox::new(..)
//! filler.fill(&mut encoder, table, Values::Uniform, 0..1024, 0..8, points.slice(..))?;
//! queue.submit([encoder.finish()]);
//! # Ok(())
//! # }
//! ```
//!
//! Bits and uniforms equal the CPU's, and normals are within
//! [`NORMAL_TOLERANCE`](dicegrid::shader::NORMAL_TOLERANCE). To draw numbers inside your own
//! shader, include [`dicegrid::shader::wgsl`]. This crate turns on none of wgpu's back ends.

#![forbid(unsafe_code)]

mod filler;
mod kernel;
mod pieces;

pub use filler::Filler;
pub use kernel::Values;

#[cfg(doctest)]
#[doc = include_str!("../manual.md")]
struct Manual;
