//! The WGSL module that gives a shader the same numbers as this library.
//!
//! ```
//! let source = dicegrid::shader::wgsl()
//!     + "fn jitter(key: Key, pixel: vec2u, index: u32) -> vec2f {
//!            return sampler_uniform_at(sampler_new(key, pixel, index), 0u).xy;
//!        }";
//! ```
//!
//! To fill a GPU buffer with a rectangle of a table, use the `dicegrid-wgpu` crate.

mod coefficients;
mod constants;
#[doc(hidden)]
pub mod fills;

use alloc::string::String;

#[doc(hidden)]
pub use super::constants::shared_constants;

/// The module's text, to put before or after a shader's own.
///
/// It holds keys, Philox cells and streams, the renderer's sampler with blue noise, and `f32`
/// uniforms and normals. It has no bindings, no 64-bit types and no optional features. Integers and
/// uniforms equal the CPU's bit for bit, and normals are within [`NORMAL_TOLERANCE`].
///
/// A shader's `Key` is a `vec4u`: [`Key::to_bits`](crate::Key::to_bits) as little-endian bytes.
pub fn wgsl() -> String {
    assemble(include_str!("multiply.wgsl"))
}

/// A shader's standard normal differs from the CPU's `f32` z by at most this times max(1, |z|).
///
/// It leaves room for a driver whose `log2` and `sqrt` are a few units in the last place off.
pub const NORMAL_TOLERANCE: f32 = 2e-6;

fn assemble(multiply: &str) -> String {
    [include_str!("dicegrid.wgsl"), include_str!("sampler.wgsl"), multiply, &constants::module()]
        .join("\n")
}
