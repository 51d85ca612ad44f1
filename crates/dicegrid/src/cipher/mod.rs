//! The block cipher behind keys and pseudo-random cells.

pub(crate) mod blocks;
pub(crate) mod philox4x32;
