//! The renderer's sampler: a few stratified numbers at a time, for each step of a path.
//!
//! ```
//! use dicegrid::{Key, render::Sampler};
//!
//! let key = Key::new(1);
//! let path = Sampler::new(key, [640, 360], 5); // sample 5 of a pixel
//! let [film_x, film_y] = path.uniform_at(0);
//! for bounce in 1..=4 {
//!     let [light_u, light_v, turn_u, turn_v] = path.uniform_at(bounce);
//! }
//! ```
//!
//! A pixel has 2^32 samples, and a path 2^32 steps and any number of domains. Everything is
//! 32-bit arithmetic, nothing allocates, and the direction numbers of [`Sobol`](crate::Sobol) are
//! not linked.

pub(crate) mod blue_noise;
pub(crate) mod draw;
pub(crate) mod matrices;
pub mod packet;
mod sampler;
pub(crate) mod seed;
mod step_chunk;
pub(crate) mod steps;

pub use blue_noise::BlueNoise;
pub use sampler::Sampler;
