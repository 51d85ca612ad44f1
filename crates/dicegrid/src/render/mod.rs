//! The renderer's sampler.
