//! The block ciphers behind keys and pseudo-random cells.

pub(crate) mod ars4x32;
pub(crate) mod blocks;
pub(crate) mod philox4x32;
