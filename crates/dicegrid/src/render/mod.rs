//! The renderer's sampler: a few stratified numbers at a time, in a new domain on every bounce.
//!
//! ```
//! use dicegrid::{Key, render::Sampler};
//!
//! let key = Key::new(1);
//! let mut path = Sampler::new(key, [640, 360], 5); // sample 5 of a pixel
//! let [film_x, film_y] = path.uniform();
//! for _bounce in 0..4 {
//!     path = path.domain(0);
//!     let [light_u, light_v, turn_u, turn_v] = path.uniform();
//! }
//! ```
//!
//! A pixel has 2^32 samples, and a path any number of domains. Everything is 32-bit arithmetic,
//! nothing allocates, and the direction numbers of [`Sobol`](crate::Sobol) are not linked.

pub(crate) mod blue_noise;
pub(crate) mod draw;
pub(crate) mod matrices;
pub mod packet;
mod sampler;
pub(crate) mod seed;

pub use blue_noise::BlueNoise;
pub use sampler::Sampler;
