//! What fast loops are made of: the SIMD level, vector operations and aligned memory.

pub(crate) mod aligned;
pub(crate) mod lanes;
mod level;
pub(crate) mod register;
pub(crate) mod scratch;

pub use level::simd_level;
pub(crate) use level::{align_frame, dispatch, level, prefetch, vectorised, without_sse4};
