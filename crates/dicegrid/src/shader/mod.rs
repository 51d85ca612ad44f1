//! The WGSL module.
