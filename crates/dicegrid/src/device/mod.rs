//! Source text that gives other processors and languages the same values.

mod constants;
pub mod shader;
